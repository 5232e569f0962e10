"""Thousands of games of Page One at once, as arrays, with what the CPUs' memory would hold for each.

Self-play needs millions of games, which the rules alone would take many hours to play. A test holds this file to the
rules and to the memory. It leaves out only the calls, which CPUs never miss, and the limit on reshuffles.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np

from pageone.engine.cards import BIT, CARDS, JOKER, SUIT, SUIT_MASK
from pageone.games.page_one.cpu.features import CARDS_WATCHED, Outlook, Rival, same_rank
from pageone.games.page_one.house import House
from pageone.games.page_one.rules import final_places

Array = Any
SEATS = 5
"""Smaller tables leave seats empty, and play passes them by like players who are out."""
CARDS_REMEMBERED = 16
_NO_CARD = 1 << len(CARDS)
_SUITS = np.array(list(SUIT_MASK.values()))
_SUIT_OF = np.array([*(SUIT_MASK.get(SUIT[card], 0) for card in CARDS), 0])
_BITS = np.array(list(BIT.values()))
# By direction (1 or -1), the set of seats still in, and the seat to count from.
_NEXT = np.array(
    [
        [
            [
                next((s for step in range(1, SEATS) if still_in >> (s := (seat + step * way) % SEATS) & 1), seat)
                for seat in range(SEATS)
            ]
            for still_in in range(1 << SEATS)
        ]
        for way in (0, 1, -1)
    ]
)


def count(masks: Array) -> Array:
    return np.bitwise_count(masks).astype(np.float32)


def _house_of(fields: Iterable[Array]) -> Any:
    """A House whose every field is an array."""
    return House(*fields)


class Setup(NamedTuple):
    players: int
    house: House


class Moves(NamedTuple):
    """One row for each move, in order of game."""

    game: Array
    card: Array
    """0 stands for whichever of draw, keep and pass is legal."""
    suit: Array
    """The suit to follow afterwards."""

    def only(self, rows: Array) -> "Moves":
        return Moves(self.game[rows], self.card[rows], self.suit[rows])


class Tables:
    def __init__(self, setups: Sequence[Setup], first: Array, shuffle: Callable[[Array], None]) -> None:
        """Deals each game, starting with its `first` seat."""
        self.setups, self._shuffle = setups, shuffle
        kinds = {setup: index for index, setup in enumerate(dict.fromkeys(setups))}
        kind, games = np.array([kinds[setup] for setup in setups]), np.arange(len(setups))
        fields = zip(*(setup.house._replace(call_name="") for setup in kinds), strict=True)
        self.house = _house_of(np.array(field)[kind] for field in fields)
        self.players = np.array([setup.players for setup in kinds])[kind]
        self.still_in = (1 << self.players) - 1
        self.turn, self.direction, self.over = first.copy(), np.ones_like(games), np.zeros(len(games), bool)
        self.top, self.pile, self.pending, self.drawn, self.size = np.zeros((5, len(games)), np.int64)
        self.stock = np.zeros((len(games), len(CARDS)), np.int64)
        self.hands, self.places = np.zeros((2, len(games), SEATS), np.int64)

        self.tells = np.zeros((6, len(games), SEATS), np.int64)
        self.lacks, self.chose, self.dodged, self.left, self.played, self.streak = self.tells
        self.beliefs = np.zeros((len(games), SEATS, CARDS_REMEMBERED), np.int64)
        """By game and seat, what each card can be, the newest first."""
        self.buried, self.source = np.zeros((2, len(games)), np.int64)
        """How many cards at the bottom of the stock are known, and what the others can be."""

        self._make_stock(games, self.house.deck)
        for seat in range(SEATS):
            seated = games[self.players > seat]
            for dealt in range(self.house.hand_size.max()):
                self._take_one(seated[self.house.hand_size[seated] > dealt])
            self._advance(seated)
        self._turn_up(games)

    def _make_stock(self, games: Array, cards: Array) -> None:
        self.size[games], self.buried[games], self.source[games] = np.bitwise_count(cards), 0, cards
        for game, bits in zip(games, cards[:, None] & _BITS, strict=True):
            self._shuffle(stock := bits[bits != 0])
            self.stock[game, : len(stock)] = stock

    def _turn_up(self, games: Array) -> None:
        in_stock = self.house.deck & ~self.hands.sum(axis=1)
        unwanted = self.house.action * (in_stock & ~self.house.action != 0)
        while len(again := games[self.stock[games, self.size - 1] & unwanted != 0]):
            card = self.stock[again, self.size[again] - 1]
            self.stock[again] = np.column_stack([card, self.stock[again, :-1]])
            self.buried[again] += 1
            self.source[again] &= ~card
        self.beliefs &= self.source[:, None, None]
        self.size -= 1
        self.pile[:] = self.top[:] = self.stock[games, self.size]
        self.suit, self.rank = _SUIT_OF[np.bitwise_count(self.top - 1)], same_rank(self.top)

    # What is legal

    def legal_moves(self, games: Array) -> Moves:
        house, hand = self.house, self.hands[games, self.turn[games]]
        drawn = self.drawn[games]
        playable = np.where(drawn, drawn, hand) & self._followers(games) & ~self._barred(games)
        can_draw = (self.size[games] > 0) | (self.pile[games] != self.top[games])
        may_decline = (playable == 0) | (drawn != 0) | (self.pending[games] > 0)
        options = playable | _NO_CARD * (may_decline | house.voluntary_draw[games] & can_draw)

        rows, indices = np.divmod(np.flatnonzero(np.unpackbits(options.view(np.uint8), bitorder="little") != 0), 64)
        game, card = games[rows], (1 << indices) & ~_NO_CARD
        wild = card & house.wild[game] != 0
        suit = np.where(card, _SUIT_OF[indices], self.suit[game])
        copies = np.repeat(np.arange(len(game)), 1 + 3 * wild)
        moves = Moves(game, card, suit).only(copies)
        moves.suit[wild[copies]] = np.tile(_SUITS, wild.sum())
        return moves

    def _followers(self, games: Array) -> Array:
        suit, rank = self.suit[games], self.rank[games]
        matches = np.where(suit, suit | rank | self.house.wild[games], self.house.deck[games])
        return np.where(self.pending[games], rank * self.house.stacking[games], matches)

    def _barred(self, games: Array) -> Array:
        alone = np.bitwise_count(self.hands[games, self.turn[games]]) == 1
        return self.house.action[games] * (alone & ~self.house.finish_on_action[games])

    # Moves

    def play(self, moves: Moves) -> None:
        """One move for each game."""
        declining = moves.game[moves.card == 0]
        keeping, penalized = self.drawn[declining] != 0, self.pending[declining] > 0
        self._keep(declining[keeping])
        self._take_penalty(declining[penalized])
        self._draw(declining[~keeping & ~penalized])
        self._play_card(*moves.only(moves.card != 0))

    def _keep(self, games: Array) -> None:
        unfit = self._followers(games) * ~self.house.draw_until_playable[games]
        self.beliefs[games, self.turn[games], 0] &= ~unfit
        self.drawn[games] = 0
        self._advance(games)

    def _take_penalty(self, games: Array) -> None:
        self._did_not_follow(games)
        at = games, self.turn[games]
        self.lacks[at] = self.dodged[at] = self.left[at] = 0
        owing = games
        while len(owing):
            self._take_one(owing)
            self.pending[owing] -= 1
            owing = owing[self.pending[owing] > 0]
        self._advance(games)

    def _draw(self, games: Array) -> None:
        stuck = self.hands[games, self.turn[games]] & self._followers(games) & ~self._barred(games) == 0
        self._did_not_follow(games)
        self.drawn[games] = self._take_one(games)
        passing = self.drawn[games] == 0
        self._advance(games[passing])
        again = games[~passing & stuck & self.house.draw_until_playable[games]]
        while len(again := again[self.drawn[again] & self._followers(again) == 0]):
            card = self._take_one(again)
            again = again[card != 0]
            self.drawn[again] = card[card != 0]
            self.beliefs[again, self.turn[again], 1] &= ~self._followers(again)
        games = games[~passing]
        at = games, self.turn[games]
        self.lacks[at] = self.suit[games]
        self.chose[at] &= ~self.suit[games]
        self.left[at] &= ~self.suit[games]
        self.dodged[at] = self.streak[at] = 0

    def _did_not_follow(self, games: Array) -> None:
        self.beliefs[games, self.turn[games]] &= ~(self._followers(games) & ~self._barred(games))[:, None]

    def _take_one(self, games: Array) -> Array:
        """The card that each seat to move took, or 0."""
        if len(empty := games[(self.size[games] == 0) & (self.pile[games] != self.top[games])]):
            self._reshuffle(empty)
        some = self.size[games] > 0
        taking = games[some]
        at = taking, self.turn[taking]
        self.beliefs[at] = np.column_stack([self._next_draw(taking), self.beliefs[at][:, :-1]])
        self.size[taking] -= 1
        cards = self.stock[games, self.size[games]] * some
        self.hands[at] |= cards[some]
        return cards

    def _next_draw(self, games: Array) -> Array:
        size = self.size[games]
        return np.where(size <= self.buried[games], self.stock[games, size - 1], self.source[games]) * (size > 0)

    def _reshuffle(self, games: Array) -> None:
        returned = self.pile[games] ^ self.top[games]
        self._make_stock(games, returned)
        self.pile[games] = self.top[games]
        self.beliefs[games] &= ~returned[:, None, None]

    def _play_card(self, games: Array, card: Array, suit: Array) -> None:
        house, seat = self.house, self.turn[games]
        wild = card & house.wild[games] != 0
        self._remember_play(games, card, suit, wild)
        self.hands[games, seat] ^= card
        self.pile[games] |= card
        self.top[games], self.suit[games], self.rank[games] = card, suit, same_rank(card) * ~wild
        self.drawn[games] = 0
        self.pending[games] += self._draws(games, card)
        self.direction[games] *= np.where(card & house.reverse[games], -1, 1)

        out = games[self.hands[games, seat] == 0]
        self.places[out, self.turn[out]] = self.places[out].max(axis=1) + 1
        self.still_in[out] ^= 1 << self.turn[out]
        self._advance(games)
        self._advance(games[card & house.skip[games] != 0])

        self.over[out] = (np.bitwise_count(self.still_in[out]) == 1) | house.first_out_ends[out]
        ended = out[self.over[out] & ~house.first_out_ends[out]]
        self.places[ended, self.turn[ended]] = self.players[ended]
        self._count_hand_points(out[house.first_out_ends[out]])

    def _count_hand_points(self, games: Array) -> None:
        if len(owing := games[self.pending[games] > 0]):
            self._take_penalty(owing)
        for game in games:
            players, house = self.setups[game]
            places, hands = self.places[game, :players], self.hands[game, :players]
            places[:] = final_places(house, places.tolist(), hands.tolist())

    def _remember_play(self, games: Array, card: Array, suit: Array, wild: Array) -> None:
        at, from_hand = (games, self.turn[games]), self.drawn[games] == 0
        beliefs, position = self.beliefs[at], np.arange(CARDS_REMEMBERED)
        could_be = beliefs & card[:, None] != 0
        surprise = from_hand & ~could_be.any(axis=1)
        beliefs[surprise] = self.house.deck[games[surprise], None]
        oldest = (CARDS_REMEMBERED - 1 - could_be[:, ::-1].argmax(axis=1)) * from_hand
        beliefs[:, :-1] = np.where(position[:-1] < oldest[:, None], beliefs[:, :-1], beliefs[:, 1:])
        self.beliefs[at] = beliefs * (position + 1 < np.bitwise_count(self.hands[at])[:, None])

        self.streak[at] += from_hand
        self.lacks[at] *= ~from_hand | (card & self.lacks[at] == 0)
        dodged = np.where(wild, self.suit[games], self.dodged[at] * (card & self.dodged[at] == 0))
        self.dodged[at] = np.where(from_hand, dodged, self.dodged[at])
        self.played[at] = np.where(from_hand, suit, self.played[at])
        left = (self.left[at] | self.suit[games] * (self.pending[games] == 0)) & ~suit
        self.left[at] = np.where(from_hand, left, self.left[at])
        switched = from_hand & (suit != self.suit[games]) & (self.pending[games] == 0)
        self.chose[at] = np.where(wild | switched, suit, self.chose[at])

    def _draws(self, games: Array, card: Array) -> Array:
        two, three = card & self.house.draw_two[games] != 0, card & self.house.draw_three[games] != 0
        return 2 * two + 3 * three + 4 * (card == BIT[JOKER])

    def _advance(self, games: Array) -> None:
        self.turn[games] = _NEXT[self.direction[games], self.still_in[games], self.turn[games]]

    # What the seat to move knows

    def rivals(self, games: Array, card: Array) -> tuple[Array, Array, Array]:
        """The seats of an outlook's `mover`, `other` and `before`, once these cards are played."""
        seat = self.turn[games]
        others = self.still_in[games] ^ 1 << seat
        direction = self.direction[games] * np.where(card & self.house.reverse[games], -1, 1)
        first = _NEXT[direction, others, seat]
        second = _NEXT[direction, others, first]
        skips = card & self.house.skip[games] != 0
        return np.where(skips, second, first), np.where(skips, first, second), _NEXT[-direction, others, seat]

    def outlook(self, moves: Moves) -> Outlook:
        games, card, suit = moves
        house = _house_of(field[games] for field in self.house)
        hand, plays, keeps = self.hands[games, self.turn[games]], card != 0, (card == 0) & (self.drawn[games] != 0)
        mover, other, before = (self._rival(games * SEATS + seat) for seat in self.rivals(games, card))
        return Outlook(
            house=house,
            card=card,
            keeps=keeps,
            takes=np.maximum(1, self.pending[games]) * (~plays & ~keeps),
            hand=hand ^ card,
            suit=suit,
            rank=np.where(plays, same_rank(card & ~house.wild), self.rank[games]),
            pending=(self.pending[games] + self._draws(games, card)) * plays,
            unseen=house.deck & ~hand & ~self.pile[games],
            stock=self.size[games],
            next_draw=self._next_draw(games),
            rivals=count(self.still_in[games]) - 1,
            mover=mover,
            other=other,
            before=before,
        )

    def _rival(self, index: Array) -> Rival:
        cards = self.beliefs.reshape(-1, CARDS_REMEMBERED)[index, :CARDS_WATCHED].T
        tells = (tell.take(index) for tell in self.tells)
        return Rival(count(self.hands.take(index)), list(cards), *tells)
