"""The Blackstone CPUs."""

from collections.abc import Iterator, Mapping, Sequence

from pageone.cpu.strategy import Choice, Estimate, Strategies
from pageone.engine import Rng
from pageone.games.blackstone.search import FOLD, SearchState, duel, follow
from pageone.games.blackstone.view import View
from pageone.games.shared.pairs.hints import best, meanwhile

_SOLVING_EFFORT = 0.5
_NEGLIGIBLE = 0.0005


def easy(view: View, rng: Rng, effort: float) -> Iterator[Choice]:
    """Hits boldly while it has no 10, and folds readily once it has one."""
    holding = bool(view.fronts[view.seat])
    if holding and rng.below(3) == 0:
        yield Choice("fold", "feel")
    else:
        yield Choice(_move(min(view.minimum + (0 if holding else rng.below(3)), view.stock)), "feel")


def normal(view: View, rng: Rng, effort: float) -> Iterator[Choice]:
    yield Choice(_move(SearchState.of(view).steady_move()), "odds")


def hard(view: View, rng: Rng, effort: float) -> Iterator[Choice]:
    position = SearchState.of(view)
    steady = Choice(_move(position.steady_move()), "odds")
    estimates: Mapping[str, Estimate] = {}
    for estimates in values(position, (FOLD, *position.sensible_hits()), effort):  # noqa: B007
        yield steady
    yield Choice(best(estimates), "look-ahead")


def never_fold(view: View, rng: Rng, effort: float) -> Iterator[Choice]:
    yield Choice(view.moves[0], "habit")


STRATEGIES = Strategies(easy, normal, hard, never_fold=never_fold)


def appraise(view: View, rng: Rng, effort: float) -> Iterator[Mapping[str, Estimate]]:
    return values(SearchState.of(view), [count_of(move) for move in view.moves], effort)


def count_of(move: str) -> int:
    return FOLD if move == "fold" else int(move.removeprefix("hit:"))


def _move(count: int) -> str:
    return "fold" if count == FOLD else f"hit:{count}"


def values(position: SearchState, counts: Sequence[int], effort: float) -> Iterator[Mapping[str, Estimate]]:
    estimates = {_move(count): Estimate(0.0, float("inf")) for count in counts}
    solved: dict[SearchState, float] = {}
    for count in counts:
        if len(position.holding) == 2 and effort >= _SOLVING_EFFORT:
            estimate = Estimate((yield from meanwhile(estimates, duel(position, count, solved))), 0.0)
        else:
            estimate = yield from meanwhile(estimates, follow(position, count, _NEGLIGIBLE / max(effort, 0.002)))
        estimates = estimates | {_move(count): estimate}
        yield estimates
