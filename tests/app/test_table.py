import random

import pytest

from pageone import GAMES
from pageone.engine.events import END
from tests.app.stand_in import Player
from tests.games.test_every_game import probe_of
from tests.positions import about_to_owe_it_on_an_eight, about_to_owe_the_call, find, my_turn, plain_plays

every_game = pytest.mark.parametrize("game", GAMES)


def started(link, **more):
    player = Player(link, **more)
    player.press("start")
    return player


@every_game
def test_closing_the_tab_at_any_moment_changes_nothing(game):
    link = f"#game={game}&players=3&seed=4&level=normal"
    unbroken = started(link)
    unbroken.play_to_the_result()
    player, chance = started(link), random.Random(1)
    while player.screen == "table":
        player.wait(chance.choice([0, 300, 900]), until=lambda: player.sitting.call_is_owed)  # noqa: B023
        if chance.random() < 0.5:
            before, player = player.sitting.save(), player.reopened()
            assert player.sitting.save() == before
        if player.screen == "table":
            player.step()
    assert player.moves == unbroken.moves


@every_game
@pytest.mark.parametrize("made", [1, 6], ids=["amid secret picks", "later"])
def test_the_page_does_not_change_with_hidden_cards(game, made):
    player = Player.at(find(lambda referee: len(referee.moves) == made, game))
    player.set(odds=True)
    before = player.html
    probe_of(GAMES[game]).scramble(player.sitting.referee.state, 0, random.Random(1))
    player.app.run(lambda: None)
    assert player.html == before


@every_game
@pytest.mark.parametrize("pace", ["instant", "normal"])
def test_a_move_on_offer_stays_on_offer_until_someone_acts(game, pace):
    """A control that a timer takes away would hand the tap to whatever comes next. The late call alone is timed."""
    player = started(f"#game={game}&players=3&seed=3&pace={pace}")

    def offered():
        return [move for move in player.usable() if move != "call"]

    while player.screen == "table":
        player.wait(until=lambda: offered() or player.sitting.call_is_owed)
        if before := offered():
            made = len(player.moves)
            player.wait()
            assert (offered(), len(player.moves)) == (before, made)
        player.step()


def test_a_first_visit_offers_four_players_easy_basic_and_one_game():
    player = Player()
    pressed = {
        node.attributes["data-action"]: node.attributes["data-value"] for node in player.find(aria_pressed="true")
    }
    assert pressed == {"players": "4", "level": "easy", "preset": "basic", "games": "1"}
    assert not player.find(data_action="resume")


def test_play_deals_with_the_last_settings_and_a_fresh_seed():
    first = started("#players=2&preset=joker&games=3&level=hard&seed=5")
    later = Player(storage=first.storage)
    later.press("start")
    assert "Start over?" in later.text
    later.press("confirm")
    assert later.sitting.referee.deal[:3] == first.sitting.referee.deal[:3]
    assert later.sitting.chairs == first.sitting.chairs
    assert later.sitting.referee.deal.seed != 5


def test_a_cpu_move_shows_for_900_ms_at_normal_pace():
    player = Player.at(
        find(lambda referee: my_turn(referee) and plain_plays(referee) and len(referee.view(0).hand) > 3)
    )
    player.tap(plain_plays(player.sitting.referee)[0])
    made = len(player.moves)
    player.wait(899)
    assert len(player.moves) == made
    player.wait(1)
    assert len(player.moves) == made + 1


def test_drawing_twice_is_one_move():
    player = Player.at(find(lambda referee: my_turn(referee) and referee.legal_moves() == ("draw",)))
    made = len(player.moves)
    player.tap("draw")
    player.tap("draw")
    assert player.moves[made:] == ["draw"]


def test_a_move_made_during_an_animation_is_not_lost():
    seed = find(lambda referee: referee.to_move == 0 and not referee.moves and plain_plays(referee)).record.deal.seed
    player = started(f"#seed={seed}")
    assert not player.usable()
    card = plain_plays(player.sitting.referee)[0]
    player.tap(card)
    assert player.moves == [card]


