import random
import re

import pytest

from pageone import GAMES
from pageone.engine.events import END
from pageone.text import plain
from tests.app.stand_in import Player
from tests.browser.speeds import quick
from tests.positions import about_to_owe_it_on_an_eight, about_to_owe_the_call, find, my_turn, plain_plays

every_game = pytest.mark.parametrize("game", GAMES)


def started(link, **more):
    player = Player(link, **more)
    player.press("start")
    return player


@pytest.mark.parametrize("game", quick(GAMES, "page-one", "pairs", "ghost-town"))
def test_closing_the_tab_at_any_moment_changes_nothing(game):
    link = f"#game={game}&players=3&seed=4&level=normal"
    unbroken = started(link)
    unbroken.play_to_the_result()
    player, chance = started(link), random.Random(1)
    while player.screen == "table":
        player.wait(chance.choice([0, 300, 900]), until=player.owes_the_call)
        if chance.random() < 0.5:
            before, player = player.save, player.reopened()
            assert player.save == before
        if player.screen == "table":
            player.step()
    assert player.moves == unbroken.moves


@every_game
@pytest.mark.parametrize("pace", ["instant", "normal"])
def test_a_move_on_offer_stays_on_offer_until_someone_acts(game, pace):
    """A control that a timer takes away would hand the tap to whatever comes next. The late call alone is timed."""
    player = started(f"#game={game}&players=3&seed=3&pace={pace}")

    def offered():
        return [move for move in player.usable() if move != "call"]

    while player.screen == "table":
        player.wait(until=lambda: offered() or player.owes_the_call())
        if before := offered():
            made = len(player.moves)
            player.wait()
            assert (offered(), len(player.moves)) == (before, made)
        player.step()


def test_a_first_visit_offers_four_players_easy_basic_and_one_game():
    player = Player()
    assert player.chosen() == {"way": "alone", "players": "4", "level": "easy", "preset": "basic", "games": "1"}
    assert not player.find(data_action="resume")


def test_play_deals_with_the_last_settings_and_a_fresh_seed():
    first = Player()
    for row, value in {"players": 2, "preset": "joker", "games": 3, "level": "hard"}.items():
        first.press(row, value)
    first.press("start")
    before = first.save
    later = Player(storage=first.storage)
    later.press("start")
    assert "Start over?" in later.text
    later.press("confirm")
    assert later.referee.deal[:3] == before.record.deal[:3]
    assert later.save.seats == before.seats
    assert later.referee.deal.seed != before.record.deal.seed


def test_a_cpu_move_shows_for_900_ms_at_normal_pace():
    player = Player.at(
        find(lambda referee: my_turn(referee) and plain_plays(referee) and len(referee.view(0).hand) > 3)
    )
    player.tap(plain_plays(player.referee)[0])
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


def test_a_tap_during_the_deal_shows_the_rest_of_it_and_plays_nothing():
    seed = find(lambda referee: referee.to_move == 0 and not referee.moves and plain_plays(referee)).record.deal.seed
    player = started(f"#seed={seed}")
    assert not player.usable()
    card = plain_plays(player.referee)[0]
    player.tap(card)
    assert player.moves == []
    player.tap(card)
    assert player.moves == [card]


def test_a_tap_during_an_animation_never_pays_a_price_that_was_not_shown():
    def price_has_changed_unseen():
        referee = player.referee
        price = referee.deal.game.load().scene(referee.view(0), [plain("")] * 3).buttons[-1].price.en
        return referee.to_move == 0 and not player.save.pauses and price not in player.text_of("buttons")

    player = started("#game=blackstone&players=3&seed=7")
    player.press("next")
    while not price_has_changed_unseen():
        player.wait(100) if player.platform.timers else player.step()
    made = len(player.moves)
    player.tap("fold")
    assert len(player.moves) == made
    player.tap("fold")
    assert player.moves[made] == "fold"


def test_a_tap_during_an_animation_never_decides_before_the_card_is_shown():
    player = started("#game=starboard&players=2&seed=1")
    player.press("next")
    player.wait(until=lambda: player.referee.to_move == 0 and player.moves[-1:] == ["hit"])
    before = player.has("line-up")
    player.tap("lock")
    assert player.moves[-1] == "hit"
    assert player.has("line-up") != before
    assert "lock" in player.usable()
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
    before = player.text_of("prompt")
    player.press("menu")
    player.press("close")
    assert player.text_of("prompt") == before


def test_a_refused_tap_says_why():
    def holds_a_misfit(referee):
        return (
            my_turn(referee) and plain_plays(referee) and not referee.view(0).pending and len(referee.view(0).hand) > 4
        )

    player = Player.at(find(holds_a_misfit))
    player.tap("draw")
    assert "You hold a card that fits" in player.text
    player.tap(next(card for card in player.referee.view(0).hand if card not in player.usable()))
    assert "That does not fit" in player.text
    player.tap(plain_plays(player.referee)[0])
    player.tap("draw")
    assert "Wait for your turn" in player.text


def test_a_narrow_card_is_lifted_by_one_tap_and_played_by_the_next():
    player = Player.at(find(lambda referee: my_turn(referee) and plain_plays(referee)))
    card, made = plain_plays(player.referee)[0], len(player.moves)
    player.tap(card, narrow=True)
    assert len(player.moves) == made
    player.tap(card, narrow=True)
    assert player.moves[made] == card


