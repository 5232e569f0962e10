"""The bundles こども and らくらく, the head start, and reading aloud."""

import re

import pytest

from pageone import GAMES, Match
from pageone.app.table.prompts import announcement
from pageone.app.ui import Ui
from pageone.engine import BadOptions
from pageone.engine.cards import CARDS, card_name
from pageone.text import plain
from tests.app.stand_in import Player
from tests.app.test_family import id_of
from tests.app.test_members import add, play_as
from tests.app.test_migration import bring_in, export
from tests.positions import find
from tests.rooms.house import Device, House
from tests.rooms.test_playing import save_of


def give(player, name, *bundles):
    player.press("people")
    for bundle in bundles:
        player.press(bundle, id_of(player, name))
    player.press("back")
    return player


def shown(player):
    return {key.removeprefix("data-") for key, value in player.platform.page.root.items() if value == "true"}


def test_a_head_start_deals_fewer_cards_in_every_game_and_changes_no_other_hand():
    usual, eased = (
        Match("page-one", players=4, seed=3, options={"games": 2, "head_start": it}) for it in (None, "0020")
    )
    assert [eased.view(seat).hand == usual.view(seat).hand for seat in range(4)] == [True, True, False, True]
    assert set(eased.view(2).hand) < set(usual.view(2).hand)
    assert (eased.view(0).stock, eased.view(0).top) == (usual.view(0).stock + 2, usual.view(0).top)
    while eased.view(0).game_number == 1:
        eased.play(eased.view(eased.to_move).moves[0])
    assert eased.view(0).counts == (5, 5, 3, 5)
    assert ("head_start" in eased.to_json(), "head_start" in usual.to_json()) == (True, False)


@pytest.mark.parametrize(
    "options",
    [
        {"head_start": "002"},
        {"head_start": "0040"},
        {"head_start": "0030", "hand_size": 4},
        {"head_start": 20},
        {"head_start": "00２0"},
    ],
)
def test_a_head_start_that_cannot_be_dealt_is_refused(options):
    with pytest.raises(BadOptions, match="head_start"):
        Match("page-one", players=4, seed=3, options=options)


def test_a_childs_head_start_shows_at_the_table_and_on_the_result_and_ends_with_the_bundle():
    player = give(add(Player("#pace=instant"), "Hana"), "Hana", "child")
    play_as(player, "Hana")
    player.start()
    player.press("next") if player.has("introduction") else None
    assert player.save.record.deal.options["head_start"] == "1000"
    assert ("1 fewer" in player.text_of("seat", "own"), "furigana" in shown(player)) == (True, True)
    player.play_to_the_result()
    assert "1 fewer" in player.text_of("sheet-of-scores")
    give(Player(storage=player.storage), "Hana", "child")
    player.press("start")
    assert player.save.record.deal.options["head_start"] is None


def test_the_deal_of_the_day_is_the_same_for_a_child():
    player = give(add(Player(), "Hana"), "Hana", "child")
    play_as(player, "Hana")
    player.press("daily")
    assert player.save.record.deal.options["head_start"] is None


def test_a_bundle_can_be_changed_singly_and_taken_back_on_every_device():
    player = give(add(Player(), "Baba"), "Baba", "child", "easy-to-see")
    play_as(player, "Baba")
    assert shown(player) == {"furigana", "large-text", "large-cards", "full-news", "read-aloud"}
    assert "large" not in player.storage.texts["people"]
    other = bring_in(Player().storage, export(player.storage))
    give(player, "Baba", "child")
    player.press("people")
    player.press("edit-person", id_of(player, "Baba"))
    player.press("large_cards")
    player.press("save-person")
    other = bring_in(other.storage, export(player.storage))
    play_as(other, "Baba")
    assert shown(player) == shown(other) == {"large-text", "full-news", "read-aloud"}


def test_a_members_helps_follow_them_to_a_guests_phone():
    house = House()
    host = add(Device(house, "#players=2&pace=instant"), "Mama", "Baba")
    play_as(give(host, "Baba", "easy-to-see", "child"), "Mama")
    host.press("room-open")
    guest = house.guest(host, "Baba")
    assert ("large-text" in shown(guest), shown(host)) == (True, set())
    host.press("start")
    house.play([host, guest], until=lambda: guest.platform.spoken)
    assert save_of(host).record.deal.options["head_start"] == "0100"
    assert (guest.platform.spoken[0].endswith("Baba to play."), host.platform.spoken) == (True, [])


@pytest.mark.parametrize("game", GAMES)
def test_each_turn_is_read_aloud_after_the_last_move_and_names_no_hidden_card(game):
    player = Player(f"#game={game}&seed=4&pace=instant")
    player.set(read_aloud=True)

    def speak(words, language):
        public = player.referee.view(0, frozenset()).history
        seen = {card for event in public if not event.secret for card in event.cards}
        names = {card: player.app._ui.label(card_name(card)) for card in CARDS if card not in seen}
        assert not [card for card, name in names.items() if re.search(rf"\b{name}", words)]
        player.platform.spoken.append(words)

    player.platform.speak = speak
    player.start()
    player.play_to_the_result()
    assert all(words.endswith("to play.") for words in player.platform.spoken)
    assert sum(words.count(".") > 1 for words in player.platform.spoken) > 1


def test_a_card_that_the_listener_has_just_drawn_is_not_read_aloud():
    def drew_and_kept(referee):
        last = referee.events[-2:]
        return len(last) == 2 and last[0].kind == "draw" and last[0].seat == 0 and last[1].kind == "keep"

    view = find(drew_and_kept).record.replay().view(0)
    drawn, top = (Ui("en").label(card_name(card)) for card in (view.history[-2].cards[0], view.top))
    words = Ui("en").label(announcement(GAMES["page-one"].load(), view, [plain(name) for name in "ABCD"], 1))
    assert (words.startswith("A drew 1"), drawn in words, top in words or bool(view.named)) == (True, False, True)


def test_a_members_own_reading_aloud_begins_with_the_first_turn():
    player = give(add(Player(), "Hana"), "Hana", "child")
    play_as(player, "Hana")
    player.follow("#puzzle=3")
    player.wait()
    assert len(player.platform.spoken) == 1


def test_a_bundle_never_lowers_a_members_own_help():
    player = add(Player(), "Baba")
    player.press("people")
    player.press("edit-person", id_of(player, "Baba"))
    player.press("grace", 20)
    player.press("save-person")
    for _ in range(2):
        player.press("easy-to-see", id_of(player, "Baba"))
        assert player.stored("people")["people"][0]["help"] == {"grace": 20}


def test_a_links_head_start_is_shown_as_such_and_ends_when_the_seats_change():
    player = Player("#seed=1&head_start=1000")
    assert player.text_of("what") == "4 players · Easy · Basic · seat 1 gets 1 fewer"
    player.press("players", 3)
    player.start()
    assert player.save.record.deal.options["head_start"] is None


def test_nothing_is_read_aloud_while_the_sound_is_off():
    player = Player("#pace=instant")
    player.set(read_aloud=True, sound=False)
    player.start()
    player.play_to_the_result()
    assert player.platform.spoken == []
