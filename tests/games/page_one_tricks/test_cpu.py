"""The CPUs of the trick-taking game, their playouts and their hints."""

from collections import defaultdict
from itertools import islice
from random import Random
from statistics import mean

import pytest

from pageone.app.skill.decisions import Grade
from pageone.cpu.strategy import Choice, drain
from pageone.engine import Deal
from pageone.engine.cards import BIT, SUIT_MASK, mask_of
from pageone.engine.events import Sight
from pageone.engine.rng import Rng
from pageone.games.page_one_tricks import GAME
from pageone.games.page_one_tricks.cpu import STRATEGIES, appraise
from pageone.games.page_one_tricks.hints import explain, facts_for
from pageone.games.page_one_tricks.memory import remember, unseen
from pageone.games.page_one_tricks.playout import play_out
from pageone.games.page_one_tricks.prospects import expected_standing
from pageone.games.page_one_tricks.text import HINTS
from pageone.games.shared.page_ones.rules import MAX_RESHUFFLES
from pageone.text import plain
from pageone.tools import arena
from tests.benchmarks.accuracy import decisions_in
from tests.games.page_one.test_memory import can_be_matched
from tests.games.page_one.test_playout import twin_of
from tests.games.page_one_tricks.stacked import dealt, stacked

NAMES = [plain(name) for name in "ABC"]
LEADER, THIRD = "7H 3C 4C", "5S 6S 7S"


def choice_of(level, view, effort=0):
    return drain(STRATEGIES[level](view, Rng(1), effort))


@pytest.mark.parametrize(
    ("hands", "before", "move"),
    [
        ((LEADER, "2H 9H KH"), "7H", "9H"),
        ((LEADER, "2H 9H KH", THIRD), "7H", "KH"),
        ((LEADER, "2H 6H 9D"), "7H", "2H"),
        ((LEADER, "JK 9H 9D"), "7H", "9H"),
        ((LEADER, "JK 9S 9D"), "7H", "JK"),
    ],
)
def test_normal_wins_cheaply_loses_low_and_saves_the_joker_for_a_void(hands, before, move):
    assert choice_of("normal", stacked(*hands).play(before).view()).move == move


@pytest.mark.parametrize("players", [2, 3, 5])
@pytest.mark.parametrize("reshuffles", [0, MAX_RESHUFFLES - 1])
def test_a_playout_ends_as_the_rules_do_after_any_move(players, reshuffles):
    table = dealt(players, seed=players + reshuffles, penalty=3)
    table.state.reshuffles = reshuffles
    for number, view in enumerate(islice(table.positions(1), 160)):
        for move in view.moves if number % 8 == 0 or view.calling else ():
            hands, twin = table.state.hands.copy(), twin_of(table.state, 7)
            play_out(view, hands, [BIT[card] for card in table.state.stock], move, Random(7).random)
            twin.play(move)
            while not twin.over:
                sight = Sight(twin.turn, frozenset({twin.turn}), twin.turn, twin.legal_moves())
                twin.play(choice_of("normal", twin.view(sight)).move)
            assert hands == twin.hands


def test_a_short_playout_stops_after_its_tricks_and_names_the_leader():
    table = stacked("7H 3C 4C 5C", "9H 5D 6C 7D")
    hands = table.state.hands.copy()
    assert play_out(table.view(), hands, [], "7H", Random(1).random, tricks=1) == (2, 1)
    assert hands == table.play("7H 9H").state.hands


@pytest.mark.parametrize("players", [2, 4, 6])
def test_the_expected_standing_is_near_the_standing_that_normal_cpus_reach(players):
    reached = defaultdict(list)
    for seed in range(1500):
        table = dealt(players, seed=seed)
        view, hands = table.view(), table.state.hands.copy()
        expected = expected_standing(hands, view.seat, 0)
        play_out(view, hands, [BIT[card] for card in table.state.stock], "", Random(seed).random)
        counts = [hand.bit_count() for hand in hands]
        ahead = mean((counts[0] < count) + (counts[0] == count) / 2 for count in counts[1:])
        reached[expected > 0.5].append((expected, ahead))
    worse, better = ([mean(column) for column in zip(*reached[is_ahead], strict=True)] for is_ahead in (False, True))
    assert (worse[0], better[0]) == pytest.approx((worse[1], better[1]), abs=0.06)
    assert better[1] > worse[1] + 0.1


def test_the_coach_finds_the_hard_cpus_moves_accurate():
    deals = (Deal.checked(GAME, 2, seed, None, None) for seed in range(2))
    made = [decision for deal in deals for decision in decisions_in(deal, STRATEGIES["hard"])[0]]
    assert Grade.of(GAME.load(), made).accuracy > 0.93


