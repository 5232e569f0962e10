"""The table of a room's match."""

from functools import partial

from pageone.app.context import Context, Screen
from pageone.app.room.guest import GuestRoom
from pageone.app.room.host import HostRoom
from pageone.app.room.messages import STAMPS, Stamp
from pageone.app.router import HOSTS_LOBBY, Route
from pageone.app.screens.room.screen import current_room, hosted_room
from pageone.app.screens.table import layout
from pageone.app.screens.table.surroundings import InRoom, Surroundings
from pageone.app.table.table import Table
from pageone.app.ui.markup import Node, h
from pageone.app.ui.widgets import Dialog, Ui
from pageone.engine.text import COMMA, Text, join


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
