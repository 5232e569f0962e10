"""Back, Forward and reloading."""

import random
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.app.stand_in import Player
from tests.positions import about_to_owe_it_on_an_eight, find, is_over, my_turn


def there_and_back(player):
    player.go(-1)
    player.go(1)


def reviewing():
    player = Player.at(find(is_over))
    player.press("review")
    return player


def after(*presses):
    def arrive():
        player = Player("#seed=1&preset=switch")
        for action in presses:
            player.press(action)
        return player

    return arrive


NEEDS_THE_WORLD = {("import", ""), ("room-open", ""), ("room-scan", "")}
PLACES = {
    "table": lambda: Player.at(find(my_turn)),
    "result": lambda: Player.at(find(is_over)),
    "review": reviewing,
    "help": after("start", "menu", "help"),
    "sheet": after("help", "sheet"),
    "settings": after("settings"),
    "records": after("records"),
    "licences": after("settings", "licences"),
}


@pytest.mark.parametrize("leave_and_return", [there_and_back, Player.reload])
@pytest.mark.parametrize("screen", PLACES)
def test_forward_and_a_reload_bring_back_the_screen(screen, leave_and_return):
    player = PLACES[screen]()
    shown = ("page-head", "centre", "hand", "sheet-of-scores", "board", "box")
    before = [player.text_of(part) for part in shown]
    leave_and_return(player)
    assert (player.screen, [player.text_of(part) for part in shown]) == (screen, before)


def test_a_program_that_presses_resume_after_a_reload_still_can():
    player = Player.at(find(my_turn))
    hand = player.hand()
    player.reload()
    player.press("resume")
    assert (player.hand(), player.find(data_action="resume")) == (hand, [])


def test_a_practice_game_outlasts_a_reload():
    player = Player()
    player.press("lesson")
    player.step()
    player.wait()
    hand = player.hand()
    player.reload()
    assert (player.hand(), player.has("suggested") != []) == (hand, True)


def test_the_result_is_not_lost_even_after_its_save_has_gone():
    player = Player.at(find(is_over))
    scores = player.text_of("sheet-of-scores")
    player.press("home")
    player.go(1)
    assert player.text_of("sheet-of-scores") == scores


def test_playing_games_adds_no_press_of_back():
    player = Player("#players=2&seed=1&pace=instant")
    for way_on in ("home", "start", "home"):
        if player.screen == "home":
            player.start()
        player.play_to_the_result()
        player.press(way_on)
    assert (player.screen, player.history.index) == ("home", 0)


@pytest.mark.parametrize(
    ("arrive", "screen"), [(after("start", "menu"), "table"), (after("custom", "name-rules"), "house-rules")]
)
def test_back_closes_a_dialog_and_nothing_else(arrive, screen):
    player = arrive()
    player.go(-1)
    assert (player.screen, player.has("dialog")) == (screen, [])


def choosing_a_suit():
    player = Player.at(find(about_to_owe_it_on_an_eight))
    eight = next(card for card in player.hand() if card[0] == "8")
    player.tap(eight)
    return player, eight


def test_back_closes_a_picker_and_keeps_the_card():
    player, eight = choosing_a_suit()
    player.go(-1)
    assert (player.screen, player.has("picker"), eight in player.usable()) == ("table", [], True)
    player.go(-1)
    assert player.screen == "home"


@pytest.mark.parametrize("presses", [["menu"], ["menu", "help"]])
def test_back_from_what_was_opened_over_a_picker_adds_no_entry_to_the_history(presses):
    """Chrome's Back skips a site that has added an entry without a tap."""
    player, eight = choosing_a_suit()
    for action in presses:
        player.press(action)
    with patch.object(player.history, "push") as push:
        player.go(-1)
    assert (player.screen, eight in player.usable(), push.called) == ("table", True, False)


def test_a_puzzle_keeps_its_address_under_a_picker():
    player = Player("#puzzle=2")
    player.tap("8D")
    assert (len(player.has("picker")), player.history.link) == (1, "#puzzle=2")


@pytest.mark.parametrize("way_out", ["choosing", "cancelling", "reloading"])
def test_a_picker_that_has_closed_adds_no_press_of_back(way_out):
    player, eight = choosing_a_suit()
    {"choosing": lambda: player.tap(f"{eight}:H"), "cancelling": player.escape, "reloading": player.reload}[way_out]()
    player.go(-1)
    assert player.screen == "home"


def test_back_from_a_table_that_another_tab_has_overtaken_leaves_it():
    stale = Player.at(find(my_turn))
    stale.reopened().step()
    stale.hear_of_storage()
    stale.go(-1)
    assert (stale.screen, stale.history.index) == ("home", 0)


@pytest.mark.parametrize("walks", [20, pytest.param(60, marks=pytest.mark.slow)])
def test_wherever_one_wanders_every_press_of_back_changes_the_page(walks):
    @settings(max_examples=walks)
    @given(data=st.data())
    def walk(data):
        with patch("os.urandom", random.Random(1).randbytes):  # what can be pressed depends on fresh deals
            wander(data)

    walk()


def wander(data):
    player = Player("#seed=1&pace=instant&players=2")
    for _ in range(14):
        way = data.draw(st.sampled_from(["press"] * 5 + ["back", "forward", "reload", "finish"]))
        history = player.history
        if way == "press":
            player.press(*data.draw(st.sampled_from(sorted(set(player.pressable()) - NEEDS_THE_WORLD))))
        elif way == "back" and history.index:
            before = player.html
            player.go(-1)
            assert player.html != before
        elif way == "forward" and history.index + 1 < len(history.entries):
            player.go(1)
        elif way == "reload":
            screen = player.screen
            player.reload()
            assert player.screen == screen
        elif way == "finish" and not player.has("dialog"):
            player.play_to_the_result()


def test_drawing_changes_nothing():
    player = Player("#seed=1")
    player.press("start")
    platform = player.platform
    before = (
        player.html,
        list(platform.sounds),
        list(platform.flights),
        len(platform.timers),
        dict(player.storage.texts),
    )
    player.app.run(lambda: None)
    assert (player.html, platform.sounds, platform.flights, len(platform.timers), player.storage.texts) == before