def test_a_tap_during_an_animation_never_pays_a_price_that_was_not_shown():
    def fold_price(view):
        return player.sitting.scene(view).buttons[-1].price

    player = started("#game=blackstone&players=3&seed=7")
    while not (
        player.sitting.viewer_may_move and fold_price(player.sitting.view) != fold_price(player.sitting.present_view())
    ):
        player.wait(100) if player.host.timers else player.step()
    made = len(player.moves)
    player.tap("fold")
    assert len(player.moves) == made
    player.tap("fold")
    assert player.moves[made] == "fold"


def test_a_tap_during_an_animation_never_decides_before_the_card_is_shown():
    player = started("#game=starboard&players=2&seed=1")
    player.press("next")
    player.wait(until=lambda: player.sitting.viewer_may_move and player.moves[-1:] == ["hit"])
    assert player.sitting.view.middle != player.sitting.present_view().middle
    player.tap("lock")
    assert (player.moves[-1], player.sitting.view) == ("hit", player.sitting.present_view())
    player.tap("lock")
    assert player.moves[-1] == "lock"


def test_the_prompt_says_why_a_last_action_card_cannot_be_played():
    def held_back(referee):
        return my_turn(referee) and referee.state.why_not(referee.view(0).hand[0]) == "action-last"

    assert "cannot go out on an action card" in Player.at(find(held_back, options={"finish_on_action": False})).text


def test_a_hint_outlasts_the_menu():
    player = Player.at(find(my_turn))
    player.press("hint")
    player.wait()
    before = player.app.visit.turn.remark
    player.press("menu")
    player.press("close")
    assert player.app.visit.turn.remark == before


def test_a_refused_tap_says_why():
    def holds_a_misfit(referee):
        return (
            my_turn(referee) and plain_plays(referee) and not referee.view(0).pending and len(referee.view(0).hand) > 4
        )

    player = Player.at(find(holds_a_misfit))
    player.tap("draw")
    assert "You hold a card that fits" in player.text
    player.tap(next(card for card in player.sitting.view.hand if card not in player.usable()))
    assert "That does not fit" in player.text
    player.tap(plain_plays(player.sitting.referee)[0])
    player.tap("draw")
    assert "Wait for your turn" in player.text


def test_a_narrow_card_is_lifted_by_one_tap_and_played_by_the_next():
    player = Player.at(find(lambda referee: my_turn(referee) and plain_plays(referee)))
    card, made = plain_plays(player.sitting.referee)[0], len(player.moves)
    player.tap(card, narrow=True)
    assert len(player.moves) == made
    player.tap(card, narrow=True)
    assert player.moves[made] == card


@pytest.mark.parametrize("way_out", ["escape", "reload"])
def test_leaving_the_suit_picker_keeps_the_eight(way_out):
    player = Player.at(find(about_to_owe_it_on_an_eight))
    eight = next(card for card in player.sitting.view.hand if card[0] == "8")
    player.tap(eight)
    assert f"{eight}:H" in player.usable()
    if way_out == "escape":
        player.app.escape()
    else:
        player = player.reopened()
    assert eight in player.usable()
    assert f"{eight}:H" not in player.usable()


@pytest.mark.parametrize("waiting_for", ["the grace time", "a cpu"])
def test_the_timers_of_an_old_game_do_nothing(waiting_for):
    player = Player.at(find(about_to_owe_the_call))
    if waiting_for == "a cpu":
        player.tap("call")
    player.tap(plain_plays(player.sitting.referee)[0])
    old, made = player.sitting, len(player.moves)
    player.follow("#seed=1&players=2")
    player.press("start")
    player.press("confirm")
    player.wait()
    assert len(old.referee.moves) == made
    assert player.app.saved(old.game) == player.sitting.save()


def test_a_match_pauses_between_games_also_after_a_reload():
    player = started("#games=3&seed=2")
    while not player.sitting.summary:
        player.wait(until=lambda: player.sitting.call_is_owed)
        if not player.sitting.summary:
            player.step()
    player = player.reopened()
    made = len(player.moves)
    player.wait()
    assert "Game 1 of 3" in player.text
    assert len(player.moves) == made
    player.press("next")
    player.wait()
    assert "Game 2 of 3" in player.text
    assert not player.reopened().sitting.summary


