"""Estimates a seat's place from the hands between two tricks.

The weights are rounded from a logistic regression of which of two seats ends ahead, in games among normal CPUs.
"""

from collections.abc import Sequence
from math import exp

from pageone.engine.cards import BIT, JOKER, SUITS, mask_of

_JOKER = BIT[JOKER]
_HIGH = mask_of(rank + suit for rank in "AKQJ" for suit in SUITS)
_SURE_TO_WIN = 8


def _worth(hand: int, leads: bool, players: int) -> float:
    """The lead and high cards count for more in a small hand. At a larger table, the hand's size counts for more."""
    count = hand.bit_count()
    if leads and count == 1:
        return _SURE_TO_WIN
    joker = 1.1 + 2.4 / players if hand & _JOKER else 0
    high_cards = 2 / players * (hand & _HIGH).bit_count()
    return joker + (0.9 * leads + high_cards) / count - 0.045 * players * count


def expected_standing(hands: Sequence[int], leader: int, seat: int) -> float:
    """Returns the seat's expected place, from 0 (last) to 1 (first)."""
    worths = [_worth(hand, holder == leader, len(hands)) for holder, hand in enumerate(hands)]
    own = worths.pop(seat)
    return sum(1 / (1 + exp(other - own)) for other in worths) / len(worths)
