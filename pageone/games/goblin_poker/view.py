"""What one seat may know of a hand of Goblin Poker; and the prices, order and odds that follow."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pageone.engine.events import Event
from pageone.games.shared.pairs.deck import Cards, counts_without, going_left, pair_chance

_NO_CARD = 11
"""In the original rules, a further card is lower than none."""


def stack_order(stack: Sequence[int], original: bool) -> list[int]:
    """The lowest stack has the smallest of these."""
    return [*sorted(stack), _NO_CARD] if original else [sum(stack), *sorted(stack)]


def fold_cost(seat: int, stacks: Sequence[Sequence[int]], seats_in: Iterable[int], original: bool) -> int:
    return min(min(stacks[other]) for other in seats_in) if original else min(stacks[seat])


class View(NamedTuple):
    seat: int
    to_move: int | None
    moves: tuple[str, ...]
    history: tuple[Event, ...]
    scores: tuple[int, ...]
    hand_number: int
    hands_to_play: int
    pot: int
    original: bool
    picking: bool
    """The stacks have not all been begun."""
    hands: tuple[Cards, ...]
    """By seat; empty where the hand is hidden."""
    counts: tuple[int, ...]
    face_down: Cards
    """By seat, the card just picked or pitched: its rank, FACE_DOWN, or 0."""
    mixed: int
    """Pitched cards that have been shuffled and not dealt."""
    stacks: tuple[Cards, ...]
    """Everyone has seen these, even those now turned over."""
    still_in: tuple[bool, ...]
    lowest: int | None
    """Whose stack was lowest when they were last compared."""
    discards: Cards
    stock: int

    @property
    def hand(self) -> Cards:
        return self.hands[self.seat]

    @property
    def fold_cost(self) -> int:
        return fold_cost(self.seat, self.stacks, going_left(0, self.still_in), self.original)

    def unseen(self) -> list[int]:
        """Counts of the cards that this seat cannot place, on its turn."""
        return counts_without(self.hand, self.discards, *self.stacks)

    def bust_chance(self, pitched: int) -> float:
        """The chance that the card due to this seat pairs it, if all the others pitch, and pitch at random."""
        stack, players = self.stacks[self.seat], sum(self.still_in)
        return ((pitched in stack) + (players - 1) * pair_chance(stack, self.unseen())) / players
