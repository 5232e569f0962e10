"""A trick: the suit that it asks for, and the card that is winning it."""

from collections.abc import Sequence
from typing import NamedTuple

from pageone.engine.cards import CARDS, JOKER, RANK, RANKS, SUIT

_LOW_TO_HIGH = (*RANKS[1:], "A", RANK[JOKER])
STRENGTH = {card: _LOW_TO_HIGH.index(RANK[card]) for card in CARDS}


class Play(NamedTuple):
    seat: int
    card: str


def suit_led(trick: Sequence[Play]) -> str:
    """The suit to follow; "" while any card will do. A led joker leaves it to the second card."""
    return next((SUIT[play.card] for play in trick if play.card != JOKER), "")


def winning(trick: Sequence[Play]) -> Play:
    """Every card but the joker is of the suit led, so strength alone decides."""
    return max(trick, key=lambda play: STRENGTH[play.card])


def strength_to_beat(trick: Sequence[Play]) -> int:
    return max((STRENGTH[play.card] for play in trick), default=-1)
