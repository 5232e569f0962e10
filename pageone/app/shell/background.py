"""Runs long computations one after another while the page is idle. They go on when the screen changes."""

from collections import deque
from collections.abc import Callable, Generator, Hashable, Iterator
from typing import Any, TypeVar

from pageone.app.shell.platform import Platform
from pageone.live.clock import Clock, SlicedTask

T = TypeVar("T")


class Background:
    def __init__(self, platform: Platform, clock: Clock) -> None:
        self._platform, self._clock = platform, clock
        self._jobs: deque[Iterator[None]] = deque()
        self._answers: dict[Hashable, Any] = {}

    def add(self, job: Iterator[None]) -> None:
        self._jobs.append(job)
        if len(self._jobs) == 1:
            self._platform.when_idle(self._start)

    def answer(self, question: Hashable, work: Callable[[], Generator[None, None, T]]) -> T | None:
        """Returns None until the work, which is begun only once, is done. The page is then redrawn."""

        def job() -> Iterator[None]:
            self._answers[question] = yield from work()
            self._clock.later(0, lambda: None)

        if question not in self._answers:
            self._answers[question] = None
            self.add(job())
        found: T | None = self._answers[question]
        return found

    def _start(self) -> None:
        SlicedTask(self._clock, self._work(), None)

    def _work(self) -> Iterator[None]:
        try:
            while self._jobs:
                yield from self._jobs[0]
                self._jobs.popleft()
        except Exception:
            self._jobs.clear()  # so that later jobs still start
            raise
