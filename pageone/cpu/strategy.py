"""How CPUs think: in generators, which a script drains and the browser runs in slices."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from types import MappingProxyType
from typing import Any, NamedTuple, TypeVar

from pageone.engine.rng import Rng, mix
from pageone.text import Text

T = TypeVar("T")
LEVELS = ("easy", "normal", "hard")
_CERTAINTY = 2.0
"""In standard errors."""


class Choice(NamedTuple):
    move: str
    reason: str
    """A code that the game's text puts into words. It must be true of the position."""
    facts: Mapping[str, Any] = MappingProxyType({})


class Estimate(NamedTuple):
    """What a move is worth to the seat that makes it; higher is better."""

    mean: float
    error: float
    """The standard error, when it is compared with another move's; 0 where the position was solved."""

    def is_clear(self, least: float) -> bool:
        """Of a difference: it is more than `least`, and more than its noise."""
        return self.mean > max(least, _CERTAINTY * self.error)


class Fault(NamedTuple):
    """A kind of mistake."""

    key: str
    why: Text
    """What was wrong with one such move, without naming the better one."""
    habit: Text
    ideas: tuple[str, ...] = ()
    """Those of the puzzles that train it."""


# Both take (view, rng, effort) and yield their best answer so far after each millisecond or so of work. The last
# one counts, and the work done depends on `effort` alone, never on a clock.
Strategy = Callable[[Any, Rng, float], Iterator[Choice]]
Appraiser = Callable[[Any, Rng, float], Iterator[Mapping[str, Estimate]]]


def rng_for(seed: int, view: Any) -> Rng:
    """A CPU's random numbers depend on the position alone, so a resumed match goes on as an unbroken one would."""
    return Rng(mix(seed, view.seat, len(view.history)))


def drain(answers: Iterable[T]) -> T:
    *_, last = answers
    return last


def at_random(view: Any, rng: Rng, effort: float) -> Iterator[Choice]:
    """The yardstick that every game has, unless it defines its own."""
    yield Choice(rng.choice(view.moves), "random")


class Tally:
    """A running mean with its standard error."""

    __slots__ = ("_squares", "_total", "count")

    def __init__(self) -> None:
        self.count = 0
        self._total = self._squares = 0.0

    def add(self, value: float) -> None:
        self.count += 1
        self._total += value
        self._squares += value * value

    def estimate(self) -> Estimate:
        mean = self._total / self.count if self.count else 0.0
        if self.count < 2:
            return Estimate(mean, float("inf"))
        variance = max(0.0, self._squares - self._total * mean) / (self.count - 1)
        return Estimate(mean, (variance / self.count) ** 0.5)
