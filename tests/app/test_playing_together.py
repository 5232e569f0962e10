import re

import pytest

from pageone import GAMES
from pageone.app.config.names import name_is_too_long
from pageone.app.ui.markup import to_html
from tests.app.stand_in import Player
from tests.positions import about_to_owe_the_call, find, my_turn, plain_plays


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
        if hand := [card.attributes["data-card"] for held in player.has("held") for card in held.content[:1]]:
            assert not player.has("curtain")
            assert not player.has("summary")
            if player.has("picker"):  # it stands in the owner's seat, and opens only from a hand already checked
                return
            owner = int(player.has("seat", "own")[0].attributes["data-place"])
            to_move = [int(seat.attributes["data-place"]) for seat in player.has("to-move")]
            assert to_move in ([owner], [])
            assert len(hand) == int(re.search(r"(\d+) cards? in hand", to_html(player.has("seat", "own")[0]))[1])
            shown.add(owner)
        elif player.has("curtain"):
            assert not re.search(r"drew [^.]* of ", player.text)

    player.platform.on_paint = look
    player.press("start")
    player.play_to_the_result()
    assert shown == {0, 1}


@pytest.mark.parametrize("name", [name for name, game in GAMES.items() if not game.hidden_hands])
def test_a_game_without_hidden_cards_has_no_curtain(name):
    player, prompts = two_people(name), set()
    player.platform.on_paint = lambda: prompts.add(
        player.text_of("curtain") or player.text_of("yours").partition(":")[0]
    )
    player.press("start")
    player.play_to_the_result()
    assert prompts == {"", "Guest 1", "Guest 2"}


def test_it_resumes_behind_the_curtain_and_the_grace_time_runs_before_the_next():
    player = Player.at(find(about_to_owe_the_call, players=2, people=2))
    assert player.has("curtain")
    assert not player.usable()
    player.press("next")
    player.tap(plain_plays(player.referee)[0])
    player.wait(1999)
    assert not player.has("curtain")
    player.tap("call")
    player.wait()
    assert player.has("curtain")
    assert "Pass to Guest 2" in player.text


def test_each_cpu_has_its_own_level():
    player = Player("#players=3")
    player.press("seats")
    player.enter("kind-2", "hard")
    player.press("start")
    assert [chair.kind for chair in player.reopened().save.seats] == ["person", "easy", "hard"]


def test_a_table_needs_a_person():
    player = Player()
    player.press("seats")
    player.enter("kind-0", "easy")
    player.press("start")
    assert player.screen == "setup"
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
    player.platform.on_paint = lambda: pages.append(player.html)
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
    player.platform.on_paint = lambda: bubbles.extend(node.content for node in player.has("bubble"))
    player.tap(plain_plays(player.referee)[0])
    player.wait()
    assert player.has("curtain")
    assert any("say Page One" in bubble for bubble in bubbles)
    assert any("played" in line.content for line in player.find(id="speech")[0].content)


def go_to_the_rules_and_back(player):
    player.press("menu")
    player.press("help")
    player.go(-1)


def hide_the_tab(player):
    player.hide()
    assert not player.hand()
    player.hide(False)


@pytest.mark.parametrize(
    "leave",
    [
        lambda player: player.press("menu"),
        lambda player: player.press("log"),
        go_to_the_rules_and_back,
        hide_the_tab,
        lambda player: player.press("hide-hand"),
        Player.reload,
    ],
    ids=["menu", "log", "rules", "hidden tab", "its owner", "reload"],
)
def test_the_curtain_closes_whenever_the_table_is_left(leave):
    player = Player.at(find(lambda referee: my_turn(referee) and len(plain_plays(referee)) > 1, people=2))
    player.press("next")
    hand = player.hand()
    player.press("hint")
    player.wait()
    hint = player.text_of("prompt")
    leave(player)
    assert not player.hand()
    assert not any(secret in player.html for secret in (hint, *(f'"{card}"' for card in hand)))
    if player.has("dialog"):
        player.press("close")
    player.press("next")
    assert player.hand() == hand


@pytest.mark.parametrize("name", [name for name, game in GAMES.items() if game.hidden_hands])
def test_open_hands_need_no_curtain_and_show_the_hand_of_whoever_is_to_move(name):
    player = Player(f"#game={name}&pace=instant")
    player.press("way", "together")
    player.start()
    while not player.has("curtain"):
        player.step()
    assert len(player.has("seat")) == player.save.record.deal.players
    player.press("menu")
    player.press("open_hands")
    player.press("close")
    assert "open_hands" not in player.storage.texts["preferences"]
    shown = set()
    while player.screen == "table":
        player.wait(until=player.owes_the_call)
        assert not player.has("curtain") + player.find(data_action="hide-hand")
        if player.has("yours") and not player.picked():
            shown.add(int(player.has("seat", "own")[0].attributes["data-place"]))
            assert player.referee.to_move in shown
        player.step()
    assert len(shown) == 2


def test_switching_open_hands_off_covers_the_hand_at_once():
    player = Player("#pace=instant")
    player.press("way", "together")
    player.start()
    for is_covered in (False, True):
        player.press("next") if player.has("introduction") else None
        player.wait()
        player.press("menu")
        player.press("open_hands")
        player.press("close")
        assert (bool(player.has("curtain")), not player.hand()) == (is_covered, is_covered)
