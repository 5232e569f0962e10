import re

import pytest

from pageone import GAMES
from pageone.app.review.review import better_move
from pageone.app.ui.markup import to_html
from pageone.engine.thinking import Estimate
from tests.app.stand_in import Player
from tests.positions import find, is_over, sensible


def reviewing(save):
    player = Player.at(save)
    player.press("review")
    return player


@pytest.mark.parametrize("game", GAMES)
def test_a_review_steps_through_the_whole_match_with_all_hands_open(game):
    save = find(is_over, game, players=3, options={"hands": 2} if "hands" in GAMES[game].preset_options(3) else None)
    player = reviewing(save)
    if GAMES[game].hidden_hands:
        assert player.html.count('class="open-hand"') == 3
    first, last = player.text_of("board"), player.find(data_field="position")[0].attributes["max"]
    for _ in range(int(last)):
        player.press("later")
    assert player.value("position") == last
    assert not player.find(data_action="practise")
    if not GAMES[game].charts_chances:
        for seat, score in zip(player.has("seat"), save.record.replay().result().scores, strict=True):
            assert re.search(f'aria-label="{score} (chip|point)', to_html(seat))
    player.enter("position", "0")
    assert player.text_of("board") == first


def test_a_move_is_marked_only_beyond_the_sampling_noise():
    played = {"played": Estimate(0.5, 0.03)}
    assert better_move(played | {"other": Estimate(0.64, 0.04)}, "played", 0.02) is None
    assert better_move(played | {"other": Estimate(0.66, 0.04)}, "played", 0.02) == ("other", pytest.approx(0.16))
    assert better_move(played | {"other": Estimate(0.99, float("inf"))}, "played", 0.02) is None
    assert better_move({"played": Estimate(0.5, 0), "other": Estimate(0.51, 0)}, "played", 0.02) is None


def test_a_missed_call_is_marked_with_the_better_move():
    def forgetful(referee):
        first_chance = referee.to_move == 0 and "miss" in referee.legal_moves() and "miss" not in referee.moves
        return "miss" if first_chance else sensible(referee)

    player = reviewing(find(lambda referee: is_over(referee) and "miss" in referee.moves, players=2, policy=forgetful))
    player.wait()
    assert "“Call” beats “No call”" in player.text
    heights = re.findall(r",([-\d.]+)", re.search(r'points="([^"]+)"', player.html)[1])
    assert all(8 <= float(height) <= 92 for height in heights)


def test_playing_on_is_practice_that_leaves_the_records_and_saves_alone():
    player = Player("#seed=1")
    player.press("start")
    player.play_to_the_result()
    tenth = player.save.record.first(10).replay().view(0)
    player.press("home")
    player.press("start")
    player.follow("")
    before = dict(player.storage.texts)
    player.press("records")
    player.press("review", 0)
    player.enter("position", "10")
    player.press("practise")
    assert player.hand() == list(tenth.hand)
    player.play_to_the_result()
    player.go(-1)
    assert player.screen == "review"
    player.follow("")
    assert player.storage.texts == before


def test_going_back_from_practice_leads_through_the_review_to_the_real_result():
    player = Player.at(find(is_over))
    scores = player.text_of("sheet-of-scores")
    player.press("review")
    player.press("practise")
    player.press("menu")
    assert player.find(data_action="back")
    for screen in ("table", "review", "result"):
        player.go(-1)
        assert player.screen == screen
    assert player.text_of("sheet-of-scores") == scores
