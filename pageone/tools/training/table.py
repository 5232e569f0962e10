"""A game of Page One as one flat record, with what the CPUs' memory would hold, in code that Numba can compile.

Self-play needs millions of games, which the rules alone would take many hours to play. A test holds this file to the
rules and to the memory. Every call and shout is made, the first card never acts, and no card comes three times.
"""

from typing import Any

import numpy as np

from pageone.engine.cards import cards_in, mask_of
from pageone.games.page_one.cpu.features import CARDS_WATCHED, JOKER_BIT, draw_cards, same_rank, same_suit, sum_of
from pageone.games.page_one.house import HouseRules
from pageone.games.shared.page_ones.rules import MAX_RESHUFFLES

Array = Any
Table = Any
"""A record of the type TABLE. It has the fields of a HouseRules, so it can stand for one."""

SEATS = 8
MOST_CARDS = 108
_HOUSE = [field for field in HouseRules._fields if field not in ("cards", "call_name", "head_start")]
_NUMBERS = (
    *("players", "doubles", "opponent", "over", "turn", "direction", "top", "suit", "rank", "pending", "drawn"),
    *("stock_size", "pile_size", "pile_mask", "pile_twins", "reshuffles"),
)
_BY_SEAT = ("hands", "twins", "held", "places", "lacks", "chose", "dodged", "left", "played", "streak", "spent")
TABLE = np.dtype(
    [
        *((field, np.int64) for field in (*_HOUSE, *_NUMBERS)),
        *((field, np.int64, (SEATS,)) for field in _BY_SEAT),
        *((field, np.int64, (MOST_CARDS,)) for field in ("stock", "stock_can_be", "pile")),
        *((field, np.int64, (SEATS, MOST_CARDS)) for field in ("can_be", "passed", "shunned")),
        ("beliefs", np.int64, (SEATS, CARDS_WATCHED, 4)),
    ]
)


def set_up(table: Table, players: int, house: HouseRules) -> None:
    for field in _HOUSE:
        table[field] = getattr(house, field)
    table.players, table.doubles, table.over = players, mask_of(cards_in(house.cards ^ house.deck)), True


def shuffle(cards: Array) -> None:
    np.random.shuffle(cards)


# The deal


def deal(table: Table, first: int) -> None:
    table.over = table.pending = table.drawn = table.reshuffles = 0
    table.stock_size = table.pile_size = table.pile_mask = table.pile_twins = 0
    table.turn, table.direction = first, 1
    for by_seat in (table.hands, table.twins, table.held, table.places, table.streak):
        by_seat[:] = 0
    for tell in (table.lacks, table.chose, table.dodged, table.left, table.played, table.spent):
        tell[:] = 0
    for cards in (table.deck, table.doubles):
        while cards:
            table.stock[table.stock_size] = cards & -cards
            table.stock_size += 1
            cards &= cards - 1
    table.stock_can_be[:] = table.deck
    shuffle(table.stock[: table.stock_size])
    for step in range(table.players):
        for _ in range(table.hand_size):
            _take(table, (first + step) % table.players)
    _turn_up(table)


def _turn_up(table: Table) -> None:
    last, in_stock = table.stock_size - 1, 0
    for card in table.stock[: last + 1]:
        in_stock |= card
    while table.stock[last] & table.action and in_stock & ~table.action:
        card = table.stock[last]
        for index in range(last, 0, -1):
            table.stock[index], table.stock_can_be[index] = table.stock[index - 1], table.stock_can_be[index - 1]
        _everyone_sees(table, card)
        table.stock[0], table.stock_can_be[0] = card, table.deck if table.doubles else card
    table.stock_size = last
    _discard(table, table.stock[last])
    table.suit, table.rank = same_suit(table.top), same_rank(table.top)


def _everyone_sees(table: Table, cards: int) -> None:
    """Notes that these known cards go under the stock, so that no other hidden card can be one of them."""
    if not table.doubles:
        for index in range(table.stock_size):
            table.stock_can_be[index] &= ~cards
        for seat in range(table.players):
            _rule_out(table, seat, cards, table.held[seat])


# What is legal


