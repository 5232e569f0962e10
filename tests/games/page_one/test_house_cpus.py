"""CPUs, hints, the review's appraisals, the table and secrecy, under families' own rules."""

from itertools import islice

import pytest

from pageone.coach import likely_move
from pageone.cpu.strategy import LEVELS, Estimate, drain
from pageone.engine.record import Record
from pageone.engine.referee import Referee
from pageone.engine.rng import Rng
from pageone.engine.rules import Deal
from pageone.games.page_one import GAME
from pageone.games.shared.page_ones.rules import SET_JOINER
from tests.games.page_one.stacked import asked, stacked
from tests.games.test_every_game import NAMES, assert_well_worded, moves_offered, positions
from tests.secrecy import twins
from tests.test_secrecy import messages, views

PARTS = GAME.load()
EVERYTHING = {
    **dict.fromkeys(("joker", "stack_any", "multiples", "catching", "stop_call", "first_card_acts"), True),
    "packs": 2,
    "joker_count": 2,
    "finish_on_joker": False,
    "scoring": "cards",
    "games": 2,
    "winner_starts": True,
}


def choice(level, view, seed=0, effort=0.05):
    return drain(PARTS.strategies[level](view, Rng(seed), effort))


def justified(view):
    best = choice("hard", view)
    return PARTS.coaching.justify(view, best, likely_move(PARTS, view, best.move), Estimate(0.1, 0))


def share(level, view, move):
    return sum(choice(level, view, seed).move == move for seed in range(200)) / 200


def test_only_under_catching_do_cpus_forget_and_overlook_easy_often_normal_seldom_hard_never():
    table = stacked("3H 9C", "KC 10C", top="5H", catching=True).play("3H")
    for view, slip in ((table.view(), "miss"), (table.play("miss").view(), "overlook")):
        easy, normal, hard = (share(level, view, slip) for level in LEVELS)
        assert easy > 0.2 > normal > hard == 0
    assert share("easy", stacked("3H 9C", "KC 10C", top="5H").play("3H").view(), "miss") == 0


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_declares_dobon_and_plays_a_whole_set(level):
    assert share(level, stacked("7H 9C 9S", "3S 4S", top="5H", dobon=True).play("7H").view(), "dobon") == 1
    view = stacked("7H 7S 7D 9C 4C", "KC 10C 3D 4D", top="5H", multiples=True).view()
    assert choice(level, view).move.count(SET_JOINER) == 2
    assert choice(level, stacked("7H 7S", "KC", top="5H", multiples=True).view()).move == "7H+7S"


def test_a_seat_that_is_asked_ahead_of_its_turn_gets_a_move_and_a_hint():
    for table, words in (
        (stacked("7H 9C 9S", "3S 4S", "7D", top="5H", dobon=True).play("7H"), "adds up to the top card"),
        (stacked("7H 9C", "3S 4S", "7D", top="5H", catching=True).play("7H miss"), "missed the call"),
    ):
        view = table.view(2)._replace(moves=asked(table)[2])
        assert words in PARTS.coaching.explain(choice("hard", view), view, NAMES).en


def test_the_review_sees_that_declining_a_dobon_is_worse():
    view = stacked("7H 9C 9S", "3S 4S", "KD 10D", top="5H", dobon=True).play("7H").view()
    estimates = drain(PARTS.appraise(view, Rng(0), 0.3))
    assert estimates["dobon"].mean == 1 > estimates["decline"].mean + 0.1


@pytest.mark.parametrize("seeds", [range(4, 8), pytest.param(range(8, 40), marks=pytest.mark.slow)])
def test_with_every_rule_at_once_each_moment_has_its_scene_hint_and_appraisal(seeds):
    met = set()

    def draw_the_moment(referee):
        view = referee.view(0)
        assert_well_worded((PARTS.scene(view, NAMES), PARTS.beat(view.history[-1], view, NAMES)))

    for seed in seeds:
        referee = Referee(Deal.checked(GAME, 8 - seed % 7, seed, "dobon", EVERYTHING), draw_the_moment)
        chance = Rng(seed)
        while referee.to_move is not None and len(referee.moves) < 150:
            view = referee.view(referee.to_move)
            sets = {move for move in view.moves if SET_JOINER in move}
            assert set(view.moves) - sets <= moves_offered(PARTS.scene(view, NAMES), referee.asking())
            assert_well_worded(
                [*map(PARTS.name_move, view.moves), PARTS.coaching.explain(justified(view), view, NAMES)]
            )
            if sets or view.phase not in ("playing", "drawn"):
                assert set(drain(PARTS.appraise(view, Rng(0), 0))) == set(view.moves)
                met.add("set" if sets else view.phase)
            referee.play(chance.choice(view.moves))
    assert met >= {"set", "calling", "catching", "declaring"}


@pytest.mark.parametrize("seed", range(3))
def test_with_every_rule_at_once_no_view_or_message_changes_with_two_unseen_cards(seed):
    *_, last = islice(positions(Deal.checked(GAME, 3, seed, "dobon", EVERYTHING)), 50)
    found = list(islice(twins(Record.of(last).first(len(last.moves) - 1), seed, tries=12), 3))
    assert found
    for twin in found:
        before = views(twin.record, seed), messages(twin.record, seed)
        with twin.swapped():
            assert (views(twin.record, seed), messages(twin.record, seed)) == before
