"""The features: the numbers that describe the position after a move, as the input of the hard CPU's network.

Training compiles these same functions with Numba, so they use only numbers, tuples and loops. Cards and suits are
masks.
"""

from collections.abc import Sequence
from typing import NamedTuple

from pageone.engine.cards import BIT, JOKER, RANK_MASK, SUIT_MASK
from pageone.games.page_one.house import HouseRules

Numbers = tuple[float, ...]

CARDS_WATCHED = 6
"""Only this many of a hand's newest cards are described. They are the likeliest to fit."""
SUITS = tuple(SUIT_MASK.values())
ACES, JOKER_BIT = RANK_MASK["A"], BIT[JOKER]
_ALL_SUITS = sum(SUITS)
_HIGH_RANKS = sum(RANK_MASK[rank] for rank in ("7", "8", "9", "10", "J", "Q", "K"))
_TINY = 1e-6


class Rival(NamedTuple):
    """What is known about one opponent. The fields after the first two are described in `memory.Tells`."""

    held: int
    cards: Sequence[tuple[int, int, int, int]]
    """The result of `belief` for each of the opponent's newest cards."""
    lacks: int
    chose: int
    dodged: int
    left: int
    played: int
    streak: int
    spent: int


class Crowd(NamedTuple):
    """A summary of all the opponents who are still in."""

    size: int
    cards: int
    fewest: int
    with_one: int
    """How many of them hold exactly one card."""
    with_two: int
    with_three: int


class Outlook(NamedTuple):
    """The position just after a move, as the player who made it knows it."""

    house: HouseRules
    has_copies: bool
    card: int
    """The card left on top, or 0 if none was played."""
    shed: int
    """How many cards were played."""
    again: bool
    """True if every opponent is skipped, so that the player moves again."""
    keeps: bool
    takes: int
    """How many cards the move draws."""
    hand: int
    twins: int
    """The cards of which the hand has a second copy."""
    suit: int
    rank: int
    """The rank that may be played next; 0 on a wild card."""
    pending: int
    unseen: int
    stock: int
    next_draw: int
    """The mask of the cards that the top of the stock can be."""
    crowd: Crowd
    mover: Rival
    """The next opponent to move."""
    other: Rival
    """The opponent who was skipped, or else the one after `mover`."""
    before: Rival
    """The opponent who moves just before the player."""
    may_save_wild_cards: bool


def describe(after: Outlook) -> tuple[Numbers, ...]:
    """Returns the features in groups. Add new ones at the end, so that training can continue from older weights."""
    fits = fitting(after)
    first, second, third, fourth = suits_in_order(after)
    return (
        _the_move(after),
        _our_hand(after, fits),
        _a_suit(after, first),
        _a_suit(after, second),
        _a_suit(after, third),
        _a_suit(after, fourth),
        _the_reply(after, fits),
        _a_rival(after, after.mover, fits),
        _a_rival(after, after.other, fits),
        _a_rival(after, after.before, fits),
        _the_game(after),
        _a_way_in(after, first, fits),
        _a_way_in(after, second, second),
        _a_way_in(after, third, third),
        _a_way_in(after, fourth, fourth),
        _the_links(after, fits),
        _the_race(after),
        _the_sums(after),
        _the_house(after),
        _the_stakes(after),
    )


# Cards


def fitting(after: Outlook) -> int:
    """Returns the cards that can be played once any penalty has been taken, apart from the wild ones."""
    return (after.suit | after.rank) & ~after.house.wild


def draw_cards(house: HouseRules) -> int:
    return house.draw_two | house.draw_three


def same_rank(cards: int) -> int:
    """Returns every card that shares a rank with one of these."""
    return ((cards | cards >> 13 | cards >> 26 | cards >> 39) & SUITS[0]) * ACES


def same_suit(cards: int) -> int:
    suits = 0
    for suit in SUITS:
        if cards & suit:
            suits |= suit
    return suits


