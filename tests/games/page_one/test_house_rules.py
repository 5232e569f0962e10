"""Families' own rules, each on a stacked deck. Seat 0 moves first, and the last seat dealt."""

import pytest

from pageone import GAMES, BadOptions, Match
from pageone.display.scene import Beat
from pageone.engine.cards import cards_in
from pageone.engine.events import END
from pageone.games.page_one import GAME
from pageone.games.page_one.rules.scoring import MOST_GAMES
from pageone.text import plain
from tests.games.page_one.stacked import StackedRng, asked, dealt, stacked

PARTS = GAME.load()
NAMES = [plain(name) for name in "ABCDEFGH"]
BIG = ("KC 10C", "KD 10D", "KS 10S")
"""Hands that no card is the sum of."""


def kinds(table):
    return [event.kind for event in table.state.log.events]


def last_beat(table, seat=0):
    view = table.view(seat)
    return PARTS.beat(view.history[-1], view, NAMES)


def refusal(table, move):
    assert move not in table.moves
    return PARTS.rules.refusal(table.state.why_not(move), table.view()).en


# Players and cards


def test_eight_players_are_dealt_five_each():
    assert dealt(8).counts == [5] * 8
    assert Match("page-one-tricks", 6).view(0).counts == (4,) * 6


def test_two_packs_hold_every_card_twice_and_list_a_move_once():
    table = stacked("7H 7H 9D", BIG[0], top="5H", packs=2)
    assert (table.view().hand, table.state.legal_moves()) == (("7H", "7H", "9D"), ("7H",))
    assert table.play("7H").view(0).hand == ("7H", "9D")
    assert len(cards_in(table.state.house.cards)) == 104


def test_a_copy_of_the_top_card_can_be_drawn_and_played():
    table = stacked("9D 9C", BIG[0], top="5H", stock="5H", packs=2).play("draw")
    assert table.moves == {"5H", "keep"}


@pytest.mark.parametrize(("packs", "count", "jokers"), [(1, 1, 1), (1, 2, 2), (2, 1, 2), (2, 2, 4)])
def test_joker_count_is_for_each_pack(packs, count, jokers):
    assert cards_in(dealt(2, joker=True, packs=packs, joker_count=count).state.house.cards).count("JK") == jokers
    assert "JK" not in cards_in(dealt(2, packs=packs, joker_count=count).state.house.cards)


@pytest.mark.parametrize("draws", [0, 4, 5])
def test_joker_draw_sets_the_penalty_and_zero_is_a_plain_wild_card(draws):
    table = stacked("JK 3S 4S", "9D KC", top="5H", joker=True, joker_draw=draws).play("JK:D")
    assert (table.state.pending, table.moves) == (draws, {"draw"} if draws else {"9D"})


def test_without_finish_on_joker_a_joker_cannot_empty_the_hand_but_an_eight_can():
    options = {"top": "5H", "joker": True, "finish_on_joker": False}
    assert "on a joker" in refusal(stacked("JK", BIG[0], **options), "JK:S")
    assert "8S:S" in stacked("8S", BIG[0], **options).moves
    assert "JK:S" in stacked("JK JK", BIG[0], joker_count=2, **options).moves


def test_stack_any_lets_any_draw_card_answer_and_add_its_own_count():
    hands = ("2H 9S 9C", "3C 8D 7D", "JK 6S 6C", "2D 4S 4C")
    table = stacked(*hands, top="5H", preset="loaded", stack_any=True).play("2H")
    assert table.moves == {"3C", "draw"}
    assert table.play("3C JK:S 2D draw").counts[0] == 2 + (2 + 3 + 4 + 2)
    assert stacked(*hands, top="5H", preset="loaded", stack_any=True, stacking=False).play("2H").moves == {"draw"}


def test_a_joker_that_draws_nothing_answers_nothing():
    table = stacked("2H 9S 9C", "JK 7D", top="5H", joker=True, joker_draw=0, stack_any=True)
    assert table.play("2H").moves == {"draw"}


def test_without_play_drawn_the_only_move_after_a_draw_is_keep():
    table = stacked("9D 9C", BIG[0], top="5H", stock="6H", play_drawn=False).play("draw")
    assert table.moves == {"keep"}
    assert "ends your turn" in refusal(table, "6H")


@pytest.mark.parametrize(
    ("turned", "top", "seats_left", "pending"),
    [(["2H"], "2H", 1, 2), (["JH"], "JH", 2, 0), (["QH"], "QH", 3, 0), (["8H", "5H"], "5H", 1, 0)],
)
def test_first_card_acts_as_the_dealers_play_but_a_wild_card_is_buried(turned, top, seats_left, pending):
    hands = [rank + suit for rank in "3467" for suit in "SHDC"]
    state = dealt(4, rng=StackedRng(hands + turned), hand_size=4, first_card_acts=True).state
    assert (state.discards, (state.turn - state.dealer) % 4, state.pending) == ([top], seats_left, pending)


