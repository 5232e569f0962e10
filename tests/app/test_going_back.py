"""What stays in the history, and what a reload brings back."""

from tests.app.stand_in import Player


def finished(action):
    player = Player("#seed=5&pace=instant")
    player.press(action)
    player.play_to_the_result()
    return player


def test_the_screens_of_an_earlier_match_leave_the_history_when_a_new_one_begins():
    player = finished("daily")
    player.press("calendar")
    player.press("start")
    screens = []
    while player.history.index:
        player.go(-1)
        screens.append(player.screen)
    assert screens == ["daily", "home"]


def test_a_reload_keeps_the_step_of_the_review():
    player = finished("start")
    player.press("review")
    player.wait()
    opened_at = player.value("position")
    chosen = "3" if opened_at != "3" else "4"
    player.enter("position", chosen)
    player.reload()
    player.wait()
    assert (player.screen, player.value("position")) == ("review", chosen)
    player.go(-1)
    player.press("review")
    player.wait()
    assert player.value("position") == opened_at
