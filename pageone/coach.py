"""The coach, which gives both the hint and the review's judgement, so that the two always agree.

It advises the hard CPU's move, unless that is surprising and cannot be explained. It compares the advice with one other
move: the one that was played, or else the one that a player would most likely make. Its random numbers depend on the
position alone.
"""

from collections import Counter
from collections.abc import Generator, Iterator
from typing import Any, NamedTuple, TypeVar

from pageone.cpu.strategy import Choice, Estimate, drain, rng_for
from pageone.engine import Rng, View, view_with
from pageone.games.interface import Parts

T = TypeVar("T")
Work = Generator[None, None, T]
"""A long computation. It yields about once a millisecond, so that it can be paused, and returns its answer."""

_CHOOSING_SEED, _WEIGHING_SEED = 0, 1
_CARELESS_TRIES = 8
_ROUGHLY = 0.5
"""The effort for a value that is only drawn in a chart."""


class Advice(NamedTuple):
    choice: Choice
    """The advised move, with the reason why it is better than `other`."""
    other: str
    """The move that the advice was compared with. It is the advised move itself if there is no other."""
    gain: Estimate

    @property
    def is_a_toss_up(self) -> bool:
        """Says whether the coach found no reason to prefer its move to the other."""
        return self.choice.reason in ("close", "plain")


def advise(parts: Parts[Any], view: View, played: str = "") -> Work[Advice]:
    choice = yield from best_move(parts, view)
    other = played if played not in ("", choice.move) else likely_move(parts, view, choice.move)
    return (yield from weigh(parts, view, choice, other))


def best_move(parts: Parts[Any], view: View) -> Work[Choice]:
    choice = yield from last_of(parts.strategies["hard"](view, rng_for(_CHOOSING_SEED, view), 1.0))
    return parts.coaching.plainer(view, choice)


def value_of(parts: Parts[Any], view: View, move: str) -> Work[float]:
    """Returns the appraisal of one move."""
    estimates = yield from last_of(
        parts.appraise(view_with(view, moves=(move,)), rng_for(_WEIGHING_SEED, view), _ROUGHLY)
    )
    return estimates[move].mean


def plain_move(parts: Parts[Any], view: View) -> str:
    """Returns the normal CPU's move, which stands for what a sensible player would do."""
    return drain(parts.strategies["normal"](view, rng_for(_CHOOSING_SEED, view), 1.0)).move


def likely_move(parts: Parts[Any], view: View, advised: str) -> str:
    """Returns the likeliest move other than the advised one: the normal CPU's, or else the easy CPU's commonest."""
    others = [move for move in parts.distinct(view.moves) if move != advised]
    if (plain := plain_move(parts, view)) in others:
        return plain
    careless = Counter(drain(parts.strategies["easy"](view, Rng(seed), 0)).move for seed in range(_CARELESS_TRIES))
    return max(others, key=careless.__getitem__, default=advised)


def weigh(parts: Parts[Any], view: View, choice: Choice, other: str) -> Work[Advice]:
    both = view_with(view, moves=tuple(move for move in view.moves if move in (choice.move, other)))
    estimates = yield from last_of((parts.compare or parts.appraise)(both, rng_for(_WEIGHING_SEED, view), 1.0))
    ours, theirs = estimates[choice.move], estimates[other]
    gain = Estimate(ours.mean - theirs.mean, (ours.error**2 + theirs.error**2) ** 0.5)
    if other != choice.move:
        choice = parts.coaching.justify(view, choice, other, gain)
    return Advice(choice, other, gain)


def last_of(answers: Iterator[T]) -> Work[T]:
    """Runs a search that yields ever better answers, and returns the last one."""
    last = next(answers)
    for last in answers:  # noqa: B007
        yield
    return last


def in_slices(work: Work[T]) -> Iterator[T | None]:
    """Adapts the work for a `SlicedTask`: yields None at each pause, and then the answer."""
    yield (yield from work)
