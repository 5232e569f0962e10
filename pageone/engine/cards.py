"""The French deck. A card is a string (`7H`, `10S`, `JK`), and a set of cards is an integer, which is fast.

A mask has one bit for each different card. A bag can also hold copies: it is several masks one above another, with a
card's second copy in the second mask. So `bag & mask` ignores copies, and `bit_count` is a bag's size.
"""

from collections.abc import Iterable

from pageone.text import Text

SUITS = ("S", "H", "D", "C")
RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
JOKER = "JK"
CARDS = (*(rank + suit for suit in SUITS for rank in RANKS), JOKER)

BIT = {card: 1 << index for index, card in enumerate(CARDS)}
RANK = {card: "" if card == JOKER else card[:-1] for card in CARDS}
SUIT = {card: "" if card == JOKER else card[-1] for card in CARDS}
SUIT_MASK = {suit: 0x1FFF << 13 * index for index, suit in enumerate(SUITS)}
RANK_MASK = {rank: sum(BIT[rank + suit] for suit in SUITS) for rank in RANKS}
_NEXT_COPY = len(CARDS)
_BAG_CARDS = CARDS * 4  # two packs with two jokers each

# The page draws these four characters as SVG, and speaks them as words.
SUIT_SIGN = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}


def mask_of(cards: Iterable[str]) -> int:
    mask = 0
    for card in cards:
        mask |= BIT[card]
    return mask


def adding(bag: int, bit: int) -> int:
    while bag & bit:
        bit <<= _NEXT_COPY
    return bag | bit


def without(bag: int, bit: int) -> int:
    """Removes one copy of a card. The bag must hold it."""
    while bag >> _NEXT_COPY & bit:
        bit <<= _NEXT_COPY
    return bag ^ bit


def bag_of(cards: Iterable[str]) -> int:
    bag = 0
    for card in cards:
        bag = adding(bag, BIT[card])
    return bag


def listed(bag: int) -> tuple[str, ...]:
    """Returns the cards of a bag in the order of a sorted hand, with copies side by side."""
    cards = cards_in(bag)
    return tuple(sorted(cards, key=BIT.__getitem__) if bag >> _NEXT_COPY else cards)


def cards_in(mask: int) -> list[str]:
    """Returns the cards of a mask, by suit and then by rank. In a bag, further copies come after them."""
    cards = []
    while mask:
        lowest = mask & -mask
        cards.append(_BAG_CARDS[lowest.bit_length() - 1])
        mask ^= lowest
    return cards


def card_name(card: str) -> Text:
    if card == JOKER:
        return Text("ジョーカー", "the joker")
    sign = SUIT_SIGN[SUIT[card]]
    return Text(sign + RANK[card], RANK[card] + sign)
