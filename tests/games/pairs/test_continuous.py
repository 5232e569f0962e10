"""Continuous Pairs."""

import pytest

from pageone.cpu.strategy import LEVELS
from tests.games.shared.stacked import Table


def continuous(top):
    return Table("pairs", 3, "10 10 10 10 10 / " + top, continuous=True)


def test_whoever_pairs_discards_only_their_own_cards_and_the_turn_passes_on():
    view = continuous("7 3 9 / 5 8 4 3").play("hit hit hit hit").view
    assert (view.stacks, view.scores, view.to_move) == (((7, 4), (), (9, 8)), (0, 3, 0), 2)
    assert (view.point_cards, view.discards) == ((3,), (5, 3))


def test_a_fold_takes_any_card_in_play():
    table = continuous("7 3 9")
    assert table.view.moves == ("hit", "fold:3", "fold:7", "fold:9")
    assert [choice.move for choice in table.scene.buttons[1].choices] == ["fold:3", "fold:7", "fold:9"]
    table.refuses("fold", "names the card")
    table.refuses("fold:4", "No card of that rank")
    assert (table.play("fold:9").view.stacks, table.view.scores) == (((7,), (), ()), (0, 9, 0))


@pytest.mark.parametrize(("card", "stacks"), [(7, ((7,), (), (7,))), (4, ((7,), (), ()))])
def test_a_fold_takes_ones_own_card_of_the_rank_or_else_the_first_to_the_left(card, stacks):
    table = continuous(f"7 3 7 / {card} 6 5").play("hit hit hit fold:7")
    assert tuple(tuple(each for each in stack if each == 7) for stack in table.view.stacks) == stacks


def test_with_no_cards_the_only_move_is_hit():
    table = continuous("7 3 9 / 5 6").play("fold:3 hit hit")
    assert table.view.moves == ("hit",)
    table.refuses("fold:7", "must hit")
    assert {table.choice(level).move for level in LEVELS} == {"hit"}
    assert "only move" in table.hint()


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_folds_a_high_stack_for_the_lowest_card(level):
    table = continuous("2 1 3 / 10 4 5 9 6 6 8 7 7").play("hit " * 9)
    assert table.choice(level).move == "fold:1"
