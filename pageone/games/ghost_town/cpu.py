"""The Ghost Town CPUs."""

from collections.abc import Iterator, Mapping, Sequence

from pageone.cpu.strategy import Choice, Estimate, Strategies
from pageone.cpu.trials import Trial, appraise_by_trial, at_fixed_cost, choose_by_trial
from pageone.engine import Rng, next_seat
from pageone.games.ghost_town.playout import DRAW, FOLD, Playout, steady_move, steady_pick
from pageone.games.ghost_town.view import View
from pageone.games.shared.pairs.deck import cards_of
from pageone.games.shared.pairs.hands import guess, split_move

_LOYALTY = 0.7
"""Trials are noisy, so the move that the odds suggest stands unless it trails by this many standard errors."""


def easy(view: View, rng: Rng, effort: float) -> Iterator[Choice]:
    """Draws until its house has many cards, and then makes any other move."""
    crowded = len(view.houses[view.seat]) > 1 + rng.below(3)
    yield Choice("draw" if "draw" in view.moves and not crowded else rng.choice(view.moves), "feel")


def normal(view: View, rng: Rng, effort: float) -> Iterator[Choice]:
    yield Choice(_by_the_odds(view), "odds")


def hard(view: View, rng: Rng, effort: float) -> Iterator[Choice]:
    """Guesses the hidden hands and plays the hand out, many times."""
    steady = _by_the_odds(view)
    moves = sorted(view.moves, key=lambda move: move != steady)
    for move in choose_by_trial(moves, _trial(view, rng), effort, _LOYALTY):
        yield Choice(move, "tried")


def always_draw(view: View, rng: Rng, effort: float) -> Iterator[Choice]:
    yield Choice("draw" if "draw" in view.moves else _by_the_odds(view), "habit")


def pick_low(view: View, rng: Rng, effort: float) -> Iterator[Choice]:
    yield Choice(view.moves[0] if view.picking else _by_the_odds(view), "habit")


STRATEGIES = Strategies(easy, normal, hard, always_draw=always_draw, pick_low=pick_low)


def appraise(view: View, rng: Rng, effort: float) -> Iterator[Mapping[str, Estimate]]:
    return appraise_by_trial(view.moves, _trial(view, rng), effort)


def number_of(move: str) -> int:
    """Converts a move to the number that a playout uses for it."""
    return DRAW if move == "draw" else FOLD if move == "fold" else split_move(move)[1]


def _by_the_odds(view: View) -> str:
    if view.picking:
        return f"pick:{steady_pick(view.hand)}"
    house, next_house = view.houses[view.seat], view.houses[next_seat(view.seat, view.still_in)]
    best = steady_move(view.hand, house, next_house, view.street, view.next_card(), view.pot, sum(view.still_in))
    return next(move for move in view.moves if number_of(move) == best)


def _trial(view: View, rng: Rng) -> Trial[str]:
    unseen, numbers = cards_of(view.unseen()), {move: number_of(move) for move in view.moves}

    def run(moves: Sequence[str]) -> list[float]:
        hidden = guess(view, view.picks, unseen, rng, view.known_stock)
        return [0 if move == "fold" else Playout(view, hidden).gain(numbers[move]) for move in moves]

    return at_fixed_cost(run, deal_cost=20, move_cost=(17 if view.picking else 12) * (sum(view.still_in) + 1))
