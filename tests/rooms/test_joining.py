"""The way into a room, the lobby, and all that can go wrong there."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pageone.app.config.seats import SeatConfig
from pageone.app.room import codes
from pageone.app.room.messages import Claim, Hello, Reaction
from pageone.live import wire
from pageone.live.messages import Join, Move, Stop
from tests.damage import damaged
from tests.rooms.house import Device, House
from tests.rooms.test_playing import dealt, save_of


@pytest.fixture
def house():
    return House()


def seats(device):
    return [node.content for place in device.has("seating") for node in device.within(place, "name")]


def test_guests_take_the_cpus_seats_everyone_sees_the_rules_and_seats_can_be_rearranged(house):
    host = house.host("#preset=switch&joker=true&players=3")
    guest = house.guest(host, "<b>Hana")
    house.guest(host, "Taro", "Mei")
    assert guest.screen == "room"
    assert all(words in guest.text for words in ("Joker: On", "&lt;b&gt;Hana"))
    host.press("room-up", 3)
    house.wait(50)
    assert seats(guest)[1:] == seats(host)[1:] == [f"<bdi>{name}</bdi>" for name in ("&lt;b&gt;Hana", "Mei", "Taro")]


def test_both_codes_can_be_read_by_the_games_own_camera(house):
    host, guest = house.host(), Device(house)
    guest.press("room-scan")
    guest.camera_sees(host.hook("data-invite"))
    guest.press("room-join")
    host.camera_sees(guest.hook("data-reply"))
    house.wait(50)
    assert (guest.screen, guest.camera_sees) == ("room", None)
    host.press("start")
    assert host.camera_sees is None


@pytest.mark.parametrize(
    "alter", [str.lower, lambda code: f" {code[:30]}\r\n{code[30:]}。", lambda code: f"Here: {code}"]
)
def test_a_reply_as_a_chat_app_passes_it_on_still_works(house, alter):
    host = house.host()
    guest = house.invited(host)
    guest.press("room-join")
    host.paste(alter(guest.hook("data-reply")))
    house.wait(50)
    assert guest.screen == "room"


def test_a_refused_camera_is_explained_and_pasting_works(house):
    host = house.host(camera=False)
    assert house.guest(host, "Hana").screen == "room"
    assert "Allow it for this site" in host.text


def test_a_browser_without_webrtc_is_told_so(house):
    device = Device(house)
    device.has_webrtc = False
    device.press("room-open")
    assert "lacks WebRTC" in device.text_of("dialog")


def test_a_bad_reply_names_its_cause(house):
    host, other_host = house.host(), house.host()
    invitation = host.hook("data-invite")
    first, second, stranger = house.invited(host), house.invited(host), house.invited(other_host)
    for guest in (first, second, stranger):
        guest.press("room-join")
    reply = first.hook("data-reply")
    house.admit(host, first)
    assert host.hook("data-invite") != invitation
    for text, cause in [
        ("https://example.org/menu", "not a Page One code"),
        ("", "not a Page One code"),
        (reply[:-7], "cut short"),
        (invitation, "That is an invitation"),
        (reply, "used or out of date"),
        (second.hook("data-reply"), "used or out of date"),
        (stranger.hook("data-reply"), "another room"),
    ]:
        host.paste(text)
        assert cause in host.text_of("bad")


def test_a_bad_invitation_names_its_cause(house):
    host = house.host()
    assert "different versions" in house.invited(host, release="2").text
    assert "cut short" in Device(house, "#" + host.hook("data-invite").partition("#")[2][:-9]).text


def test_a_full_room_says_so_on_both_devices_and_still_takes_a_table(house):
    host = house.host("#game=judge")
    house.guest(host, *"ABCDE")
    late = house.guest(host, "F")
    assert all("room is full" in device.text for device in (host, late))
    assert house.guest(host).screen == "room"


def test_devices_that_cannot_reach_each_other_are_told_of_wifi_and_hotspots(house):
    house.devices_can_meet = False
    host = house.host()
    guest = house.invited(host)
    guest.press("room-join")
    host.paste(guest.hook("data-reply"))
    house.wait(31_000)
    for advice in (host.text_of("bad"), guest.text_of("warning")):
        assert all(words in advice for words in ("phone that is not playing", "cannot host", "Nearby devices"))


def test_a_host_with_no_network_is_told_and_invites_once_it_has_one(house):
    host = house.host(has_wifi=False)
    house.wait(100)
    assert "Join a Wi-Fi" in host.text_of("bad")
    host.addresses = ["192.0.2.7"]
    assert host.hook("data-invite")
    assert not host.has("bad")


def test_a_guest_whose_browser_gave_up_makes_a_fresh_reply_by_itself(house):
    host = house.host()
    guest = house.invited(host)
    guest.press("room-join")
    first = guest.hook("data-reply")
    list(house.channels.values())[-1].tell("closed")
    house.wait(1000)
    assert guest.hook("data-reply") != first
    assert house.admit(host, guest).screen == "room"


@pytest.mark.parametrize("who", ["guest", "host"])
def test_leaving_frees_the_seat_and_closing_tells_the_guests(house, who):
    host = house.host()
    guest = house.guest(host, "Hana")
    leaver = guest if who == "guest" else host
    leaver.press("room-leave")
    leaver.press("confirm")
    house.wait(1000)
    assert (leaver.screen, leaver.awake) == ("home", False)
    if who == "guest":
        assert ("Hana" in host.text_of("seating"), host.text_of("news")) == (False, "Hana left the room")
    else:
        assert "closed the room" in guest.text
        assert not guest.camera_sees


@settings(max_examples=200)
@given(st.text() | st.text("abcdefg234567", max_size=200).map("reply:".__add__))
def test_any_text_is_a_code_or_is_refused(text):
    with pytest.raises(codes.BadCode):
        codes.read(text, codes.REPLY, "1")


def test_a_code_keeps_every_kind_of_address():
    addresses = ("0c0ffee0-1234-4abc-8def-0123456789ab.local", 50000), ("192.0.2.7", 9), ("2001:db8::1", 65535)
    code = codes.Code(b"", b"room", b"card", "passive", "na/e", "pass+word", bytes(range(32)), addresses)
    code = codes.Code.of(code.description(), "1", b"room", b"card")
    assert codes.read(code.reply(), codes.REPLY, "1") == code
    assert code.addresses == addresses


# A guest's device may send anything.


def guests_channel(house, guest):
    return next(channel for channel in reversed(house.channels.values()) if channel.device is guest)


def test_what_is_malformed_oversized_stale_or_for_another_seat_changes_nothing():
    house, host, guest = dealt()
    house.play([host, guest], until=lambda: host.has("yours") and save_of(host).record.moves)
    record = save_of(host).record
    move, number = record.replay().legal_moves()[0], len(record.moves)
    messages = [Move(number, move), Move(0, move), Stop(number), Join(True, True)]
    lines = [f".1/{seat} {wire.encode(message)}" for message in messages for seat in (0, 1, 2, None)]
    lines += [
        "." + wire.encode(Reaction(0, 0)),
        "." + wire.encode(Reaction(1, 99)),
        "." + wire.encode(Hello("", (Claim(SeatConfig("person", "x" * 99)),), 9)),
    ]
    lines += ["", ".", ".[" * 3000, b"bytes", "." + wire.encode(Reaction(1, 0)) + " " * 9000, *["+" + "x" * 7000] * 3]
    for line in lines:
        guests_channel(house, guest).send(line)
        house.wait(200)
    assert (save_of(host).record, "Nice!" in host.text) == (record, False)
    assert not [text for text in guest.heard if text.startswith((".1/0", ".1/2"))]
    house.play([host, guest])


def test_a_flood_is_cut_to_thirty_messages_one_stamp_and_one_history_a_second():
    house, host, guest = dealt()
    house.wait(1000 - house.time % 1000 + 100)
    drawings, channel = [], guests_channel(house, guest)
    host.platform.on_paint = lambda: drawings.append(1)
    guest.heard.clear()
    for _ in range(500):
        channel.send("." + wire.encode(Reaction(1, 0)))
        channel.send(".1/1 " + wire.encode(Join(True)))
    house.wait(50)
    assert len(drawings) <= 30
    assert [next(iter(json.loads(text[text.index("{") :]))) for text in guest.heard] == ["Reaction", "Welcome"]
    house.wait(1000)
    house.play([host, guest])


@settings(max_examples=25)
@given(data=st.data())
def test_any_damaged_message_leaves_the_host_playing(data):
    house, host, guest = dealt()
    house.play([host, guest], rounds=4)
    for text in guest.sent[-6:] + guest.sent[:1]:
        start = text.index("{")
        guests_channel(house, guest).send(text[:start] + data.draw(damaged(text[start:])))
    house.wait(50)
    assert host.screen == "table"
