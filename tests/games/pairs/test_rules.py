import pytest

from pageone.games.pairs.rules import losing_score
from tests.games.shared.stacked import Table

BURNED = "10 10 10 10 10 / "


def pairs(players, top, *later):
    return Table("pairs", players, BURNED + top, *later)


def test_five_cards_are_burned_unseen_and_the_lowest_card_starts():
    view = pairs(3, "7 3 9").view
    assert (view.stacks, view.to_move) == (((7,), (3,), (9,)), 1)
    assert (view.stock, view.burned, view.discards) == (47, 5, ())
    assert view.next_card()[10] == 10


def test_tie_break_cards_join_the_stack_and_one_that_would_pair_is_replaced():
    view = pairs(3, "4 4 9 / 4 8 2").view
    assert (view.stacks, view.discards, view.to_move) == (((4, 8), (4, 2), (9,)), (4,), 1)


def test_a_safe_hit_joins_the_stack_and_play_goes_left():
    view = pairs(3, "7 9 3 / 7").play("hit").view
    assert (view.stacks[2], view.to_move) == ((3, 7), 0)


def test_a_pair_scores_that_one_card_and_ends_the_round():
    table = pairs(2, "3 9 / 8 5 8 / 6 7").play("hit hit hit")
    assert table.changes == (8, 0)
    assert table.notes == ["Paired for 8", "Safe"]
    assert (table.view.stacks, table.view.point_cards) == (((6,), (7,)), (8,))
    assert sorted(table.view.discards) == [3, 5, 8, 9]


def test_folding_takes_the_lowest_card_in_any_stack():
    table = pairs(2, "3 9 / 2 / 6 7").play("hit")
    assert table.scene.buttons[1].price.en == "+2"
    table.play("fold")
    assert (table.changes, table.view.point_cards) == ((0, 2), (2,))
    assert table.notes == ["Safe", "Folded for 2"]


def test_the_deck_carries_on_between_rounds():
    assert pairs(2, "3 9 / 6 7").play("fold").view.stock == 46


def test_an_empty_deck_is_rebuilt_from_the_discards_and_burned_again():
    table = pairs(2, "3 9 / 6 7", "1 2 2 4 4 / 5").play("fold")
    table.state.discards += table.state.stock
    table.state.stock.clear()
    assert table.view.bust_chance(0) == 5 / 52
    view = table.play("hit").view
    assert (view.stacks[0], view.stock, view.burned, view.discards) == ((6, 5), 46, 5, ())


def test_fewer_are_burned_if_five_would_leave_none():
    table = pairs(2, "3 9", "1 2 / 5")
    table.state.stock, table.state.burned, table.state.discards = [], [], [1, 2, 5]
    view = table.play("hit").view
    assert (view.stacks[0], view.burned) == ((3, 5), 2)


def test_with_no_card_to_take_only_folding_is_offered():
    table = pairs(2, "3 9")
    table.state.stock, table.state.burned = [5], []
    assert table.play("hit").view.moves == ("fold",)
    table.refuses("hit", "no card left")


def test_a_tie_that_no_card_can_break_is_decided_by_chance():
    table = pairs(2, "3 9")
    table.state.stock, table.state.burned = [9, 9, 9], []
    table.play("fold")
    assert table.kinds()[-3:] == ["tie", "lot", "start"]


def test_the_losing_score_depends_on_the_players():
    assert [losing_score(players) for players in range(2, 9)] == [31, 21, 16, 13, 11, 11, 11]


@pytest.mark.parametrize(("before", "places"), [(12, None), (13, (4, 1, 1, 3))])
def test_the_first_to_reach_the_limit_loses_and_the_rest_rank_by_fewest_points(before, places):
    table = pairs(4, "3 5 6 7")
    table.state.scores = [before, 2, 2, 9]
    result = table.play("fold").referee.result()
    assert (result and result.places) == places


def test_the_table_shows_the_pair_when_the_round_ends():
    table = pairs(2, "8 9 / 8").play("hit")
    assert [face.mark for face in table.parts.scene(table.ending, table.names).seats[0].cards] == ["bust", "bust"]
