"""The summary after a deal, and the result, hold everything that is needed to check them."""

import re

import pytest

from pageone import GAMES
from pageone.engine import END
from tests.app.stand_in import Player, walk
from tests.positions import find, is_over

BY_CARDS = {"scoring": "cards", "first_out_ends": True}


def endings(referee):
    return [event for event in referee.events if event.kind == END]


def at_a_summary(wanted, *table, **more):
    def has_just_ended(referee):
        return endings(referee) and not is_over(referee) and wanted(referee)

    return Player.at(find(has_just_ended, *table, **more)._replace(pauses=1), "pace=instant")


def numbers(player, *classes):
    return [int(number.replace("−", "-")) for number in re.findall(r"[−-]?\d+", player.text_of(*classes))]


def points_under_the_cards(player):
    return [[int(node.content) for node in walk(cards) if node.tag == "small"] for cards in player.has("counted")]


@pytest.mark.parametrize("game", [game for game in GAMES if GAMES[game].stoppable])
def test_rows_follow_the_standings_and_mark_the_players_own(game):
    player = at_a_summary(lambda referee: len(endings(referee)) == 2, game)
    totals = numbers(player, "total")
    assert totals == sorted(totals, reverse=game != "pairs")
    assert player.text_of("own-row").startswith("You")


def test_scoring_by_cards_lists_the_places_in_order_with_the_cards_that_make_up_the_prize():
    player = at_a_summary(bool, players=6, options=BY_CARDS | {"games": 3})
    places = [int(place) for place in re.findall(r"(\d)(?:st|nd|rd|th)", player.text_of("note"))]
    in_hand = [int(points) for points in re.findall(r"(\d+) in hand", player.text_of("note"))]
    assert (len(places), places) == (6, sorted(places))
    assert list(map(sum, points_under_the_cards(player))) == in_hand
    assert numbers(player, "change")[0] == sum(in_hand)


def test_the_result_shows_the_cards_and_points_that_decided_the_places():
    save = find(is_over, preset="crazy-eights")
    view, player = save.record.replay().view(0, frozenset(range(4))), Player.at(save)
    cards = [node.attributes["data-card"] for node in player.has("small-card")]
    assert sorted(cards) == sorted(card for hand in view.hands for card in hand)
    assert list(map(sum, points_under_the_cards(player))) == sorted(view.hand_points)[1:]
    assert all(f"{points} in hand" in player.text for points in view.hand_points if points)
    assert not Player.at(find(is_over)).has("remark")


@pytest.mark.parametrize("game", ["blackstone", "starboard"])
def test_chips_left_in_the_pot_account_for_the_difference(game):
    def carries_and_leaves(referee):
        left = [-sum(end.by_seat) for end in endings(referee)]
        return len(left) == 2 and left[0] and sum(left)

    player = at_a_summary(carries_and_leaves, game, players=6)
    carried, left = numbers(player, "pot-line")
    assert sum(numbers(player, "change")) == carried - left
    assert sum(numbers(player, "total")) + left == 600
    player = Player.at(find(lambda referee: is_over(referee) and referee.view(0).pot, game, players=6))
    assert sum(numbers(player, "total") + numbers(player, "pot-line")) == 600


def test_continuous_pairs_has_its_own_name_and_lists_no_rounds():
    player = Player("#game=pairs&continuous=true&seed=1&pace=instant")
    player.start()
    assert player.text_of("ticker").startswith("Continuous Pairs")
    player.play_to_the_result()
    assert ("Continuous Pairs" in player.text_of("podium"), player.has("deals") + player.has("remark")) == (True, [])
    player.press("review")
    player.wait()
    assert ("Move " in player.text, "Deal " in player.text) == (True, False)
    player.follow("")
    player.press("records")
    assert "Continuous Pairs" in player.text
    assert Player.at(find(is_over, "pairs")).has("deals")


@pytest.mark.parametrize(("options", "is_close"), [({}, True), (BY_CARDS, False)])
def test_second_place_is_close_only_if_the_scores_are(options, is_close):
    save = find(lambda referee: is_over(referee) and referee.result().places[0] == 2, options=options)
    assert ("So close" in Player.at(save).text) == is_close
