"""The Starboard CPUs."""

from collections.abc import Generator, Iterator, Mapping

from pageone.cpu.strategy import Choice, Estimate, Strategies
from pageone.engine import Rng
from pageone.games.shared.pairs.hints import best, meanwhile
from pageone.games.starboard.search import SearchState, Solver
from pageone.games.starboard.view import HIT_COST, LOCKED, UNDECIDED, View

_SOLVABLE = 2400
"""The largest `size` of position that is solved exactly at effort 1. Larger ones are blurred first."""
_BLUR_ERROR = 0.1
"""The error that blurring a position adds to a move's value, in chips."""


def easy(view: View, rng: Rng, effort: float) -> Iterator[Choice]:
    """Counts the cards in the middle, and never looks at their ranks or at the pot."""
    yield Choice("lock" if len(view.middle) > 1 + rng.below(4) else "hit", "feel")


def normal(view: View, rng: Rng, effort: float) -> Iterator[Choice]:
    yield Choice(_by_the_odds(view), "odds")


def hard(view: View, rng: Rng, effort: float) -> Iterator[Choice]:
    steady = Choice(_by_the_odds(view), "odds")
    estimates = yield from meanwhile(steady, _solve(view, effort))
    yield Choice(best(estimates), "look-ahead")


def always_lock(view: View, rng: Rng, effort: float) -> Iterator[Choice]:
    yield Choice("lock", "habit")


STRATEGIES = Strategies(easy, normal, hard, always_lock=always_lock)


def appraise(view: View, rng: Rng, effort: float) -> Iterator[Mapping[str, Estimate]]:
    unknown = dict.fromkeys(view.moves, Estimate(0.0, float("inf")))
    estimates = yield from meanwhile(unknown, _solve(view, effort))
    yield estimates


def _by_the_odds(view: View) -> str:
    """Compares the expected shares of the pot for hitting and locking. A lock holds if every undecided player busts."""
    undecided, locked, risk = view.standing.count(UNDECIDED), view.standing.count(LOCKED), view.bust_chance()
    hitting = (1 - risk) * (view.pot + HIT_COST) / undecided - HIT_COST
    locking = risk ** (undecided - 1) * view.pot / (locked + 1)
    return "hit" if hitting > locking else "lock"


def _solve(view: View, effort: float) -> Generator[None, None, Mapping[str, Estimate]]:
    exact = position = SearchState.of(view)
    for width in (2, 3, 4, 8):
        if position.size() > _SOLVABLE * effort:
            position = exact.blurred(width)
    error = 0.0 if position == exact else _BLUR_ERROR
    solver = Solver()
    locking = yield from solver.lock(position)
    hitting = yield from solver.hit(position)
    return {"lock": Estimate(locking[0], error), "hit": Estimate(hitting[0], error)}
