"""One test for each rule of the matching game."""

from itertools import combinations

import pytest

from pageone import BadOptions, IllegalMove, Match
from pageone.engine.cards import CARDS, cards_in
from pageone.games.page_one import GAME
from pageone.games.shared.page_ones.rules import MAX_RESHUFFLES
from tests.games.page_one.stacked import StackedRng, dealt, stacked


def naming(card):
    return {f"{card}:{suit}" for suit in "SHDC"}


# The deal


@pytest.mark.parametrize(("players", "cards"), [(2, 7), (3, 5), (4, 5), (5, 5)])
def test_five_cards_each_and_seven_with_two_players(players, cards):
    table = dealt(players)
    assert table.counts == [cards] * players
    assert len(table.state.stock) == 52 - players * cards - 1


def test_hand_size_deck_and_joker_change_the_deal():
    table = dealt(2, preset="mau-mau", hand_size=4, joker=True)
    assert table.counts == [4, 4]
    assert {card[:-1] for card in cards_in(table.state.house.deck)} == {"A", "7", "8", "9", "10", "J", "Q", "K"}
    assert len(table.state.stock) == 33 - 8 - 1


def test_an_action_card_turned_up_goes_under_the_stock():
    hands = ["3S", "4S", "5S", "6S", "3D", "4D", "5D", "6D"]
    state = dealt(2, rng=StackedRng([*hands, "2H", "8H", "JH", "QH", "JK", "5H"]), hand_size=4, joker=True).state
    assert state.discards == ["5H"]
    assert state.stock[:5] == ["JK", "QH", "JH", "8H", "2H"]


def test_only_ranks_with_an_effect_in_force_are_action_cards():
    hands = ["3S", "4S", "5S", "6S", "3D", "4D", "5D", "6D"]
    assert dealt(2, preset="crazy-eights", rng=StackedRng([*hands, "8H", "2H"]), hand_size=4).state.discards == ["2H"]


@pytest.mark.parametrize("first", ["7H", "8H", "JH", "JK"])
def test_if_the_stock_holds_only_action_cards_the_first_stays_with_no_effect(first):
    stock = list(dict.fromkeys([first, "JK", "7S", "7C"]))[:3]
    hands = [card for card in cards_in(dealt(2, preset="mau-mau").state.house.deck) if card not in stock]
    table = dealt(5, preset="mau-mau", rng=StackedRng(hands + stock), hand_size=6, joker=True)
    state = table.state
    assert (state.discards, state.pending, state.named, table.turn) == ([first], 0, "", (state.dealer + 1) % 5)
    if first == "JK":
        assert {move.partition(":")[0] for move in table.moves} == {"draw", *table.hand(table.turn)}


def test_the_first_dealer_is_random_and_their_left_starts_clockwise():
    states = [dealt(4, seed).state for seed in range(30)]
    assert {state.dealer for state in states} == {0, 1, 2, 3}
    assert all((state.turn, state.direction) == ((state.dealer + 1) % 4, 1) for state in states)


# A turn


def test_play_a_card_of_the_same_suit_or_rank_or_a_wild_card():
    assert stacked("3H 5S 8C 9D", "4D 6D", top="5H").moves == {"3H", "5S", *naming("8C")}


def test_with_no_playable_card_draw_one():
    table = stacked("3S 9D", "4D 6D", top="5H", stock="KC")
    assert table.moves == {"draw"}
    assert table.play("draw").hand(0) == {"3S", "9D", "KC"}


@pytest.mark.parametrize("card", ["3H", "5S", "8C"])
def test_holding_any_playable_card_forbids_drawing(card):
    assert "draw" not in stacked(f"{card} 9D", "4D 6D", top="5H").moves


@pytest.mark.parametrize(("drawn", "plays"), [("KC", set()), ("KH", {"KH"}), ("8C", naming("8C"))])
def test_after_a_draw_the_same_seat_may_keep_or_play_that_card(drawn, plays):
    table = stacked("3S 9D", "4D 6D", top="5H", stock=drawn).play("draw")
    assert (table.turn, table.moves) == (0, {"keep", *plays})
    assert table.play("keep").turn == 1


