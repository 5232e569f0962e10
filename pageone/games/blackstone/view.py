"""Defines Blackstone's view, and the cost and odds of each move. Only the order of the deck is hidden."""

from functools import lru_cache
from typing import NamedTuple

from pageone.engine import Event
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
    """The average number of cards that reach the middle before a bust. A hit without a bust counts as 0."""


@lru_cache(maxsize=4096)
def hit_odds(stock: int, stones: int, holding: bool, count: int) -> HitOdds:
    """Returns the odds of turning `count` cards from a deck of `stock` cards, of which `stones` are 10s."""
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
    """Each seat's chips, including the ante that it has put down."""
    hand_number: int
    hands_to_play: int
    pot: int
    antes: tuple[int, ...]
    still_in: tuple[bool, ...]
    fronts: tuple[Cards, ...]
    """The cards in front of each seat: its 10s, and during the deal any other cards."""
    middle: Cards
    stock: int
    minimum: int
    """The smallest hit that may be declared."""
    to_turn: int
    """How many cards of the present hit have not been turned yet."""

    @property
    def stones_left(self) -> int:
        return STONES_IN_ALL - sum(front.count(STONE) for front in self.fronts)

    def bust_chance(self, seat: int, count: int) -> float:
        return hit_odds(self.stock, self.stones_left, STONE in self.fronts[seat], count).bust
