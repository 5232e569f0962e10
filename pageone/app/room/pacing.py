"""The pace of a room's CPUs."""

from pageone.app.config.seats import names
from pageone.app.match.host import MatchHost, Pacing
from pageone.app.settings.options import PACES, Setting
from pageone.live.client import Client
from pageone.live.clock import Clock, Timer

_SUMMARY_TIME = 4_000


class TimedPacing:
    """Holds the CPUs back for as long as a table needs to show each move, so that no device's menu can hold them up."""

    def __init__(self, host: MatchHost, clock: Clock, setting: Setting) -> None:
        self._clock, self._setting, self._names = clock, setting, names(host.save.seats)
        self._showing, self._shown_at = Timer(clock), 0.0
        self._watcher = Client(host.connect(None))
        self._watcher.join()
        self._watcher.on_update = self._add_time_to_show
        self._events_timed = len(self._watcher.view.history) if host.save.record.moves else 0
        self._add_time_to_show()

    def now(self) -> Pacing:
        return Pacing(may_think=True, may_play=not self._showing.running)

    def _add_time_to_show(self) -> None:
        view = self._watcher.view
        beats = [self._watcher.parts.beat(event, view, self._names) for event in view.history[self._events_timed :]]
        self._events_timed = len(view.history)
        needed = sum(beat.hold + _SUMMARY_TIME * bool(beat.summary) for beat in beats) * PACES[self._setting("pace")]
        self._shown_at = max(self._shown_at, self._clock.now()) + needed
        self._showing.start(self._shown_at - self._clock.now(), lambda: None)