def sum_of(hand: int, twins: int) -> int:
    """Returns the hand's sum as ドボン counts it. With a joker it is higher than any card's number."""
    total = 26 if hand & JOKER_BIT else 0
    for rank in range(13):
        total += (rank + 1) * ((hand & ACES << rank).bit_count() + (twins & ACES << rank).bit_count())
    return total


def suits_in_order(after: Outlook) -> tuple[int, int, int, int]:
    """Returns the suit to follow and then the others, longest first, so that the network treats all suits alike."""
    plain = after.hand & ~after.house.wild
    a = _next_suit(after.suit)
    b = _next_suit(a)
    c = _next_suit(b)
    a, b = _longer_first(plain, a, b)
    b, c = _longer_first(plain, b, c)
    a, b = _longer_first(plain, a, b)
    return after.suit, a, b, c


def _next_suit(suit: int) -> int:
    return (suit << 13 | suit >> 39) & _ALL_SUITS


def _longer_first(hand: int, a: int, b: int) -> tuple[int, int]:
    return (b, a) if (hand & a).bit_count() < (hand & b).bit_count() else (a, b)


def run_length(after: Outlook, hand: int, fits: int) -> int:
    """Estimates how many cards a hand can play in a row. Between two players, skip and draw cards keep the turn."""
    house = after.house
    keep_turn = hand & (house.skip | draw_cards(house)) if after.crowd.size == 1 else 0
    played = 0
    while keep_turn & fits != played:
        played = keep_turn & fits
        fits |= same_rank(played) | same_suit(played)
    return played.bit_count() + (hand & ~played & (fits | house.wild) != 0)


def may_save_wild_cards(house: HouseRules, reshuffles: int, stock: int) -> bool:
    """Says whether the hard CPU may draw, or keep the card drawn, rather than spend a wild card."""
    return house.voluntary_draw and reshuffles == 0 and stock > 0


def hoards(house: HouseRules, playable: int, pending: int, reshuffles: int, stock: int) -> bool:
    """Says whether the hard CPU must not decline to play. Hoarding can win, but makes a game last hundreds of turns."""
    saves_a_wild_card = playable & ~house.wild == 0 and may_save_wild_cards(house, reshuffles, stock)
    return house.voluntary_draw and playable != 0 and pending == 0 and not saves_a_wild_card


# Odds


def belief(possible: int, passed: int, shunned: int) -> tuple[int, int, int, int]:
    """Returns three ever narrower masks for a hidden card (possible, likely, most likely), and their total weight."""
    likely = possible & ~shunned
    likeliest = likely & ~passed
    return possible, likely, likeliest, _weight(possible, likely, likeliest)


def _weight(possible: int, likely: int, likeliest: int) -> int:
    return 2 * possible.bit_count() + 7 * likely.bit_count() + 7 * likeliest.bit_count()


def _chance(rival: Rival, cards: int) -> float:
    """Returns the chance that the opponent holds any of these cards, treating their cards as independent."""
    none = 1.0
    for possible, likely, likeliest, total in rival.cards:
        if possible & cards:
            none *= 1 - _weight(possible & cards, likely & cards, likeliest & cards) / total
    return 1 - none


def _expected(rival: Rival, cards: int) -> float:
    count = 0.0
    for possible, likely, likeliest, total in rival.cards:
        if possible & cards:
            count += _weight(possible & cards, likely & cards, likeliest & cards) / total
    return count


# The groups


def _held(after: Outlook) -> int:
    return after.hand.bit_count() + after.twins.bit_count()


def _the_move(after: Outlook) -> Numbers:
    house, card = after.house, after.card
    return (
        card & house.wild != 0,
        card == JOKER_BIT,
        card & house.reverse != 0,
        card & house.skip != 0,
        after.again,
        after.pending > 0,
        after.pending / 4,
        after.keeps,
        after.takes > 0,
        after.takes / 4,
    )