@pytest.mark.parametrize("players", [2, 5])
def test_beliefs_never_rule_out_the_true_hands_and_imagined_deals_fit_the_view(players):
    table = dealt(players, seed=4)
    for view in islice(table.positions(4), 300):
        hidden = remember(view).hidden
        assert all(can_be_matched(table.hand(seat), masks) for seat, masks in enumerate(hidden.hands))
        hands, stock = next(hidden.deals(view.seat, mask_of(view.hand), unseen(view), Random(1).random))
        assert tuple(hand.bit_count() for hand in hands) == view.counts
        assert sum(hands) + sum(stock) == unseen(view) | mask_of(view.hand)


def test_a_player_who_drew_for_a_suit_is_known_to_hold_none():
    view = stacked("KH 3C 4C", "5S 9D", stock="QC 2H").play("KH draw draw 2H").view()
    assert [mask & SUIT_MASK["H"] for mask in remember(view).hidden.hands[1]] == [0, 0, 0]


def test_the_joker_is_said_to_win_the_game_only_if_nobody_can_go_out_first():
    assert choice_of("hard", stacked("JK 3C", "5S 9D").view())[:2] == ("JK", "joker-out")
    assert choice_of("hard", stacked("JK 3C 4C", "5S 9D").view()).reason != "joker-out"
    assert choice_of("hard", stacked("JK 3C", "5S").view(), effort=0.2).move == "3C"


def test_appraisal_sees_a_won_game_and_a_lost_one():
    assert drain(appraise(stacked("JK 3C", "5S 9D").view(), Rng(1), 0.02))["JK"].mean == 1
    assert drain(appraise(stacked("JK 3C", "5S").view(), Rng(1), 0.02))["JK"].mean == 0


def following(hand, *later):
    return stacked(LEADER, hand, *later).play("7H")


DREW_FOR_HEARTS = stacked("KH 4H 4C", "5S 9D", stock="QC 2H").play("KH draw draw 2H")
HELD_A_HEART = stacked("KH 4H 4C", "5S 9D 2H").play("KH 2H")


# reason: (where it is true, move, other move, its facts, a near miss with the same two moves)
CASES = {
    "save-joker": (following("JK 9H 9D"), "9H", "JK", {}, None),
    "no-draw": (following("JK 9S 9D"), "JK", "draw", {}, None),
    "takes": (following("2H 9H 9D"), "9H", "2H", {}, following("2H 9H 9D", THIRD)),
    "ahead": (following("2H 9H 9D", THIRD), "9H", "2H", {}, stacked("KH 3C 4C", "2H 9H 9D", THIRD).play("KH")),
    "cannot-win": (following("2H 6H 9D"), "2H", "6H", {"other": "6H"}, stacked("5H 3C 4C", "2H 6H 9D").play("5H")),
    "enough": (following("9H KH 9D"), "9H", "KH", {"other": "KH"}, following("9H KH 9D", THIRD)),
    "highest": (stacked("KH AH 3C", THIRD), "KH", "3C", {"suit": "H"}, stacked("KH QH 3C", THIRD)),
    "lacks": (DREW_FOR_HEARTS, "4H", "4C", {"seat": 1, "suit": "H"}, HELD_A_HEART),
    "long-suit": (stacked("4H 6H 3C", THIRD), "6H", "3C", {"suit": "H", "n": 2}, stacked("4C 6H 3C", THIRD)),
}


@pytest.mark.parametrize("reason", CASES)
def test_a_reason_is_given_where_it_is_true_and_favours_the_move(reason):
    table, move, other, expected, near_miss = CASES[reason]
    assert {move, other} <= table.moves
    assert dict(facts_for(table.view(), move, other))[reason] == expected
    assert reason not in dict(facts_for(table.view(), other, move))
    assert near_miss is None or reason not in dict(facts_for(near_miss.view(), move, other))
    assert all("{" not in words for words in explain(Choice(move, reason, expected), table.view(), NAMES))


def test_every_sentence_has_its_test():
    assert set(HINTS) == {*CASES, "joker-out"}


@pytest.mark.slow
def test_normal_wins_more_than_easy():
    contest = arena.Contest(GAME.id, ("normal", "easy"), GAME.settle(2), seed=1, effort=0)
    wins = arena.summarize(contest, list(arena.play_deals(contest, 200, 1)))["entrants"]["normal"]["wins"]
    assert wins["mean"] - wins["interval"] > 0.5
