"""Looking ahead in Blackstone. Values are the chips that a seat gains from here to the end of the hand.

Between two players the game is solved. With more, a move is followed down every likely path, with everyone then
playing steadily: the smallest hit, or a fold if that costs less.
"""

from collections import defaultdict
from collections.abc import Generator, Iterator
from typing import NamedTuple

from pageone.cpu.strategy import Estimate
from pageone.games.blackstone.view import STONE, HitOdds, View, bust_cost, fold_cost, hit_odds
from pageone.games.shared.pairs.deck import going_left

FOLD = 0
"""Moves are written here as the number of cards to turn, and this number stands for folding."""
_RECKLESS = 0.4
"""The CPU does not consider raising to a hit that busts more often than this."""
_STEADY_PLAY_ERROR = 0.5
"""An allowance, in chips, for real players not playing steadily."""


class SearchState(NamedTuple):
    stock: int
    stones: int
    """How many 10s are left in the deck."""
    middle: int
    minimum: int
    pot: int
    holding: tuple[bool, ...]
    """For each player still in, starting with the one to move, whether they have a 10."""

    @staticmethod
    def of(view: View) -> "SearchState":
        holding = tuple(STONE in view.fronts[seat] for seat in going_left(view.seat, view.still_in))
        return SearchState(view.stock, view.stones_left, len(view.middle), view.minimum, view.pot, holding)

    def odds(self, count: int) -> HitOdds:
        return hit_odds(self.stock, self.stones, self.holding[0], count)

    def expected_fine(self, odds: HitOdds) -> float:
        return odds.bust * bust_cost(self.middle) + odds.turned_before_bust

    def after_hit(self, count: int, odds: HitOdds) -> Iterator[tuple[float, "SearchState"]]:
        """Returns each position that can follow a hit without a bust, with its chance."""
        stock, stones, middle, _, pot, holding = self
        stock -= count
        minimum = count if count < stock else stock
        if odds.clean:
            yield odds.clean, SearchState(stock, stones, middle + count, minimum, pot, holding[1:] + holding[:1])
        if odds.first_stone > 1e-12:
            yield (
                odds.first_stone,
                SearchState(stock, stones - 1, middle + count - 1, minimum, pot, (*holding[1:], True)),
            )

    def after_fold(self) -> "SearchState":
        return self._replace(pot=self.pot + fold_cost(self.middle), holding=self.holding[1:])

    def steady_move(self) -> int:
        """Returns the move of a cautious player: the smallest hit, or a fold if that is cheaper on average."""
        odds = self.odds(self.minimum)
        prospect = (1 - odds.bust) * (self.pot + bust_cost(self.middle)) / (len(self.holding) - 1)
        return FOLD if fold_cost(self.middle) < self.expected_fine(odds) - prospect else self.minimum

    def sensible_hits(self) -> Iterator[int]:
        yield self.minimum
        for count in range(self.minimum + 1, self.stock + 1):
            if self.odds(count).bust > _RECKLESS:
                return
            yield count


def duel(position: SearchState, count: int, solved: dict[SearchState, float]) -> Generator[None, None, float]:
    """Returns a move's exact value when two players are left. Whatever one does not win of the pot, the other does."""
    if count == FOLD:
        return -fold_cost(position.middle)
    odds = position.odds(count)
    value = -position.expected_fine(odds)
    for chance, after in position.after_hit(count, odds):
        if after not in solved:
            yield from _solve(after, solved)
        value += chance * (position.pot - solved[after])
    return value


def _solve(position: SearchState, solved: dict[SearchState, float]) -> Generator[None, None, None]:
    """Finds the value of the best move. The opponent can always fold, which limits a hit's gain and prunes large
    hits."""
    best: float = -fold_cost(position.middle)
    most_ever = position.pot + fold_cost(position.middle + position.stock - position.stones)
    for count in range(position.minimum, position.stock + 1):
        odds = position.odds(count)
        survival, fine = 1 - odds.bust, position.expected_fine(odds)
        if survival * most_ever - fine <= best:
            break
        if survival * (position.pot + fold_cost(position.middle + count)) - fine > best:
            best = max(best, (yield from duel(position, count, solved)))
    solved[position] = best
    if len(solved) % 24 == 0:
        yield


def follow(position: SearchState, count: int, negligible: float) -> Generator[None, None, Estimate]:
    """Returns a move's value if everyone then plays `steady_move`. Paths less likely than `negligible` share the
    pot."""
    value = doubt = 0.0
    paths = {(position, 0): 1.0}  # the second part is how many move before the seat that asks
    first: int | None = count
    while paths:
        onward: dict[tuple[SearchState, int], float] = defaultdict(float)
        for index, ((here, ahead), chance) in enumerate(paths.items(), 1):
            players = len(here.holding)
            if players == 1 or chance < negligible:
                value += chance * here.pot / players
                doubt += chance * (players > 1) * bust_cost(here.middle) / players
                continue
            move = here.steady_move() if first is None else first
            if move != FOLD:
                odds = here.odds(move)
                fine = here.expected_fine(odds)
                value += chance * ((odds.bust * here.pot + fine) / (players - 1) if ahead else -fine)
                for survival, after in here.after_hit(move, odds):
                    onward[after, (ahead - 1) % players] += chance * survival
            elif ahead:
                onward[here.after_fold(), ahead - 1] += chance
                doubt += chance * fold_cost(here.middle) / players  # a real rival may refuse to be scared off
            else:
                value -= chance * fold_cost(here.middle)
            if index % 128 == 0:
                yield
        paths, first = onward, None
        yield
    return Estimate(value, 0.0 if count == FOLD else _STEADY_PLAY_ERROR + doubt)