def test_nobody_learns_whether_a_drawn_card_was_playable():
    fits, does_not = (stacked("3S 9D", "4D 6D", top="5H", stock=card).play("draw") for card in ("KH", "KC"))
    assert fits.view(1) == does_not.view(1)
    assert fits.play("keep").view(1) == does_not.play("keep").view(1)


def test_an_empty_stock_is_rebuilt_from_the_discards_except_the_top_card():
    table = stacked("3S 9D", "4D 6D", top="5H", rest="pile").play("draw")
    assert (table.state.discards, len(table.state.stock), table.counts) == (["5H"], 46, [3, 2])


def test_the_stock_is_rebuilt_in_mid_penalty():
    table = stacked("2H 9D 9C", "4D 6D", top="5H", stock="KC", rest="pile").play("2H draw")
    assert (table.counts, table.state.discards) == ([2, 4], ["2H"])
    assert "KC" in table.hand(1)


def test_with_too_few_cards_take_what_there_is_and_the_rest_lapses():
    table = stacked("2H", "4D 6D", top="5H", rest=0).play("2H draw")
    assert (table.hand(1), table.state.pending, table.turn) == ({"4D", "6D", "5H"}, 0, 0)


def test_with_nothing_to_play_and_nothing_to_draw_pass():
    table = stacked("3S 9D", "", top="5H", rest=1)
    assert table.moves == {"pass"}
    assert table.play("pass").turn == 1


def test_a_penalty_is_taken_with_draw_even_when_there_is_nothing_to_take():
    table = stacked("2H 9D", "4D 6D", "", top="5H", rest=2).play("2H miss")
    assert (table.state.stock, table.state.discards, table.moves) == ([], ["2H"], {"draw"})
    assert (table.play("draw").counts[1], table.turn) == (2, 2)


# Action cards


def test_a_2_makes_the_next_player_draw_two_and_lose_the_turn():
    table = stacked("2H 9D 9C", "4H 6D", "4C 6C", top="5H", stock="KH QH").play("2H")
    assert table.moves == {"draw"}
    assert (table.play("draw").counts, table.turn) == ([2, 4, 2], 2)


def test_answering_a_2_is_optional_and_nothing_but_a_2_answers_it():
    table = stacked("2H 9D 9C", "2S 8H JK 3H", top="5H", preset="loaded").play("2H")
    assert table.moves == {"2S", "draw"}


@pytest.mark.parametrize("twos", [1, 2, 3, 4])
def test_stacked_2s_pass_on_the_sum_which_is_drawn_exactly_once(twos):
    hands = ["2H 3S 4S", "2S 3D 4D", "2D 3C 4C", "2C 6S 7S", "6D 7D 9D"]
    table = stacked(*hands, top="5H").play(" ".join(hand[:2] for hand in hands[:twos]) + " draw")
    assert table.counts[twos] == 3 + 2 * twos
    assert (table.state.pending, table.turn) == (0, (twos + 1) % 5)


def test_once_drawn_a_2_is_spent_and_is_followed_like_any_card():
    table = stacked("2H 9D 9C", "4D 6D", "4H 2C 6C 8S", top="5H").play("2H draw")
    assert table.moves == {"4H", "2C", *naming("8S")}
    assert table.play("2C").state.pending == 2


def test_an_8_names_a_suit_and_the_next_card_is_of_that_suit_or_wild():
    assert stacked("8S 9D 9C", "4S 6D 4H 8C", top="5H").play("8S:D").moves == {"6D", *naming("8C")}


def test_the_named_suit_lasts_through_draws_and_reshuffles_and_never_changes_the_card():
    table = stacked("8S 9H 9S", "4S 6D", top="5C", rest="pile").play("8S:H draw keep")
    assert (table.state.reshuffles, table.view().top, table.view().named, table.moves) == (1, "8S", "H", {"9H"})
    assert table.play("9H").view().named == ""


def test_a_wild_card_names_a_suit_also_as_a_last_card():
    table = stacked("8S", "4S 6D", "4C 6C", top="5H")
    assert table.moves == naming("8S")
    assert table.play("8S:D").moves == {"6D"}