def _our_hand(after: Outlook, fits: int) -> Numbers:
    house, hand = after.house, after.hand
    held, plain = _held(after), hand & ~house.wild
    return (
        held / 8,
        2 / (held + 1),
        held == 1,
        held == 2,
        (hand & house.wild).bit_count() + (after.twins & house.wild).bit_count(),
        hand & house.wild != 0,
        hand & JOKER_BIT != 0,
        (hand & draw_cards(house)).bit_count(),
        (hand & house.skip).bit_count(),
        (hand & house.reverse).bit_count(),
        (hand & ~house.action).bit_count() / 4,
        same_rank(plain).bit_count() / 16,
        same_suit(plain).bit_count() / 26,
        (hand & after.rank).bit_count(),
        hand & fits != 0,
    )


def _a_suit(after: Outlook, suit: int) -> Numbers:
    house, mover = after.house, after.mover
    plain, unseen = after.hand & ~house.wild, after.unseen & ~house.wild
    ours = plain & suit
    return (
        (ours.bit_count() + (ours & after.twins).bit_count()) / 2,
        ours != 0,
        ours & draw_cards(house) != 0,
        ours & house.skip != 0,
        (ours & same_rank(plain & ~suit)).bit_count(),  # our ways out of this suit
        (same_rank(ours) & unseen & ~suit).bit_count() / 4,  # cards that would let us into it
        (unseen & suit).bit_count() / 8,
        _expected(mover, unseen & suit) / 2,
        mover.chose == suit,
        mover.dodged == suit,
        mover.left & suit != 0,
        mover.played == suit,
        _expected(after.before, unseen & suit) / 2,
        after.before.chose == suit,
    )


def _the_reply(after: Outlook, fits: int) -> Numbers:
    house, mover, unseen = after.house, after.mover, after.unseen
    plain = after.hand & ~house.wild
    welcome = same_rank(plain) | same_suit(plain)
    next_draw = after.next_draw & unseen
    return (
        _chance(mover, after.rank),
        _chance(mover, house.wild),
        _chance(mover, draw_cards(house)),
        _chance(mover, fits & draw_cards(house)),
        _chance(mover, fits & house.skip),
        _chance(mover, fits & welcome),
        _chance(mover, fits & ~welcome),
        _chance(mover, fits | house.wild) if mover.held == 1 else 0.0,
        (unseen & after.rank).bit_count() / 2,
        (unseen & welcome).bit_count() / (unseen.bit_count() + _TINY),
        2 * (next_draw & (fits | house.wild)).bit_count() / (next_draw.bit_count() + _TINY),
    )


def _a_rival(after: Outlook, rival: Rival, fits: int) -> Numbers:
    return (
        rival.held / 8,
        2 / (rival.held + 1),
        rival.held == 1,
        rival.held == 2,
        rival.streak / (rival.streak + 2),
        rival.lacks == after.suit,
        rival.left & after.suit != 0,
        _chance(rival, fits),
    )


def _the_game(after: Outlook) -> Numbers:
    house, unseen, rivals = after.house, after.unseen, after.crowd.size
    rough_points = 2 * (after.hand & house.action).bit_count() + (after.hand & _HIGH_RANKS & ~house.action).bit_count()
    return (
        rivals == 1,
        rivals == 2,
        min(rivals, 4) / 3,
        min(after.stock, 52) / 30,
        (unseen & house.wild).bit_count() / 2,
        (unseen & draw_cards(house)).bit_count() / 2,
        (unseen & house.skip).bit_count() / 2,
        house.stacking,
        house.voluntary_draw,
        house.draw_until_playable,
        house.finish_on_action,
        house.first_out_ends,
        house.first_out_ends * rough_points / 6,
    )


