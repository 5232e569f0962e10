"""What anyone may know of a game of Pairs: everything but the order of the deck and the burned cards."""

from typing import NamedTuple

from pageone.engine import Event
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
    """The discards that everyone has seen since the last shuffle."""
    point_cards: Cards
    """The cards that were taken as points in earlier rounds. They do not return to the deck."""
    claimed: tuple[int, int] | None
    """Once the round is decided, this is the seat whose stack holds the scoring card, and that card."""
    continuous: bool = False

    @property
    def fold_cost(self) -> int:
        return min((card for stack in self.stacks for card in stack), default=0)

    def next_card(self) -> list[int]:
        """Counts by rank what the next card could be. If the deck is empty, that is the discards."""
        return counts_without(self.point_cards, self.discards if self.stock else (), *self.stacks)

    def bust_chance(self, seat: int) -> float:
        return pair_chance(self.stacks[seat], self.next_card())