def test_with_two_left_a_j_plays_again_and_a_q_does_not():
    assert stacked("JH 9D 9C", "4S 6D", top="5H").play("JH").turn == 0
    assert stacked("QH 9D 9C", "4S 6D", top="5H").play("QH").turn == 1


@pytest.mark.parametrize("card", ["JH", "QH", "4H"])
@pytest.mark.parametrize("direction", [1, -1])
@pytest.mark.parametrize("last_card", [False, True])
def test_j_skips_and_q_reverses_among_every_set_of_seats_still_in(card, direction, last_card):
    for still_in in (seats for size in range(2 + last_card, 6) for seats in combinations(range(5), size)):
        for seat in still_in:
            hands = [f"{CARDS[26 + other]} {CARDS[39 + other]}" if other in still_in else "" for other in range(5)]
            hands[seat] = card if last_card else f"{card} {hands[seat]}"
            table = stacked(*hands, top="5H")
            out = [other for other in range(5) if other not in still_in]
            table.state.places = [out.index(other) + 1 if other in out else 0 for other in range(5)]
            table.state.turn, table.state.direction = seat, direction
            way = -direction if card == "QH" else direction
            order = [other for step in range(1, 6) if (other := (seat + step * way) % 5) in still_in]
            assert table.play(card).turn == order[card == "JH"]
            assert table.state.direction == way


def test_the_joker_is_wild_and_the_next_player_draws_four_and_cannot_answer():
    table = stacked("JK 9D 9C", "2D 8S 6D", "4D 4H", top="5H", joker=True)
    assert table.moves == naming("JK")
    assert table.play("JK:D").moves == {"draw"}
    assert (table.play("draw").counts[1], table.turn, table.moves) == (7, 2, {"4D"})


def test_a_draw_three_card_is_answered_only_by_its_own_rank():
    table = stacked("3H 9D 9C", "3S 2H 6D", "4D 4H", top="5H", preset="loaded").play("3H")
    assert table.moves == {"3S", "draw"}
    assert table.play("3S draw").counts[2] == 8


# The call


@pytest.mark.parametrize(
    ("hands", "moves", "caller"),
    [(("4H 9D", "4S 6D"), "4H", 0), (("2H 9D 9C", "2S 6D"), "2H 2S", 1), (("9D", "4S 6D"), "draw KH", 0)],
    ids=["a plain play", "answering a 2", "a card just drawn"],
)
def test_whenever_a_play_leaves_one_card_the_same_seat_owes_the_call(hands, moves, caller):
    table = stacked(*hands, top="5H", stock="KH").play(moves)
    assert (table.turn, table.moves) == (caller, {"call", "miss"})
    assert (table.play("call").counts[caller], table.turn) == (1, 1 - caller)


@pytest.mark.parametrize("penalty", [2, 3, 5])
def test_a_missed_call_draws_the_penalty_and_the_card_keeps_its_effect(penalty):
    table = stacked("2H 9D", "4S 6D", top="5H", penalty=penalty).play("2H")
    assert table.state.pending == 0
    table.play("miss")
    assert (table.counts, table.view().top, table.state.pending, table.turn) == ([1 + penalty, 2], "2H", 2, 1)


def test_without_last_card_call_no_call_is_owed():
    assert stacked("4H 9D", "4S 6D", top="5H", last_card_call=False).play("4H").turn == 1


def test_with_stop_call_the_last_card_owes_a_call_and_after_a_miss_you_are_still_in():
    made, missed = (stacked("4H", "4S 6D", top="5H", stop_call=True).play(f"4H {move}") for move in ("call", "miss"))
    assert (made.turn, made.state.places) == (None, [1, 2])
    assert (missed.turn, missed.state.places, missed.counts) == (1, [0, 0], [5, 2])


# Going out and scoring


def test_after_a_last_2_the_next_player_faces_it_and_may_answer():
    table = stacked("2H", "2S 6D 7D", "4D 4H", top="5H").play("2H")
    assert table.moves == {"2S", "draw"}
    assert table.play("2S draw").counts == [0, 2, 6]


