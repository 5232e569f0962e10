"""The numbers by which the learned policy judges the table that a move leaves.

Everything here is arithmetic without branches. So the same lines serve one move in the game, on integers, and
thousands at once in training, on arrays: the two can never drift apart. Cards and suits are masks.
"""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from pageone.engine.cards import BIT, JOKER, RANK_MASK, SUIT_MASK
from pageone.games.page_one.house import House

Number = Any
"""A number, or an array of them."""
Count = Callable[[Number], Number]
"""How many cards a mask holds."""

CARDS_WATCHED = 6
"""A larger hand is judged by its newest cards, which are the likeliest to fit."""
_ALL_SUITS = sum(SUIT_MASK.values())
_TINY = 1e-6


class Rival(NamedTuple):
    held: Number
    cards: Sequence[Number]
    """What each of the newest cards can be; 0 where there is none."""
    lacks: Number
    chose: Number
    dodged: Number
    left: Number
    played: Number
    streak: Number


class Outlook(NamedTuple):
    """The table just after a move, as its maker knows it."""

    house: House
    card: Number
    """The card played, or 0."""
    keeps: Number
    takes: Number
    """How many cards the move draws."""
    hand: Number
    suit: Number
    rank: Number
    """The rank that may be played next; 0 on a wild card."""
    pending: Number
    unseen: Number
    stock: Number
    next_draw: Number
    """What the top of the stock can be."""
    rivals: Number
    """How many others are still in."""
    mover: Rival
    """The next rival to move."""
    other: Rival
    """The rival who was skipped, or else the one after `mover`."""
    before: Rival
    """The rival who moves just before us."""


def describe(after: Outlook, count: Count) -> list[Number]:
    fits = fitting(after)
    mover, other, before = (_Odds(rival, after.unseen, count) for rival in (after.mover, after.other, after.before))
    return [
        *_the_move(after),
        *_our_hand(after, fits, count),
        *_the_suits(after, mover, before, count),
        *_the_reply(after, fits, mover, count),
        *_a_rival(after, after.mover, mover, fits),
        *_a_rival(after, after.other, other, fits),
        *_a_rival(after, after.before, before, fits),
        *_the_game(after, count),
    ]


def fitting(after: Outlook) -> Number:
    """The cards that match once any penalty has been taken, apart from the wild ones."""
    return (after.suit | after.rank) & ~after.house.wild


def draw_cards(house: House) -> Number:
    return house.draw_two | house.draw_three


def same_rank(cards: Number) -> Number:
    """Every card that shares a rank with one of these."""
    return ((cards | cards >> 13 | cards >> 26 | cards >> 39) & SUIT_MASK["S"]) * RANK_MASK["A"]


class _Odds:
    """The chance that a rival holds any of some cards, taking their cards as independent."""

    def __init__(self, rival: Rival, unseen: Number, count: Count) -> None:
        self._count = count
        self._cards = [mask & unseen for mask in rival.cards]
        self._shares = [1 / (count(mask) + _TINY) for mask in self._cards]

    def of(self, cards: Number) -> Number:
        none = 1
        for mask, share in zip(self._cards, self._shares, strict=True):
            none = none * (1 - self._count(mask & cards) * share)
        return 1 - none

    def expected(self, cards: Number) -> Number:
        return sum(self._count(mask & cards) * share for mask, share in zip(self._cards, self._shares, strict=True))


def _the_move(after: Outlook) -> list[Number]:
    house, card = after.house, after.card
    skips = card & house.skip != 0
    return [
        card & house.wild != 0,
        card == BIT[JOKER],
        card & house.reverse != 0,
        skips,
        skips & (after.rivals == 1),
        after.pending > 0,
        after.pending / 4,
        after.keeps,
        after.takes > 0,
        after.takes / 4,
    ]


