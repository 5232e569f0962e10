"""The Goblin Poker CPUs."""

from collections.abc import Iterator, Mapping, Sequence

from pageone.cpu.strategy import Choice, Estimate, Strategies
from pageone.cpu.trials import Trial, appraise_by_trial, at_fixed_cost, choose_by_trial
from pageone.engine import Rng
from pageone.games.goblin_poker.playout import FOLD, SmoothPlayout, steady_move, steady_pick
from pageone.games.goblin_poker.view import View
from pageone.games.shared.pairs.deck import cards_of, counts_of, counts_without, going_left
from pageone.games.shared.pairs.hands import guess, split_move

_LOYALTY = 0.7
"""Trials are noisy, so the move that the odds suggest stands unless it trails by this many standard errors."""
_LOYALTY_TO_A_PICK = 2.5
"""The scarcest rank is nearly always the best pick, so trials must show a larger lead to overrule it."""


def easy(view: View, rng: Rng, effort: float) -> Iterator[Choice]:
    """Picks any card, pitches its highest, and tends to fold when its stack is large."""
    if view.picking:
        yield Choice(rng.choice(view.moves), "feel")
    else:
        yield Choice("fold" if len(view.stacks[view.seat]) > 2 + rng.below(3) else view.moves[-2], "feel")


def normal(view: View, rng: Rng, effort: float) -> Iterator[Choice]:
    yield Choice(_by_the_odds(view), "odds")


def hard(view: View, rng: Rng, effort: float) -> Iterator[Choice]:
    """Guesses the hidden hands and plays the hand out, many times."""
    steady = _by_the_odds(view)
    moves = sorted(view.moves, key=lambda move: move != steady)
    work, loyalty = (effort, _LOYALTY_TO_A_PICK) if view.picking else (2 * effort, _LOYALTY)
    for move in choose_by_trial(moves, _trial(view, rng), work, loyalty):
        yield Choice(move, "tried")


def pick_high(view: View, rng: Rng, effort: float) -> Iterator[Choice]:
    yield Choice(view.moves[-1] if view.picking else _by_the_odds(view), "habit")


def pitch_blind(view: View, rng: Rng, effort: float) -> Iterator[Choice]:
    """Plays like the normal CPU, except that it pitches a random card."""
    steady = _by_the_odds(view)
    yield Choice(rng.choice(view.moves[:-1]) if steady.startswith("pitch") else steady, "habit")


STRATEGIES = Strategies(easy, normal, hard, pick_high=pick_high, pitch_blind=pitch_blind)


def appraise(view: View, rng: Rng, effort: float) -> Iterator[Mapping[str, Estimate]]:
    return appraise_by_trial(view.moves, _trial(view, rng), effort)


def exposed_cards(view: View) -> list[int]:
    return counts_of(card for seat in going_left(0, view.still_in) for card in view.stacks[seat])


def _by_the_odds(view: View) -> str:
    if view.picking:
        return f"pick:{steady_pick(view.hand)}"
    stack, unshown = view.stacks[view.seat], counts_without(view.discards, *view.stacks)
    best = steady_move(view.hand, stack, exposed_cards(view), unshown, view.fold_cost, view.pot, sum(view.still_in))
    return "fold" if best == FOLD else f"pitch:{best}"


def _trial(view: View, rng: Rng) -> Trial[str]:
    unseen, cards = cards_of(view.unseen()), {move: split_move(move)[1] for move in view.moves}
    folding = 0 if view.picking else -view.fold_cost

    def run(moves: Sequence[str]) -> list[float]:
        hidden = guess(view, view.face_down, unseen, rng)
        return [folding if move == "fold" else SmoothPlayout(view, hidden).gain(cards[move]) for move in moves]

    return at_fixed_cost(run, deal_cost=20, move_cost=5.5 * (len(view.hand) + 1) * (sum(view.still_in) + 1))