def test_play_goes_on_until_one_is_left_and_a_place_earns_players_minus_place():
    table = stacked("4H", "9C 9D", "6H", "2H", top="5H", stock="KC").play("4H draw keep 6H")
    assert (table.turn, table.state.places) == (3, [1, 0, 2, 0])
    table.play("2H")
    assert (table.turn, table.state.result()) == (None, ((1, 4, 2, 3), (3, 0, 2, 1)))
    assert table.counts[1] == 3


def test_with_first_out_ends_the_rest_rank_by_hand_points_then_fewer_cards_then_share():
    table = stacked("4H", "4S 6S", "KD", "10C", "8D", top="5H", first_out_ends=True).play("4H")
    assert (table.turn, table.state.places) == (None, [1, 4, 2, 2, 5])


@pytest.mark.parametrize(("card", "points"), [("JK", 50), ("2S", 20), ("QS", 20), ("KS", 10), ("AS", 1), ("7S", 7)])
def test_hand_points(card, points):
    assert dealt(2, joker=True).state.house.points(card) == points


def test_a_court_card_without_an_effect_counts_ten():
    assert dealt(2, preset="crazy-eights").state.house.points("JS") == 10


def test_with_first_out_ends_the_next_player_is_dealt_the_penalty_with_no_answer():
    table = stacked("2H", "2S", "JD AD", top="5H", stock="KC KD", first_out_ends=True).play("2H")
    assert (table.turn, table.hand(1), table.state.places) == (None, {"2S", "KC", "KD"}, [1, 3, 2])


@pytest.mark.parametrize("last", ["8S:D", "2H", "QH", "JH"])
def test_the_next_game_starts_clean_and_the_deal_moves_left(last):
    table = stacked("4H", last[:2], "9C 9D", top="5H", games=3).play(f"4H {last}")
    state = table.state
    assert (state.game_number, state.dealer, table.turn, state.scores) == (2, 0, 1, [2, 1, 0])
    assert (state.named, state.pending, state.direction, state.places, state.drawn) == ("", 0, 1, [0, 0, 0], "")
    assert (table.counts, len(state.discards), state.reshuffles) == ([5, 5, 5], 1, 0)


def test_the_sum_decides_a_match_and_ties_share():
    table = stacked("4H", "6H", "9C 9D", top="5H", games=3)
    table.state.game_number, table.state.scores = 3, [2, 3, 1]
    assert table.play("4H 6H").turn is None
    assert table.state.result() == ((1, 1, 3), (4, 4, 1))


@pytest.mark.parametrize(
    ("hand", "moves", "held"),
    [("3S KD", "draw keep draw", [3, 2]), ("2H KD KS", "2H draw", [2, 3]), ("4H KD", "4H miss", [2, 2])],
)
def test_a_game_ends_during_the_move_that_would_need_a_31st_reshuffle(hand, moves, held):
    table = stacked(hand, "AD 3D", top="5H", stock="4C", rest="pile")
    table.state.reshuffles = MAX_RESHUFFLES
    table.play(moves)
    assert (table.turn, table.counts, table.state.places) == (None, held, [2, 1])


def test_the_30th_reshuffle_is_allowed_and_one_that_moves_no_card_does_not_count():
    table = stacked("2H", "4D 6D", top="5H", rest=0)
    table.state.reshuffles = 29
    table.play("2H draw")
    assert (table.turn, table.state.reshuffles) == (0, 30)


# Options


def test_without_stacking_a_draw_card_cannot_be_answered():
    assert stacked("2H 9D 9C", "2S 6D", top="5H", stacking=False).play("2H").moves == {"draw"}


def test_draw_until_playable_takes_cards_until_one_fits_which_may_still_be_kept():
    table = stacked("3S 9D", "4D 6D", top="5H", stock="KC QC 7H 9H", draw_until_playable=True).play("draw")
    assert (table.counts[0], table.moves) == (5, {"7H", "keep"})


def test_draw_until_playable_stops_when_the_cards_run_out():
    table = stacked("3S 9D", "", top="5H", stock="KC QC", rest=1, draw_until_playable=True).play("draw")
    assert (table.counts[0], table.moves) == (4, {"keep"})


