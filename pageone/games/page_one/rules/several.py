"""Several cards of one rank at once, as in `7H+7S+7D`.

The first must be playable alone, the last ends on top, and those between are in the order S, H, D, C. Wild cards go
singly, and so does a card just drawn.
"""

from collections.abc import Iterator
from itertools import combinations

from pageone.engine.cards import BIT, RANK, cards_in, listed
from pageone.games.page_one.house import HouseRules
from pageone.games.shared.page_ones.rules import SET_JOINER


def sets(house: HouseRules, hand: int, playable: int) -> tuple[str, ...]:
    return tuple(dict.fromkeys(map(SET_JOINER.join, _sets(house, hand, playable))))


def _sets(house: HouseRules, hand: int, playable: int) -> Iterator[tuple[str, ...]]:
    held = listed(hand)
    for first in cards_in(playable & ~house.wild):
        others = [card for card in held if RANK[card] == RANK[first]]
        others.remove(first)
        most = len(held) - bool(BIT[first] & house.barred)
        for index, last in enumerate(others):
            spare = others[:index] + others[index + 1 :]
            for size in range(min(len(spare), most - 2) + 1):
                for between in combinations(spare, size):
                    yield (first, *between, last)


def why_not(house: HouseRules, hand: int, cards: list[str]) -> str:
    """Returns the code for why a set is not legal, given that its first card could be played alone."""
    held = listed(hand)
    if any(cards.count(card) > held.count(card) for card in cards):
        return "not-held"
    if any(RANK[card] != RANK[cards[0]] for card in cards):
        return "mixed-ranks"
    if BIT[cards[0]] & house.wild:
        return "wild-singly"
    if len(cards) == len(held) and BIT[cards[0]] & house.barred:
        return "action-last"
    return "set-order" if cards[1:-1] != sorted(cards[1:-1], key=BIT.__getitem__) else "not-wild"
