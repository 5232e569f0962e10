import pytest

from tests.games.shared.stacked import Table

HANDS = ("2 5 7 8 8", "3 5 7 8 9", "4 5 6 7 9")


def ghost_town(players, deck, *later, **options):
    return Table("ghost-town", players, " / ".join([*HANDS[:players], deck]), *later, **options)


def under_way(deck, *later):
    """The street is 2, 3 and 4, the pot is 30, and seat 0 is to move."""
    return ghost_town(3, deck, *later).play("pick:2 pick:3 pick:4")


def test_everyone_antes_10_gets_five_cards_and_must_pick_one():
    table = ghost_town(3, "")
    assert (table.view.scores, table.view.pot, table.view.counts) == ((90, 90, 90), 30, (5, 5, 5))
    assert table.view.moves == ("pick:2", "pick:5", "pick:7", "pick:8")
    table.refuses("draw", "First pick")
    table.refuses("pick:9", "not in your hand")


@pytest.mark.parametrize("open_seats", [frozenset(), frozenset({1})])
def test_nobody_sees_a_pick_until_all_are_made(open_seats):
    one, other = (ghost_town(3, "").play(pick).referee for pick in ("pick:2", "pick:8"))
    assert one.view(1, open_seats) == other.view(1, open_seats)
    assert one.view(0, frozenset()) == other.view(0, frozenset())


def test_the_picks_form_the_street_and_the_lowest_starts():
    table = ghost_town(3, "").play("pick:8 pick:3 pick:6")
    assert (table.view.street, table.view.to_move, table.view.houses) == ((8, 3, 6), 1, ((), (), ()))
    table.refuses("pick:5", "already been picked")


def test_tie_break_cards_and_every_card_of_a_doubled_rank_are_discarded():
    view = ghost_town(3, "10 10 9 1").play("pick:5 pick:5 pick:6").view
    assert (view.street, sorted(view.discards), view.to_move) == ((6,), [1, 5, 5, 9, 10, 10], 1)


def test_keep_duplicate_leaves_one_card_of_a_doubled_rank():
    view = ghost_town(3, "", keep_duplicate=True).play("pick:7 pick:7 pick:6").view
    assert (view.street, view.discards) == ((7, 6), (7,))


def test_a_tie_break_rebuilds_an_empty_deck():
    table = ghost_town(2, "", "10", "10")
    table.state.stock = [9, 10, 10]
    table.play("pick:5 pick:5")
    assert "reshuffle" in table.kinds()
    assert table.view.to_move == 0


def test_playing_a_card_into_your_house_costs_2_and_the_hand_is_not_refilled():
    view = under_way("").play("play:8").view
    assert (view.houses[0], view.scores[0], view.pot, view.counts[0]) == ((8,), 88, 32, 3)


def test_a_rank_in_your_house_or_the_street_cannot_be_played():
    under_way("").play("play:8 play:5 play:5").refuses("play:8", "already in your house")
    ghost_town(3, "").play("pick:2 pick:5 pick:4").refuses("play:5", "in the street")


def test_a_rank_of_your_house_can_be_given_to_the_next_player_still_in_for_2():
    view = under_way("").play("play:8 fold play:5 give:8").view
    assert (view.houses, view.scores[0]) == (((8,), (), (5, 8)), 86)


def test_a_card_can_be_given_only_if_your_house_has_its_rank_and_theirs_lacks_it():
    table = under_way("").play("play:8 play:8 play:5")
    table.refuses("give:8", "both your house and the next")
    table.refuses("give:7", "only a rank that is in your own house")


def test_a_safe_draw_takes_its_rank_from_the_pot():
    view = under_way("9").play("draw").view
    assert (view.houses[0], view.scores[0], view.pot) == ((9,), 99, 21)


def test_a_draw_that_pairs_the_street_pays_its_rank_and_is_out():
    view = under_way("4").play("draw").view
    assert (view.scores[0], view.pot, view.still_in, view.street) == (86, 34, (False, True, True), (2, 3, 4))


def test_a_draw_that_pairs_your_house_pays_its_rank_and_the_house_is_discarded():
    view = under_way("8").play("play:8 play:5 play:5 draw").view
    assert (view.scores[0], view.houses[0], view.discards) == (80, (), (8, 8))


def test_folding_is_free_and_the_hand_stays_hidden():
    view = under_way("").play("fold").view
    assert (view.scores[0], view.hands[0], view.counts[0], view.discards) == (90, (), 4, ())


def test_a_short_pot_pays_what_is_left_and_the_hand_ends():
    table = under_way("10 10 9 8").play("draw draw draw draw")
    assert table.changes == (1, 0, -1)
    assert table.notes[0] == "Draws +11"


def test_the_last_player_in_takes_the_pot():
    assert under_way("").play("fold fold").changes == (-10, -10, 20)


def test_an_empty_deck_is_rebuilt_from_the_discards_and_the_odds_know_it():
    table = under_way("", "9")
    table.state.stock, table.state.discards = [], [4, 6, 6, 9]
    assert table.view.bust_chance() == 1 / 4
    view = table.play("draw").view
    assert (view.houses[0], view.known_stock, view.bust_chance()) == ((9,), (4, 6, 6), 1 / 3)


def test_with_no_deck_and_no_discards_drawing_is_not_offered():
    table = under_way("")
    table.state.stock = []
    table.play("play:8").refuses("draw", "no card left")


def test_the_odds_count_the_cards_that_the_seat_cannot_see():
    assert under_way("").scene.buttons[0].bust == (1 + 2 + 3) / 48
