"""The home screen and the set-up screens."""

import pytest

from pageone import GAMES
from pageone.games import load_puzzles
from tests.app.stand_in import Player
from tests.family import solution


def order(player):
    return [player.text_of("launch").index(words) for words in ("Continue", "Play4", "Last result")]


def test_play_says_what_it_deals_and_an_unfinished_match_comes_before_a_result():
    player = Player("#pace=instant")
    assert player.text_of("what") == "4 players · Easy · Basic"
    player.press("daily")
    player.follow("")
    player.start()
    player.play_to_the_result()
    player.follow("")
    assert order(player) == sorted(order(player))
    player.press("resume")
    assert player.screen == "table"


@pytest.mark.parametrize("game", ["page-one", "judge"])
def test_on_a_named_games_home_an_unfinished_match_also_comes_first(game):
    player = Player(f"#game={game}&pace=instant")
    player.press("daily")
    player.follow(f"#game={game}")
    player.start()
    player.play_to_the_result()
    player.follow(f"#game={game}")
    player.press("resume")
    assert player.screen == "table"


def test_both_daily_cards_show_that_they_are_done_and_for_how_many_days():
    player = Player("#pace=instant")
    for day in ("2026-01-30", "2026-01-31"):
        player.platform.date = day
        player.follow("")
        assert not player.has("today", "done")
        player.press("daily")
        player.play_to_the_result()
        player.follow("")
        player.press("puzzle-of-the-day")
        for move in solution(load_puzzles().number_of_the_day(player.platform.today())):
            player.wait()
            player.tap("call") if len(player.hand()) == 2 else None
            player.tap(move)
        player.wait()
    player.follow("")
    assert player.text_of("today", "done").count("2-day streak") == 2


def test_page_ones_puzzles_and_rivals_are_named_as_its_own_on_another_games_home():
    places = Player("#game=blackstone").text_of("places")
    assert ("Page One puzzles" in places, "Page One rivals" in places) == (True, True)


def test_the_set_up_explains_presets_and_offers_a_short_game_to_five_or_more():
    player = Player()
    player.press("setup")
    assert all(preset.about.en and preset.about.en in player.text for preset in GAMES["page-one"].presets)
    for players in (4, 5):
        player.press("players", players)
        assert bool(player.find(data_action="first_out_ends")) == (players == 5)
    player.press("custom")
    assert (player.screen, len(player.within(player.has("rule-group")[0], "rule"))) == ("house-rules", 6)
    player.press("start")
    player.go(-1)
    assert player.screen == "home"


@pytest.mark.parametrize("backs", range(3))
def test_wherever_play_cannot_deal_the_reason_is_beside_it(backs):
    player = Player()
    player.enter("wild_rank", "2")
    for _ in range(backs):
        player.go(-1)
    assert "only one effect" in player.text_of("banner" if backs == 2 else "deal")
    player.press("start")
    assert player.screen != "table"
