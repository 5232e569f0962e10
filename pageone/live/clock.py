"""The clock, timers, and tasks that run in short slices so that they never stall the page."""

from collections.abc import Callable, Iterator
from typing import Generic, Protocol, TypeVar


class Clock(Protocol):
    def run(self, action: Callable[[], None]) -> None:
        """Runs the action at once, and then redraws the page. It must not be called from inside another action."""

    def later(self, milliseconds: float, action: Callable[[], None]) -> None:
        """Runs the action after a delay, and then redraws the page."""

    def quietly(self, milliseconds: float, action: Callable[[], None]) -> None:
        """Runs the action after a delay, without redrawing the page."""

    def now(self) -> float:
        """Returns the milliseconds since an arbitrary start."""


class Timer:
    """Waits for one thing at a time: starting it again cancels what it was waiting for."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._ring: Callable[[], None] | None = None

    @property
    def running(self) -> bool:
        return self._ring is not None

    def start(self, milliseconds: float, action: Callable[[], None]) -> None:
        def ring() -> None:
            if self._ring is ring:
                self._ring = None
                action()

        self._ring = ring
        self._clock.later(milliseconds, ring)

    def cancel(self) -> None:
        self._ring = None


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
        finished: Callable[[T], None] | None,
        patience: float = float("inf"),
        delay: float = 0,
    ) -> None:
        """Runs `answers` in slices for at most `patience` milliseconds, and passes the last to `finished`.

        Without `finished`, the page is not redrawn at the end.
        """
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
        if self._finished:
            self._clock.later(0, self._finish)

    def _finish(self) -> None:
        if self._answers is not None and self._finished:
            self._answers = None
            self._finished(self._best)
