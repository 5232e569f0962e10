"""Plays out the rest of a round of Pairs, with everyone playing by the odds of the next card."""

from collections.abc import Sequence

from pageone.engine import Rng
from pageone.games.pairs.view import View
from pageone.games.shared.pairs.deck import RANKS, Counts
from pageone.games.shared.pairs.score_model import ScoreModel

_LOSING = 20
"""A card that would lose the game is counted as this many points."""
_NEGLIGIBLE = 0.01

Stakes = Sequence[Sequence[float]]
"""The value to the viewer of a seat taking a card as points, indexed by seat and then by rank."""


def should_fold(stack: Sequence[int], fold_cost: int, room: int, counts: Counts, total: int) -> bool:
    """Says whether folding costs less than the next card does on average. `room` more points would lose the game."""
    hit_cost = 0
    for card in stack:
        hit_cost += counts[card] * (card if card < room else _LOSING)
    return not total or (fold_cost if fold_cost < room else _LOSING) * total < hit_cost


def _model(view: View) -> ScoreModel:
    return ScoreModel(view.limit, extra_distance=15)


def worth_of_losing(view: View) -> float:
    """Returns what losing the match costs, in the unit of `stakes`."""
    return _model(view).chance_in_points(len(view.scores))


def stakes(view: View) -> Stakes:
    """Values each possible score by how it changes the viewer's chance of losing, since only the loser matters."""
    model = _model(view)
    weights = [model.weight(score) for score in view.scores]
    rate = worth_of_losing(view)

    def danger(seat: int, points: int) -> float:
        after = [*weights[:seat], model.weight(view.scores[seat] + points), *weights[seat + 1 :]]
        return after[view.seat] / sum(after)

    now = danger(view.seat, 0)
    return [[rate * (now - danger(seat, points)) for points in range(11)] for seat in range(len(weights))]


def worth_of_hitting(view: View, next_card: Counts, worth: Stakes, rng: Rng) -> float:
    """Runs one trial of hitting. It counts each chance of a pair exactly, and draws only safe cards at random."""
    stacks, counts, total = [list(stack) for stack in view.stacks], list(next_card), sum(next_card)
    seat, lowest, stock = view.seat, view.fold_cost, view.stock
    value, going_on = 0.0, 1.0
    while True:
        stack, safe = stacks[seat], total
        for card in stack:
            value += going_on * counts[card] / total * worth[seat][card]
            safe -= counts[card]
        going_on *= safe / total
        if going_on < _NEGLIGIBLE:
            return value
        card = _safe_card(stack, counts, rng.below(safe))
        stack.append(card)
        counts[card] -= 1
        total, stock, lowest = total - 1, stock - 1, min(lowest, card)
        if stock == 0:
            for card in view.discards:
                counts[card] += 1
            total += len(view.discards)
        seat = (seat + 1) % len(stacks)
        if should_fold(stacks[seat], lowest, view.limit - view.scores[seat], counts, total):
            return value + going_on * worth[seat][lowest]


def _safe_card(stack: Sequence[int], counts: Counts, index: int) -> int:
    for card in reversed(RANKS):
        if card not in stack:
            index -= counts[card]
            if index < 0:
                break
    return card
