"""The Pairs CPUs."""

from collections.abc import Iterator, Mapping, Sequence

from pageone.cpu.strategy import Choice, Estimate, Strategies
from pageone.cpu.trials import Trial, appraise_by_trial, at_fixed_cost, choose_by_trial
from pageone.engine import Rng
from pageone.games.pairs.playout import should_fold, stakes, worth_of_hitting
from pageone.games.pairs.view import View
from pageone.games.shared.pairs.deck import RANKS
from pageone.games.shared.pairs.hands import split_move

_HALF = 0.5
"""These trials have little noise, so half the usual work is enough."""
_ROUGHNESS = 0.2
"""The assumed error of the look-ahead, in points. It is large so that the review marks only wide gaps."""


def easy(view: View, rng: Rng, effort: float) -> Iterator[Choice]:
    """Folds more readily as its own stack grows, whatever folding would cost."""
    nervous = len(view.stacks[view.seat]) > 1 + rng.below(3)
    yield Choice(_hit_or_fold(view)[-1 if nervous else 0], "feel")


def normal(view: View, rng: Rng, effort: float) -> Iterator[Choice]:
    yield Choice(_by_the_odds(view)[0], "odds")


def hard(view: View, rng: Rng, effort: float) -> Iterator[Choice]:
    """Plays the round out by trials, and weighs points by how close each player is to losing."""
    if view.continuous:
        costs = _continuous_costs(view)
        yield Choice(min(_hit_or_fold(view), key=costs.__getitem__), "look-ahead")
        return
    for move in choose_by_trial(_by_the_odds(view), _trial(view, rng), effort * _HALF):
        yield Choice(move, "tried")


def always_hit(view: View, rng: Rng, effort: float) -> Iterator[Choice]:
    yield Choice(view.moves[0], "habit")


STRATEGIES = Strategies(easy, normal, hard, always_hit=always_hit)


def appraise(view: View, rng: Rng, effort: float) -> Iterator[Mapping[str, Estimate]]:
    if view.continuous:
        return iter([{move: Estimate(-cost, _ROUGHNESS) for move, cost in _continuous_costs(view).items()}])
    return appraise_by_trial(view.moves, _trial(view, rng), effort * _HALF)


def _hit_or_fold(view: View) -> Sequence[str]:
    """Returns the legal ones of hitting and folding. If a fold may take any card, it takes the lowest."""
    return view.moves[:2] if "hit" in view.moves else view.moves[:1]


def _by_the_odds(view: View) -> Sequence[str]:
    counts, room = view.next_card(), view.limit - view.scores[view.seat]
    folding = should_fold(view.stacks[view.seat], view.fold_cost, room, counts, sum(counts))
    return _hit_or_fold(view)[:: -1 if folding else 1]


def _trial(view: View, rng: Rng) -> Trial[str]:
    worth, counts = stakes(view), view.next_card()
    folding = worth[view.seat][view.fold_cost]

    def run(moves: Sequence[str]) -> list[float]:
        return [folding if move == "fold" else worth_of_hitting(view, counts, worth, rng) for move in moves]

    return at_fixed_cost(run, deal_cost=25 + 2 * len(view.scores), move_cost=0)


_TURNS = 2
_USUAL_COST = 1.0
"""The average cost of a turn in Continuous Pairs. Putting off the next score by a turn saves this much."""
_USUAL_FOLD = 3
"""The assumed cost of a later fold, since the lowest card now in play may be gone by then."""


def _continuous_costs(view: View) -> dict[str, float]:
    """Returns each move's cost in Continuous Pairs, looking a few of the viewer's own turns ahead."""
    cost = [-worth for worth in stakes(view)[view.seat]]
    counts = view.next_card()
    total = sum(counts)

    def hitting(stack: tuple[int, ...], turns: int) -> float:
        outcomes = (cost[card] if card in stack else next_turn((*stack, card), turns) for card in RANKS)
        return sum(counts[card] * outcome for card, outcome in zip(RANKS, outcomes, strict=True)) / total

    def next_turn(stack: tuple[int, ...], turns: int) -> float:
        folding = cost[min(*stack, _USUAL_FOLD)]
        return (min(folding, hitting(stack, turns - 1)) if turns else folding) - _USUAL_COST * cost[1]

    stack = view.stacks[view.seat]
    return {move: hitting(stack, _TURNS) if move == "hit" else cost[split_move(move)[1]] for move in view.moves}
