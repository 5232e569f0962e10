"""The fast loop must play exactly the game that the rules play."""

import copy
from itertools import islice
from random import Random

import pytest

from pageone.engine.cards import BIT, SUIT_MASK, cards_in, mask_of
from pageone.engine.events import MUTED
from pageone.engine.seats import next_seat
from pageone.games.page_one.cpu.playout import Playout, habit, longest_suit
from pageone.games.shared.page_ones.hidden import shuffled
from pageone.games.shared.page_ones.reshuffles import MAX_RESHUFFLES
from tests.games.page_one.stacked import dealt, variants

SUIT_OF = {mask: suit for suit, mask in SUIT_MASK.items()}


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


def by_habit(state):
    moves, house, hand = state.legal_moves(), state.house, state.hands[state.turn]
    cards = mask_of(card for move in moves if (card := move.partition(":")[0]) in BIT)
    if not cards:
        return moves[0]
    urgent = state.hands[next_seat(state.turn, state.hands, state.direction)].bit_count() <= 2
    (card,) = cards_in(habit(hand, cards, house.wild, house.draw_two | house.draw_three | house.skip, urgent))
    return f"{card}:{SUIT_OF[longest_suit(hand & ~house.wild, -1)]}" if BIT[card] & house.wild else card


def assert_agree(table, view):
    for move in view.moves:
        hands = table.state.hands.copy()
        places, _ = Playout(view, Random(7).random).run(hands, [BIT[card] for card in table.state.stock], move)
        twin = twin_of(table.state, 7)
        twin.play(move)
        while not twin.over:
            twin.play(by_habit(twin))
        assert (places, hands) == (twin.places, twin.hands), (view, move)


@pytest.mark.parametrize(("preset", "options"), variants())
@pytest.mark.parametrize("players", [2, 3, 5])
def test_a_playout_ends_as_the_rules_do_after_any_move(preset, options, players):
    table = dealt(players, seed=players, preset=preset, **options)
    for number, view in enumerate(islice(table.positions(1), 150)):
        if number % 10 == 0 or {"call", "pass"} & set(view.moves):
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
