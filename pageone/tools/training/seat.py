"""The seat to move in a training game: its moves, the networks' inputs for each, and the fixed opponents."""

import numpy as np

from pageone.games.page_one.cpu.features import (
    CARDS_WATCHED,
    JOKER_BIT,
    SUITS,
    Crowd,
    Numbers,
    Outlook,
    Rival,
    belief,
    draw_cards,
    fitting,
    hoards,
    may_save_wild_cards,
    run_length,
    same_rank,
    same_suit,
    suits_in_order,
    sum_of,
)
from pageone.tools.training.table import Array, Table, adds_up, draws, may_decline, next_seat, playable

MOST_MOVES = 128
ITSELF, TIPS, RANDOM, FROZEN, NORMAL = range(5)
"""The kinds of opponent for the learner, which is in seat 0. FROZEN is a policy that does not learn."""


def list_moves(table: Table, moves: Array) -> int:
    """Writes each move that the hard CPU may make as the arguments of `play`, and counts them."""
    cards, count = playable(table), 0
    wild = cards & table.wild & ~JOKER_BIT
    for card in (wild & -wild, cards & JOKER_BIT):
        for suit in SUITS:
            if card:
                count = _add(moves, count, card, card, suit)
    plain = left = cards & ~table.wild
    while left:
        card = left & -left
        left ^= card
        count = _add(moves, count, card, card, same_suit(card))
    if table.multiples and not table.drawn:
        count = _add_sets(table, plain, moves, count)
    if hoards(table, cards, table.pending, table.reshuffles, table.stock_size) or not may_decline(table):
        return count
    return _add(moves, count, 0, 0, table.suit)


def _add_sets(table: Table, firsts: int, moves: Array, count: int) -> int:
    hand = table.hands[table.turn]
    for index in range(52):
        top = hand & 1 << index
        others = (hand & same_rank(top)) ^ top
        under = others
        while under:
            barred = top & table.barred != 0 and under | top == hand
            if under & firsts and not barred and count < MOST_MOVES - 1:
                count = _add(moves, count, under | top, top, same_suit(top))
            under = (under - 1) & others
    return count


def _add(moves: Array, count: int, cards: int, top: int, suit: int) -> int:
    moves[count, 0], moves[count, 1], moves[count, 2] = cards, top, suit
    return count + 1


def _unseen(table: Table) -> int:
    hand = table.hands[table.turn]
    twice = table.twins[table.turn] | table.pile_twins | hand & table.pile_mask
    return int(table.deck & ~twice & ~((hand | table.pile_mask) & ~table.doubles))


def look_around(table: Table) -> Crowd:
    """Describes the opponents. It is called once for each decision, before `outlook`."""
    unseen, size, cards, fewest, ones, twos, threes = _unseen(table), 0, 0, 999, 0, 0, 0
    for seat in range(table.players):
        held = table.held[seat]
        if held and seat != table.turn:
            size, cards, fewest = size + 1, cards + held, min(fewest, held)
            ones, twos, threes = ones + (held == 1), twos + (held == 2), threes + (held == 3)
            for at, index in enumerate(range(max(0, held - CARDS_WATCHED), held)):
                found = belief(
                    table.can_be[seat, index] & unseen, table.passed[seat, index], table.shunned[seat, index]
                )
                for part in range(4):
                    table.beliefs[seat, at, part] = found[part]
    return Crowd(size, cards, fewest, ones, twos, threes)


def _rivals(table: Table, crowd: Crowd, cards: int) -> tuple[int, int, int]:
    """Returns the seats of an outlook's `mover`, `other` and `before`."""
    seat, count = table.turn, cards.bit_count()
    direction = -table.direction if cards & table.reverse and count % 2 else table.direction
    mover = first = next_seat(table, seat, direction, seat)
    for _ in range(min(count, crowd.size) if cards & table.skip else 0):
        mover = next_seat(table, mover, direction, seat)
    other = first if cards & table.skip else next_seat(table, first, direction, seat)
    return mover, other, next_seat(table, seat, -direction, seat)


def outlook(table: Table, crowd: Crowd, cards: int, top: int, suit: int) -> Outlook:
    seat, count = table.turn, cards.bit_count()
    mover, other, before = _rivals(table, crowd, cards)
    return Outlook(
        table,
        table.doubles != 0,
        top,
        count,
        cards & table.skip != 0 and count >= crowd.size,
        not cards and table.drawn != 0,
        0 if cards or table.drawn else max(1, table.pending),
        table.hands[seat] ^ cards & ~table.twins[seat],
        table.twins[seat] & ~cards,
        suit,
        same_rank(top & ~table.wild) if cards else table.rank,
        table.pending + count * draws(table, top) if cards else 0,
        _unseen(table),
        table.stock_size,
        table.stock_can_be[table.stock_size - 1] if table.stock_size else 0,
        crowd,
        _rival(table, mover),
        _rival(table, other),
        _rival(table, before),
        may_save_wild_cards(table, table.reshuffles, table.stock_size),
    )


