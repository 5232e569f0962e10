import pytest

from pageone import GAMES
from pageone.app.review import better_move
from pageone.engine.thinking import Estimate
from tests.app.stand_in import Player
from tests.positions import find, is_over, sensible


def reviewing(save):
    player = Player.at(save)
    player.press("review")
    return player, player.app.review


@pytest.mark.parametrize("game", GAMES)
def test_a_review_steps_through_the_whole_match_with_all_hands_open(game):
    save = find(is_over, game, players=3, options={"hands": 2} if GAMES[game].stoppable else None)
    player, review = reviewing(save)
    if GAMES[game].hidden_hands:
        assert player.html.count('class="open-hand"') == 3
    for _ in review.positions[1:]:
        player.press("later")
    assert review.picture()[0].scores == review.positions[-1].scores == save.record.replay().result().scores
    player.enter("position", "0")
    assert review.picture()[0].history == save.record.first(0).replay().view(0, frozenset(range(3))).history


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

    player, review = reviewing(
        find(lambda referee: is_over(referee) and "miss" in referee.moves, players=2, policy=forgetful)
    )
    player.wait()
    assert ("miss", "call") in [(mark.played, mark.better) for mark in review.marks]
    assert "“Call” beats “No call”" in player.text
    assert all(0 <= chance <= 1 for chance in review.chances.values())


def test_playing_on_is_practice_that_leaves_the_records_and_saves_alone():
    player = Player("#seed=1")
    player.press("start")
    player.play_to_the_result()
    moves = list(player.moves)
    player.press("home")
    player.press("start")
    player.follow("")
    before = dict(player.storage.texts)
    player.press("records")
    player.press("review", 0)
    player.enter("position", "10")
    player.press("practise")
    assert player.moves == moves[:10]
    player.play_to_the_result()
    player.app.run(lambda: player.app.return_to("review"))
    assert player.screen == "review"
    player.follow("")
    assert player.storage.texts == before


def test_going_back_from_practice_leads_through_the_review_to_the_real_result():
    player, _ = reviewing(find(is_over))
    moves = list(player.moves)
    player.press("practise")
    player.press("menu")
    assert player.find(data_action="back")
    for screen in ("review", "result"):
        player.app.run(lambda screen=screen: player.app.return_to(screen))
        assert player.screen == screen
    assert player.moves == moves
