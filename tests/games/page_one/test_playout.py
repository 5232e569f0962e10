"""The fast loop must play exactly the game that the rules play."""

import copy
from collections import namedtuple
from itertools import islice
from random import Random

import pytest

from pageone import GAMES
from pageone.engine.cards import BIT
from pageone.engine.events import MUTED
from pageone.games.page_one.cpu.by_the_rules import by_habit, imagined
from pageone.games.page_one.cpu.playout import Playout, fast_rules_support
from pageone.games.page_one.house import house_rules
from pageone.games.shared.page_ones.hidden import shuffled
from pageone.games.shared.page_ones.rules import MAX_RESHUFFLES
from tests.games.page_one.stacked import dealt, variants


class PlayoutRng:
    """Shuffles as a playout with the same seed does."""

    def __init__(self, seed):
        self.chance = Random(seed).random

    def shuffle(self, cards):
        cards[:] = shuffled(cards, self.chance)


def twin_of(state, seed):
    twin = copy.deepcopy(
        state, {id(state.log): MUTED, id(getattr(state, "house", None)): getattr(state, "house", None)}
    )
    twin.rng = PlayoutRng(seed)
    return twin


def played_out(state, move):
    state.play(move)
    while not state.over:
        state.play(by_habit(state))
    return state


def assert_agree(table, view):
    for move in view.moves:
        hands = table.state.hands.copy()
        if fast_rules_support(view.house):
            places, _ = Playout(view, Random(7).random).run(hands, [BIT[card] for card in table.state.stock], move)
        else:
            places = played_out(imagined(view, hands, table.state.stock.copy(), Random(7).random), move).places
        twin = played_out(twin_of(table.state, 7), move)
        assert (places, hands) == (twin.places, twin.hands), (view, move)


@pytest.mark.parametrize(("preset", "options"), variants())
@pytest.mark.parametrize("players", [2, 3, 5])
def test_a_playout_ends_as_the_rules_do_after_any_move(preset, options, players):
    table = dealt(players, seed=players, preset=preset, **options)
    for number, view in enumerate(islice(table.positions(1), 150)):
        if number % 10 == 0 or {"call", "pass", "catch", "dobon"} & set(view.moves):
            assert_agree(table, view)


@pytest.mark.parametrize("preset", ["loaded", "crazy-eights", "mau-mau"])
def test_a_playout_ends_as_the_rules_do_at_the_limit_of_reshuffles(preset):
    table = dealt(5, seed=1, preset=preset)
    table.state.reshuffles = MAX_RESHUFFLES
    for view in table.positions(1):
        assert_agree(table, view)


@pytest.mark.slow
@pytest.mark.parametrize(("preset", "options"), variants())
def test_a_playout_ends_as_the_rules_do_from_every_position(preset, options):
    for seed in range(4):
        table = dealt(2 + seed, seed=seed, preset=preset, **options)
        for view in islice(table.positions(seed), 150):
            assert_agree(table, view)


@pytest.mark.parametrize("value", [False, True])
def test_the_fast_rules_stand_aside_for_a_rule_that_they_do_not_list(value):
    basic = house_rules(2, GAMES["page-one"].settle(2))
    with_a_new_rule = namedtuple("Later", [*basic._fields, "new_rule"])(*basic, value)
    assert fast_rules_support(basic)
    assert not fast_rules_support(with_a_new_rule)