def _our_hand(after: Outlook, fits: Number, count: Count) -> list[Number]:
    house, hand = after.house, after.hand
    held, plain = count(hand), hand & ~house.wild
    return [
        held / 8,
        2 / (held + 1),
        held == 1,
        held == 2,
        count(hand & house.wild),
        hand & house.wild != 0,
        hand & BIT[JOKER] != 0,
        count(hand & draw_cards(house)),
        count(hand & house.skip),
        count(hand & house.reverse),
        count(hand & ~house.action) / 4,
        count(same_rank(plain)) / 16,
        sum((plain & suit != 0) / 2 for suit in SUIT_MASK.values()),
        count(hand & after.rank),
        hand & fits != 0,
    ]


def _the_suits(after: Outlook, mover: _Odds, before: _Odds, count: Count) -> list[Number]:
    house, plain = after.house, after.hand & ~after.house.wild
    unseen = after.unseen & ~house.wild
    numbers = []
    for suit in _in_order(after.suit, plain, count):
        ours = plain & suit
        numbers += [
            count(ours) / 2,
            ours != 0,
            ours & draw_cards(house) != 0,
            ours & house.skip != 0,
            count(ours & same_rank(plain & ~suit)),  # our ways out of this suit
            count(same_rank(ours) & unseen & ~suit) / 4,  # cards that would let us into it
            count(unseen & suit) / 8,
            mover.expected(unseen & suit) / 2,
            after.mover.chose == suit,
            after.mover.dodged == suit,
            after.mover.left & suit != 0,
            after.mover.played == suit,
            before.expected(unseen & suit) / 2,
            after.before.chose == suit,
        ]
    return numbers


def _in_order(first: Number, hand: Number, count: Count) -> list[Number]:
    """The suit to follow, then the others from our longest down, so that one lesson serves every suit."""
    suits = [first]
    for _ in range(3):
        suits.append((suits[-1] << 13 | suits[-1] >> 39) & _ALL_SUITS)
    for a, b in ((1, 2), (2, 3), (1, 2)):
        swap = (suits[a] ^ suits[b]) * (count(hand & suits[a]) < count(hand & suits[b]))
        suits[a], suits[b] = suits[a] ^ swap, suits[b] ^ swap
    return suits


def _the_reply(after: Outlook, fits: Number, mover: _Odds, count: Count) -> list[Number]:
    house, unseen, plain = after.house, after.unseen, after.hand & ~after.house.wild
    welcome = same_rank(plain) | sum(suit * (plain & suit != 0) for suit in SUIT_MASK.values())
    next_draw = after.next_draw & unseen
    return [
        mover.of(after.rank),
        mover.of(house.wild),
        mover.of(draw_cards(house)),
        mover.of(fits & draw_cards(house)),
        mover.of(fits & house.skip),
        mover.of(fits & welcome),
        mover.of(fits & ~welcome),
        mover.of(fits | house.wild) * (after.mover.held == 1),
        count(unseen & after.rank) / 2,
        count(unseen & welcome) / (count(unseen) + _TINY),
        2 * count(next_draw & (fits | house.wild)) / (count(next_draw) + _TINY),
    ]


def _a_rival(after: Outlook, rival: Rival, odds: _Odds, fits: Number) -> list[Number]:
    return [
        rival.held / 8,
        2 / (rival.held + 1),
        rival.held == 1,
        rival.held == 2,
        rival.streak / (rival.streak + 2),
        rival.lacks == after.suit,
        rival.left & after.suit != 0,
        odds.of(fits),
    ]


def _the_game(after: Outlook, count: Count) -> list[Number]:
    house, unseen = after.house, after.unseen
    high_ranks = sum(RANK_MASK[rank] for rank in ("7", "8", "9", "10", "J", "Q", "K"))
    rough_points = 2 * count(after.hand & house.action) + count(after.hand & high_ranks & ~house.action)
    return [
        after.rivals == 1,
        after.rivals == 2,
        after.rivals / 3,
        after.stock / 30,
        count(unseen & house.wild) / 2,
        count(unseen & draw_cards(house)) / 2,
        count(unseen & house.skip) / 2,
        house.stacking,
        house.voluntary_draw,
        house.draw_until_playable,
        house.finish_on_action,
        house.first_out_ends,
        house.first_out_ends * rough_points / 6,
    ]
