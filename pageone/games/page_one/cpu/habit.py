"""How every seat chooses its card in a playout."""

from pageone.engine.cards import SUIT_MASK

_SUITS = tuple(SUIT_MASK.values())


def longest_suit(hand: int, among: int) -> int:
    """Of the suits that `among` touches, the one that the hand has most of."""
    longest, most = 0, -1
    for suit in _SUITS:
        if suit & among and (length := (hand & suit).bit_count()) > most:
            longest, most = suit, length
    return longest


def habit(hand: int, cards: int, wild: int, attacks: int, urgent: bool) -> int:
    """One of several playable cards: wild ones last, attacks only when `urgent`, and toward the longest suit."""
    plain = cards & ~wild
    if not plain:
        return cards & -cards
    cards = (plain & attacks if urgent else plain & ~attacks) or plain
    if cards & (cards - 1):
        cards &= longest_suit(hand & ~wild, cards)
    return cards & -cards
