"""The types of a CPU's thinking. A strategy is a generator, so that the browser can run it in short slices."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from types import MappingProxyType
from typing import Any, Literal, NamedTuple, TypeVar, get_args

from pageone.engine import Rng, V, View, mix
from pageone.text import Text

T = TypeVar("T")
Level = Literal["easy", "normal", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)
_CERTAINTY = 2.0
"""A difference counts as real when it is larger than this many standard errors."""


class Choice(NamedTuple):
    move: str
    reason: str
    """A code that the game's text puts into words. It must be true of the position."""
    facts: Mapping[str, Any] = MappingProxyType({})


class Estimate(NamedTuple):
    """What a move is worth to the seat that makes it; higher is better."""

    mean: float
    error: float
    """The standard error for comparing this with another move's estimate. It is 0 if the position was solved."""

    def is_clear(self, least: float) -> bool:
        """Says whether this difference between two moves is larger than `least`, and too large to be noise."""
        return self.mean > max(least, _CERTAINTY * self.error)


class Fault(NamedTuple):
    """A kind of mistake."""

    key: str
    why: Text
    """Says what was wrong with such a move, without naming the better one."""
    habit: Text
    ideas: tuple[str, ...] = ()
    """The ideas of the puzzles that train a player to avoid this mistake."""


Strategy = Callable[[V, Rng, float], Iterator[Choice]]
"""Takes a view, random numbers and an effort, and yields its best choice so far about once a millisecond.

The last choice counts. The amount of work depends on the effort alone and never on a clock.
"""
Appraiser = Callable[[V, Rng, float], Iterator[Mapping[str, Estimate]]]
"""Works like a Strategy, but yields an estimate of the value of each legal move."""


class Strategies(dict[str, Strategy[V]]):
    """A game's three CPU levels by name, and any other strategies that the arena compares them with."""

    def __init__(self, easy: Strategy[V], normal: Strategy[V], hard: Strategy[V], **others: Strategy[V]) -> None:
        super().__init__(easy=easy, normal=normal, hard=hard)
        self.update({name.replace("_", "-"): strategy for name, strategy in others.items()})


def rng_for(seed: int, view: View) -> Rng:
    """Returns random numbers that depend on the position alone, so a resumed match goes on as it would have anyway."""
    return Rng(mix(seed, view.seat, len(view.history)))


def drain(answers: Iterable[T]) -> T:
    *_, last = answers
    return last


def at_random(view: View, rng: Rng, effort: float) -> Iterator[Choice]:
    """Plays any legal move. The arena compares CPUs with this, unless the game has its own `random` strategy."""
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
