"""What the host's device and a guest's device both do in a room: stay awake, and follow the match at a table."""

from collections.abc import Callable, Collection
from datetime import date
from typing import Any, NamedTuple

from pageone.app.config.match_config import MatchConfig
from pageone.app.config.seats import people
from pageone.app.match.host import LocalSeats
from pageone.app.match.saves import Save
from pageone.app.people.roster import Roster
from pageone.app.room import presence
from pageone.app.room.messages import HOST, REACTIONS, Lobby, MatchInRoom, Reaction
from pageone.app.room.network import Network
from pageone.app.room.peer import TICK
from pageone.app.room.seating import played_on, seats_of
from pageone.app.room.unattended import Unattended
from pageone.app.settings.options import Setting
from pageone.app.shell import Offline, Router
from pageone.app.shell.routes import LobbyRoute, RoomResultRoute, RoomTableRoute
from pageone.app.storage.store import Store
from pageone.app.table.options import TableOptions
from pageone.app.table.phase import Phase
from pageone.app.table.table import Table
from pageone.app.tournament.tournament import TOURNAMENT, Tournament
from pageone.app.ui import Action
from pageone.engine import View
from pageone.engine.record import Record
from pageone.formats.records import record_from_json
from pageone.games.interface import Game, Parts
from pageone.live.clock import Clock, Timer
from pageone.live.messages import Link
from pageone.text import NOTHING


class RoomServices(NamedTuple):
    """What the model of a room needs from the rest of the app."""

    store: Store
    tab_store: Store
    clock: Clock
    router: Router
    network: Network
    offline: Offline
    address: str
    """The site's address, for invitations."""
    setting: Setting
    count_match: Callable[[Save, Collection[int], date | None], None]
    """Counts a finished match, given the seats of other devices' people and its day, if that is not today."""
    note_dealt: Callable[[MatchConfig], None]
    """Is told the rules of each match that the host deals."""
    usual_rules: Callable[[Game], MatchConfig]
    close_room: Action
    on_move: Callable[[Parts[Any], View, str], None]


class _Hinted(NamedTuple):
    """The hints of the room's present match. The tab keeps them, since a reload or a handover opens a new table."""

    serial: int
    moves: tuple[tuple[int, int], ...]


_HINTED = "hinted"
_NEWS_TIME = 8_000

# The table never makes a forced move by itself, because its speed would tell the others that there was no choice.
_TABLE_OPTIONS = TableOptions(
    stops_when_hidden=False, chimes=True, adjust_scene=lambda scene, view: scene._replace(automatic="")
)


