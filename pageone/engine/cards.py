"""The French deck. A card is its notation (`7H`, `10S`, `JK`); a hand is a bitmask, cheap to copy and to query."""

from collections.abc import Iterable

from pageone.engine.text import Text

SUITS = ("S", "H", "D", "C")
RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
JOKER = "JK"
CARDS = (*(rank + suit for suit in SUITS for rank in RANKS), JOKER)

BIT = {card: 1 << index for index, card in enumerate(CARDS)}
RANK = {card: "" if card == JOKER else card[:-1] for card in CARDS}
SUIT = {card: "" if card == JOKER else card[-1] for card in CARDS}
SUIT_MASK = {suit: 0x1FFF << 13 * index for index, suit in enumerate(SUITS)}
RANK_MASK = {rank: sum(BIT[rank + suit] for suit in SUITS) for rank in RANKS}

# The page draws these four characters as SVG, and speaks them as words.
SUIT_SIGN = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}


def mask_of(cards: Iterable[str]) -> int:
    mask = 0
    for card in cards:
        mask |= BIT[card]
    return mask


def cards_in(mask: int) -> list[str]:
    """The cards of a mask, by suit and then by rank."""
    cards = []
    while mask:
        lowest = mask & -mask
        cards.append(CARDS[lowest.bit_length() - 1])
        mask ^= lowest
    return cards


def card_name(card: str) -> Text:
    if card == JOKER:
        return Text("ジョーカー", "the joker")
    sign = SUIT_SIGN[SUIT[card]]
    return Text(sign + RANK[card], RANK[card] + sign)
