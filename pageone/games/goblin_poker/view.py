"""The view of Goblin Poker, with the cost of folding, the order of the stacks and the odds."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pageone.engine import Event
from pageone.games.shared.pairs.deck import Cards, counts_without, going_left, pair_chance

_NO_CARD = 11
"""Ends every stack's sort key. It is above every rank, so under the original rules the longer stack is the lower."""


def stack_order(stack: Sequence[int], original: bool) -> list[int]:
    """Returns a sort key, which is smallest for the lowest stack."""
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
    """True while the players are still picking the first card of their stacks."""
    hands: tuple[Cards, ...]
    """Each seat's hand, which is empty if it is hidden."""
    counts: tuple[int, ...]
    face_down: Cards
    """The card that each seat has just picked or pitched: its rank, FACE_DOWN if it is hidden, or 0 for none."""
    mixed: int
    """How many pitched cards have been shuffled and not dealt yet."""
    stacks: tuple[Cards, ...]
    """Each seat's stack. Everyone has seen them, so the stacks of players who are out are included."""
    still_in: tuple[bool, ...]
    lowest: int | None
    """The seat whose stack was lowest when the stacks were last compared."""
    discards: Cards
    stock: int

    @property
    def hand(self) -> Cards:
        return self.hands[self.seat]

    @property
    def fold_cost(self) -> int:
        return fold_cost(self.seat, self.stacks, going_left(0, self.still_in), self.original)

    def unseen(self) -> list[int]:
        """Counts by rank the cards whose place this seat does not know. It is valid on the seat's turn."""
        return counts_without(self.hand, self.discards, *self.stacks)

    def bust_chance(self, pitched: int) -> float:
        """Returns this seat's chance of being dealt a pair, if it pitches this card and the others pitch at random."""
        stack, players = self.stacks[self.seat], sum(self.still_in)
        return ((pitched in stack) + (players - 1) * pair_chance(stack, self.unseen())) / players
