"""Matches in a room, through each device's page."""

import json
import random
import re
from datetime import date
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pageone import GAMES
from pageone.app.league import ledger
from pageone.app.league.ledger import LEAGUE
from pageone.app.people.person import Person
from pageone.app.people.roster import PeopleList
from pageone.app.room.state import RoomState
from pageone.app.storage.store import Store, to_text
from pageone.formats import codec
from pageone.formats.records import record_to_json
from tests.browser.speeds import quick
from tests.rooms.house import House


def short(game):
    keys = {option.key for option in GAMES[game].options}
    return "&hands=2" if "hands" in keys else "&target=15" if game == "judge" else ""


def save_of(host):
    text = host.storage.get("room") or host.tab_storage.get("room")
    return codec.load(RoomState, json.loads(text)).match.save


def dealt(link="#seed=1&players=3&pace=instant", seed=0):
    house = House(seed)
    host = house.host(link)
    guest = house.guest(host, "Hana")
    host.press("start")
    house.wait(100)
    return house, host, guest


def assert_all_have_the_masters_result(host, devices):
    save = save_of(host)
    places = [str(place) for place in sorted(save.record.replay().result().places)]
    for device in devices:
        assert device.text_of("place").split()[: len(places)] == places  # the league's standings follow
        assert device.text_of("sheet-of-scores") == host.text_of("sheet-of-scores")
        assert json.dumps(record_to_json(save.record))[1:-1] in device.history.state


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 5))])
@pytest.mark.parametrize("game", GAMES)
def test_over_links_that_delay_repeat_drop_and_cut_every_device_ends_with_the_masters_record(game, seed):
    house = House(seed)
    host = house.host(f"#game={game}&players=4&seed={seed}&pace=instant{short(game)}")
    guests = [house.guest(host, *names) for names in [["Hana"], ["Taro", "Mei"][: 1 + seed % 2], []][: 2 + bool(seed)]]
    host.press("start")
    house.is_stormy = True
    house.play([host, *guests], rounds=house.chance.randrange(5, 25))
    lost = house.chance.choice(guests)
    lost.is_cut_off = True
    house.play([host, *guests], rounds=20)
    house.is_stormy = False
    house.bring_back(host, lost)
    for device in (host, lost):
        if device.find(data_action="room-result"):
            device.press("room-result")
    house.is_stormy = True
    house.play([host, *guests])
    assert_all_have_the_masters_result(host, [host, *guests])


def test_each_phone_has_itself_at_the_bottom_and_only_its_own_hand():
    _, host, guest = dealt()
    referee = save_of(host).record.replay()
    for seat, device in enumerate((host, guest)):
        assert device.has("seat", "own")[0].attributes["data-place"] == str(seat)
        assert device.hand() == list(referee.view(seat).hand)
    unseen = set(referee.view(0).hand) | set(referee.view(2).hand)
    assert not [card for card in unseen if f'"{card}"' in "".join(guest.heard)]
    assert "seed" not in "".join(guest.heard)


@pytest.mark.parametrize("table_is_host", [True, False])
def test_a_device_with_no_seat_shows_the_public_table(table_is_host):
    house = House()
    host = house.host("#seed=1&players=3&pace=instant")
    if table_is_host:
        host.press("room-table")
    guest = house.guest(host, *["Hana"] * table_is_host)
    host.press("start")
    house.wait(100)
    table = host if table_is_host else guest
    assert (len(table.has("seat")), table.hand(), table.has("own"), table.usable()) == (3, [], [], [])
    house.play([guest if table_is_host else host], until=lambda: save_of(host).finished)
    house.wait(until=lambda: table.screen == "result")


@pytest.mark.parametrize("pace", quick(["instant", "slow"], "instant"))
@pytest.mark.parametrize("table_is_host", [True, False])
def test_a_device_with_no_seat_keeps_up_through_every_deal_without_a_touch(table_is_host, pace):
    house = House()
    host = house.host("#game=starboard&seed=1&players=3")
    if table_is_host:
        host.press("room-table")
    guest = house.guest(host, *["Hana"] * table_is_host)
    table, player = (host, guest) if table_is_host else (guest, host)
    table.set(pace=pace)
    player.set(pace="instant")
    host.press("start")
    house.play([player], until=lambda: player.find(data_action="next") and save_of(host).record.moves)
    house.wait(until=lambda: table.find(data_action="next"))
    house.wait(6500)
    assert not table.find(data_action="next")
    house.play([player], until=lambda: save_of(host).finished)
    house.wait(20_000, until=lambda: table.screen == "result")


def test_a_links_seed_serves_one_match_in_a_room():
    house, host, guest = dealt("#seed=7&players=2&pace=instant")
    seeds = [save_of(host).record.deal.seed]
    house.play([host, guest])
    for action in ("room-lobby", "room-change", "room-open", "start"):
        host.press(action)
    assert seeds == [7] != [save_of(host).record.deal.seed]


