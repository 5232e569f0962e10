"""Every game's guided hand, played through the page."""

import re

import pytest

from pageone import GAMES
from pageone.app.ui.typeset import written
from pageone.engine.referee import Referee
from pageone.engine.rules import Deal
from tests.app.stand_in import Player

every_game = pytest.mark.parametrize("name", GAMES)


def shown(words):
    return re.sub("<[^>]*>", "", written(words, "en"))


@every_game
def test_a_lesson_is_a_whole_real_match_with_advice_for_each_of_the_learners_moves(name):
    lesson = GAMES[name].load().lesson
    referee = Referee(Deal.checked(GAMES[name], lesson.players, lesson.seed, None, lesson.options))
    for step in lesson.steps:
        assert bool(step.advice.ja) == (referee.to_move == 0), step
        referee.play(step.move)
    assert referee.result().places[0] == 1


@every_game
@pytest.mark.parametrize("pace", ["normal", "instant"])
def test_a_learner_who_taps_what_is_pointed_at_wins_and_a_wrong_tap_keeps_the_advice(name, pace):
    player = Player(f"#game={name}&pace={pace}")
    player.press("lesson")
    if not name.startswith("page-one"):
        assert re.findall(r"×(\d+)", player.text_of("deck")) == [str(rank) for rank in range(1, 11)]
    for step in (step for step in GAMES[name].load().lesson.steps if step.advice.en):
        player.wait()
        while player.find(data_action="next"):
            player.press("next")
            player.wait()
        assert player.text_of("prompt") == shown(step.advice.en)
        refused = [node.attributes.get("data-move") for node in player.find(aria_disabled="true")]
        for wrong in set(refused) - {None, "call"}:
            player.tap(wrong)
            assert player.text_of("prompt") == shown(step.advice.en)
        if step.move not in player.usable():
            player.tap(player.has("suggested")[0].attributes["data-move"])
        assert step.move in [node.attributes["data-move"] for node in player.has("suggested")]
        player.tap(step.move)
        if player.has("picker"):  # a gift asks first
            player.tap(step.move)
    player.play_to_the_result()
    assert "You won!" in player.text
    assert "This was practice" in player.text
    assert "Accuracy" not in player.text
    assert player.storage.latest_save is None
    player.press("review")
    player.wait()
    assert ("no choice to count" in player.text, player.find(data_action="finest")) == (True, [])
