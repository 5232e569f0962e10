import pytest

from pageone.games.blackstone.view import hit_odds
from tests.games.shared.stacked import Table


def blackstone(players, *tops, **options):
    return Table("blackstone", players, *tops, **options)


def test_antes_stay_outside_the_pot_and_count_in_the_score():
    table = blackstone(3, "7 3 9")
    assert (table.view.antes, table.view.pot, table.view.scores) == ((5, 5, 5), 0, (100, 100, 100))
    assert [seat.chips for seat in table.scene.seats] == [95, 95, 95]


def test_the_lowest_starts_and_all_cards_but_10s_go_to_the_middle():
    view = blackstone(3, "10 9 3").view
    assert (view.to_move, view.fronts, view.middle) == (2, ((10,), (), ()), (9, 3))


def test_pairs_in_the_tie_break_are_harmless_and_go_to_the_middle():
    view = blackstone(2, "4 4 / 6 4").view
    assert (view.to_move, sorted(view.middle), view.still_in) == (1, [4, 4, 4, 6], (True, True))


def test_spare_10s_from_the_tie_break_are_shuffled_back():
    view = blackstone(2, "10 10 / 10 10 / 10 2").view
    assert (view.fronts, view.middle, view.stock, view.stones_left) == (((10,), (10,)), (2,), 52, 8)


def test_a_hit_is_at_least_1_and_at_least_the_last_number_declared():
    table = blackstone(2, "3 9 / 4 5 6")
    assert table.view.moves == (*(f"hit:{count}" for count in range(1, 54)), "fold")
    table.refuses("hit:0", "from 1 to 53")
    table.play("hit:3")
    for move in ("hit:2", "hit:51", "hit:03", "hit"):
        table.refuses(move, "from 3 to 50")


def test_the_minimum_starts_again_with_each_hand():
    assert blackstone(2, "3 9 / 4 5 6", "3 9").play("hit:3 fold").view.minimum == 1


def test_a_first_10_stays_in_front_and_other_ranks_go_to_the_middle():
    view = blackstone(2, "3 9 / 9 10 5").play("hit:3").view
    assert (view.fronts, view.middle, view.to_move) == (((10,), ()), (3, 9, 9, 5), 1)


def test_a_second_10_stops_the_turning_and_costs_the_ante_and_a_chip_a_middle_card():
    table = blackstone(3, "3 8 9 / 10 4 10 5").play("hit:6")
    assert table.ending.middle == (3, 8, 9, 4)
    assert (table.changes, table.view.pot) == ((-9, 4, 4), 1)
    assert table.notes == ["Two 10s −9", "Pot +4", "Pot +4"]


def test_the_cards_of_a_hit_are_shown_one_at_a_time():
    table = blackstone(2, "3 9 / 4 5 6").play("hit:3")
    assert [(len(view.middle), view.to_turn) for view in table.moments[-4:]] == [(2, 3), (3, 2), (4, 1), (5, 0)]


def test_folding_costs_the_ante_and_half_the_middle_rounded_up():
    table = blackstone(3, "3 8 9")
    assert table.scene.buttons[2].price.en == "−7"
    view = table.play("fold").view
    assert (view.scores, view.pot, view.to_move) == ((93, 100, 100), 7, 1)


def test_a_folded_10_stays_out_of_the_deck_and_its_seat_is_skipped():
    view = blackstone(3, "3 10 9 / 4 5 6").play("hit:1 fold hit:1 hit:1").view
    assert (view.fronts[1], view.stones_left, view.to_move) == ((10,), 9, 2)


def test_those_who_folded_get_no_share():
    assert blackstone(3, "3 8 9 / 10 10").play("fold hit:2").changes == (-7, -8, 15)


def test_the_last_player_in_wins_the_pot():
    table = blackstone(3, "3 8 9", hands=1).play("fold fold")
    assert table.referee.result() == ((2, 2, 1), (93, 93, 114))


def test_if_the_minimum_is_above_the_deck_the_only_hit_is_the_whole_deck():
    plain_cards = " ".join(str(rank) for rank in range(2, 9) for _ in range(rank))
    table = blackstone(2, "1 9 / " + plain_cards).play("hit:30")
    assert table.view.moves == ("hit:23", "fold")
    assert table.view.bust_chance(1, 23) == pytest.approx(1)


@pytest.mark.parametrize(
    ("stones", "holding", "chances"),
    [(10, False, [0, 0.0327, 0.0877, 0.2345]), (9, True, [0.1698, 0.3135, 0.4346, 0.6216])],
)
def test_the_exact_chances_of_busting_on_1_2_3_and_5_cards(stones, holding, chances):
    assert [round(hit_odds(53, stones, holding, count).bust, 4) for count in (1, 2, 3, 5)] == chances


def test_the_picker_shows_the_chance_of_each_hit():
    choices = blackstone(2, "3 9").scene.buttons[1].choices
    assert [round(choice.bust, 4) for choice in choices[:3]] == [0, 0.0327, 0.0877]