def _a_way_in(after: Outlook, suit: int, fits: int) -> Numbers:
    """Describes what the player could do if this suit came to them, and how likely the next opponent is to lead it."""
    house, run = after.house, run_length(after, after.hand, fits)
    theirs = suit & ~house.wild
    return (
        run / 2,
        run == _held(after),
        _chance(after.mover, theirs),
        _chance(after.mover, theirs & fitting(after)),
        after.mover.spent == suit,
    )


def _the_links(after: Outlook, fits: int) -> Numbers:
    house, mover = after.house, after.mover
    plain = after.hand & ~house.wild
    paired = alone = 0
    for suit in SUITS:
        paired |= plain & suit & same_rank(plain & ~suit)
        if (plain & suit).bit_count() == 1:
            alone |= plain & suit
    near = plain & (fits | same_suit(plain & fits) | same_rank(plain & fits))
    near |= plain & same_suit(near)
    return (
        paired.bit_count() / 2,
        (alone & ~paired).bit_count() / 2,
        (plain & ~near).bit_count() / 3,
        _held(after) == 3,
        _expected(mover, fits) / 2,
        _chance(mover, fits | house.wild),
        _chance(mover, fits & ~house.action),
        _chance(mover, after.rank | house.any_answer) if after.pending and house.stacking else 0.0,
        after.pending > 0 and after.hand & (after.rank | house.any_answer) != 0,
        _chance(after.before, draw_cards(house)),
    )


def _the_race(after: Outlook) -> Numbers:
    crowd, held = after.crowd, _held(after) + after.takes
    return (
        max(-4, min(4, held - after.mover.held)) / 4,
        max(-4, min(4, held - crowd.fewest)) / 4,
        2 / (crowd.fewest + 1),
        crowd.cards / crowd.size / 6,
        crowd.with_one / crowd.size,
        after.mover.held == 3,
        crowd.size == 3,
        crowd.size / 7,
    )


def _the_sums(after: Outlook) -> Numbers:
    """Returns the features about the sums of hands, which are all 0 unless ドボン is in force."""
    crowd, dobon = after.crowd, after.house.dobon
    total, number = (sum_of(after.hand, after.twins), sum_of(after.card, 0)) if dobon else (0, 0)
    wanted = ACES << (total - 1) & after.unseen if 0 < total <= 13 else 0
    alike = risk = 0.0
    if 0 < number <= 13:  # the ways for one, two or three cards to add up to it
        alike = (same_rank(after.card) & after.unseen).bit_count() / (after.unseen.bit_count() + _TINY)
        risk = (number - 1) * (crowd.with_two / 169 + crowd.with_three * (number - 2) / 2 / 2197)
    return (
        dobon,
        min(total, 39) / 13,
        wanted.bit_count() / 2,
        _chance(after.mover, wanted & (fitting(after) | after.house.wild)),
        min(number, 14) / 13,
        8 * alike * crowd.with_one,
        8 * risk,
        _chance(after.mover, same_rank(after.card)) if dobon and after.mover.held == 1 else 0.0,
        dobon and after.house.dobon_return and total == number,
    )


def _the_house(after: Outlook) -> Numbers:
    house = after.house
    plain = after.hand & ~house.wild
    return (
        after.has_copies,
        not house.play_drawn,
        house.any_answer != 0,
        house.multiples,
        house.multiples * (plain.bit_count() - same_rank(plain).bit_count() / 4) / 2,
        max(0, after.shed - 1),
        after.hand & ~house.barred == 0,
    )


def _the_stakes(after: Outlook) -> Numbers:
    """When cards are scored only going out first counts, and otherwise the points left in hand can decide a place."""
    house = after.house
    points_count = house.first_out_ends and not house.scores_cards
    wild_cards = (after.hand & house.wild).bit_count()
    return (
        after.may_save_wild_cards,
        after.may_save_wild_cards * wild_cards,
        house.scores_cards,
        points_count * wild_cards * house.wild_points / 50,
        points_count * min(100, sum_of(after.hand & ~house.action, 0)) / 20,
    )
