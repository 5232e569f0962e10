"""What one seat may know of a hand of Ghost Town, and the odds that follow."""

from typing import NamedTuple

from pageone.engine import Event
from pageone.games.shared.pairs.deck import Cards, counts_of, counts_without, pair_chance


class View(NamedTuple):
    seat: int
    to_move: int | None
    moves: tuple[str, ...]
    history: tuple[Event, ...]
    scores: tuple[int, ...]
    hand_number: int
    hands_to_play: int
    pot: int
    keep_duplicate: bool
    picking: bool
    """True while the players are still picking their cards for the street."""
    hands: tuple[Cards, ...]
    """Each seat's hand, which is empty if it is hidden."""
    counts: tuple[int, ...]
    picks: Cards
    """Each seat's pick until the picks are shown: its rank, FACE_DOWN if it is hidden, or 0 for none yet."""
    street: Cards
    houses: tuple[Cards, ...]
    still_in: tuple[bool, ...]
    discards: Cards
    stock: int
    known_stock: Cards
    """The deck's cards in order of rank, if it was rebuilt from the discards and everyone has therefore seen them."""

    @property
    def hand(self) -> Cards:
        return self.hands[self.seat]

    def unseen(self) -> list[int]:
        """Counts by rank the cards whose place this seat does not know. It is valid on the seat's turn."""
        return counts_without(self.hand, self.street, self.discards, self.known_stock, *self.houses)

    def next_card(self) -> list[int]:
        """Counts by rank the cards that a draw could bring."""
        if not self.stock:
            return counts_of(self.discards)
        return counts_of(self.known_stock) if self.known_stock else self.unseen()

    def bust_chance(self) -> float:
        return pair_chance(self.street + self.houses[self.seat], self.next_card())
