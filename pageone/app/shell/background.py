"""Runs long computations one after another while the page is idle. They go on when the screen changes."""

from collections import deque
from collections.abc import Callable, Generator, Hashable, Iterator
from functools import partial
from typing import Any, TypeVar

from pageone.app.shell.platform import Platform
from pageone.live.clock import Clock, SlicedTask

T = TypeVar("T")


class Background:
    def __init__(self, platform: Platform, clock: Clock) -> None:
        self._platform, self._clock = platform, clock
        self._jobs: deque[Iterator[None]] = deque()
        self._answers: dict[Hashable, Any] = {}
        self._task: SlicedTask[None] | None = None
        self._added = 0

    def add(self, job: Iterator[None]) -> None:
        """A job usually follows a tap, so all work pauses until the page has shown that tap."""
        if self._task:
            self._task.cancel()
        self._jobs.append(job)
        self._added += 1
        self._platform.when_idle(partial(self._start, self._added))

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

    def _start(self, added: int) -> None:
        if added == self._added:
            self._task = SlicedTask(self._clock, self._work(), None)

    def _work(self) -> Iterator[None]:
        while self._jobs:
            for _ in self._jobs[0]:  # `yield from` would close the job when the task is cancelled
                yield
            self._jobs.popleft()
