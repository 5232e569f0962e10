"""The result of a room's match, on each device."""

from functools import partial

from pageone.app.context import Context, Screen
from pageone.app.review.result import MatchResult
from pageone.app.room.host import HostRoom
from pageone.app.router import Route
from pageone.app.screens import result as result_screen
from pageone.app.screens import result_news
from pageone.app.screens.room import hosting
from pageone.app.sharing import Sharing
from pageone.app.storage.saves import Save
from pageone.app.ui.markup import Node, h
from pageone.app.ui.widgets import Ui
from pageone.engine.errors import BadRecord
from pageone.engine.text import Text


def open_screen(context: Context, route: Route) -> Screen | None:
    """The route's argument is this device's first seat, if it has one, a space and the save."""
    seat, _, text = route.argument.partition(" ")
    try:
        result = MatchResult.of(Save.from_text(text))
    except BadRecord:
        return None
    movement, ways_on = result_news.Movement.of(context, result.save), partial(_ways_on, context, result.save, seat)
    draw = partial(result_screen.draw, context, result, movement, Sharing(context.platform), ways_on)
    return Screen(draw, faces=result.save.faces, name=lambda: "result")


def _ways_on(context: Context, save: Save, seat: str, ui: Ui) -> Node:
    room = context.room.current
    back = ui.button("room-lobby", Text("部屋に戻る", "Back to the room"), context.router.back, "soft", "phones")
    return h(
        "div.after",
        hosting.start_button(context, room, ui, Text("もう一度", "Play again")) if isinstance(room, HostRoom) else None,
        h("div.row", result_screen.review_button(context, ui, save, seat), back),
    )
