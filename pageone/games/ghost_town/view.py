"""What one seat may know of a hand of Ghost Town, and the odds that follow."""

from typing import NamedTuple

from pageone.engine.events import Event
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
    """The street is not laid yet."""
    hands: tuple[Cards, ...]
    """By seat; empty where the hand is hidden."""
    counts: tuple[int, ...]
    picks: Cards
    """By seat, until they are shown: the secret card, FACE_DOWN, or 0."""
    street: Cards
    houses: tuple[Cards, ...]
    still_in: tuple[bool, ...]
    discards: Cards
    stock: int
    known_stock: Cards
    """A deck rebuilt from the discards holds only cards that everyone has seen. They are listed by rank."""

    @property
    def hand(self) -> Cards:
        return self.hands[self.seat]

    def unseen(self) -> list[int]:
        """Counts of the cards that this seat cannot place, on its turn."""
        return counts_without(self.hand, self.street, self.discards, self.known_stock, *self.houses)

    def next_card(self) -> list[int]:
        """Counts of what a draw could bring."""
        if not self.stock:
            return counts_of(self.discards)
        return counts_of(self.known_stock) if self.known_stock else self.unseen()

    def bust_chance(self) -> float:
        return pair_chance(self.street + self.houses[self.seat], self.next_card())
