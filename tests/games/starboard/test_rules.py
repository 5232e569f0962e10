from pageone.games.starboard.view import LOCKED, OUT, UNDECIDED
from tests.games.shared.stacked import Table


def starboard(players, *tops, **options):
    """The marker begins at the last seat."""
    return Table("starboard", players, *tops, **options)


def test_everyone_antes_1_and_two_different_ranks_start_the_middle():
    view = starboard(3, "7 7 7 4").view
    assert (view.scores, view.pot, view.middle, view.discards) == ((99, 99, 99), 3, (7, 4), (7, 7))


def test_the_start_marker_begins_by_chance_and_moves_left_each_hand():
    table = starboard(3, "7 4")
    assert table.view.to_move == 2
    assert table.play("lock lock lock").view.to_move == 0


def test_a_safe_hit_costs_1_joins_the_middle_and_leaves_you_undecided():
    view = starboard(3, "7 4 / 9").play("hit").view
    assert (view.scores, view.pot, view.middle) == ((99, 99, 98), 4, (7, 4, 9))
    assert (view.standing, view.to_move) == ((UNDECIDED,) * 3, 0)


def test_a_hit_that_pairs_is_discarded_and_puts_out_only_its_player():
    view = starboard(3, "7 4 / 7").play("lock hit").view
    assert (view.standing, view.middle, view.discards) == ((OUT, UNDECIDED, LOCKED), (7, 4), (7,))


def test_a_safe_hit_puts_every_locked_player_out():
    assert starboard(4, "7 4 / 9").play("lock lock hit").view.standing == (OUT, UNDECIDED, UNDECIDED, OUT)


def test_locking_is_free_and_final():
    table = starboard(4, "7 4 / 7 7").play("lock hit hit")
    assert table.view.scores[3] == 99
    assert table.play("lock").changes == (-2, -2, 2, 2)


def test_the_last_undecided_player_still_chooses_while_a_locked_rival_is_in():
    table = starboard(2, "7 4 / 9").play("lock")
    assert table.view.moves == ("hit", "lock")
    assert table.play("hit").changes == (1, -1)
    assert table.notes == ["Hit −1, Pot +3", "Sunk while locked"]


def test_one_player_left_wins_without_locking():
    assert starboard(2, "7 4 / 7").play("hit").changes == (2, -2)


def test_odd_chips_stay_for_the_next_hand():
    assert starboard(2, "7 4 / 9").play("hit lock lock").view.pot == 1 + 2


def test_odd_chips_at_the_end_go_to_nobody():
    assert starboard(2, "7 4 / 9", hands=1).play("hit lock lock").referee.result() == ((1, 2), (100, 99))


def test_with_9_and_10_in_the_middle_a_hit_busts_17_times_in_53():
    assert starboard(2, "9 10").scene.buttons[0].bust == 17 / 53


def test_discards_count_in_the_odds():
    assert starboard(2, "9 9 10").view.bust_chance() == 16 / 52