def test_winner_starts_the_next_game():
    table = stacked("3H 9S 9C", "4H", BIG[0], BIG[1], top="5H", games=2, first_out_ends=True, winner_starts=True)
    assert (table.play("3H 4H").state.game_number, table.state.dealer, table.turn) == (2, 0, 1)
    table = stacked("3H", *BIG, top="5H", games=2, first_out_ends=True, winner_starts=True)
    assert (table.play("3H").state.dealer, table.turn) == (3, 0)


def test_after_a_shared_first_place_the_deal_moves_left():
    table = stacked("9D", "9C", "KD KC", top="5H", rest="pile", games=2, winner_starts=True)
    table.state.reshuffles = 30
    assert table.play("draw").state.dealer == 0


# Several cards at once


def test_several_cards_start_with_one_that_fits_and_end_on_any():
    table = stacked("7S 7H 7D 9C 3C", BIG[0], top="5H", multiples=True)
    assert table.moves == {"7H", "7H+7S", "7H+7D", "7H+7S+7D", "7H+7D+7S"}
    assert (table.play("7H+7D+7S").view().top, table.counts[0], table.turn) == ("7S", 2, 1)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("7C+7D+7S+7H", "order S, H, D, C"),
        ("7C+9C", "one rank"),
        ("7S+7C", "does not fit"),
        ("7C+7C", "not in your hand"),
        ("8S+8H", "Wild cards"),
        ("7C+7S:H", "Only a wild"),
        ("7C+", "no such move"),
    ],
)
def test_a_wrong_set_is_refused_with_its_reason(move, reason):
    table = stacked("7S 7H 7D 7C 8S 8H 9C", "KD 10D", top="5C", multiples=True)
    assert "7C+7S+7D+7H" in table.moves
    assert reason in refusal(table, move)


def test_sets_need_the_rule_and_a_drawn_card_goes_singly():
    assert "one at a time" in refusal(stacked("7S 7H 9C", BIG[0], top="5H"), "7H+7S")
    assert stacked("7S 9C", BIG[0], top="5H", stock="7H", multiples=True).play("draw").moves == {"7H", "keep"}


def test_a_set_from_two_packs_is_listed_once():
    moves = stacked("7H 7H 7S 9C", BIG[0], top="5H", multiples=True, packs=2).state.legal_moves()
    assert sorted(moves) == ["7H", "7H+7H", "7H+7H+7S", "7H+7S", "7H+7S+7H"]


def test_three_twos_are_six_cards_and_a_set_answers_them():
    table = stacked("2H 2S 2D 9C 9S", "2C 2C 4D 4S", top="5H", multiples=True, packs=2)
    assert table.play("2H+2S+2D").state.pending == 6
    assert table.play("2C+2C").state.pending == 10


def test_two_queens_turn_the_direction_twice():
    table = stacked("QH QS 9C 9S", *BIG, top="5H", multiples=True).play("QH+QS")
    assert (table.turn, table.state.direction, kinds(table).count("reverse")) == (1, 1, 2)


@pytest.mark.parametrize(("move", "turn"), [("JH+JS", 3), ("JH+JS+JD", 0), ("JH+JS+JD+JC", 0)])
def test_each_jack_skips_one_more_up_to_all_the_others(move, turn):
    assert stacked("JH JS JD JC 9C 9S", *BIG, top="5H", multiples=True).play(move).turn == turn


def test_a_set_owes_the_call_at_one_card_and_only_stop_on_going_out():
    assert stacked("7H 7S 9C", *BIG, top="5H", multiples=True).play("7H+7S").moves == {"call", "miss"}
    assert stacked("7H 7S", *BIG, top="5H", multiples=True).play("7H+7S").state.places[0] == 1
    table = stacked("7H 7S", *BIG, top="5H", multiples=True, stop_call=True).play("7H+7S call")
    assert [event.detail for event in table.state.log.events if event.kind == "call"] == ["stop"]


def test_the_call_can_be_armed_where_a_set_would_owe_it():
    def armable(hand):
        return PARTS.scene(stacked(hand, *BIG, top="5H", multiples=True).view(), NAMES).timed[0].can_press_early

    assert (armable("7H 7S 9C"), armable("7H 6S 9C")) == (True, False)


