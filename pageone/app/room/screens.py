"""Opens the screens of a room: the lobby, a guest's way in, the table and the buttons of the result."""

from collections.abc import Callable
from functools import partial

from pageone.app.config.match_config import MatchConfig
from pageone.app.config.seats import faces
from pageone.app.daily.challenges import Challenges
from pageone.app.people.roster import enrol
from pageone.app.result import sending
from pageone.app.result.result import MatchResult
from pageone.app.result.screen import review_button
from pageone.app.room import host_controls, join_screen, lobby, table_screen
from pageone.app.room.current import ROOM, CurrentRoom
from pageone.app.room.guest import GuestRoom
from pageone.app.room.host import HostRoom
from pageone.app.room.participant import RoomServices
from pageone.app.room.seating import seats_of
from pageone.app.room.state import RoomState
from pageone.app.room.tournament import InTheRoom
from pageone.app.settings.preferences import StoredPreferences
from pageone.app.setup import links
from pageone.app.setup.form import Form
from pageone.app.shell import Notices, Screen, dialogs
from pageone.app.shell.routes import GUESTS_LOBBY, HOSTS_LOBBY, LobbyRoute, RoomTableRoute
from pageone.app.table.frame import TableFrame
from pageone.app.tournament import scoreboard
from pageone.app.tournament.venue import tournament_of
from pageone.app.ui import Node, Ui, h
from pageone.engine import BadRecord
from pageone.games import GAMES
from pageone.text import NOTHING, Text

_NO_WEBRTC = Text(
    "このブラウザでは、WebRTCが使えないか、止められています。SafariかChromeで開いてください。",
    "This browser lacks WebRTC, or has it switched off. Open the game in Safari or Chrome.",
)


class RoomScreens:
    def __init__(
        self, current: CurrentRoom, services: RoomServices, notices: Notices, form: Form, challenges: Challenges
    ) -> None:
        self._challenges = challenges
        self._current, self._services, self._notices = current, services, notices
        self._router, self._store, self._form = services.router, services.store, form

    def open_lobby(self, route: LobbyRoute) -> Screen | None:
        """A route with a game or an invitation is acted on, and then replaced by the plain lobby."""
        if not self._services.network.has_webrtc:
            self._router.home()
            dialogs.tell(self._router, Text("部屋に入れません", "Rooms do not work here"), _NO_WEBRTC)
        elif route.invitation:
            self._joined_room().read_invitation(route.invitation)
            self._router.push(GUESTS_LOBBY)
        elif route.game:
            self._host_a_game(self._form.shown(GAMES[route.game]))
            self._router.push(HOSTS_LOBBY)
        elif route.role == "guest":
            return self._guests_screen(self._joined_room())
        elif room := self._hosted_room():
            room.update(in_place=True)
            return self._hosts_screen(room)
        return None

    def open_table(
        self, route: RoomTableRoute, preferences: StoredPreferences, viewport: Callable[[], tuple[int, int]]
    ) -> Screen | None:
        current, router = self._current, self._router
        room = current.either or (self._hosted_room() if HOSTS_LOBBY in router.routes else None)
        if not room:
            return None
        room.update()
        seats, table = room.participant.seats, room.participant.table
        if not seats or not table:
            return None

        def update(in_front: bool) -> None:
            if current.either is not room or not room.participant.table:
                router.drop(route)
            table.set_in_front(in_front)

        def draw(ui: Ui) -> Node:
            frame = TableFrame(router, preferences, NOTHING, viewport(), self._store.failing and bool(current.hosted))
            return table_screen.draw(current, table, frame, ui)

        worn = faces(seats.seats)
        close = partial(table.set_in_front, False)
        return Screen(draw, update, close, table=table, faces=worn, setting=seats.setting, name=lambda: "table")

    def open_venue(self) -> InTheRoom:
        """After a reload it first opens the stored room."""
        if HOSTS_LOBBY in self._router.routes and not self._current.either and (room := self._hosted_room()):
            room.update(in_place=True)
        return self._venue()

    def _venue(self) -> InTheRoom:
        return InTheRoom(self._current, self._router, self._store)

    def result_buttons(self, seat: int | None, result: MatchResult, ui: Ui) -> Node:
        router, hosted = self._router, self._current.hosted
        again = host_controls.start_button(router, hosted, ui, Text("もう一度", "Play again")) if hosted else None
        if tournament_of(venue := self._venue(), result.save):
            again = scoreboard.go_on_button(router, venue, ui)
        back = ui.button("room-lobby", Text("部屋に戻る", "Back to the room"), router.back, "soft", "phones")
        room, review = self._current.either, review_button(router, ui, result.save, seat)
        own = (room.participant.own_seats if room else []) or ([] if seat is None else [seat])
        share = sending.button(ui, self._challenges, result.save, own)
        return h(
            "div.after",
            *(lobby.between_matches(router, room, ui) if room else ()),
            again,
            h("div.row", review, share, back),
        )

    def _other_ways(self, room: HostRoom | GuestRoom, ui: Ui) -> tuple[Node | None, Node]:
        assert room.lobby
        game = links.parse(room.lobby.rules, MatchConfig.usual).config.game
        return self._venue().lobby_button(ui), lobby.far_away(self._challenges, game, room.participant, ui)

    def _host_a_game(self, rules: MatchConfig) -> None:
        rules = rules._replace(seats=enrol(self._store, rules.seats))
        if room := self._hosted_room():
            room.change(RoomState.with_rules, rules)
            self._form.seat_everywhere(seats_of(room.state.own))
        else:
            self._start_hosting(RoomState.new(rules))

    def _hosted_room(self) -> HostRoom | None:
        """Returns the open room, or else opens the stored one."""
        if not self._current.hosted and (
            state := self._store.load(ROOM, RoomState) or self._services.tab_store.load(ROOM, RoomState)
        ):
            self._start_hosting(state)
        return self._current.hosted

    def _start_hosting(self, state: RoomState) -> None:
        self._current.close()
        try:
            self._current.hosted = HostRoom(self._services, state)
        except BadRecord as error:
            self._store.mark_damaged(ROOM, error)
        else:
            self._form.seat_everywhere(seats_of(state.own))

    def _joined_room(self) -> GuestRoom:
        if not (room := self._current.joined):
            self._current.close()
            room = self._current.joined = GuestRoom(self._services)
        return room

    def _hosts_screen(self, room: HostRoom) -> Screen:
        def update(in_front: bool) -> None:
            if self._current.hosted is room:
                room.invitations.set_open(in_front, expects_a_guest=room.expects_a_guest)
            else:
                self._router.home()

        draw = partial(lobby.draw, self._services, self._notices, partial(self._other_ways, room), room)
        return Screen(draw, update, partial(room.invitations.set_open, False))

    def _guests_screen(self, room: GuestRoom) -> Screen:
        def update(in_front: bool) -> None:
            if self._current.joined is room:
                room.set_in_front(in_front)
            else:
                self._router.home()

        def close() -> None:
            room.scanner.set_looking(False)
            if self._current.joined is room and not room.lobby:
                self._current.close()

        def draw(ui: Ui) -> Node:
            if room.is_in:
                return lobby.draw(self._services, self._notices, partial(self._other_ways, room), room, ui)
            return join_screen.draw(self._services, self._notices, room, ui)

        self._services.offline.check()
        return Screen(draw, update, close, name=lambda: "room" if room.is_in else "join")
