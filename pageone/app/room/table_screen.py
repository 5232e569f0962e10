"""Adds to the table what a room needs: who has lost their connection, the reactions, and the way to the lobby."""

from collections.abc import Callable
from functools import partial

from pageone.app.room.current import CurrentRoom
from pageone.app.room.messages import REACTIONS, Reaction
from pageone.app.shell import Router
from pageone.app.table import layout
from pageone.app.table.frame import TableFrame
from pageone.app.table.table import Table
from pageone.app.ui import Dialog, Node, Ui, h
from pageone.display.scene import Tag
from pageone.text import COMMA, Text, join

_SAY = Text("ひとこと", "Say something")


def draw(current: CurrentRoom, table: Table, frame: TableFrame, ui: Ui) -> Node:
    room, router = current.either, frame.router
    assert room and room.lobby and room.lobby.match, "the table is open only during a room's match"
    lobby, match = room.lobby, room.lobby.match
    away = [seat for seat, (_, device) in enumerate(match.places) if device in lobby.lost]
    trouble = None
    if current.joined and current.joined.is_lost:
        trouble = Text("部屋と通信切れ", "Not connected to the room")
    elif away:
        trouble = Text("通信切れ：{who}", "Lost: {who}").fill(who=join((table.names[seat] for seat in away), COMMA))
    react = partial(_choose_a_reaction, router, room.send_reaction, table.curtain.viewer)
    frame = frame._replace(
        title=table.title(match.rules_name),
        may_stop=bool(current.hosted),
        may_hurry=False,
        allows_hints=match.hints,
        seat_tags=dict.fromkeys(away, Tag(Text("通信切れ", "Offline"), "bad")),
        ticker=ui.button("room-lobby", trouble, router.back, "trouble") if trouble else None,
        bar_button=ui.icon_button("stamps", _SAY, react, "smile") if table.people else None,
        menu_title=Text("メニュー", "Menu"),
        menu_item=lambda ui: ui.button("room-lobby", Text("部屋", "The room"), router.back, "soft", "people"),
    )
    return layout.draw(table, frame, ui)


def _choose_a_reaction(router: Router, send: Callable[[Reaction], None], seat: int) -> None:
    def choose(number: int) -> None:
        router.close_dialog()
        send(Reaction(seat, number))

    def body(ui: Ui) -> list[Node | None]:
        buttons = (
            ui.button("stamp", words, partial(choose, n), "soft", value=str(n)) for n, words in enumerate(REACTIONS)
        )
        return [h("div.stamp-buttons", *buttons)]

    router.open_dialog(Dialog("stamps", _SAY, body))