def test_finish_on_action_bars_a_set_of_action_cards_from_emptying_the_hand():
    table = stacked("JH JS JD", *BIG, top="5H", multiples=True, finish_on_action=False)
    assert table.moves == {"JH", "JH+JS", "JH+JD"}
    assert "go out" in refusal(table, "JH+JS+JD")


# Pointing it out


def missed(**options):
    return stacked("2H 9C", *BIG, top="5H", catching=True, **options).play("2H miss")


def test_a_missed_call_costs_nothing_if_everybody_overlooks_it():
    table = missed()
    assert asked(table) == dict.fromkeys((1, 2, 3), ("catch", "overlook"))
    table.play("overlook overlook overlook")
    assert (table.counts[0], table.turn, table.state.pending, asked(table)) == (1, 1, 2, {})


def test_the_first_catch_deals_the_penalty_and_ends_the_asking():
    table = missed(penalty=1).play("overlook catch")
    assert (table.counts, table.turn, table.state.pending) == ([2, 2, 2, 2], 1, 2)


def test_the_asking_follows_the_direction_and_passes_over_seats_that_are_out():
    table = stacked("QH 9C 9S", "KC 10C", "3H 4D", "4H", top="5H", catching=True).play("QH 4H 3H miss")
    assert list(asked(table)) == [1, 0]


def test_an_overlooked_stop_goes_out_and_a_caught_one_does_not():
    def stop_missed():
        return stacked("3H", *BIG[:2], top="5H", catching=True, stop_call=True).play("3H miss")

    assert stop_missed().play("overlook overlook").state.places[0] == 1
    assert stop_missed().play("catch").counts[0] == 5


def test_nothing_at_the_table_gives_a_missed_call_away():
    table = missed()
    assert last_beat(table) == Beat()
    assert PARTS.scene(table.view(), NAMES).prompt.en == "A card is down."
    assert last_beat(table.play("overlook")) == Beat()


def test_the_call_for_going_out_in_mau_mau_is_mau_mau():
    table = stacked("9H", "KC 10C", top="10H", preset="mau-mau", stop_call=True)
    assert PARTS.scene(table.view(), NAMES).timed[0].label.ja == "マウマウ！"


# ドボン


def test_dobon_is_offered_to_each_hand_that_adds_up_and_one_card_is_a_sum():
    table = stacked("7H 9C 9S", "3S 4S", "KD 10D", "7C", top="5H", dobon=True).play("7H")
    assert asked(table) == dict.fromkeys((1, 3), ("dobon", "decline"))


@pytest.mark.parametrize(("card", "hand"), [("AH", "AS"), ("JH", "AS 10S"), ("QH", "AS JS"), ("KH", "AS QS")])
def test_ace_jack_queen_and_king_count_1_11_12_and_13(card, hand):
    assert "dobon" in stacked(f"{card} 9C 9S", hand, top="5H", dobon=True).play(card).moves


def test_there_is_no_dobon_with_a_joker_on_a_joker_or_on_the_turned_up_card():
    options = {"top": "5H", "dobon": True, "joker": True}
    assert "dobon" not in stacked("7H 9C 9S", "7S JK", **options).play("7H").moves
    assert "dobon" not in stacked("JK 9C 9S", "JK", joker_count=2, **options).play("JK:S").moves
    assert "dobon" not in stacked("5S", "2S 3S", **options).moves


def test_dobon_comes_after_the_call_and_a_declined_chance_is_told_and_play_goes_on():
    table = stacked("2H 9C", BIG[0], "2S", top="5H", dobon=True).play("2H")
    assert table.moves == {"call", "miss"}
    assert (table.play("call").turn, table.state.pending) == (2, 0)
    table.play("decline")
    assert (table.turn, table.state.pending) == (1, 2)
    decline = next(event for event in table.view(0).history if event.kind == "decline")
    assert "could have" in PARTS.beat(decline, table.view(0), NAMES).text.en


def test_dobon_ends_the_game_with_no_effect_and_the_cards_player_is_last_even_on_a_last_card():
    table = stacked("2H", "KC 10C", "2S", "3D 4D", top="5H", dobon=True).play("2H dobon")
    assert (table.state.places, table.counts, table.turn) == ([4, 3, 1, 2], [0, 2, 1, 2], None)
    assert [text.en for text in PARTS.remarks(table.view(0))] == ["Hit by dobon", "20 in hand", "Dobon", "7 in hand"]


def test_those_already_out_keep_their_places_after_a_dobon():
    table = stacked("AH", "7H 9C 9S", "KC 10C", "3S 4S", top="5H", dobon=True).play("AH 7H dobon")
    assert table.state.places == [1, 4, 3, 2]


