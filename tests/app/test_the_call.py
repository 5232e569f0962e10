import pytest

from pageone.app.ui.markup import to_html
from tests.app.stand_in import Player
from tests.family import solution
from tests.positions import about_to_owe_it_on_an_eight, about_to_owe_the_call, find, my_turn, plain_plays


@pytest.fixture
def player():
    return Player.at(find(about_to_owe_the_call))


def play_second_last_card(player):
    made = len(player.moves)
    player.tap(plain_plays(player.referee)[0])
    return lambda: player.moves[made + 1 :]


def is_armed(player):
    return bool(player.find(data_move="call", aria_pressed="true"))


@pytest.mark.parametrize("number", range(1, 13))
def test_a_puzzle_accepts_the_early_call(number):
    player = Player(f"#puzzle={number}")
    for move in solution(number):
        player.wait()
        if len(player.hand()) == 2:
            player.tap("call")
            assert player.find(data_move="call", aria_pressed="true")
        player.tap(move)
    player.wait()
    assert player.find(data_outcome="solved")


def test_a_call_before_the_card_counts(player):
    player.tap("call")
    assert is_armed(player)
    assert play_second_last_card(player)() == ["call"]
    assert not is_armed(player)


@pytest.mark.parametrize("pace", ["slow", "instant"])
def test_a_call_just_after_the_card_counts_at_any_pace(player, pace):
    player.set(pace=pace)
    since = play_second_last_card(player)
    player.wait(1999)
    assert since() == []
    player.tap("call")
    assert since() == ["call"]


def test_a_missed_call_is_pointed_out_by_a_cpu_and_draws_five(player):
    player.set(lang="ja")
    since = play_second_last_card(player)
    player.wait(2000)
    assert since() == ["miss"]
    assert "ページワンって言ってない！" in to_html(player.find(data_place="1")[0]).replace("<wbr>", "")
    assert len(player.referee.view(0).hand) == 6


def test_the_grace_time_is_a_setting(player):
    player.set(grace=8)
    since = play_second_last_card(player)
    player.wait(7999)
    assert since() == []
    player.wait(1)
    assert since() == ["miss"]


def test_the_assist_calls_by_itself(player):
    player.set(auto_call=True)
    since = play_second_last_card(player)
    player.wait(500)
    assert since() == ["call"]


@pytest.mark.parametrize("pause", ["menu", "hidden"])
def test_the_grace_time_does_not_run_in_a_pause(player, pause):
    since = play_second_last_card(player)
    player.press("menu") if pause == "menu" else player.hide()
    player.wait(60_000)
    assert since() == []
    player.press("close") if pause == "menu" else player.hide(False)
    player.wait(2000)
    assert since() == ["miss"]


def test_no_other_move_is_taken_in_the_grace_time(player):
    since = play_second_last_card(player)
    for move in ("draw", player.referee.view(0).hand[0]):
        player.tap(move)
    assert since() == []


def test_an_armed_call_survives_closing_the_tab(player):
    player.tap("call")
    assert play_second_last_card(player.reopened())() == ["call"]


def test_an_owed_call_survives_closing_the_tab(player):
    play_second_last_card(player)
    again = player.reopened()
    again.wait(1999)
    again.tap("call")
    assert again.moves[-1] == "call"


def test_a_press_between_turns_arms_until_the_hand_changes():
    def waiting_with_two_misfits(referee):
        view = referee.view(0)
        stuck = len(view.hand) == 2 and not referee.state.hands[0] & view.house.followers(view.top, view.named, 0)
        return stuck and (view.to_move, view.direction) == (3, 1) and referee.legal_moves() == ("keep",)

    player = Player.at(find(waiting_with_two_misfits))
    player.tap("call")
    player.wait()
    assert is_armed(player)
    player.tap("draw")
    assert not is_armed(player)


def test_a_needless_press_costs_nothing():
    player = Player.at(find(my_turn))
    before = player.save
    player.tap("call")
    assert player.save == before


@pytest.mark.parametrize("moment", [0, 1, 2])
def test_a_call_before_during_or_after_the_suit_picker_counts(moment):
    player = Player.at(find(about_to_owe_it_on_an_eight))
    move = next(move for move in player.referee.legal_moves() if ":" in move)
    taps = [move.partition(":")[0], move]
    taps.insert(moment, "call")
    for tap in taps:
        assert tap in player.usable()
        player.tap(tap)
    assert player.moves[-2:] == [move, "call"]


def test_stop_is_a_call_of_its_own():
    def one_playable_card(referee):
        view = referee.view(0)
        return my_turn(referee) and len(view.hand) == 1 and view.phase == "playing" and plain_plays(referee)

    player = Player.at(find(one_playable_card, preset="loaded"))
    assert "Stop!" in player.text
    since = play_second_last_card(player)
    player.wait(2000)
    assert since() == ["miss"]
    assert "You didn't say Stop!" in player.text


@pytest.mark.parametrize(("preset", "words"), [("switch", "Last card!"), ("mau-mau", "Mau!"), ("crazy-eights", None)])
def test_each_relative_has_its_own_call(preset, words):
    player = Player.at(find(my_turn, preset=preset))
    assert "Page One!" not in player.text
    assert words in player.text if words else not player.find(data_move="call")
