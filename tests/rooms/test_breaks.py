"""A room outlasts sleeping phones and lost packets, and asks for a scan only when it cannot."""

import pytest

from pageone import GAMES
from pageone.app.room.peer import RETRY_TICKS
from tests.rooms.house import House
from tests.rooms.test_playing import assert_all_have_the_masters_result, dealt, save_of, short

MINUTE = 60_000
SLEEPS = (100, 3000, 5000, 16_000, MINUTE, 10 * MINUTE)


def is_calm(device):
    return device.screen == "table" and not device.has("away") + device.has("trouble")


def has_its_hand(host, device, seat):
    return sorted(device.hand()) == sorted(save_of(host).record.replay().view(seat).hand)


def stand_in(host, who, device=1):
    host.press("room-lobby")
    host.press(f"room-away-{device}", who)
    if host.screen == "room":
        host.press("resume")


@pytest.mark.parametrize("length", [6000, 20_000, 10 * MINUTE])
@pytest.mark.parametrize("fault", ["the guest sleeps", "the host sleeps", "packets are lost"])
def test_play_goes_on_within_five_seconds_with_no_scan_and_no_tap(fault, length):
    house, host, guest = dealt()
    house.play([host, guest], until=lambda: guest.has("yours") and guest.usable() != ["call"])
    channels, moves = len(house.channels), len(save_of(host).record.moves)
    sleeper = {"the guest sleeps": guest, "the host sleeps": host}.get(fault)
    sleeper.sleep() if sleeper else setattr(guest, "is_cut_off", True)
    house.wait(length)
    assert sleeper is host or host.text_of("ticker", "away").startswith("Away: Hana")
    assert sleeper is guest or guest.text_of("ticker", "away").startswith("Waiting for the host")
    if sleeper is not guest:
        guest.tap("2C")
    sleeper.wake() if sleeper else setattr(guest, "is_cut_off", False)
    house.wait(
        5000,
        until=lambda: (
            is_calm(host) and is_calm(guest) and len(save_of(host).record.moves) >= moves + (sleeper is not guest)
        ),
    )
    house.play([host, guest])
    assert_all_have_the_masters_result(host, [guest])
    assert (len(house.channels), guest.camera_sees) == (channels, None)


def test_the_other_guests_see_who_is_away_and_who_is_back():
    house = House()
    host = house.host("#seed=1&players=3&pace=instant")
    hana, taro = house.guest(host, "Hana"), house.guest(host, "Taro")
    host.press("start")
    hana.sleep()
    house.wait(6000)
    assert taro.text_of("ticker") == "Away: HanaIt reconnects by itself"
    assert "Away" in taro.text_of("seat")
    hana.wake()
    house.wait(2000)
    assert (taro.text_of("ticker"), "Away" in taro.text_of("seat")) == ("Back again: Hana", False)
    house.wait(10_000)
    assert not taro.has("told")


def test_retrying_ends_and_then_both_screens_ask_for_a_scan():
    house, host, guest = dealt()
    hand, guest.is_cut_off = guest.hand(), True
    house.wait(RETRY_TICKS * 1000 + 2000)
    spent = [(channel.retries, len(channel.undelivered)) for channel in house.channels.values()]
    assert max(waiting for _, waiting in spent) < 100
    house.wait(5 * MINUTE)
    assert [(channel.retries, len(channel.undelivered)) for channel in house.channels.values()] == spent
    assert host.text_of("trouble").startswith("Must scan again: Hana")
    assert "Tap to scan again" in guest.text_of("trouble")
    guest.press("room-lobby")
    host.press("room-lobby")
    guest.is_cut_off = False
    guest.camera_sees(host.hook("data-invite"))
    host.camera_sees(guest.hook("data-reply"))
    house.wait(100)
    assert (guest.screen, guest.hand()) == ("table", hand)


def test_a_guest_who_has_reloaded_gets_the_same_hand_with_one_scan():
    house, host, guest = dealt()
    hand = guest.hand()
    assert (host.awake, guest.awake) == (True, True)
    guest.reload()
    house.wait(100)
    assert host.text_of("trouble").startswith("Must scan again: Hana")
    house.bring_back(host, guest)
    assert (guest.hand(), is_calm(host), is_calm(guest)) == (hand, True, True)


def test_a_guest_who_starts_to_scan_is_back_in_if_the_connection_heals_first():
    house, host, guest = dealt()
    host.sleep()
    house.wait(MINUTE)
    guest.press("room-lobby")
    guest.press("room-rescan")
    assert (guest.screen, bool(guest.camera_sees)) == ("join", True)
    host.wake()
    house.wait(3000)
    assert (guest.screen, guest.camera_sees) == ("room", None)