@pytest.mark.parametrize(("answer", "places"), [("dobon", [1, 2, 3]), ("decline", [3, 2, 1])])
def test_dobon_return_swaps_winner_and_loser(answer, places):
    table = stacked("7H AC 6C", "KC 10C", "3S 4S", top="5H", preset="dobon").play("7H dobon")
    assert (asked(table), last_beat(table).moment) == ({0: ("dobon", "decline")}, "upset")
    assert table.play(answer).state.places == places


def test_a_dobon_cannot_be_returned_without_the_rule_or_the_sum():
    assert stacked("7H AC 6C", "3S 4S", top="5H", dobon=True).play("7H dobon").turn is None
    assert stacked("7H AC 5C", "3S 4S", top="5H", preset="dobon").play("7H dobon").turn is None


def test_the_scene_has_the_shouts_and_the_sum_only_under_their_rules():
    scene = PARTS.scene(stacked("7H AC KC", BIG[1], top="5H", preset="dobon", catching=True).view(), NAMES)
    assert ([button.move for button in scene.timed if button.out_of_turn], scene.hand_sum) == (["catch", "dobon"], 21)
    scene = PARTS.scene(stacked("7H AC KC", BIG[1], top="5H").view(), NAMES)
    assert ([button.move for button in scene.timed], scene.hand_sum) == (["call"], None)


# Scoring

BY_CARDS = {"top": "5H", "first_out_ends": True, "scoring": "cards"}


@pytest.mark.parametrize(("wild_points", "prize"), [(20, 51), (50, 81)])
def test_scoring_by_cards_gives_the_winner_the_others_hand_points_with_wild_points(wild_points, prize):
    table = stacked("3H", "8S AC", "KD 2D", wild_points=wild_points, **BY_CARDS).play("3H")
    assert table.state.scores == [prize, 0, 0]


@pytest.mark.parametrize(("before", "number", "over"), [(79, 1, False), (80, 1, True), (0, MOST_GAMES, True)])
def test_a_target_ends_the_match_when_it_is_reached_or_after_100_games(before, number, over):
    table = stacked("3H", BIG[0], target=100, **BY_CARDS)
    table.state.scores[0], table.state.game_number = before, number
    assert table.play("3H").state.over == over


def test_the_pause_between_games_shows_places_and_hand_points():
    table, summaries = stacked("3H", "KC 10C", "4D", games=2, **BY_CARDS), []
    table.state.log.watcher = lambda: kinds(table)[-1] == END and summaries.append(last_beat(table, 1).summary)
    table.play("3H")
    assert [note.en for note in summaries[0].notes] == ["1st", "3rd, 20 in hand", "2nd, 4 in hand"]


# Options

CONFLICTS = [
    (4, {"scoring": "cards"}, ("scoring", "first_out_ends")),
    (4, {"target": 100, "first_out_ends": True}, ("target", "scoring")),
    (4, {"skip_rank": "8"}, ("wild_rank", "skip_rank")),
    (4, {"deck": 32}, ("draw_two_rank", "deck")),
    (8, {"hand_size": 7}, ("hand_size", "packs")),
]


@pytest.mark.parametrize(("players", "options", "keys"), CONFLICTS)
def test_a_contradiction_names_both_rules_and_every_way_out_settles_it(players, options, keys):
    with pytest.raises(BadOptions, match=r"\({}\).*\({}\)".format(*keys)):
        Match("page-one", players, options=options)
    conflict = GAME.conflict(players, GAME.preset_options(players) | options)
    assert "_" not in conflict.told(with_keys=False).en
    assert len(conflict.ways_out) == 2
    for way_out in conflict.ways_out:
        Match("page-one", players, options=options | way_out)


def test_every_house_rule_says_what_it_does():
    assert [rule.key for game in GAMES.values() for rule in game.options if not (rule.upfront or rule.about.ja)] == []


@pytest.mark.parametrize("option", GAME.options, ids=lambda option: option.key)
def test_every_value_of_every_rule_changes_the_printed_sheet(option):
    base = GAME.settle(4, "joker", {"first_out_ends": True, "scoring": "cards", "dobon": True})
    sheets = [
        PARTS.help(4, base | {option.key: value}).rules for value in option.values if value or option.key != "hand_size"
    ]
    assert len(set(sheets)) == len(sheets)


@pytest.mark.parametrize(
    ("preset", "options", "name"),
    [("loaded", {}, "Page One"), ("crazy-eights", {"joker": True}, "Crazy Eights"), ("mau-mau", {}, "Mau-Mau")],
)
def test_a_game_with_its_own_name_is_called_by_it(preset, options, name):
    assert GAME.name_for(GAME.settle(4, preset, options)).en == name
