"""When the player is to decide, the table shows what the decision rests on, and nothing from before."""

import pytest

from pageone import GAMES
from pageone.engine import this_deal
from tests.app.stand_in import Player
from tests.browser.speeds import quick
from tests.positions import find, my_turn


@pytest.mark.parametrize("pace", ["normal", "instant"])
@pytest.mark.parametrize("game", quick(GAMES, "page-one", "ghost-town"))
def test_no_banner_is_up_at_the_players_turn_and_no_bubble_is_from_an_earlier_deal_or_own_move(game, pace):
    player = Player(f"#game={game}&players=3&seed=4&pace={pace}" + "&games=2" * game.startswith("page-one"))
    turns = []

    def look():
        if player.has("yours"):
            table = player.app._screen.table
            view = table.view
            beats = [(event.seat, table.parts.beat(event, view, table.names)) for event in this_deal(view.history)]
            heckles = {beat.heckle.en for _, beat in beats}
            for seat in player.has("seat"):
                number = int(seat.attributes["data-place"])
                said = {beat.bubble.en for who, beat in (beats if number else beats[-1:]) if who == number}
                bubble = table.effects.bubbles.get(number)
                turns.append(not player.within(seat, "bubble") or bubble.words.en in said | heckles)
            turns.append(not player.has("shout"))

    player.platform.on_paint = look
    player.start()
    player.play_to_the_result()
    assert set(turns) == {True}


def test_a_tap_during_a_banner_counts():
    player = Player("#players=2&seed=1")
    player.start()
    for _ in range(200):
        player.wait(until=lambda: player.has("yours") or player.has("moment-stack"))
        if player.has("moment-stack") and player.referee.to_move == 0:
            break
        player.wait(1000) if player.has("shout") else player.step()
    made = len(player.moves)
    player.tap("draw")
    assert (player.moves[made], player.has("moment-stack")) == ("draw", [])


def test_the_switch_for_several_cards_works_during_a_banner():
    player = Player("#players=2&multiples=true&seed=5")
    player.start()
    player.wait(until=lambda: player.has("yours"))
    player.tap("JS")
    player.wait(until=lambda: player.has("shout"))
    player.press("several")
    assert (player.has("shout"), bool(player.find(data_action="several", aria_pressed="true"))) == ([], True)


def test_the_fold_picker_shows_the_cards_to_take_beside_the_players_own_cards_and_score():
    def can_choose(referee):
        return my_turn(referee) and len(referee.legal_moves()) > 3

    player = Player.at(find(can_choose, "pairs", options={"continuous": True}))
    own = player.has("own")
    player.tap("fold")
    pictured = [node.attributes["data-card"] for node in player.within(player.has("picker")[0], "card")]
    assert [f"fold:{rank}" for rank in pictured] == list(player.referee.legal_moves()[1:])
    assert (player.has("own"), player.text_of("prompt").startswith("Which card")) == (own, True)
