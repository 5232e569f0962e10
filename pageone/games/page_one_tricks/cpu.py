"""The CPUs of trick-taking Page One. Easy plays any card, normal follows a rule of thumb, and hard uses playouts."""

from collections.abc import Iterator, Mapping

from pageone.cpu.strategy import Choice, Estimate, Strategies
from pageone.engine import Rng
from pageone.engine.cards import BIT, JOKER, SUIT, SUIT_MASK, cards_in, mask_of
from pageone.games.page_one_tricks.playout import habit, samples
from pageone.games.page_one_tricks.view import STRENGTH, View, strength_to_beat, winning
from pageone.games.shared.page_ones.playouts import appraisals, choices, fast_chance, forced

TURNS = 8_000
"""How many turns of playouts the hard CPU spends on one move."""
APPRAISAL_TURNS = 35_000
HEAD_START = 0.01
"""Playouts are noisy, so another move must beat the normal CPU's move by this much."""


def easy(view: View, rng: Rng, effort: float) -> Iterator[Choice]:
    yield forced(view.moves) or Choice(rng.choice(view.moves), "random")


def normal(view: View, rng: Rng, effort: float) -> Iterator[Choice]:
    yield forced(view.moves) or Choice(_by_habit(view), "habit")


def _by_habit(view: View) -> str:
    best = BIT[winning(view.trick).card] if view.trick else 0
    card = habit(mask_of(view.hand), SUIT_MASK.get(view.suit, 0), best, len(view.trick) == len(view.counts) - 1)
    return cards_in(card)[0] if card else "draw"


def hard(view: View, rng: Rng, effort: float) -> Iterator[Choice]:
    if only := forced(view.moves):
        yield only
        return
    if _joker_wins_the_game(view):
        yield Choice(JOKER, "joker-out")
        return
    usual = _by_habit(view)
    moves = _worth_trying(view, usual)
    yield from choices(moves, samples(view, fast_chance(rng)), TURNS * effort, {usual: HEAD_START})


def _joker_wins_the_game(view: View) -> bool:
    """Says whether the joker surely wins: it takes the trick, leaves one card to lead, and nobody can go out before."""
    players = len(view.counts)
    later = (view.counts[(view.seat + step) % players] for step in range(1, players - len(view.trick)))
    return JOKER in view.moves and len(view.hand) == 2 and 1 not in later


def _worth_trying(view: View, usual: str) -> list[str]:
    """Returns the moves to play out: the usual one, and each suit's highest, lowest and lowest winning card."""
    to_beat = strength_to_beat(view.trick)
    moves = [usual, *(move for move in view.moves if move in ("draw", JOKER))]
    for suit in SUIT_MASK:
        cards = sorted((move for move in view.moves if SUIT.get(move) == suit), key=STRENGTH.__getitem__)
        moves += cards[-1:] + cards[:1] + [card for card in cards if STRENGTH[card] > to_beat][:1]
    return list(dict.fromkeys(moves))


def appraise(view: View, rng: Rng, effort: float) -> Iterator[Mapping[str, Estimate]]:
    return appraisals(view.moves, samples(view, fast_chance(rng)), APPRAISAL_TURNS * effort)


STRATEGIES = Strategies(easy, normal, hard)