def _rival(table: Table, seat: int) -> Rival:
    return Rival(
        table.held[seat],
        table.beliefs[seat, : min(CARDS_WATCHED, table.held[seat])],
        table.lacks[seat],
        table.chose[seat],
        table.dodged[seat],
        table.left[seat],
        table.played[seat],
        table.streak[seat],
        table.spent[seat],
    )


PEEKS = 59


def peek(table: Table, after: Outlook, cards: int) -> tuple[Numbers, ...]:
    """Returns the features of the hidden cards, which only the critic sees. They let training tell luck from skill."""
    mover, other, before = _rivals(table, after.crowd, cards)
    first, second, third, fourth = suits_in_order(after)
    theirs = table.hands[mover]
    return (
        _a_hand(after, theirs),
        _a_hand(after, table.hands[other]),
        _a_hand(after, table.hands[before]),
        _the_duel(table, after, mover),
        _their_suit(after, theirs, first),
        _their_suit(after, theirs, second),
        _their_suit(after, theirs, third),
        _their_suit(after, theirs, fourth),
        _coming(table, after, 1),
        _coming(table, after, 2),
        _coming(table, after, 3),
    )


def _a_hand(after: Outlook, hand: int) -> Numbers:
    house = after.house
    return (
        hand & fitting(after) != 0,
        (hand & house.wild).bit_count(),
        (hand & draw_cards(house)).bit_count(),
        (hand & house.skip).bit_count(),
        same_suit(hand & ~house.wild).bit_count() / 26,
    )


def _the_duel(table: Table, after: Outlook, mover: int) -> Numbers:
    fits, hand = fitting(after), table.hands[mover]
    ours, theirs = after.hand & ~table.wild, hand & ~table.wild
    welcome, run = same_rank(ours) | same_suit(ours), run_length(after, hand, fits)
    declares = feeds = False
    if table.dobon:
        for seat in range(table.players):
            declares = declares or (after.card != 0 and seat != table.turn and adds_up(table, seat, after.card))
        total = sum_of(after.hand, after.twins)
        feeds = 0 < total <= 13 and hand & (fits | table.wild) & same_rank(1 << total - 1) != 0
    return (
        theirs & after.rank != 0,
        theirs & fits & draw_cards(table) != 0,
        theirs & fits & table.skip != 0,
        theirs & fits & ~table.action != 0,
        hand & (fits | table.wild) != 0,
        theirs & fits & welcome != 0,
        theirs & fits & ~welcome != 0,
        (theirs & ~same_suit(ours)).bit_count() / 2,
        (ours & ~same_suit(theirs)).bit_count() / 2,
        (ours & same_rank(theirs)).bit_count() / 2,
        run / 2,
        run == table.held[mover],
        declares,
        feeds,
    )


def _their_suit(after: Outlook, hand: int, suit: int) -> Numbers:
    theirs = hand & suit & ~after.house.wild
    return theirs.bit_count() / 2, theirs != 0, theirs & (draw_cards(after.house) | after.house.skip) != 0


def _coming(table: Table, after: Outlook, depth: int) -> Numbers:
    card = table.stock[table.stock_size - depth] if table.stock_size >= depth else 0
    plain = card & ~table.wild
    return (
        card & (fitting(after) | table.wild) != 0,
        card & table.wild != 0,
        card & draw_cards(table) != 0,
        card & table.skip != 0,
        plain & same_suit(after.hand & ~table.wild) != 0,
        plain & same_rank(after.hand) != 0,
    )


def tips_score(table: Table, card: int, suit: int) -> int:
    """Scores a move so that those which the `tips` strategy might make are highest."""
    if not card:
        return -1000
    seat = table.turn
    after, before = next_seat(table, seat, table.direction), next_seat(table, seat, -table.direction)
    length = (table.hands[seat] & suit & ~table.wild).bit_count()
    score: int = 2 * length + 3 * (table.lacks[after] == suit)
    if card & table.wild:
        return score - (100 if length else 200)
    if not card & (draw_cards(table) | table.skip):
        return score
    if table.held[after] <= 2:
        return score + 10
    return score - (1 if card & table.skip else 5 if table.held[before] <= 2 else 2)


def normal_score(table: Table, card: int, suit: int) -> int:
    """Scores a move so that those which the normal CPU might make are highest."""
    length: int = (table.hands[table.turn] & suit & ~table.wild).bit_count()
    return 6 * length - 100 if card & table.wild else 6 * length + table.dobon * sum_of(card, 0)


def yardstick_move(table: Table, moves: Array, count: int) -> int:
    """Returns the move of the table's fixed opponent. Each of them plays sets here, so that training meets sets."""
    best, best_score = 0, -np.inf
    for index in range(count):
        cards, top, suit = moves[index]
        score: float = tips_score(table, top, suit) if table.opponent == TIPS or not top else 0
        if top and table.opponent == NORMAL:
            score = normal_score(table, top, suit)
        # A wild card has four moves, and must be no likelier than another card for that.
        score += 3 * max(0, cards.bit_count() - 1) + np.random.random() ** (4 if top & table.wild else 1)
        if score > best_score:
            best, best_score = index, score
    return best
