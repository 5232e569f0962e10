"""A game from outside the package works at the table, in a room and in the league, and shared code names no game."""

import ast

import pytest

from pageone import GAMES, games
from pageone.tools import PACKAGE
from tests.app.stand_in import Player
from tests.app.test_family import league, shown_points
from tests.new_game import snap
from tests.rooms.house import House
from tests.rooms.test_playing import save_of


@pytest.fixture(autouse=True)
def listed(monkeypatch):
    monkeypatch.setitem(games._BY_ID, "snap", snap.GAME)


def play_two_cards(player):
    """Any four cards of two suits hold two of one suit."""
    player.press("several")
    assert player.text_of("prompt") == "Pick two of one suit."
    first = player.usable()[0]
    player.tap(first)
    second = next(card for card in player.usable() if card in player.hand() and card != first)
    player.tap(second)
    assert f"{first}&{second}" in player.usable()
    player.tap(f"{first}&{second}")
    return f"{first}&{second}"


@pytest.mark.parametrize(("pressed", "answers"), [(True, ["shrug", "snap"]), (False, ["snap"])])
def test_at_the_table_its_set_of_cards_and_its_asking_follow_its_own_description(pressed, answers):
    player = Player("#game=snap&players=3&seed=1")
    player.press("seats")
    player.enter("kind-2", "person")
    player.start()
    player.wait(500)
    player.press("next")
    move = play_two_cards(player)
    player.wait(1900)
    assert (player.moves, player.usable()) == ([move], ["snap"])
    player.app.press_key("7") if pressed else player.wait(300)
    assert player.moves[1 : 1 + len(answers)] == answers  # a person's press beats the CPU that is asked first
    player.play_to_the_result()
    assert player.screen == "result"
    assert bool(player.find(data_medal="snapper")) == pressed
    player.press("review")
    player.wait()
    assert player.find(data_judged="")


def test_in_a_room_it_reaches_the_league_of_every_device():
    house = House()
    host = house.host("#game=snap&players=3&seed=1&pace=instant")
    devices = [host, house.guest(host, "Aki"), house.guest(host, "Bo")]
    host.press("start")
    house.wait(100)
    move = play_two_cards(host)
    house.wait(100)
    devices[2].tap("snap")
    house.play(devices)
    record = save_of(host).record
    assert record.moves[:3] == (move, "shrug", "snap")
    places = record.replay().result().places
    for device in devices:
        points = shown_points(league(device.storage))
        assert [points["Aki"], points["Bo"]] == [sum(other > own for other in places) for own in places[1:]]


def strings_in(path):
    return {
        node.value for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))) if isinstance(node, ast.Constant)
    }


def test_shared_code_names_no_game_and_none_of_page_ones_moves():
    shared = [path for path in PACKAGE.rglob("*.py") if path.relative_to(PACKAGE).parts[0] not in ("games", "tools")]
    # "call" is left out because it is also the name of a sound, which any game may use.
    names = {*GAMES, "miss", "catch", "overlook", "dobon", "decline"}
    assert len(shared) > 100
    assert {(path.name, word) for path in shared for word in strings_in(path) & names} == set()