class Participant:
    def __init__(self, services: RoomServices, lobby_route: LobbyRoute, tick: Action) -> None:
        """`tick` is called once a second."""
        self._services, self._lobby_route, self._on_tick = services, lobby_route, tick
        self.seats: LocalSeats | None = None
        self._match: MatchInRoom | None = None
        self._people: list[int] = []
        self._device = HOST
        self.finished: Save | None = None
        self._table_route = RoomTableRoute()
        self._unfinished_match = 0
        """The number of a match that this device has seen in progress, and whose end it should therefore show."""
        self._stays_away = False
        """True if the host was on another screen when the table opened, and should remain there."""
        self._unattended: Unattended | None = None
        self._lobby: Lobby | None = None
        self.news = NOTHING
        """Says for a few seconds who has left, come back or been stood in for."""
        self._ticking, self._news_timer = Timer(services.clock), Timer(services.clock)
        self._ticking.start(TICK, self._tick)
        services.network.keep_awake(True)

    @property
    def table(self) -> Table | None:
        return self.seats.table if self.seats else None

    @property
    def own_seats(self) -> list[int]:
        """The seats of this device's people, whoever has played them."""
        match = self._match
        return (
            [seat for seat in people(seats_of(match.places)) if match.dealt_to[seat] == self._device] if match else []
        )

    def is_seated_at(self, match: MatchInRoom, device: int) -> bool:
        """Says whether the table is open for this match, and for the seats that it now gives to this device."""
        return bool(
            self._match and (self._match.number, self._people) == (match.number, played_on(match.places, device))
        )

    def sit_down(
        self, match: MatchInRoom, device: int, connect: Callable[[int | None], Link], *, in_place: bool = False
    ) -> None:
        is_same_match = self._match and self._match.number == match.number
        is_busy = is_same_match and device == HOST and self._services.router.route != self._table_route
        self._stays_away = in_place or bool(is_busy)
        self.stand_up()
        self._table_route, self._device = RoomTableRoute(self._table_route.serial + 1), device
        self._match, self._people, services = match, played_on(match.places, device), self._services
        self.seats = LocalSeats(
            self._people, seats_of(match.places), connect, services.store, services.setting, recap=True
        )

    def stand_up(self) -> None:
        if self.table:
            self.table.close()
        if self._unattended:
            self._unattended.close()
        self.seats = self._match = self.finished = self._unattended = None

    def go_to_the_table(self) -> None:
        self._services.router.push(self._lobby_route)
        self._services.router.push(self._table_route)

    def update(self, lobby: Lobby | None) -> None:
        before, self._lobby = self._lobby, lobby
        self._follow_the_match(lobby.match if lobby else None)
        if lobby and lobby.tournament and (not before or before.tournament != lobby.tournament):
            self._keep_if_finished(lobby.tournament)
        if before and lobby and lobby is not before and (news := presence.news(before, lobby)) != NOTHING:
            self.news = news
            self._news_timer.start(_NEWS_TIME, self._forget_the_news)
            if self.table:
                self.table.effects.say(news)

    def _keep_if_finished(self, tournament: Tournament) -> None:
        """Lets the certificates outlast the room, unless this device has an unfinished tournament of its own."""
        own = self._services.store.load(TOURNAMENT, Tournament)
        if not tournament.following and not (own and own.following):
            self._services.store.put(TOURNAMENT, tournament)

    def _forget_the_news(self) -> None:
        self.news = NOTHING

    def _follow_the_match(self, match: MatchInRoom | None) -> None:
        """Opens the table, counts the match and shows its result, each when its time comes. Raises BadRecord."""
        seats, router = self.seats, self._services.router
        if not seats or not match or not seats.have_joined:
            return
        hinted = self._keep_the_hints(match)
        record = max(client.record for client in seats.clients.values())
        if record and match.is_over and not self.finished:
            self._finish(match, record_from_json(record), hinted)
        if not (table := seats.table):
            options = _TABLE_OPTIONS._replace(on_move=self._services.on_move, hinted=hinted)
            table = seats.open_table(self._services.clock, options)
            self._unattended = None if table.people else Unattended(table, self._services.clock)
            if (not self.finished or self._unfinished_match == match.number) and not self._stays_away:
                self.go_to_the_table()
        if self._unattended:
            self._unattended.update()
        self._unfinished_match = 0 if self.finished else match.number
        if router.route != self._table_route:
            table.take_effects()  # nobody is there to see or hear them
            table.take_announcement()
        elif self.finished and table.phase is Phase.OVER:
            router.back()
            router.push(RoomResultRoute(self.finished.to_text(), next(iter(self._people), None)))

    def _keep_the_hints(self, match: MatchInRoom) -> tuple[tuple[int, int], ...]:
        kept = self._services.tab_store.load(_HINTED, _Hinted)
        hinted = kept.moves if kept and kept.serial == match.serial else ()
        if self.table and self.table.hinted != hinted:
            hinted = self.table.hinted
            self._services.tab_store.put(_HINTED, _Hinted(match.serial, hinted))
        return hinted

    def _finish(self, match: MatchInRoom, record: Record, hinted: tuple[tuple[int, int], ...]) -> None:
        seats = seats_of(match.places)
        elsewhere = [seat for seat in people(seats) if match.dealt_to[seat] != self._device]
        if self._device != HOST:
            seats = Roster.load(self._services.store).told_from_members(seats, elsewhere)
        save = Save.new(record.deal, seats)._replace(hinted=hinted)
        self.finished = save._replace(
            record=record, finished=True, serial=match.serial, rules_name=match.rules_name, handovers=match.handovers
        )
        if self._device == HOST or self._device in match.dealt_to:
            self._services.count_match(self.finished, elsewhere, None)

    def show_reaction(self, reaction: Reaction) -> None:
        if (
            (table := self.table)
            and reaction.seat in range(len(table.seats))
            and reaction.number in range(len(REACTIONS))
        ):
            table.show_reaction(reaction.seat, REACTIONS[reaction.number])

    def close(self) -> None:
        self.stand_up()
        self._ticking.cancel()
        self._services.network.keep_awake(False)

    def _tick(self) -> None:
        self._ticking.start(TICK, self._tick)
        self._on_tick()
