"""What anyone may know of a game of Pairs: everything but the order of the deck and the burned cards."""

from typing import NamedTuple

from pageone.engine.events import Event
from pageone.games.shared.pairs.deck import Cards, counts_without, pair_chance


class View(NamedTuple):
    seat: int
    to_move: int | None
    moves: tuple[str, ...]
    history: tuple[Event, ...]
    scores: tuple[int, ...]
    limit: int
    """Whoever reaches this score loses."""
    round_number: int
    stacks: tuple[Cards, ...]
    stock: int
    burned: int
    discards: Cards
    """Those seen since the last shuffle."""
    point_cards: Cards
    """Taken as points in earlier rounds, and out of the deck for good."""
    claimed: tuple[int, int] | None
    """Once the round is decided: whose stack holds the card that scored, and that card."""
    continuous: bool = False

    @property
    def fold_cost(self) -> int:
        return min((card for stack in self.stacks for card in stack), default=0)

    def next_card(self) -> list[int]:
        """Counts of what the next card could be. An empty deck is about to get the discards back."""
        return counts_without(self.point_cards, self.discards if self.stock else (), *self.stacks)

    def bust_chance(self, seat: int) -> float:
        return pair_chance(self.stacks[seat], self.next_card())
