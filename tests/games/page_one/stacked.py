"""Games of Page One that start from cards of a test's choosing."""

import random

from pageone.engine.cards import BIT, bag_of, cards_in, without
from pageone.engine.events import DEAL, Log, Sight
from pageone.engine.rng import Rng
from pageone.games.page_one import GAME
from pageone.games.page_one.rules import State
from tests.games.page_one import probe


class Table:
    """A state of either Page One, with the manners of a referee."""

    def __init__(self, state, check):
        self.state, self._check = state, check

    @property
    def moves(self):
        return set(self.state.legal_moves())

    @property
    def turn(self):
        return self.state.to_move

    @property
    def counts(self):
        return [hand.bit_count() for hand in self.state.hands]

    def hand(self, seat):
        return set(cards_in(self.state.hands[seat]))

    def play(self, moves):
        for move in moves.split():
            assert move in self.moves, f"{move} is not among {self.moves}"
            self.state.play(move)
            self._check(self.state)
        return self

    def view(self, seat=None):
        seat = self.turn if seat is None else seat
        own, moves = frozenset({seat}), self.state.legal_moves() if seat == self.turn else ()
        return self.state.view(Sight(seat, own, self.turn, moves, self.state.log.seen_by(own)))

    def positions(self, seed):
        """Random play to the end of the game, odd moves included, stopping before each move."""
        chance = random.Random(seed)
        while self.turn is not None:
            yield self.view()
            moves = self.state.legal_moves()
            self.state.play("call" if "call" in moves and chance.random() < 0.8 else chance.choice(moves))

    def arrange(self, deck, hands, stock, rest, pile, face_up=()):
        """Seat 0 is to move. The cards not mentioned go to `rest`: under the "stock", into the "pile", or to a seat."""
        state, hands, stock = self.state, [hand.split() for hand in hands], stock.split()[::-1]
        for card in (*(card for hand in hands for card in hand), *stock, *face_up):
            deck = without(deck, BIT[card])
        others = cards_in(deck)
        pile[:] = face_up
        (stock if rest == "stock" else pile if rest == "pile" else hands[rest])[:0] = others
        state.hands, state.stock = [bag_of(hand) for hand in hands], stock
        state.turn, state.dealer, state.log = 0, len(hands) - 1, Log()
        state.log.add(DEAL, state.dealer, amount=1)
        for seat, hand in enumerate(hands):
            state.log.add("hand", seat, tuple(hand), len(hand), secret=True)
        self._check(state)
        return self


class StackedRng(Rng):
    """Shuffles these cards to the top of the stock, the first one uppermost."""

    def __init__(self, cards):
        super().__init__(0)
        self.cards = cards[::-1]

    def shuffle(self, items):
        items[:] = [card for card in items if card not in self.cards] + self.cards


def dealt(players, seed=0, preset=None, rng=None, **options):
    state = State(players, GAME.settle(players, preset, options), rng or Rng(seed), Log())
    state.start()
    return Table(state, probe.check)


def stacked(*hands, top, stock="", rest="stock", preset=None, **options):
    table = dealt(len(hands), preset=preset, **options)
    table.arrange(table.state.house.cards, hands, stock, rest, table.state.discards, [top])
    table.state.log.add("turn-up", cards=(top,))
    return table


def variants():
    """Every preset, and every rule switched alone, as (preset, options)."""
    basic = GAME.preset_options(4)
    switches = [option for option in GAME.options if option.values == (False, True) and option.applies(basic)]
    return [
        *((preset.key, {}) for preset in GAME.presets),
        *(("basic", {option.key: not option.default}) for option in switches),
        ("basic", {"draw_until_playable": True, "finish_on_action": False}),
        ("loaded", {"first_out_ends": True, "stacking": False, "penalty": 3, "hand_size": 4}),
        ("basic", {"wild_rank": None, "draw_two_rank": "K", "skip_rank": "A", "reverse_rank": "2"}),
        ("joker", {"joker_draw": 5, "finish_on_joker": False, "first_card_acts": True}),
        ("joker", {"joker_draw": 0, "first_out_ends": True, "wild_points": 50}),
        ("loaded", {"packs": 2, "joker_count": 2, "stack_any": True, "multiples": True, "catching": True}),
        ("dobon", {"multiples": True, "catching": True, "first_out_ends": False}),
    ]


def asked(table):
    """The seats that are being asked at once, each with its moves."""
    asking = table.state.asking()
    return dict(asking.moves) if asking else {}
