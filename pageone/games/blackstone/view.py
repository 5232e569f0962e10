"""What anyone may know of a hand of Blackstone, which is all but the order of the deck; and the prices and odds."""

from functools import lru_cache
from typing import NamedTuple

from pageone.engine.events import Event
from pageone.games.shared.pairs.deck import Cards

STONE = 10
STONES_IN_ALL = 10
ANTE = 5


def bust_cost(middle: int) -> int:
    return ANTE + middle


def fold_cost(middle: int) -> int:
    return ANTE + (middle + 1) // 2


class HitOdds(NamedTuple):
    clean: float
    """The chance of turning no 10."""
    first_stone: float
    """The chance of turning a first 10 and no other."""
    bust: float
    turned_before_bust: float
    """The cards that reach the middle before a bust, averaged over all hits, as 0 where there is no bust."""


@lru_cache(maxsize=4096)
def hit_odds(stock: int, stones: int, holding: bool, count: int) -> HitOdds:
    """Turning `count` cards from a deck of `stock`, of which `stones` are 10s, card by card."""
    clean, first_stone, bust, turned = 1.0, 0.0, 0.0, 0.0
    for done in range(count):
        left = stock - done
        found = clean * stones / left
        second = first_stone * (stones - 1) / left
        clean = clean * max(0, left - stones) / left
        if holding:
            bust, turned = bust + found, turned + found * done
        else:
            first_stone += found - second
            bust, turned = bust + second, turned + second * (done - 1)
    return HitOdds(clean, max(0.0, first_stone), min(1.0, bust), turned)


class View(NamedTuple):
    seat: int
    to_move: int | None
    moves: tuple[str, ...]
    history: tuple[Event, ...]
    scores: tuple[int, ...]
    """Each whole holding, the ante included."""
    hand_number: int
    hands_to_play: int
    pot: int
    antes: tuple[int, ...]
    still_in: tuple[bool, ...]
    fronts: tuple[Cards, ...]
    """By seat: 10s, and during the deal any other cards."""
    middle: Cards
    stock: int
    minimum: int
    """The smallest hit that may be declared."""
    to_turn: int
    """The cards still to come in the hit that is being turned."""

    @property
    def stones_left(self) -> int:
        return STONES_IN_ALL - sum(front.count(STONE) for front in self.fronts)

    def bust_chance(self, seat: int, count: int) -> float:
        return hit_odds(self.stock, self.stones_left, STONE in self.fronts[seat], count).bust
