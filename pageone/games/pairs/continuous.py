"""Looks a few of one's own turns ahead in Continuous Pairs, where a safe hit keeps its danger for the next turn."""

from pageone.games.pairs.playout import stakes
from pageone.games.pairs.view import View
from pageone.games.shared.pairs.deck import RANKS
from pageone.games.shared.pairs.hands import split_move

_TURNS = 2
_USUAL_COST = 1.0
"""About what a turn costs on average. Putting off the next score by a turn saves this much."""
_USUAL_FOLD = 3
"""The lowest card now in play may be gone by the next turn."""


def costs(view: View) -> dict[str, float]:
    """What each move costs, in points weighed by how near they bring the viewer to losing."""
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