def test_stopping_between_hands_counts_the_standings():
    save = find(lambda referee: any(event.kind == END for event in referee.events), "blackstone")._replace(pauses=1)
    player = Player.at(save)
    scores = player.sitting.view.scores
    player.press("stop")
    assert player.screen == "table"
    player.press("confirm")
    assert player.screen == "result"
    assert player.sitting.referee.result().scores == scores
    assert player.reopened().screen == "result"
    assert '"games":1' in player.storage.texts["records"]


def test_a_tense_move_unfolds_one_card_at_a_time():
    player = Player.at(find(my_turn, "blackstone"))
    counts = []
    player.host.on_paint = lambda: counts.append(player.sitting.scene(player.sitting.view).areas[0].amount)
    player.tap("hit")
    player.tap("hit:4")
    player.wait(until=lambda: not player.sitting._frames)
    steps = sorted(set(counts), reverse=True)
    assert len(steps) >= 3
    assert steps == list(range(steps[0], steps[-1] - 1, -1))


def test_someone_who_is_out_can_skip_to_the_result():
    player = Player.at(find(lambda referee: referee.view(0).places == (1, 0, 0, 0)))
    player.press("hurry")
    player.wait(100)
    assert player.screen == "result"


def test_the_odds_are_off_until_switched_on():
    player = Player.at(find(my_turn, "starboard"))
    assert "%" not in player.text
    player.set(odds=True)
    assert "bust " in player.text


def test_muting_silences_the_table():
    player = started("#seed=1")
    assert player.host.sounds
    player.press("mute")
    player.host.sounds.clear()
    player.play_to_the_result()
    assert not player.host.sounds


@every_game
def test_a_hint_points_at_a_legal_move_and_makes_none(game):
    player = Player.at(find(lambda referee: my_turn(referee) and len(referee.legal_moves()) > 1, game))
    made = len(player.moves)
    player.press("hint")
    player.wait()
    assert player.app.visit.turn.suggested in player.sitting.referee.legal_moves()
    marked = [node for node in player.find(type="button") if "suggested" in node.attributes.get("class", "")]
    assert len({node.attributes["data-move"] for node in marked}) == 1
    assert len(player.moves) == made


def test_the_guided_game_teaches_every_rule_and_is_not_counted():
    player = Player()
    player.press("lesson")
    player.wait()
    player.tap("8D")
    assert not player.moves
    player.play_to_the_result()
    assert "You won!" in player.text
    own = {
        (event.kind, *(card[:-1] for card in event.cards[:1]))
        for event in player.sitting.referee.events
        if event.seat == 0
    }
    assert own >= {("play", "2"), ("play", "8"), ("play", "J"), ("play", "Q"), ("draw", "2"), ("call",)}
    assert player.storage.texts == {}


def test_the_deal_of_the_day_is_the_same_for_everyone_on_that_day():
    def daily(link, date):
        player = Player(link)
        player.host.date = date
        player.press("daily")
        assert "Deal of the day" in player.text
        return player.sitting.save()

    assert daily("", "2026-01-31") == daily("#players=2&preset=switch&level=hard", "2026-01-31")
    assert daily("", "2026-01-31") != daily("", "2026-02-01")


def test_the_first_screen_offers_to_continue_another_games_deal_of_the_day():
    player = Player("#game=judge")
    player.press("daily")
    assert "Continue: The Judge" in Player(storage=player.storage).text


def test_a_fault_shows_the_record_and_the_game_resumes_from_its_last_move(monkeypatch):
    player = Player.at(find(lambda referee: my_turn(referee) and plain_plays(referee)))
    before = list(player.moves)
    monkeypatch.setattr(player.sitting.referee.state, "play", lambda move: 1 / 0)
    player.expects_fault = True
    player.tap(plain_plays(player.sitting.referee)[0])
    assert "ZeroDivisionError" in player.text
    assert "&quot;moves&quot;" in player.text
    player.press("resume")
    assert player.moves == before
