"""The result of a room's match, on each device."""

from functools import partial

from pageone.app.context import Context, Screen
from pageone.app.review.result import MatchResult
from pageone.app.room.host import HostRoom
from pageone.app.router import Route
from pageone.app.screens import parts, scores
from pageone.app.screens.room import hosting
from pageone.app.storage.saves import Save
from pageone.app.ui.markup import Node, h
from pageone.app.ui.widgets import Ui
from pageone.engine.text import Text


def open_screen(context: Context, route: Route) -> Screen:
    seat, _, text = route.argument.partition(" ")
    return Screen(partial(draw, context, MatchResult.of(Save.from_text(text)), seat), name=lambda: "result")


def draw(context: Context, result: MatchResult, seat: str, ui: Ui) -> Node:
    room, save = context.room.current, result.save
    review = partial(context.router.push, Route("review", save.record.deal.game.id, f"{seat}{save.to_text()}"))
    again = (
        hosting.start_button(context, room, ui, Text("もう一度", "Play again")) if isinstance(room, HostRoom) else None
    )
    return h(
        "main.page.result",
        h("header.podium", h("div.winners", *map(parts.avatar, result.winners[:4])), ui.text("h1", result.headline())),
        scores.draw(ui, result),
        h(
            "div.after",
            again,
            h(
                "div.row",
                ui.button("review", Text("ふりかえる", "Review"), review, "soft", "chart"),
                ui.button(
                    "room-lobby", Text("へやにもどる", "Back to the room"), context.router.back, "soft", "phones"
                ),
            ),
        ),
        key="result",
    )
