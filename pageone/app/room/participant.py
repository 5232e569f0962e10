"""What a host's and a guest's device do alike: keep awake, follow the match to the table, and show stamps."""

from collections.abc import Callable

from pageone.app.context import Context
from pageone.app.room.messages import STAMPS, MatchInRoom, Stamp
from pageone.app.room.network import Network
from pageone.app.room.own_table import OwnTable
from pageone.app.room.peer import TICK
from pageone.app.room.seating import played_on
from pageone.app.shell.router import Route
from pageone.app.table.table import Table
from pageone.live.clock import Timer
from pageone.live.messages import Link


class Presence:
    def __init__(self, context: Context, network: Network, lobby_route: Route, tick: Callable[[], None]) -> None:
        self._context, self._network, self._lobby_route, self._on_tick = context, network, lobby_route, tick
        self.own: OwnTable | None = None
        self._table_route = Route("room-table")
        self._called = False
        """The table has been brought to the front."""
        self._watching = 0
        """A match whose end this device has not heard of yet."""
        self._ticking = Timer(context.clock)
        self._ticking.start(TICK, self._tick)
        network.keep_awake(True)

    @property
    def table(self) -> Table | None:
        return self.own.table if self.own else None

    def is_seated_at(self, match: MatchInRoom, device: int) -> bool:
        """At this match, and in the seats that it gives the device."""
        own = self.own
        return bool(own and (own.number, own.people) == (match.number, played_on(match.places, device)))

    def sit_down(self, match: MatchInRoom, device: int, link: Callable[[int | None], Link]) -> None:
        self.stand_up()
        self._table_route = self._table_route._replace(serial=self._table_route.serial + 1)
        self.own = OwnTable(self._context, match, device, link)

    def stand_up(self) -> None:
        if self.own:
            self.own.close()
        self.own, self._called = None, False

    def go_to_the_table(self) -> None:
        router = self._context.router
        router.push(self._lobby_route)
        router.push(self._table_route)

    def update(self) -> None:
        own, router = self.own, self._context.router
        if not own:
            return
        own.update()
        if own.table and not self._called:
            self._called = True
            if not own.finished or self._watching == own.number:
                self.go_to_the_table()
        if own.table:
            self._watching = 0 if own.finished else own.number
        if own.table and router.route != self._table_route:
            own.table.take_effects()  # nobody is there to see them
        elif own.table and own.finished and own.table.has_caught_up:
            router.back()
            router.push(Route("room-result", argument=f"{next(iter(own.people), '')} {own.finished.to_text()}"))

    def show_stamp(self, stamp: Stamp) -> None:
        if (table := self.table) and stamp.seat in range(len(table.seats)) and stamp.stamp in range(len(STAMPS)):
            table.show_stamp(stamp.seat, STAMPS[stamp.stamp])

    def close(self) -> None:
        self.stand_up()
        self._ticking.cancel()
        self._network.keep_awake(False)

    def _tick(self) -> None:
        self._ticking.start(TICK, self._tick)
        self._on_tick()
