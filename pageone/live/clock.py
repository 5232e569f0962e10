"""Time, as it is handed to whatever runs by itself."""

from collections.abc import Callable
from typing import Protocol


class Clock(Protocol):
    def run(self, action: Callable[[], None]) -> None:
        """At once, from outside any other action. The page is drawn afterwards."""

    def later(self, milliseconds: float, action: Callable[[], None]) -> None:
        """The page is drawn afterwards."""

    def quietly(self, milliseconds: float, action: Callable[[], None]) -> None:
        """The page is not drawn afterwards."""

    def now(self) -> float:
        """Milliseconds from an arbitrary start."""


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
