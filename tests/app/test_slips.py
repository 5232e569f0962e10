"""No tap or key that was meant for one picture acts on the next."""

import pytest

from pageone.app.ui.double_taps import Gesture
from tests.app.stand_in import Player
from tests.positions import about_to_owe_it_on_an_eight, about_to_owe_the_call, find, my_turn, plain_plays

DEVICES = {
    "touch": lambda time, clicks: Gesture("touch", time, (100 + clicks, 700)),
    "mouse": lambda time, clicks: Gesture("mouse", time, clicks=clicks),
    "key": lambda time, clicks: Gesture("key", time, "Enter"),
}
every_device = pytest.mark.parametrize("device", DEVICES)
every_pace = pytest.mark.parametrize("pace", ["normal", "instant"])


def by(player, device, clicks=1, pause=150):
    player.wait(pause if clicks > 1 else 500)
    return {"gesture": DEVICES[device](player.platform.time, clicks)}


@every_device
@every_pace
def test_a_double_press_on_draw_does_not_play_the_drawn_card(device, pace):
    save = find(lambda referee: my_turn(referee) and referee.view(0).drawn and plain_plays(referee))
    card = plain_plays(save.record.replay())[0]
    player = Player.at(save._replace(record=save.record.first(len(save.record.moves) - 1)), f"pace={pace}")
    player.tap("draw", **by(player, device))
    for clicks in (2, 3):
        player.tap(card, **by(player, device, clicks))
    assert player.moves[-1] == "draw"
    player.tap(card, **by(player, device))
    assert card in player.moves[len(save.record.moves) :]


@every_device
def test_a_double_press_on_a_wild_card_names_no_suit(device):
    player = Player.at(find(about_to_owe_it_on_an_eight))
    move = next(move for move in player.referee.legal_moves() if ":" in move)
    player.tap(move.partition(":")[0], **by(player, device))
    player.tap(move, **by(player, device, 2))
    assert player.has("picker")


@every_device
def test_a_double_press_does_not_answer_the_question_that_it_raised(device):
    player = Player.at(find(my_turn))
    player.go(-1)
    player.press("start", **by(player, device))
    player.press("confirm", **by(player, device, 2))
    assert player.has("start-over")


@every_device
def test_a_double_press_on_a_summary_does_not_lift_the_curtain(device):
    player = Player.at(
        find(lambda referee: referee.view(0).game_number == 2, people=4, options={"games": 3})._replace(pauses=1),
        "pace=instant",
    )
    player.press("next", **by(player, device))
    player.press("next", **by(player, device, 2))
    assert player.has("curtain")


@pytest.mark.parametrize("device", ["touch", "key"])
def test_a_call_that_comes_just_too_late_does_not_open_the_next_hand(device):
    player = Player.at(find(about_to_owe_the_call, players=2, people=2))
    player.press("next")
    player.tap(plain_plays(player.referee)[0])
    player.wait(until=lambda: player.has("curtain"))
    player.press("next", gesture=DEVICES[device](player.platform.time + 100, 1))
    assert player.has("curtain")


@every_device
def test_a_press_that_began_before_the_turn_came_does_not_play(device):
    player = Player.at(find(lambda referee: referee.to_move == 3 and len(referee.moves) > 4), "pace=instant")
    player.app.double_taps.touch_down()
    player.wait()
    made = player.moves
    player.tap(player.referee.legal_moves()[0], **by(player, device))
    assert player.moves == made


@every_device
def test_a_control_that_stays_as_it_is_can_be_pressed_again_at_once(device):
    player = Player()
    player.press("seats", **by(player, device))
    player.press("seats", **by(player, device, 2))
    assert not player.find(data_field="name-0")
