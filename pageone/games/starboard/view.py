"""What anyone may know of a hand of Starboard, which is all but the order of the deck."""

from typing import NamedTuple

from pageone.engine import Event
from pageone.games.shared.pairs.deck import Cards, counts_without, pair_chance

HIT_COST = 1

UNDECIDED = "undecided"
LOCKED = "locked"
OUT = "out"


class View(NamedTuple):
    seat: int
    to_move: int | None
    moves: tuple[str, ...]
    history: tuple[Event, ...]
    scores: tuple[int, ...]
    hand_number: int
    hands_to_play: int
    pot: int
    marker: int
    """The seat that started this hand."""
    standing: tuple[str, ...]
    middle: Cards
    discards: Cards
    stock: int

    def bust_chance(self) -> float:
        return pair_chance(self.middle, counts_without(self.middle, self.discards))
