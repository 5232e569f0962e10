"""What one seat may know of a round of The Judge, and the odds that follow."""

from functools import cache
from math import comb
from typing import NamedTuple

from pageone.engine.events import Event
from pageone.games.shared.pairs.deck import Cards, counts_without

JUDGE_SIZE = 8


@cache  # there are at most 55 cards to be unseen
def survival_chances(unseen: int) -> tuple[float, ...]:
    """The chance of surviving all the Judge's cards, by how many of the `unseen` cards match the entry."""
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
    """By seat; empty where the hand is hidden."""
    counts: tuple[int, ...]
    entries: tuple[Cards, ...]
    entering: tuple[bool, ...]
    """By seat: it has not passed."""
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
        """The chance that any of the Judge's cards matches this seat's entry, with a rank added or as it stands."""
        unseen = self.unseen()
        return 1 - survival_chances(sum(unseen))[sum(unseen[rank] for rank in {*self.entries[self.seat], added})]
