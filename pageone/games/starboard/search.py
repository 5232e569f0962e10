"""Solving a hand of Starboard, with every player out for their own chips.

Ranks not yet in the middle still have all their cards in the deck, and locked players never move again. So a
position needs only those ranks, the number of cards that would bust, the pot and two head counts.
"""

from collections.abc import Generator, Sequence
from math import prod
from typing import NamedTuple

from pageone.games.shared.pairs.deck import RANKS
from pageone.games.starboard.view import HIT_COST, LOCKED, UNDECIDED, View

Values = Sequence[float]
"""The chips gained from here on by each undecided player, from the one to move, and last by any locked player."""


class SearchState(NamedTuple):
    fresh: tuple[float, ...]
    """For each rank that is not in the middle, its number of cards."""
    busting: float
    pot: int
    undecided: int
    locked: int

    @staticmethod
    def of(view: View) -> "SearchState":
        fresh = tuple(rank for rank in RANKS if rank not in view.middle)
        heads = view.standing.count
        return SearchState(fresh, view.stock - sum(fresh), view.pot, heads(UNDECIDED), heads(LOCKED))

    def size(self) -> int:
        """Returns a number that is proportional to the work of solving this position."""
        players = self.undecided + self.locked
        return prod(self.fresh.count(cards) + 1 for cards in set(self.fresh)) * self.undecided * players

    def blurred(self, width: int) -> "SearchState":
        """Gives neighbouring ranks their average number of cards, so fewer positions differ. The next card's odds
        stay exact."""
        groups = [self.fresh[start : start + width] for start in range(0, len(self.fresh), width)]
        return self._replace(fresh=tuple(sum(group) / len(group) for group in groups for _ in group))


class Solver:
    """Solves positions and remembers their values. A new one is made for each decision."""

    def __init__(self) -> None:
        self._solved: dict[SearchState, Values] = {}
        self._after_safe_card: dict[SearchState, Values] = {}

    def values(self, position: SearchState) -> Generator[None, None, Values]:
        _, _, pot, undecided, locked = position
        if not undecided:
            return (pot // locked,)
        if undecided + locked == 1:
            return (pot, 0)
        locking = yield from self.lock(position)
        hitting = yield from self.hit(position)
        best = self._solved[position] = hitting if hitting[0] > locking[0] + 1e-9 else locking
        if len(self._solved) % 48 == 0:
            yield
        return best

    def lock(self, position: SearchState) -> Generator[None, None, Values]:
        fresh, busting, pot, undecided, locked = position
        after = SearchState(fresh, busting, pot, undecided - 1, locked + 1)
        rest = self._solved.get(after) or (yield from self.values(after))
        return (rest[-1], *rest)

    def hit(self, position: SearchState) -> Generator[None, None, Values]:
        fresh, busting, pot, undecided, locked = position
        stock = busting + sum(fresh)
        unlocked = SearchState(
            fresh, busting, pot, undecided, 0
        )  # after a safe card, it does not matter who had locked
        safe = self._after_safe_card.get(unlocked) or (yield from self._add_up_safe_cards(unlocked))
        if busting <= 0:
            return (safe[0] / stock - HIT_COST, *(value / stock for value in safe[1:]))
        after = SearchState(fresh, busting - 1, pot + HIT_COST, undecided - 1, locked)
        bust = self._solved.get(after) or (yield from self.values(after))
        return (safe[0] / stock - HIT_COST, *[(a + busting * b) / stock for a, b in zip(safe[1:], bust, strict=True)])

    def _add_up_safe_cards(self, position: SearchState) -> Generator[None, None, Values]:
        fresh, busting, pot, undecided, _ = position
        totals = [0.0] * (undecided + 1)
        for index, cards in enumerate(fresh):
            after = SearchState(
                fresh[:index] + fresh[index + 1 :], round(busting + cards - 1, 6), pot + HIT_COST, undecided, 0
            )
            values = self._solved.get(after) or (yield from self.values(after))
            for turn in range(undecided):  # the player who hit is now the last to move
                totals[turn] += cards * values[turn - 1 if turn else undecided - 1]
        self._after_safe_card[position] = totals
        return totals
