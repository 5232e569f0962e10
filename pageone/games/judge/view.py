"""What one seat may know of a round of The Judge, and the odds that follow."""

from functools import cache
from math import comb
from typing import NamedTuple

from pageone.engine import Event
from pageone.games.shared.pairs.deck import Cards, counts_without

JUDGE_SIZE = 8


@cache  # there are at most 55 cards to be unseen
def survival_chances(unseen: int) -> tuple[float, ...]:
    """Returns the chance of surviving all the Judge's cards, for each number of unseen cards that match the entry."""
    return tuple(comb(unseen - matching, JUDGE_SIZE) / comb(unseen, JUDGE_SIZE) for matching in range(unseen + 1))


class View(NamedTuple):
    seat: int
    to_move: int | None
    moves: tuple[str, ...]
    history: tuple[Event, ...]
    scores: tuple[int, ...]
    target: int
    round_number: int
    starter: int
    hands: tuple[Cards, ...]
    """Each seat's hand, which is empty if it is hidden."""
    counts: tuple[int, ...]
    entries: tuple[Cards, ...]
    entering: tuple[bool, ...]
    """For each seat, True until it has passed."""
    still_in: tuple[bool, ...]
    turned: Cards
    """The Judge's cards that have been shown."""
    unturned: int
    stock: int

    @property
    def hand(self) -> Cards:
        return self.hands[self.seat]

    def unseen(self) -> list[int]:
        return counts_without(self.hand, self.turned, *self.entries)

    def bust_chance(self, added: int = 0) -> float:
        """Returns the chance that the Judge matches this seat's entry, with the rank `added` to it if one is given."""
        unseen = self.unseen()
        return 1 - survival_chances(sum(unseen))[sum(unseen[rank] for rank in {*self.entries[self.seat], added})]
