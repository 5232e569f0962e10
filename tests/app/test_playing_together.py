import re

import pytest

from pageone import GAMES
from pageone.app.chairs import name_is_too_long
from tests.app.stand_in import Player
from tests.positions import about_to_owe_the_call, find, plain_plays


def two_people(game, more=""):
    player = Player(f"#game={game}&players=3&seed=6{more}")
    player.press("seats")
    player.enter("kind-1", "person")
    return player


@pytest.mark.parametrize("pace", ["normal", "instant"])
@pytest.mark.parametrize("name", [name for name, game in GAMES.items() if game.hidden_hands])
def test_a_hand_is_in_the_page_only_during_its_owners_turn(name, pace):
    player = two_people(name, f"&pace={pace}" + ("&games=3" if name == "page-one" else ""))
    shown = set()

    def look():
        if player.screen != "table":
            return
        sitting, view = player.sitting, player.sitting.view
        secrets = {event.seat for event in view.history if event.secret and event.cards}
        if player.find(role="toolbar")[0].content or secrets or any(line.secret for line in sitting.stage.speech):
            assert not sitting.curtain
            assert not sitting.summary
            assert secrets <= {sitting.viewer}
            assert view.to_move in (sitting.viewer, None)
            shown.add(sitting.viewer)

    player.host.on_paint = look
    player.press("start")
    player.play_to_the_result()
    assert shown == {0, 1}


@pytest.mark.parametrize("name", [name for name, game in GAMES.items() if not game.hidden_hands])
def test_a_game_without_hidden_cards_has_no_curtain(name):
    player, movers = two_people(name), set()
    player.host.on_paint = lambda: movers.add((player.sitting.viewer, player.sitting.curtain))
    player.press("start")
    player.play_to_the_result()
    assert movers == {(0, False), (1, False)}


def test_it_resumes_behind_the_curtain_and_the_grace_time_runs_before_the_next():
    player = Player.at(find(about_to_owe_the_call, players=2, people=2))
    assert player.sitting.curtain
    assert not player.usable()
    player.press("next")
    player.tap(plain_plays(player.sitting.referee)[0])
    player.wait(1999)
    assert not player.sitting.curtain
    player.tap("call")
    player.wait()
    assert player.sitting.curtain
    assert player.sitting.viewer == 1


def test_each_cpu_has_its_own_level():
    player = Player("#players=3")
    player.press("seats")
    player.enter("kind-2", "hard")
    player.press("start")
    assert [chair.kind for chair in player.reopened().sitting.chairs] == ["person", "easy", "hard"]


def test_a_table_needs_a_person():
    player = Player()
    player.press("seats")
    player.enter("kind-0", "easy")
    player.press("start")
    assert player.screen == "home"
    assert "At least one seat must be a person" in player.text


@pytest.mark.parametrize("name", ['<img src=x a="', "{who}{0}%s", "♥山札\u2069<b>", "👨‍👩‍👧‍👦Ａ&amp;"])
def test_a_name_stays_text_everywhere(name):
    player = two_people("page-one")
    player.set(lang="ja", furigana=True)
    player.enter("name-1", name)
    written = (
        name.replace("\u2069", "")
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace('"', "&quot;")
    )
    pages = []
    player.host.on_paint = lambda: pages.append(player.html)
    player.press("start")
    player.play_to_the_result()
    player.press("review")
    for html in pages[::7]:
        assert f"<bdi>{written}</bdi>" in html
        assert not re.search("<img|\u2069", html)


@pytest.mark.parametrize(
    "character",
    [*"aあ😀", "👨‍👩‍👧‍👦", "🇯🇵", "👍🏽", "か\u3099", "ｶﾞ", "\u0e19\u0e49\u0e33", "\u0915\u093f", "\u1112\u1161\u11ab"],
)
def test_a_name_has_at_most_twenty_characters_as_a_reader_counts_them(character):
    assert not name_is_too_long(character * 20)
    assert name_is_too_long(character * 21)


@pytest.mark.parametrize("pace", ["normal", "instant"])
def test_a_missed_call_is_seen_and_spoken_before_the_curtain_falls(pace):
    save = find(about_to_owe_the_call, players=2, people=2)
    player, bubbles = Player.at(save, f"pace={pace}"), []
    player.press("next")
    player.host.on_paint = lambda: bubbles.extend(node.content for node in player.find(**{"class": "bubble"}))
    player.tap(plain_plays(player.sitting.referee)[0])
    player.wait()
    assert player.sitting.curtain
    assert any("say Page One" in bubble for bubble in bubbles)
    assert any("played" in line.content for line in player.find(id="speech")[0].content)
