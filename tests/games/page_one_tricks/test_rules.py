"""One test for each rule of the trick-taking game."""

from itertools import pairwise

import pytest

from pageone.games.shared.page_ones.rules import MAX_RESHUFFLES
from tests.games.page_one_tricks.stacked import dealt, stacked


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_four_cards_each_from_52_and_a_joker(players):
    table = dealt(players)
    assert (table.counts, len(table.state.stock)) == ([4] * players, 53 - 4 * players)


def test_the_first_dealer_is_random_and_their_left_leads_any_card():
    tables = [dealt(4, seed) for seed in range(30)]
    assert {table.state.dealer for table in tables} == {0, 1, 2, 3}
    assert all(table.turn == (table.state.dealer + 1) % 4 for table in tables)
    assert all(table.moves == table.hand(table.turn) for table in tables)


def test_each_player_in_turn_follows_suit():
    table = stacked("5H 3C 4C", "2H KH 5S 9D", "7H 6C 7C").play("5H")
    assert (table.turn, table.moves) == (1, {"2H", "KH"})
    assert (table.play("2H").turn, table.moves) == (2, {"7H"})


def test_lacking_the_suit_draw_one_card_at_a_time_until_it_appears_and_play_it():
    table = stacked("5H 3C 4C", "5S 9D", stock="KC QD 2H").play("5H")
    for held in (2, 3, 4):
        assert (table.turn, table.moves, table.counts[1]) == (1, {"draw"}, held)
        table.play("draw")
    assert (table.turn, table.moves) == (1, {"2H"})


def test_the_joker_may_be_played_on_any_trick_and_does_not_forbid_drawing():
    assert stacked("5H 3C 4C", "JK 2H 9D").play("5H").moves == {"JK", "2H"}
    assert stacked("5H 3C 4C", "JK 2S 9D").play("5H").moves == {"JK", "draw"}


def test_the_joker_may_be_played_after_drawing():
    table = stacked("5H 3C 4C", "2S 9D", stock="JK 2H").play("5H draw")
    assert table.moves == {"JK", "draw"}
    assert table.play("draw").moves == {"JK", "2H"}


def test_the_joker_is_forced_only_as_the_sole_move():
    assert stacked("5H", "JK 2S 9D", rest=0).play("5H").moves == {"JK"}


def test_after_a_led_joker_the_second_card_may_be_any_and_sets_the_suit():
    table = stacked("JK 3C 4C", "2S 9D 9H", "AD 7H 7S").play("JK")
    assert table.moves == {"2S", "9D", "9H"}
    assert table.play("9D").moves == {"AD"}
    assert table.play("AD").turn == 0


@pytest.mark.parametrize(
    ("high", "low"), list(pairwise(["JK", *(rank + "H" for rank in ["A", "K", "Q", "J", "10", *"98765432"])]))
)
def test_the_highest_card_takes_the_trick_which_is_set_aside_and_its_player_leads(high, low):
    for winner, cards in enumerate([(high, low), (low, high)]):
        table = stacked(f"{cards[0]} 3C 4C", f"{cards[1]} 3S 4S").play(" ".join(cards))
        assert (table.turn, table.state.trick, table.state.finished) == (winner, [], list(cards))
        assert table.moves == table.hand(winner)


def test_an_empty_stock_is_rebuilt_from_finished_tricks_but_not_the_open_one():
    table = stacked("5H 3C 4C", "5S 9D", rest="pile").play("5H draw")
    assert (len(table.state.stock), table.state.finished, table.state.trick) == (47, [], [(0, "5H")])


def test_as_soon_as_a_seat_has_no_move_the_game_ends_and_the_fewest_cards_win():
    table = stacked("5H 3C 4C 6C", "5S 9D", "", stock="KC", rest=2).play("5H")
    assert table.turn == 1
    assert (table.play("draw").turn, table.state.places) == (None, (1, 1, 3))


@pytest.mark.parametrize(("hand", "moves"), [("5H 3C 4C 6C 7C", "5H draw draw"), ("5H 3C", "5H miss")])
def test_a_game_ends_when_a_31st_reshuffle_would_be_needed(hand, moves):
    table = stacked(hand, "5S", stock="KC", rest="pile")
    table.state.reshuffles = MAX_RESHUFFLES
    assert table.play(moves).turn is None
    assert table.state.places == (2, 1)


def test_the_call_comes_before_the_trick_is_taken():
    table = stacked("KH 3C 4C", "2H 9D").play("KH 2H")
    assert (table.turn, table.moves, len(table.state.trick)) == (1, {"call", "miss"}, 2)
    assert (table.play("call").turn, table.counts) == (0, [2, 1])


@pytest.mark.parametrize("penalty", [2, 3, 5])
def test_a_missed_call_draws_the_penalty_and_the_card_still_counts(penalty):
    table = stacked("2H 3C 4C", "KH 9D", penalty=penalty).play("2H KH miss")
    assert (table.turn, table.counts) == (1, [2, 1 + penalty])


def test_a_penalty_takes_what_there_is_and_never_the_open_trick():
    table = stacked("2H", "KH 9D", stock="KC", rest=0).play("2H KH miss")
    assert (table.turn, table.hand(1)) == (1, {"9D", "KC"})


def test_the_first_player_out_wins_at_once_and_the_rest_rank_by_cards_held():
    table = stacked("KH 3C 4C", "2H", "5S 6S", "7S 8S 9S").play("KH 2H")
    assert (table.turn, table.state.result()) == (None, ((2, 1, 2, 4), (2, 3, 2, 0)))


def test_the_next_game_starts_clean_and_the_deal_moves_left():
    table = stacked("KH 3C 4C", "2H", "5S 6S 7S", games=3).play("KH 2H")
    state = table.state
    assert (state.game_number, state.dealer, table.turn, state.scores) == (2, 0, 1, [1, 2, 0])
    assert (table.counts, state.trick, state.finished, state.top, state.places) == ([4, 4, 4], [], [], "", (0, 0, 0))


@pytest.mark.parametrize(
    ("before", "move", "code"),
    [
        ("", "draw", "can-play"),
        ("", "9D", "not-held"),
        ("", "call", "no-call-owed"),
        ("5H", "9D", "follow-suit"),
        ("5H", "draw", "can-play"),
        ("5H", "pass", "no-pass"),
        ("5H", "2H:S", "unknown"),
        ("5H 2H", "9D", "call-owed"),
    ],
)
def test_an_illegal_move_is_refused_for_the_right_reason(before, move, code):
    table = stacked("5H 3C 4C", "2H 9D").play(before)
    assert move not in table.moves
    assert table.state.why_not(move) == code
