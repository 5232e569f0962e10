"""The one way to run a match: a host with the master and the CPUs, and on each device the seats of its people."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from pageone.app.config.seats import PERSON, SeatConfig
from pageone.app.match.saves import Save
from pageone.app.people.roster import Roster
from pageone.app.settings.options import HELP, Setting, SettingKey
from pageone.app.storage.store import Store
from pageone.app.table.options import TableOptions
from pageone.app.table.table import Table
from pageone.cpu.strategy import Level, Strategy
from pageone.live.client import Bot, Client
from pageone.live.clock import AFTER_PAINTING, Clock
from pageone.live.master import Master
from pageone.live.messages import Link, LocalLinks

_HURRIED_EFFORT = 0.05


class Pacing(NamedTuple):
    """What the CPUs may do at the moment."""

    may_think: bool
    may_play: bool
    effort: float = 1.0
    delay: float = AFTER_PAINTING
    """Milliseconds to wait before thinking."""

    @staticmethod
    def of(table: Table) -> "Pacing":
        """Lets CPUs think while the table shows the last move, and play once it has shown all of it."""
        effort = _HURRIED_EFFORT if table.hurrying else 1.0
        return Pacing(table.is_running, table.has_caught_up, effort, AFTER_PAINTING if table.pace else 0)


class MatchHost:
    """Runs a match, whether its people are at this device or at others."""

    def __init__(
        self, save: Save, clock: Clock, *, strategy: Strategy[Any] | None = None, picks_at_once: bool = False
    ) -> None:
        """Raises BadRecord. `strategy` replaces the level of every CPU. `picks_at_once` is passed to the master."""
        self._save, self._clock, self._strategy = save, clock, strategy
        self.master, self._links = Master(save.record, picks_at_once=picks_at_once), LocalLinks()
        self._masters_ends: dict[Link, Link] = {}
        self._bots: dict[int, tuple[Bot, Link]] = {}
        for seat, taken in enumerate(save.seats):
            if taken.kind != PERSON:
                self.seat_a_cpu(seat, taken.kind)

    @property
    def save(self) -> Save:
        return self._save._replace(record=self.master.record, finished=self.master.is_over)

    def connect(self, seat: int | None, *, cpu: bool = False, sees_all: bool = False) -> Link:
        """Returns a link to the master for a client on this device."""
        masters_end, own_end = self._links.pair()
        self.master.connect(masters_end, seat, cpu=cpu, may_stop=not cpu, sees_all=sees_all)
        self._masters_ends[own_end] = masters_end
        return own_end

    def disconnect(self, link: Link) -> None:
        self.master.disconnect(self._masters_ends.pop(link))

    def seat_a_cpu(self, seat: int, level: Level) -> None:
        link = self.connect(seat, cpu=True)
        client = Client(link)
        client.join()
        strategy = self._strategy or client.parts.strategies[level]
        self._bots[seat] = Bot(client, strategy, self._save.cpu_seed, self._clock), link

    def unseat_the_cpu(self, seat: int) -> None:
        bot, link = self._bots.pop(seat)
        bot.rest()
        self.disconnect(link)

    def update(self, pacing: Callable[[], Pacing]) -> None:
        """Lets the CPUs move and think. `pacing` is asked again after each move, because a move changes it."""
        for bot, _ in self._bots.values():
            if bot.has_decided and pacing().may_play:
                bot.play()
        may_think, _, effort, delay = pacing()
        for bot, _ in self._bots.values():
            bot.think(effort, delay) if may_think else bot.rest()

    def close(self) -> None:
        for seat in list(self._bots):
            self.unseat_the_cpu(seat)


def seats_to_connect(people: Sequence[int]) -> list[int | None]:
    """A table needs a client for each of its people. Unless there is exactly one, it also needs one that watches."""
    return [*people] if len(people) == 1 else [*people, None]


class LocalSeats:
    """The seats that people play on this device: a client for each, and each person's settings."""

    def __init__(
        self,
        people: Sequence[int],
        seats: Sequence[SeatConfig],
        connect: Callable[[int | None], Link],
        store: Store,
        setting: Setting,
        *,
        recap: bool,
    ) -> None:
        """`seats` are all the seats of the match. `recap` asks for the last move to be shown again."""
        self.seats, self._store, self._device_setting = seats, store, setting
        self.clients = {seat: Client(connect(seat), moments=True) for seat in seats_to_connect(people)}
        self.table: Table | None = None
        for client in self.clients.values():
            client.join(recap=recap)

    @property
    def have_joined(self) -> bool:
        return all(client.number >= 0 for client in self.clients.values())

    def open_table(self, clock: Clock, options: TableOptions) -> Table:
        self.table = Table(self.clients, self.seats, clock, self.setting, options)
        return self.table

    def setting(self, key: SettingKey) -> Any:
        """Returns a setting of the person whose hand or turn is on show."""
        if key not in HELP or not self.table or not self.table.people:
            return self._device_setting(key)
        return Roster.load(self._store).setting(self.seats[self.table.curtain.viewer].person, self._device_setting, key)