@pytest.mark.parametrize("way_out", ["escape", "reload"])
def test_leaving_the_suit_picker_keeps_the_eight(way_out):
    player = Player.at(find(about_to_owe_it_on_an_eight))
    eight = next(card for card in player.referee.view(0).hand if card[0] == "8")
    player.tap(eight)
    assert f"{eight}:H" in player.usable()
    if way_out == "escape":
        player.escape()
    else:
        player = player.reopened()
    assert eight in player.usable()
    assert f"{eight}:H" not in player.usable()


@pytest.mark.parametrize("waiting_for", ["the grace time", "a cpu"])
def test_the_timers_of_an_old_game_do_nothing(waiting_for):
    player = Player.at(find(about_to_owe_the_call))
    if waiting_for == "a cpu":
        player.tap("call")
    player.tap(plain_plays(player.referee)[0])
    player.follow("#seed=1&players=2")
    player.start()
    player.wait()
    undisturbed = started("#seed=1&players=2")
    undisturbed.wait()
    assert (player.save.record, player.text_of("table")) == (undisturbed.save.record, undisturbed.text_of("table"))


def test_a_match_pauses_between_games_also_after_a_reload():
    player = started("#games=3&seed=2")
    while not player.has("summary"):
        player.wait(until=player.owes_the_call)
        if not player.has("summary"):
            player.step()
    player = player.reopened()
    made = len(player.moves)
    player.wait()
    assert "Game 1 of 3" in player.text
    assert len(player.moves) == made
    player.press("next")
    player.wait()
    assert "Game 2 of 3" in player.text
    assert not player.reopened().has("summary")


def test_stopping_between_hands_counts_the_standings():
    save = find(lambda referee: any(event.kind == END for event in referee.events), "blackstone")._replace(pauses=1)
    player = Player.at(save)
    scores = tuple(int(n) for n in re.findall(r"total (-?\d+)", player.text))
    player.press("stop")
    assert player.screen == "table"
    player.press("confirm")
    assert player.screen == "result"
    assert sorted(player.referee.result().scores, reverse=True) == list(scores)
    assert player.reopened().screen == "result"
    assert "Ended early" in player.text_of("podium")
    player.follow("")
    player.press("records")
    assert "of 1 won" in player.text
    assert "Ended early" in player.text_of("played")


def test_a_tense_move_unfolds_one_card_at_a_time():
    player = Player.at(find(my_turn, "blackstone"))
    counts = []
    player.platform.on_paint = lambda: counts.append(int(re.search(r"\d+", player.text_of("stock"))[0]))
    player.tap("hit")
    player.tap("hit:4")
    made = len(player.moves)
    player.wait(until=lambda: len(player.moves) > made)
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
    assert "bust" not in player.text
    player.press("odds")
    assert "bust " in player.reopened().text
    assert not Player.at(find(my_turn)).find(data_action="odds")


def test_muting_silences_the_table():
    player = started("#seed=1")
    assert player.platform.sounds
    player.press("mute")
    player.platform.sounds.clear()
    player.play_to_the_result()
    assert not player.platform.sounds


@every_game
def test_a_hint_points_at_a_legal_move_and_makes_none(game):
    player = Player.at(find(lambda referee: my_turn(referee) and len(referee.legal_moves()) > 1, game))
    made = len(player.moves)
    player.press("hint")
    player.wait()
    marked = [node for node in player.find(type="button") if "suggested" in node.attributes.get("class", "")]
    (move,) = {node.attributes["data-move"] for node in marked}
    assert move in player.usable()
    assert len(player.moves) == made


def test_the_guided_game_teaches_every_rule_and_is_not_counted():
    player = Player()
    player.press("lesson")
    player.wait()
    player.tap("8D")
    assert not player.has("picker")
    said = set()
    player.platform.on_paint = lambda: said.update(line.content for line in player.find(id="speech")[0].content)
    player.play_to_the_result()
    assert "You won!" in player.text
    for done in ("played 2", "played 8", "played jack", "played queen", "drew 2 of"):
        assert any(line.startswith(f"You {done}") for line in said), done
    assert "You: “Page One!”" in said
    assert player.storage.texts == {}


def test_the_deal_of_the_day_is_the_same_for_everyone_on_that_day():
    def daily(link, date):
        player = Player(link)
        player.platform.date = date
        player.press("daily")
        assert "Deal of the day" in player.text
        return player.save

    assert daily("", "2026-01-31")[:7] == daily("#players=2&preset=switch&level=hard", "2026-01-31")[:7]
    assert daily("", "2026-01-31") != daily("", "2026-02-01")


def test_the_first_screen_offers_to_continue_another_games_deal_of_the_day():
    player = Player("#game=judge")
    player.press("daily")
    assert "Continue: The Judge" in Player(storage=player.storage).text


def test_a_fault_shows_the_record_and_the_game_resumes_from_its_last_move(monkeypatch):
    player = Player.at(find(lambda referee: my_turn(referee) and plain_plays(referee)))
    before, card = player.moves, plain_plays(player.referee)[0]
    monkeypatch.setattr(type(player.referee.state), "play", lambda state, move: 1 / 0)
    player.expects_fault = True
    player.tap(card)
    monkeypatch.undo()
    assert "ZeroDivisionError" in player.text
    assert "&quot;moves&quot;" in player.text
    player.press("resume")
    assert player.moves == before
    assert card in player.usable()