def test_a_phone_that_slept_while_it_was_removed_is_told_on_waking():
    house, host, guest = dealt()
    guest.sleep()
    house.wait(MINUTE)
    host.press("room-lobby")
    host.press("room-remove", "1-1")
    host.press("confirm")
    house.wait(MINUTE)
    guest.wake()
    house.wait(3000)
    assert (guest.screen, guest.camera_sees) == ("join", None)
    assert guest.has("bad")


def test_a_host_who_slept_long_learns_on_waking_that_a_guest_has_left():
    house, host, guest = dealt()
    host.sleep()
    house.wait(9 * MINUTE)
    for action in ("room-lobby", "room-leave", "confirm"):
        guest.press(action)
    host.wake()
    house.wait(6000)
    assert host.text_of("ticker") == "Hana left. A CPU plays"


def test_the_result_screen_tells_of_a_break_too():
    house, host, guest = dealt()
    house.play([host, guest])
    guest.is_cut_off = True
    house.wait(6000)
    assert ("Not connected: Hana" in host.text, "Waiting for the host" in guest.text) == (True, True)
    guest.is_cut_off = False
    house.wait(3000)
    assert host.has("notice") + guest.has("notice") == []
    host.reload()
    house.wait(100)
    assert "scan the code" in guest.text_of("bad")
    guest.press("room-rescan")
    assert guest.camera_sees


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 8))])
@pytest.mark.parametrize("game", GAMES)
def test_after_any_sleeps_stand_ins_and_returns_every_device_has_the_masters_result(game, seed):
    house = House(f"{game} {seed}")
    chance = house.chance
    host = house.host(f"#game={game}&players=4&seed={seed}&pace=instant{short(game)}")
    hana, taro, tablet = house.guest(host, "Hana"), house.guest(host, "Taro"), house.guest(host)
    players = [host, hana, taro]
    host.press("start")
    for _ in range(5):
        house.play(players, rounds=chance.randrange(1, 8))
        sleepers = chance.sample([*players, tablet], chance.choice([1, 1, 2]))
        for sleeper in sleepers:
            sleeper.sleep() if chance.random() < 0.6 else setattr(sleeper, "is_cut_off", True)
        house.wait(chance.choice(SLEEPS[: 6 if seed else 5]) * chance.uniform(0.5, 1))
        if host.has("ticker", "away") and not host.is_asleep and not save_of(host).finished:
            host.press("room-lobby")
            for device in (1, 2):
                if host.find(data_action=f"room-away-{device}"):
                    host.press(f"room-away-{device}", chance.choice(["", "cpu", "host"]))
                if host.screen == "table":
                    host.press("room-lobby")
            host.press("resume") if host.find(data_action="resume") else host.press("room-result")
        house.play(players, rounds=chance.randrange(8))
        for sleeper in sleepers:
            sleeper.is_cut_off = False
            sleeper.wake()
        house.wait(chance.choice([10, 1500, 5000]))
    house.play(players)
    house.wait(20_000, until=lambda: tablet.screen == "result")
    assert_all_have_the_masters_result(host, [*players, tablet])


@pytest.mark.parametrize("returns", [False, True])
@pytest.mark.parametrize("stand_in", ["cpu", "host"])
def test_a_cpu_or_the_hosts_phone_can_play_a_lost_seat(stand_in, returns):
    house, host, guest = dealt()
    guest.is_cut_off = True
    house.wait(5000)
    host.press("room-lobby")
    host.press("room-away-1", stand_in)
    if host.screen == "room":
        host.press("resume")
    house.play([host], until=lambda: len(save_of(host).record.moves) > 8 and (stand_in == "cpu" or host.has("curtain")))
    if returns:
        house.bring_back(host, guest)
        assert guest.hand() == list(save_of(host).record.replay().view(1).hand)
    house.play([host, guest] if returns else [host])


def test_after_the_host_reloads_the_match_resumes_and_the_guest_rejoins():
    house, host, guest = dealt()
    house.play([host, guest], rounds=5)
    house.wait(100)
    hands = host.hand(), guest.hand()
    host.reload()
    house.wait(100)
    assert (host.screen, guest.screen) == ("table", "join")
    assert "Your seat is kept" in guest.text
    assert (host.text_of("trouble")[:21], len(host.find(data_action="resume"))) == ("Must scan again: Hana", 1)
    house.bring_back(host, guest)
    assert (host.hand(), guest.hand()) == hands
    house.play([host, guest])


def test_a_rooms_match_can_be_finished_on_one_phone_another_day():
    house, host, _ = dealt()
    later = type(host)(house, "#pace=instant", storage=host.storage)
    later.press("room-lobby")
    later.press("room-gather")
    later.press("confirm")
    house.play([later])
    assert host.screen == "home"
