"""The host's side of a room's match: the master, the CPUs and their pace."""

from pageone.app.config.seats import PERSON, names
from pageone.app.match.saves import Save
from pageone.app.settings.options import PACES, Setting
from pageone.live.client import Bot, Client
from pageone.live.clock import AFTER_PAINTING, Clock, Timer
from pageone.live.master import Master
from pageone.live.messages import Link, LocalLinks

STAND_IN_LEVEL = "normal"
_SUMMARY_TIME = 4_000


class Dealer:
    def __init__(self, save: Save, clock: Clock, setting: Setting) -> None:
        """Raises BadRecord."""
        self._save, self._clock, self._setting = save, clock, setting
        self.master, self._links = Master(save.record, picks_at_once=True), LocalLinks()
        self._bots: dict[int, tuple[Bot, Link]] = {}
        self._hosts_links: list[Link] = []
        self._showing, self._shown_at = Timer(clock), 0.0
        self._watcher = self._join(None)[0]
        self._watcher.on_update = self._give_time_to_show
        self._events_timed = len(self._watcher.view.history) if save.record.moves else 0
        self._give_time_to_show()
        for seat, taken in enumerate(save.seats):
            if taken.kind != PERSON:
                self.seat_a_cpu(seat, taken.kind)

    @property
    def save(self) -> Save:
        return self._save._replace(record=self.master.record, finished=bool(self._watcher.result))

    def link_for_the_host(self, seat: int | None) -> Link:
        masters_end, own_end = self._links.pair()
        self.master.connect(masters_end, seat, may_stop=True)
        self._hosts_links.append(masters_end)
        return own_end

    def drop_the_hosts_links(self) -> None:
        while self._hosts_links:
            self.master.disconnect(self._hosts_links.pop())

    def seat_a_cpu(self, seat: int, level: str = STAND_IN_LEVEL) -> None:
        client, link = self._join(seat)
        self._bots[seat] = Bot(client, client.parts.strategies[level], self._save.cpu_seed, self._clock), link

    def unseat_the_cpu(self, seat: int) -> None:
        bot, link = self._bots.pop(seat)
        bot.rest()
        self.master.disconnect(link)

    def update(self) -> None:
        """CPUs keep their own time, so that no one's menu or summary holds them up."""
        for bot, _ in self._bots.values():
            if not self._showing.running:
                bot.play()
        for bot, _ in self._bots.values():
            bot.think(delay=AFTER_PAINTING)

    def close(self) -> None:
        self._showing.cancel()
        for seat in list(self._bots):
            self.unseat_the_cpu(seat)

    def _join(self, seat: int | None) -> tuple[Client, Link]:
        masters_end, own_end = self._links.pair()
        self.master.connect(masters_end, seat, cpu=seat is not None)
        client = Client(own_end)
        client.join()
        return client, masters_end

    def _give_time_to_show(self) -> None:
        view, called = self._watcher.view, names(self._save.seats)
        beats = [self._watcher.parts.beat(event, view, called) for event in view.history[self._events_timed :]]
        self._events_timed = len(view.history)
        needed = sum(beat.hold + _SUMMARY_TIME * bool(beat.summary) for beat in beats) * PACES[self._setting("pace")]
        self._shown_at = max(self._shown_at, self._clock.now()) + needed
        self._showing.start(self._shown_at - self._clock.now(), lambda: None)
