"""Opens a room, an invitation or the lobby."""

from functools import partial

from pageone.app.context import Context
from pageone.app.people.roster import Roster
from pageone.app.room import join_screen, lobby
from pageone.app.room.current import OPEN
from pageone.app.room.guest import GuestRoom
from pageone.app.room.host import HostRoom
from pageone.app.room.state import RoomState
from pageone.app.shell import dialogs
from pageone.app.shell.router import GUESTS_LOBBY, HOSTS_LOBBY, Route
from pageone.app.shell.screen import Screen
from pageone.app.shell.sharing import Sharing
from pageone.app.storage.store import ROOM
from pageone.app.ui.markup import Node
from pageone.app.ui.widgets import Ui
from pageone.engine.errors import BadRecord
from pageone.games import GAMES
from pageone.text import Text

_NO_WEBRTC = Text(
    "このブラウザでは、WebRTCが使えないか、止められています。SafariかChromeで開いてください。",
    "This browser lacks WebRTC, or has it switched off. Open the game in Safari or Chrome.",
)


def current_room(context: Context) -> HostRoom | GuestRoom | None:
    room = context.room.current
    return room if isinstance(room, HostRoom | GuestRoom) else None


def hosted_room(context: Context) -> HostRoom | None:
    """The one that is open, or else the one that was stored."""
    if isinstance(room := context.room.current, HostRoom):
        return room
    state = context.store.load(ROOM, RoomState.from_data) or context.tab_store.load(ROOM, RoomState.from_data)
    return _host(context, state) if state else None


def _host(context: Context, state: RoomState) -> HostRoom | None:
    context.room.close()
    try:
        room = HostRoom(context, context.platform.network(), state)
    except BadRecord as error:
        context.store.mark_damaged(ROOM, error)
        return None
    context.room.enter(room)
    return room


def _as_a_guest(context: Context) -> GuestRoom:
    if isinstance(room := context.room.current, GuestRoom):
        return room
    context.room.close()
    context.room.enter(guest_room := GuestRoom(context, context.platform.network(), join_screen.newcomer(context)))
    return guest_room


def open_screen(context: Context, route: Route) -> Screen | None:
    if not context.platform.network().has_webrtc:
        context.router.home()
        dialogs.tell(context.router, Text("部屋に入れません", "Rooms do not work here"), _NO_WEBRTC)
        return None
    if route == HOSTS_LOBBY:
        room = hosted_room(context)
        return _hosts_screen(context, room) if room else None
    if route == GUESTS_LOBBY:
        return _guests_screen(context, _as_a_guest(context))
    if route.argument != OPEN:  # an invitation
        _as_a_guest(context).read_invitation(route.argument)
        context.router.push(GUESTS_LOBBY)
        return None
    rules = context.form.shown(GAMES[route.game])
    roster = Roster.load(context.store).with_those_in(rules.seats)
    roster.keep(context.store)
    if room := hosted_room(context):
        room.change(RoomState.with_rules, rules, roster)
    else:
        _host(context, RoomState.new(rules, roster))
    context.router.push(HOSTS_LOBBY)
    return None


def _hosts_screen(context: Context, room: HostRoom) -> Screen:
    def update(in_front: bool) -> None:
        if context.room.current is room:
            room.door.set_open(in_front)
        else:
            context.router.home()

    sharing = Sharing(context.platform)
    return Screen(partial(lobby.draw, context, room, sharing), update, partial(room.door.set_open, False))


def _guests_screen(context: Context, room: GuestRoom) -> Screen:
    sharing = Sharing(context.platform)

    def update(in_front: bool) -> None:
        if context.room.current is room:
            room.scanner.set_looking(in_front and not room.invitation and room.is_lost)
        else:
            context.router.home()

    def close() -> None:
        room.scanner.set_looking(False)
        if context.room.current is room and not room.lobby:
            context.room.close()

    def is_in() -> bool:
        return bool(room.lobby) and not room.is_lost

    def draw(ui: Ui) -> Node:
        return (lobby.draw if is_in() else join_screen.draw)(context, room, sharing, ui)

    return Screen(draw, update, close, name=lambda: "room" if is_in() else "join")