def test_a_voluntary_draw_is_one_card_and_then_only_that_card_may_be_played():
    table = stacked("3H 9D", "4D 6D", top="5H", stock="KC 7H", preset="crazy-eights")
    assert table.moves == {"3H", "draw"}
    assert (table.play("draw").counts[0], table.moves) == (3, {"keep"})


def test_a_voluntary_draw_needs_a_card_to_draw():
    assert stacked("3H 9D", "", top="5H", rest=1, voluntary_draw=True).moves == {"3H"}


@pytest.mark.parametrize("card", ["2H", "8H", "JH", "QH", "JK"])
def test_without_finish_on_action_an_action_card_is_not_playable_as_the_only_card(card):
    assert stacked(card, "4D 6D", top="5H", finish_on_action=False, joker=True).moves == {"draw"}
    assert "draw" not in stacked(f"{card} 9C", "4D 6D", top="5H", finish_on_action=False, joker=True).moves


def test_without_finish_on_action_a_lone_2_does_not_answer_either():
    assert stacked("2H 9D 9C", "2S", top="5H", finish_on_action=False).play("2H").moves == {"draw"}


@pytest.mark.parametrize(
    ("preset", "wild", "draw_two", "skip", "reverse"),
    [
        ("basic", "8", "2", "J", "Q"),
        ("crazy-eights", "8", "", "", ""),
        ("switch", "A", "2", "8", "J"),
        ("mau-mau", "J", "7", "8", ""),
    ],
)
def test_each_effect_belongs_to_the_rank_that_the_preset_names(preset, wild, draw_two, skip, reverse):
    for rank in ("A", "7", "8", "9", "J", "Q", *(("2",) if preset != "mau-mau" else ())):
        table = stacked(f"{rank}H KS KD", "10S 10D", "10C KC", "9S 9D", top="10H", preset=preset)
        table.play(f"{rank}H:S" if rank == wild else f"{rank}H")
        assert table.turn == (2 if rank == skip else 3 if rank == reverse else 1)
        assert table.state.pending == (2 if rank == draw_two else 0)


@pytest.mark.parametrize(
    ("preset", "options", "reason"),
    [
        ("basic", {"skip_rank": "8"}, "only one effect"),
        ("basic", {"deck": 32}, "only 7 to A"),
        ("mau-mau", {"hand_size": 7}, "no stock"),
    ],
)
def test_contradictory_rules_are_refused_with_the_reason(preset, options, reason):
    with pytest.raises(BadOptions, match=reason):
        GAME.settle(5, preset, options)


# Refusals


def test_a_second_draw_or_the_same_card_twice_is_refused():
    match = Match("page-one", players=3, seed=1)
    while match.to_move is not None:
        move, pending = match.legal_moves()[0], match.view(0).pending
        match.play(move)
        if move not in ("call", "keep") and not (move == "draw" and pending):
            with pytest.raises(IllegalMove):
                match.play(move)


@pytest.mark.parametrize(
    ("hand", "before", "move", "code"),
    [
        ("3H 9D 8S", "", "9D", "no-match"),
        ("3H 9D 8S", "", "8S", "name-a-suit"),
        ("3H 9D 8S", "", "3H:S", "not-wild"),
        ("3H 9D 8S", "", "4D", "not-held"),
        ("3H 9D 8S", "", "draw", "can-play"),
        ("3H 9D 8S", "", "keep", "nothing-drawn"),
        ("3H 9D 8S", "", "call", "no-call-owed"),
        ("3H 9D", "3H", "9D", "call-owed"),
        ("3S 9D", "", "pass", "can-draw"),
        ("3S 9D", "draw", "draw", "already-drawn"),
        ("3S 9D", "draw", "3S", "only-drawn"),
        ("2H 9D 8S", "2H", "6H", "penalty"),
        ("JH", "", "JH", "action-last"),
    ],
)
def test_an_illegal_move_is_refused_for_the_right_reason(hand, before, move, code):
    table = stacked(hand, "4D 6H", top="5H", finish_on_action=False).play(before)
    assert move not in table.moves
    assert table.state.why_not(move) == code
