"""Training plays its games on arrays. They must be the games of the rules, seen as the CPU sees them."""

import random
from itertools import islice

import numpy as np
import pytest

from pageone.engine.cards import BIT, SUIT_MASK
from pageone.engine.events import Log, Sight
from pageone.engine.rng import Rng
from pageone.engine.thinking import drain
from pageone.games.page_one import GAME
from pageone.games.page_one.cpu import policy, simple, weights
from pageone.games.page_one.cpu.features import describe
from pageone.games.page_one.cpu.memory import Memory
from pageone.games.page_one.rules import State
from pageone.tools.training import learning, selfplay
from pageone.tools.training.__main__ import as_module
from pageone.tools.training.tables import CARDS_REMEMBERED, Setup, Tables

THE_GAME = np.arange(1)


class SortingRng(Rng):
    """A shuffle that depends only on which cards there are, so that both sides get the same stock."""

    def shuffle(self, items):
        items[:] = sorted(items, key=lambda card: BIT.get(card, card))
        super().shuffle(items)


def side_by_side(players, options, seed):
    """Plays one random game in the rules and on the arrays, and gives each position with its moves in both forms."""
    state = State(players, options, SortingRng(seed), Log())
    state.start()
    twin, chance = SortingRng(seed), random.Random(seed)
    twin.bits()  # the rules spent this on the dealer
    tables = Tables([Setup(players, state.house)], np.array([state.turn]), twin.shuffle)
    while not state.over and state.reshuffles < 20:
        seat, legal = state.turn, state.legal_moves()
        if "call" in legal:
            state.play("call")
            continue
        assert tables.turn[0] == seat
        assert tables.hands[0, :players].tolist() == state.hands
        moves = tables.legal_moves(THE_GAME)
        rows = {
            (card, suit if card & state.house.wild else 0): row
            for row, (_, card, suit) in enumerate(zip(*moves, strict=True))
        }
        assert len(rows) == len(legal)
        order = [rows[BIT.get(card, 0), SUIT_MASK.get(suit, 0)] for card, _, suit in (m.partition(":") for m in legal)]
        moves, own = moves.only(order), frozenset({seat})
        yield state.view(Sight(seat, own, seat, legal, state.log.seen_by(own))), tables, moves
        row = chance.randrange(len(legal))
        state.play(legal[row])
        tables.play(moves.only([row]))
    if state.over:
        assert tables.over[0]
        assert tables.places[0, :players].tolist() == state.places


def variants():
    for number, preset in enumerate(learning.PRESETS):
        yield pytest.param(2 + number % 4, preset, {}, id=preset)
    for number, key in enumerate(learning.SWITCHES):
        yield pytest.param(2 + number % 3, "basic", {key: not GAME.option(key).default}, id=key)


@pytest.mark.parametrize(("players", "preset", "options"), list(variants()))
def test_the_arrays_follow_the_rules_and_give_the_policy_the_same_features(players, preset, options):
    compared = 0
    for seed in range(2):
        forgetful = False
        for view, tables, moves in islice(side_by_side(players, GAME.settle(players, preset, options), seed), 200):
            forgetful |= max(view.counts) >= CARDS_REMEMBERED
            if len(view.moves) > 1 and not forgetful:
                memory = Memory(view)
                expected = [describe(policy.outlook(view, memory, move), int.bit_count) for move in view.moves]
                assert np.allclose(selfplay.inputs_for(tables, moves)[: -selfplay.PEEKS].T, expected, atol=1e-4)
                compared += 1
    assert compared > 5


def test_a_stock_of_nothing_but_action_cards_is_turned_up_as_it_lies():
    setup = learning.setup(5, "mau-mau")

    def action_cards_last(stock):
        stock[:] = sorted(stock, key=lambda card: not card & setup.house.action)

    tables = Tables([setup], THE_GAME * 0, action_cards_last)
    assert tables.top[0] & setup.house.action
    assert tables.buried[0] == 0


def test_the_tips_opponent_of_training_is_the_yardstick():
    for seed in range(3):
        for view, tables, moves in side_by_side(3, GAME.settle(3), seed):
            scores = selfplay.yardstick_scores(tables, moves, np.array(selfplay.TIPS))
            choice = drain(simple.tips(view, Rng(seed), 1))
            assert scores[view.moves.index(choice.move)] == scores.max()


def test_training_repeats_from_its_seed_and_the_game_reads_back_what_was_learned(monkeypatch):
    first, again = (drain(learning.train(rounds=1, games=20, seed=3)) for _ in range(2))
    assert as_module(first, "") == as_module(again, "")
    first.weights[-1] *= 100  # so that the ratings stand well clear of the rounding
    written = {}
    exec(as_module(first, ""), written)
    monkeypatch.setattr(weights, "LAYERS", written["LAYERS"])
    monkeypatch.setattr(policy, "_layers", policy._layers.__wrapped__)
    view, tables, moves = next(p for p in side_by_side(2, GAME.settle(2), 0) if len(p[0].moves) > 2)
    learned = first.forward(selfplay.inputs_for(tables, moves)[: -selfplay.PEEKS]) - first.biases[-1][0]
    read = [policy.rate(view, Memory(view), move) / weights.STANDING_PER_UNIT for move in view.moves]
    assert np.ptp(learned) > 0.5
    assert np.allclose(read, learned, atol=0.1)
