"""Training plays its games on a flat record. They must be the games of the rules, seen as the CPU sees them."""

import random
from itertools import chain, islice

import numpy as np
import pytest

from pageone.cpu.strategy import drain
from pageone.engine.cards import BIT, SUIT, SUIT_MASK, mask_of
from pageone.engine.events import Log, Sight
from pageone.engine.rng import Rng
from pageone.games.page_one import GAME
from pageone.games.page_one.cpu import hard, network, policy, simple
from pageone.games.page_one.cpu.features import describe
from pageone.games.page_one.cpu.memory import Memory
from pageone.games.page_one.rules import State
from pageone.tools.training import learning, seat, selfplay, steps, table
from pageone.tools.training.__main__ import SCALE, as_module, compiled_steps
from pageone.tools.training.network import Network


class SortingRng(Rng):
    """A shuffle that depends only on which cards there are, so that both sides get the same stock."""

    def shuffle(self, items):
        cards = sorted(items, key=lambda card: BIT.get(card, card))
        super().shuffle(cards)
        items[:] = cards


def flat(view, move):
    top = simple.card_of(move)
    suit = simple.suit_after(move) if top else view.named or SUIT[view.top]
    return mask_of(simple.cards_of(move)), BIT.get(top, 0), SUIT_MASK[suit]


def side_by_side(monkeypatch, players, options, seed):
    """Plays one random game in the rules and on the record, and gives each position in both forms."""
    state = State(players, options, SortingRng(seed), Log())
    state.start()
    twin, chance = SortingRng(seed), random.Random(seed)
    twin.bits()  # the rules spent this on the dealer
    monkeypatch.setattr(table, "shuffle", twin.shuffle)
    record = np.zeros(1, table.TABLE).view(np.recarray)[0]
    table.set_up(record, players, state.house)
    table.deal(record, state.turn)
    while not state.over:
        turn, legal, own = state.turn, state.legal_moves(), frozenset({state.turn})
        if legal[0] in ("call", "dobon"):
            state.play(legal[0])
            continue
        assert record.turn == turn
        assert record.hands[:players].tolist() == [hand & state.house.deck for hand in state.hands]
        view = state.view(Sight(turn, own, turn, legal, state.log.seen_by(own)))
        moves = np.zeros((seat.MOST_MOVES, 3), int)
        listed = moves[: seat.list_moves(record, moves)].tolist()
        assert sorted(map(tuple, listed)) == sorted(flat(view, move) for move in hard.candidates(view))
        yield view, record
        move = chance.choice(legal)
        state.play(move)
        table.play(record, *flat(view, move))
    assert record.over
    assert record.places[:players].tolist() == state.places


def features(view, record, move):
    return list(chain(*describe(seat.outlook(record, seat.look_around(record), *flat(view, move)))))


def variants():
    for number, preset in enumerate(GAME.presets):
        yield pytest.param(2 + number % 4, preset.key, {}, id=preset.key)
    for number, change in enumerate(learning.CHANGES):
        yield pytest.param(2 + number * 3 % 7, "basic", change, id="+".join(change))


@pytest.mark.parametrize("seeds", [range(1), pytest.param(range(1, 9), marks=pytest.mark.slow)], ids=["one", "more"])
@pytest.mark.parametrize(("players", "preset", "options"), list(variants()))
def test_the_record_follows_the_rules_and_gives_the_policy_the_same_features(
    monkeypatch, players, preset, options, seeds
):
    compared = 0
    for seed in seeds:
        for view, record in islice(
            side_by_side(monkeypatch, players, GAME.settle(players, preset, options), seed), 150
        ):
            if len(view.moves) > 1:
                move = view.moves[compared % len(view.moves)]
                expected = list(chain(*describe(policy.outlook(view, Memory(view), move))))
                assert np.allclose(features(view, record, move), expected)
                assert len(expected) == selfplay.FEATURES
                compared += 1
    assert compared


@pytest.mark.parametrize(("strategy", "score"), [(simple.tips, seat.tips_score), (simple.normal, seat.normal_score)])
@pytest.mark.parametrize("preset", ["basic", "dobon"])
def test_the_fixed_opponents_of_training_are_the_real_ones(monkeypatch, strategy, score, preset):
    for seed in range(3):
        for view, record in side_by_side(monkeypatch, 3, GAME.settle(3, preset), seed):
            scores = {move: score(record, *flat(view, move)[1:]) for move in view.moves if simple.card_of(move)}
            if scores and not simple.routine(view):
                assert scores[drain(strategy(view, Rng(seed), 1)).move] == max(scores.values())


def trained(steps, tables):
    chance, rng = np.random.default_rng(3), Rng(3)
    steps.seed(3)
    learner = Network((selfplay.FEATURES, 8, 4), chance)
    critic = Network((selfplay.FEATURES + seat.PEEKS, 8, 4), chance)
    play = selfplay.SelfPlay([learning.some_table(rng) for _ in range(tables)], steps)
    drain(learning.train(play, learner, critic, 1, chance))
    return learner


def test_training_repeats_from_its_seed_and_the_game_reads_back_what_was_learned(monkeypatch):
    monkeypatch.setattr(selfplay, "STEPS_A_ROUND", 8)
    first, again = trained(steps, 2), trained(steps, 2)
    assert as_module(first, "") == as_module(again, "")
    first.weights[-1] *= 100  # so that the ratings stand well clear of the rounding
    written = {}
    exec(as_module(first, ""), written)
    inputs = np.random.default_rng(0).random((20, selfplay.FEATURES), np.float32)
    learned, read = first.forward(inputs), network.Network(written["LAYERS"], SCALE)
    assert np.ptp(learned) > 1
    assert np.allclose([read.output(row.tolist()) for row in inputs], learned, atol=0.05 * np.ptp(learned))


@pytest.mark.slow
def test_the_compiled_steps_see_and_do_the_same():
    offers = []
    for way in (steps, compiled_steps()):
        way.seed(5)
        rng = Rng(5)
        play = selfplay.SelfPlay([learning.some_table(rng) for _ in range(30)], way)
        learner = Network((selfplay.FEATURES, 8, 4), np.random.default_rng(5))
        offers.append((play.measure(learner, 1), play.games))
    assert offers[0] == offers[1]