def followers(table: Table) -> int:
    if table.pending:
        return int(table.any_answer or same_rank(table.top) * table.stacking)
    return int(table.suit | table.rank | table.wild if table.suit else table.deck)


def _allowed(table: Table) -> int:
    return int(followers(table) & ~(table.barred if table.held[table.turn] == 1 else 0))


def playable(table: Table) -> int:
    return int((table.drawn * table.play_drawn if table.drawn else table.hands[table.turn]) & _allowed(table))


def may_decline(table: Table) -> bool:
    """Says whether one of `draw`, `keep` and `pass` is legal."""
    can_draw = table.stock_size > 0 or table.pile_size > 1
    return bool(not playable(table) or table.drawn or table.pending or (table.voluntary_draw and can_draw))


def next_seat(table: Table, seat: int, direction: int, ignoring: int = -1) -> int:
    for _ in range(table.players):
        seat = (seat + direction + table.players) % table.players
        if table.held[seat] and seat != ignoring:
            break
    return seat


def draws(table: Table, card: int) -> int:
    return 2 if card & table.draw_two else 3 if card & table.draw_three else table.joker_draw * (card == JOKER_BIT)


# Moves


def play(table: Table, cards: int, top: int, suit: int) -> None:
    """Makes a move. With no cards, it makes whichever of `draw`, `keep` and `pass` is legal."""
    if cards:
        _play_cards(table, cards, top, suit)
    elif table.drawn:
        if table.play_drawn and not table.draw_until_playable:
            table.can_be[table.turn, table.held[table.turn] - 1] &= ~followers(table)
        table.drawn = 0
        _advance(table)
    elif table.pending:
        _take_penalty(table)
    else:
        _draw(table)
    if table.over:
        _rank_the_rest(table)


def _advance(table: Table) -> None:
    table.turn = next_seat(table, table.turn, table.direction)


def _take_penalty(table: Table) -> None:
    seat = table.turn
    _rule_out(table, seat, _allowed(table), table.held[seat])
    table.lacks[seat] = table.dodged[seat] = table.left[seat] = table.spent[seat] = 0
    for _ in range(table.pending):
        _take(table, seat)
    table.pending = 0
    _advance(table)


def _draw(table: Table) -> None:
    seat, goes_on = table.turn, table.draw_until_playable and not playable(table)
    _rule_out(table, seat, _allowed(table), table.held[seat])
    table.drawn = _take(table, seat)
    if not table.drawn:
        _advance(table)
        return
    while goes_on and not table.drawn & followers(table):
        card = _take(table, seat)
        if not card:
            break
        table.can_be[seat, table.held[seat] - 2] &= ~followers(table)
        table.drawn = card
    table.lacks[seat] = table.suit
    table.chose[seat] &= ~table.suit
    table.left[seat] &= ~table.suit
    table.dodged[seat] = table.streak[seat] = table.spent[seat] = 0


def _rule_out(table: Table, seat: int, cards: int, held: int) -> None:
    for index in range(held):
        table.can_be[seat, index] &= ~cards


def _take(table: Table, seat: int) -> int:
    """Gives the seat the top card of the stock, and returns it, or 0 if there is none."""
    if not table.stock_size and table.pile_size > 1:
        _reshuffle(table)
    if not table.stock_size:
        return 0
    table.stock_size -= 1
    card, index = table.stock[table.stock_size], table.held[seat]
    table.can_be[seat, index] = table.stock_can_be[table.stock_size]
    table.passed[seat, index] = table.shunned[seat, index] = 0
    table.twins[seat] |= table.hands[seat] & card
    table.hands[seat] |= card
    table.held[seat] += 1
    return int(card)


def _reshuffle(table: Table) -> None:
    if table.reshuffles == MAX_RESHUFFLES:
        table.over = True
        return
    table.reshuffles += 1
    returned = table.pile_mask ^ table.top
    _everyone_sees(table, returned)
    table.stock_size = table.pile_size - 1
    for index in range(table.stock_size):
        table.stock[index], table.stock_can_be[index] = table.pile[index], table.deck if table.doubles else returned
    shuffle(table.stock[: table.stock_size])
    table.pile_size = table.pile_mask = table.pile_twins = 0
    _discard(table, table.top)


