import pytest

from pageone import GAMES, BadOptions, Match
from pageone.games.judge.view import survival_chances
from tests.games.shared.stacked import Table

# Seat 0, seat 1 and seat 2. The last seat deals, and so starts.
HANDS = ("1 4 5 7 10 10 10", "2 4 5 8 9 10 10", "3 3 6 7 9 10 10")


def judge(players, verdicts, **options):
    deck = " / ".join([*HANDS[:players], verdicts])
    return Table("judge", players, deck, deck, **options)


HARMLESS = "8 8 8 8 9 9 9 9"


def test_seven_cards_each_eight_for_the_judge_and_the_dealer_starts():
    view = judge(3, HARMLESS).view
    assert (view.to_move, view.counts, view.unturned, view.turned) == (2, (7, 7, 7), 8, ())
    assert view.hands == ((), (), (3, 3, 6, 7, 9, 10, 10))


def test_the_first_turn_must_enter_a_card():
    table = judge(3, HARMLESS)
    assert table.view.moves == ("enter:3", "enter:6", "enter:7", "enter:9", "enter:10")
    table.refuses("pass", "must enter")
    table.refuses("enter:1", "not in your hand")


def test_an_entry_holds_one_card_of_a_rank_at_most():
    judge(3, HARMLESS).play("enter:3 enter:1 enter:2").refuses("enter:3", "one card of each rank")


def test_a_pass_is_final_and_the_rest_go_on_until_all_have_passed():
    table = judge(2, HARMLESS).play("enter:2 enter:1 pass enter:4 enter:5")
    assert table.view.to_move == 0
    assert table.play("pass").changes == (10, 2)


def test_with_no_new_rank_you_can_only_pass():
    table = judge(2, HARMLESS).play("enter:2 enter:1 pass enter:4 enter:5 enter:7 enter:10")
    assert table.view.moves == ("pass",)


def test_survivors_of_all_eight_cards_score_their_sums():
    table = judge(3, "6 " + HARMLESS).play("enter:6 enter:7 enter:2 pass pass enter:4 pass")
    assert (table.changes, len(table.ending.turned)) == ((7, 6, 0), 8)
    assert table.notes == ["Safe with 7", "Safe with 2+4", "Out on 6"]


def test_judging_stops_when_one_player_is_left():
    table = judge(2, "9 2 7 " + HARMLESS).play("enter:2 enter:7 pass pass")
    assert (table.changes, table.ending.turned) == ((7, 0), (9, 2))


def test_a_card_puts_everyone_out_at_the_same_moment_and_then_the_same_player_starts_again():
    table = judge(2, "5 " + HARMLESS).play("enter:5 enter:5 pass pass")
    assert (table.changes, table.view.to_move) == ((0, 0), 1)


def test_the_top_scorer_starts_the_next_round():
    assert judge(3, HARMLESS).play("enter:3 enter:1 enter:4 pass pass pass").view.to_move == 1


@pytest.mark.parametrize(("entries", "starter"), [("enter:7 enter:7 enter:2", 2), ("enter:3 enter:5 enter:5", 0)])
def test_of_tied_top_scorers_the_first_from_the_previous_starter_starts(entries, starter):
    assert judge(3, HARMLESS).play(entries + " pass pass pass").view.to_move == starter


def test_the_target_depends_on_the_players_and_can_be_changed():
    assert [GAMES["judge"].settle(players)["target"] for players in range(2, 7)] == [50, 50, 40, 30, 30]
    for target in (9, 201):
        with pytest.raises(BadOptions, match="10–200"):
            Match("judge", options={"target": target})


def test_the_highest_total_at_or_above_the_target_wins():
    table = judge(2, HARMLESS, target=10).play("enter:10 enter:10 pass enter:1 pass")
    assert table.referee.result() == ((1, 2), (11, 10))


def test_reaching_the_target_exactly_wins():
    assert judge(2, HARMLESS, target=10).play("enter:10 enter:1 pass pass").referee.result().places == (2, 1)


def test_a_tie_at_the_top_plays_on():
    table = judge(2, HARMLESS, target=10).play("enter:10 enter:10 pass pass")
    assert (table.view.scores, table.view.round_number) == ((10, 10), 2)


def test_after_100_rounds_scoreless_ones_included_ties_share():
    deck = " / ".join([*HANDS[:2], "5"])
    table = Table("judge", 2, *[deck] * 100).play("enter:5 enter:5 pass pass " * 99)
    assert table.referee.result() is None
    assert table.play("enter:5 enter:5 pass pass").referee.result() == ((1, 1), (0, 0))


def test_the_exact_chances_of_surviving_all_eight():
    assert [round(survival_chances(48)[matching], 4) for matching in (1, 3, 9)] == [0.8333, 0.5712, 0.1630]


def test_each_card_shows_its_chance_of_being_matched():
    hand = judge(2, HARMLESS).scene.hand
    assert [round(1 - card.control.bust, 4) for card in hand[:2]] == [0.8333, 0.5712]
