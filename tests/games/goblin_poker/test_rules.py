import pytest

from pageone.games.goblin_poker.view import stack_order
from tests.games.shared.stacked import Table

HANDS = ("1 2 5 7 8 10", "3 4 5 6 9 10", "4 5 6 7 8 9")


def goblins(deck="", *mixes, **options):
    """Each of `mixes` is the order in which one round's pitched cards are dealt."""
    return Table("goblin-poker", 3, " / ".join([*HANDS, deck]), *mixes, **options)


def test_everyone_antes_1_gets_six_cards_and_must_pick_one():
    table = goblins()
    assert (table.view.scores, table.view.pot, table.view.counts) == ((99, 99, 99), 3, (6, 6, 6))
    table.refuses("fold", "First pick")


@pytest.mark.parametrize(("before", "verb"), [("", "pick"), ("pick:1 pick:3 pick:4", "pitch")])
def test_nobody_else_sees_a_pick_or_a_pitch(before, verb):
    one, other = (goblins().play(f"{before} {verb}:{card}").referee for card in (2, 8))
    assert one.view(1) == other.view(1)
    assert one.view(0, frozenset()) == other.view(0, frozenset())


def test_the_picks_begin_the_stacks_and_the_lowest_starts():
    table = goblins().play("pick:8 pick:3 pick:6")
    assert (table.view.stacks, table.view.to_move) == (((8,), (3,), (6,)), 1)
    table.refuses("pick:4", "already been picked")
    table.refuses("pitch:3", "not in your hand")


def test_tie_break_cards_join_the_stack_and_one_that_would_pair_is_replaced():
    view = goblins("5 9 2").play("pick:5 pick:5 pick:6").view
    assert (view.stacks, view.discards, view.to_move) == (((5, 9), (5, 2), (6,)), (5,), 1)


def test_chance_breaks_a_tie_when_the_deck_is_empty():
    table = goblins()
    table.state.stock = []
    assert table.play("pick:5 pick:5 pick:6").kinds()[-2:] == ["lot", "start"]


def test_folding_pays_the_lowest_rank_in_your_own_stack_and_turns_it_over():
    table = goblins().play("pick:2 pick:9 pick:6 pitch:1")
    assert table.scene.buttons[0].price.en == "−9"
    table.play("fold")
    assert (table.view.scores, table.view.pot) == ((99, 90, 99), 12)
    assert [face.card for face in table.scene.seats[1].cards] == [""]


def test_under_the_original_rules_folding_pays_the_lowest_rank_in_any_stack_still_in():
    assert goblins(original=True).play("pick:2 pick:9 pick:6 pitch:1 fold").view.scores[1] == 97
    assert goblins(original=True).play("pick:2 pick:9 pick:6 fold fold").changes[1] == -1 - 6


def test_pitched_cards_are_dealt_from_the_lowest_stack_going_left():
    view = goblins("", "7 10 1").play("pick:8 pick:3 pick:6 pitch:10 pitch:7 pitch:1").view
    assert view.stacks == ((8, 1), (3, 7), (6, 10))


def test_the_lowest_stack_starts_the_next_round():
    assert goblins("", "7 10 1").play("pick:8 pick:3 pick:6 pitch:10 pitch:7 pitch:1").view.to_move == 0


def test_the_lowest_stack_is_found_afresh_before_the_deal():
    view = goblins("", "7 1").play("pick:5 pick:3 pick:6 fold pitch:7 pitch:1").view
    assert view.stacks == ((5, 7), (3,), (6, 1))


def test_whoever_pairs_pays_that_rank_and_leaves():
    view = goblins("", "1 9 10").play("pick:2 pick:9 pick:6 pitch:1 pitch:10 pitch:9").view
    assert (view.scores, view.still_in) == ((99, 90, 99), (True, False, True))


def test_one_player_left_in_mid_round_takes_the_pot():
    table = goblins().play("pick:2 pick:9 pick:6 pitch:1 fold fold")
    assert (table.changes, table.ending.stacks[0]) == ((17, -10, -7), (2,))


def test_one_player_left_in_mid_deal_gets_no_more_cards():
    table = goblins("", "5 10").play("pick:5 pick:9 pick:6 pitch:10 fold pitch:5")
    assert (table.changes, table.ending.stacks[2]) == ((-6, -10, 16), (6,))


def test_after_the_last_hand_card_those_still_in_split_the_pot():
    table = goblins("", "2 4", "5 5", "7 6", "8 9", "10 10").play("pick:1 pick:3 pick:4 pitch:2 pitch:4 fold")
    table.play("pitch:5 pitch:5 pitch:7 pitch:6 pitch:8 pitch:9 pitch:10 pitch:10")
    assert (table.changes, table.ending.pot) == ((2, 2, -5), 1)


def test_the_lowest_stack_has_the_smallest_sum_and_then_the_lowest_cards():
    assert stack_order([4, 5], original=False) < stack_order([1, 9], original=False)
    assert stack_order([9, 1], original=False) < stack_order([4, 6], original=False)


def test_under_the_original_rules_stacks_are_compared_card_by_card_and_a_further_card_is_lower():
    assert stack_order([9, 1], original=True) < stack_order([4, 5], original=True)
    assert stack_order([2, 3, 6], original=True) < stack_order([2, 3], original=True)


def test_the_winner_of_a_tie_break_between_identical_stacks_is_lowest_whatever_its_new_sum():
    table = goblins("10 9", "5 7 4").play("pick:5 pick:4 pick:6 pitch:5 pitch:4 pitch:7")
    assert (table.view.stacks, table.view.to_move) == (((5, 4, 10), (4, 5, 9), (6, 7)), 1)


def test_the_odds_count_your_own_card_coming_back():
    view = goblins().play("pick:1 pick:3 pick:4").view._replace(stacks=((7,), (3,), (4,)))
    assert view.bust_chance(7) - view.bust_chance(8) == pytest.approx(1 / 3)
    assert view.bust_chance(8) == pytest.approx(2 / 3 * 5 / 47)