def _discard(table: Table, card: int) -> None:
    table.pile[table.pile_size] = table.top = card
    table.pile_size += 1
    table.pile_twins |= table.pile_mask & card
    table.pile_mask |= card


def _play_cards(table: Table, cards: int, top: int, suit: int) -> None:
    seat, count, under = table.turn, cards.bit_count(), cards ^ top
    fits = followers(table) & ~table.wild
    while under:
        _give_up(table, under & -under)
        under &= under - 1
    _give_up(table, top)
    _read_the_play(table, fits, suit)
    table.suit, table.rank, table.drawn = suit, same_rank(top & ~table.wild), 0
    if table.dobon and _somebody_declares(table):
        return
    table.pending += count * draws(table, top)
    if not table.held[seat]:
        table.places[seat] = table.places.max() + 1
        if table.first_out_ends or table.places[seat] == table.players - 1:
            table.over = True
            _advance(table)
            if table.first_out_ends and table.pending:
                _take_penalty(table)
            return
    if top & table.reverse and count % 2:
        table.direction = -table.direction
    others = table.players - table.places.max() - (table.held[seat] > 0)
    for _ in range(1 + (min(count, others) if top & table.skip else 0)):
        _advance(table)


def _give_up(table: Table, card: int) -> None:
    seat, held = table.turn, table.held[table.turn]
    index = held - 1 if table.drawn else 0
    while index < held and not table.drawn and not table.can_be[seat, index] & card:
        index += 1
    if index == held:
        table.can_be[seat, :held] = table.deck
        index = 0
    for masks in (table.can_be, table.passed, table.shunned):
        for later in range(index, held - 1):
            masks[seat, later] = masks[seat, later + 1]
    table.hands[seat] ^= card & ~table.twins[seat]
    table.twins[seat] &= ~card
    table.held[seat] -= 1
    _discard(table, card)


def _read_the_play(table: Table, fits: int, suit: int) -> None:
    seat, card, before = table.turn, table.top, table.suit
    wild, attacks = card & table.wild, draw_cards(table) | table.skip
    if wild or (suit != before and not table.drawn and not table.pending):
        table.chose[seat] = suit
    if table.drawn:
        return
    for index in range(table.held[seat]):
        if wild:
            table.shunned[seat, index] |= fits
        else:
            table.passed[seat, index] |= fits & ~attacks
    table.spent[seat] = before if card & attacks and not table.pending else 0
    table.streak[seat] += 1
    if card & table.lacks[seat]:
        table.lacks[seat] = 0
    if wild or card & table.dodged[seat]:
        table.dodged[seat] = before if wild else 0
    table.played[seat] = suit
    table.left[seat] = (table.left[seat] | (0 if table.pending else before)) & ~suit


# The end


def adds_up(table: Table, seat: int, card: int) -> bool:
    return bool(card != JOKER_BIT and sum_of(table.hands[seat], table.twins[seat]) == sum_of(card, 0))


def _somebody_declares(table: Table) -> bool:
    player = table.turn
    for step in range(1, table.players):
        seat = (player + step * table.direction + table.players) % table.players
        if adds_up(table, seat, table.top):
            returned = table.dobon_return and adds_up(table, player, table.top)
            table.places[player if returned else seat] = table.places.max() + 1
            table.places[seat if returned else player] = table.players
            table.over = True
            return True
    return False


def _rank_the_rest(table: Table) -> None:
    keys = np.zeros(table.players, np.int64)
    for seat in range(table.players):
        place = table.places[seat]
        points = _points(table, table.hands[seat]) + _points(table, table.twins[seat])
        keys[seat] = 1 << 30 if place == table.players else place or 1000 * points + table.held[seat]
    for seat in range(table.players):
        table.places[seat] = 1 + (keys < keys[seat]).sum()


def _points(table: Table, cards: int) -> int:
    points = 0
    while cards:
        card = cards & -cards
        cards ^= card
        if card & table.action:
            points += 50 if card == JOKER_BIT else table.wild_points if card & table.wild else 20
        else:
            points += min(10, sum_of(card, 0))
    return points
