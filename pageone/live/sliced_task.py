"""Runs a generator in slices between frames, so that thinking never stalls the page."""

from collections.abc import Callable, Iterator
from typing import Generic, TypeVar

from pageone.live.clock import Clock

T = TypeVar("T")

SLICE = 8
# A shorter rest lets timers crowd out the browser's painting.
REST = 3
# Work that can wait does so for this long after a tap, so that the answer to the tap is painted first.
AFTER_PAINTING = 40


class SlicedTask(Generic[T]):
    def __init__(
        self,
        clock: Clock,
        answers: Iterator[T],
        finished: Callable[[T], None],
        patience: float = float("inf"),
        delay: float = 0,
    ) -> None:
        """After `patience` milliseconds of work, the best answer so far has to do."""
        self._clock = clock
        self._answers: Iterator[T] | None = answers
        self._finished = finished
        self._patience = patience
        self._best: T
        clock.quietly(delay, self._work)

    def cancel(self) -> None:
        self._answers = None

    def _work(self) -> None:
        if self._answers is None:
            return
        began = self._clock.now()
        for answer in self._answers:
            self._best = answer
            spent = self._clock.now() - began
            if spent >= self._patience:
                break
            if spent >= SLICE:
                self._patience -= spent
                self._clock.quietly(REST, self._work)
                return
        self._clock.later(0, self._finish)

    def _finish(self) -> None:
        if self._answers is not None:
            self._answers = None
            self._finished(self._best)