def test_secret_picks_are_made_at_the_same_time_and_everyone_sees_who_is_waited_for():
    house, host, guest = dealt("#game=ghost-town&seed=1&players=3&pace=instant")
    assert host.usable()
    guest.tap(guest.usable()[0])
    house.wait(100)
    assert (guest.usable(), save_of(host).record.moves) == ([], ())
    assert [seat.attributes["data-place"] for seat in guest.has("to-move")] == ["0"]
    assert "Waiting for" in guest.text_of("prompt")
    host.tap(host.usable()[0])
    house.wait(1)
    assert len(save_of(host).record.moves) >= 3


def test_the_grace_time_runs_on_the_callers_phone_however_slow_the_link():
    house, host, guest = dealt("#seed=3&players=2&pace=instant")
    guest.set(grace=2)
    house.play([host, guest], until=guest.owes_the_call)
    house.delays = lambda: [3000]
    house.wait(1900)
    guest.tap("call")
    house.wait(3500)
    assert "miss" not in save_of(host).record.moves
    assert "call" in save_of(host).record.moves


def test_the_hosts_menu_pauses_nobody_and_a_phone_signals_its_turn():
    house, host, guest = dealt("#seed=1&players=4&pace=instant")
    house.play([host, guest], until=lambda: guest.has("yours"))
    host.press("menu")
    host.press("help")
    house.play([guest], until=lambda: save_of(host).record.replay().to_move == 0)
    assert "turn" in guest.platform.sounds


def test_a_drawn_card_that_does_not_fit_is_kept_by_hand_so_that_the_timing_tells_nothing():
    house, host, guest = dealt()
    house.play([host, guest], until=lambda: set(guest.usable()) - {"call"} == {"keep"})
    moves = save_of(host).record.moves
    house.wait(10_000)
    assert save_of(host).record.moves == moves


def test_a_stamp_reaches_everyone_from_the_senders_seat():
    house, host, guest = dealt()
    guest.press("stamps")
    guest.press("stamp", 0)
    house.wait(50)
    assert all("Nice!" in re.sub("<[^>]*>", "", str(device.find(data_place="1"))) for device in (host, guest))


def test_the_host_decides_whether_there_are_hints():
    house = House()
    host = house.host()
    guest = house.guest(host, "Hana")
    host.press("room-hints")
    house.wait(50)
    assert "Hints: off" in guest.text
    host.press("start")
    house.wait(100)
    assert not host.find(data_action="hint") + guest.find(data_action="hint")


def test_the_room_goes_on_to_another_match_and_another_game_with_no_new_scan():
    house, host, guest = dealt()
    house.play([host, guest])
    guest.press("review")
    assert guest.chosen()["whose"] == "1"
    host.press("start")
    house.wait(100)
    assert (host.screen, guest.screen) == ("table", "table")
    house.play([host, guest])
    for action, value in (("room-lobby", ""), ("room-change", ""), ("game", "starboard"), ("room-open", "")):
        host.press(action, value)
    guest.press("room-lobby")
    house.wait(50)
    assert "Starboard" in guest.text
    host.press("start")
    house.wait(100)
    house.play([host, guest])
    assert save_of(host).record.deal.game.id == "starboard"


@pytest.mark.slow
@settings(max_examples=40)
@given(data=st.data())
def test_whatever_a_host_and_a_guest_press_nothing_breaks(data):
    with patch("os.urandom", random.Random(1).randbytes):  # what can be pressed depends on fresh deals
        press_at_random(data)


def press_at_random(data):
    house, host, guest = dealt()
    for _ in range(16):
        device = data.draw(st.sampled_from([host, guest]))
        way = data.draw(st.sampled_from(["press"] * 8 + ["back", "forward", "reload", "play", "rejoin"]))
        history = device.history
        if way == "press":
            device.press(*data.draw(st.sampled_from([c for c in device.pressable() if c[0] != "import"])))
        elif way in ("back", "forward"):
            step = -1 if way == "back" else 1
            device.go(step) if 0 <= history.index + step < len(history.entries) else None
        elif way == "reload":
            device.reload()
        elif way == "play":
            house.play([host, guest], rounds=data.draw(st.sampled_from([3, 150])))
        elif host.holder("data-invite") and not host.has("dialog"):
            house.bring_back(host, guest)
        house.wait(30)


def test_a_guest_brings_their_own_face_and_help_and_the_match_counts_once_on_every_phone():
    house = House()
    host = house.host("#seed=1&players=2&pace=instant")
    guest = house.invited(host)
    guest.storage.put("people", to_text(PeopleList((Person("hana", "Hana", 15, {"hints": False}),))))
    guest.reload()
    guest.follow("?" + host.hook("data-invite").partition("?")[2])
    guest.press("person", "hana") if not guest.value("name-0") else None
    house.admit(host, guest)
    host.press("start")
    house.wait(100)
    assert "#avatar-15" in str(host.find(data_place="1"))
    assert (bool(host.find(data_action="hint")), bool(guest.find(data_action="hint"))) == (True, False)
    house.play([host, guest])
    host.reload()
    counted = [
        ledger.entries(Store(device.storage), LEAGUE, date(2026, 1, 1), date(2026, 12, 31)) for device in (host, guest)
    ]
    assert counted[0] == counted[1]
    assert [player.id[:6] for entry in counted[0] for player, _ in entry.places] == ["guest-", "hana"]
