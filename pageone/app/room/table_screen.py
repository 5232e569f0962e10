"""The table of a room's match."""

from functools import partial

from pageone.app.context import Context
from pageone.app.league.movement import Movement
from pageone.app.match.saves import Save
from pageone.app.result import screen as result_screen
from pageone.app.result.result import MatchResult
from pageone.app.room import host_controls
from pageone.app.room.guest import GuestRoom
from pageone.app.room.host import HostRoom
from pageone.app.room.messages import STAMPS, Stamp
from pageone.app.room.screens import current_room, hosted_room
from pageone.app.shell.router import HOSTS_LOBBY, Route
from pageone.app.shell.screen import Screen
from pageone.app.shell.sharing import Sharing
from pageone.app.table import layout
from pageone.app.table.frame import InRoom, Surroundings
from pageone.app.table.table import Table
from pageone.app.ui.markup import Node, h
from pageone.app.ui.widgets import Dialog, Ui
from pageone.engine.errors import BadRecord
from pageone.text import COMMA, Text, join


def open_screen(context: Context, route: Route) -> Screen | None:
    room = current_room(context) or (hosted_room(context) if HOSTS_LOBBY in context.router.routes else None)
    if room:
        room.update()
    own = room.presence.own if room else None
    if not room or not own or not (table := own.table):
        return None

    def update(in_front: bool) -> None:
        if context.room.current is not room or not room.presence.table:
            context.router.drop(route)
        table.set_paused(not in_front)

    def draw(ui: Ui) -> Node:
        name = room.lobby.match.rules_name if room.lobby and room.lobby.match else ""
        title, viewport = table.title(name), context.platform.viewport()
        around = Surroundings(
            context.router,
            context.preferences,
            title,
            viewport,
            context.store.failing and room.is_host,
            _in_room(context, room, table),
        )
        return layout.draw(table, around, ui)

    return Screen(
        draw,
        update,
        partial(table.set_paused, True),
        table=table,
        faces=tuple(face for _, face in own.who),
        setting=own.setting,
        name=lambda: "table",
    )


def _in_room(context: Context, room: HostRoom | GuestRoom, table: Table) -> InRoom:
    lobby = room.lobby
    assert lobby
    assert lobby.match
    away = [seat for seat, (_, device, _) in enumerate(lobby.match.places) if device in lobby.lost]
    trouble = None
    if isinstance(room, GuestRoom) and room.is_lost:
        trouble = Text("部屋と通信切れ", "Not connected to the room")
    elif away:
        trouble = Text("通信切れ：{who}", "Lost: {who}").fill(who=join((table.names[seat] for seat in away), COMMA))
    stamps = partial(_choose_a_stamp, context, room, table.curtain.viewer) if table.people else None
    return InRoom(lobby.match.hints, room.is_host, away, trouble, context.router.back, stamps)


def _choose_a_stamp(context: Context, room: HostRoom | GuestRoom, seat: int) -> None:
    def send(stamp: int) -> None:
        context.router.close_dialog()
        room.send_stamp(Stamp(seat, stamp))

    def body(ui: Ui) -> list[Node | None]:
        buttons = (
            ui.button("stamp", words, partial(send, stamp), "soft", value=str(stamp))
            for stamp, words in enumerate(STAMPS)
        )
        return [h("div.stamp-buttons", *buttons)]

    context.router.open_dialog(Dialog("stamps", Text("ひとこと", "Say something"), body))


def open_result(context: Context, route: Route) -> Screen | None:
    """The route's argument is this device's first seat, if it has one, a space and the save."""
    seat, _, text = route.argument.partition(" ")
    try:
        result = MatchResult.of(Save.from_text(text))
    except BadRecord:
        return None
    movement, ways_on = Movement.of(context, result.save), partial(_ways_on, context, result.save, seat)
    draw = partial(result_screen.draw, context, result, movement, Sharing(context.platform), ways_on)
    return Screen(draw, faces=result.save.faces, name=lambda: "result")


def _ways_on(context: Context, save: Save, seat: str, ui: Ui) -> Node:
    room = context.room.current
    back = ui.button("room-lobby", Text("部屋に戻る", "Back to the room"), context.router.back, "soft", "phones")
    return h(
        "div.after",
        host_controls.start_button(context, room, ui, Text("もう一度", "Play again"))
        if isinstance(room, HostRoom)
        else None,
        h("div.row", result_screen.review_button(context, ui, save, seat), back),
    )
