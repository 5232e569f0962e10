"""What a room's screens tell a family: the steps, the camera, the network, the screen's lock and versions."""

import pytest

from pageone.app.room import codes
from tests.app.stand_in import walk
from tests.app.test_challenges import link_in
from tests.rooms.house import Device, House
from tests.rooms.test_playing import dealt


@pytest.fixture
def house():
    return House()


def steps(device):
    return {step.key: device.within(step, "step-number")[0].content for step in device.has("step")}


def test_the_host_and_the_guest_give_each_step_the_same_number(house):
    host, guest = house.host(), Device(house)
    guest.press("room-scan")
    seen = steps(guest)
    guest.camera_sees(host.hook("data-invite"))
    seen |= steps(guest)
    guest.press("room-join")
    assert seen | steps(guest) == steps(host)
    assert list(steps(host).values()) == ["1", "2", "3"]


def test_a_refusal_stands_beside_the_button_that_caused_it(house):
    host = house.host()
    guest = house.invited(host)
    guest.enter("name-0", "x" * 30)
    guest.press("room-join")
    host.paste("hello")
    for device, action in ((guest, "room-join"), (host, "room-paste")):
        box = next(step for step in device.has("step") if device.within(step, "bad"))
        after = box.content[box.content.index(device.has("bad")[0]) + 1]
        assert next(walk(after)).attributes["data-action"] == action


def test_after_the_first_match_the_camera_starts_only_on_a_tap_or_when_someone_must_scan():
    house, host, guest = dealt()
    house.play([host, guest])
    host.press("room-lobby")
    guest.sleep()
    house.wait(60_000)
    assert not host.camera_sees
    guest.wake()
    host.press("camera")
    late = house.invited(host)
    late.press("room-join")
    host.camera_sees(late.hook("data-reply"))
    house.wait(2000)
    assert (late.screen, host.camera_sees) == ("room", None)
    guest.reload()
    house.wait(100)
    assert host.camera_sees


@pytest.mark.parametrize("browser_tells", [True, False])
def test_the_invitation_is_renewed_when_the_network_changes_and_not_otherwise(house, browser_tells):
    host = house.host()
    house.wait(5000)
    before = host.hook("data-invite")
    house.wait(60_000)
    assert host.hook("data-invite") == before
    assert sum(bool(channel.listener) for channel in house.channels.values()) <= 2
    host.addresses = ["192.0.2.99"]
    if browser_tells:
        host.app.run(host.network_changed)
    house.wait(100 if browser_tells else 11_000)
    assert codes.read(host.hook("data-invite"), codes.INVITATION, "1").addresses == (("192.0.2.99", 5000),)


@pytest.mark.parametrize(
    "addresses",
    [
        ["192.168.1.23", "10.0.0.5", "100.64.0.9", "172.17.0.1", "172.18.0.1"],
        ["2001:db8::1", "2001:db8::2", "2001:db8::3", "2001:db8::4", "192.168.1.23"],
    ],
)
def test_a_code_keeps_the_browsers_best_addresses(house, addresses):
    host = Device(house)
    host.addresses = addresses
    host.press("room-open")
    kept = [address for address, _ in codes.read(host.hook("data-invite"), codes.INVITATION, "1").addresses]
    assert (kept[0], "192.168.1.23" in kept, len(kept)) == (addresses[0], True, 4)


@pytest.mark.parametrize(("on_ios", "advice"), [(True, "Auto-Lock"), (False, "screen timeout")])
def test_a_phone_without_a_wake_lock_is_told_how_to_stay_awake(house, on_ios, advice):
    guest = house.guest(house.host(), "Hana", on_ios=on_ios)
    assert advice not in guest.text
    guest.wake_lock = "missing"
    house.wait(1100)
    assert advice in guest.text


@pytest.mark.parametrize(
    ("newest", "told"), [("this", "the other must update"), ("another", "This one is older"), ("unknown", "Go online")]
)
def test_a_guest_with_another_version_is_told_who_must_update(house, newest, told):
    guest = house.invited(house.host(), release="2")
    guest.platform.offline.newest = newest
    house.wait(1100)
    assert told in guest.text_of("bad")


def test_a_guest_who_updates_comes_back_to_the_invitation(house):
    host = house.host(release="2")
    guest = house.invited(host)
    guest.platform.offline.update_waiting = True
    house.wait(1100)
    guest.press("update")
    guest.release = "2"
    guest.follow(*guest.platform.updates)
    assert house.admit(host, guest).screen == "room"


def test_the_host_looks_for_a_release_in_the_lobby_and_keeps_the_room_through_the_update(house):
    host = house.host()
    house.guest(host, "Hana")
    offline = host.platform.offline
    offline.check = lambda: setattr(offline, "update_waiting", True)
    house.wait(11_000)
    host.press("update")
    assert host.platform.updates == [""]
    updated = Device(house, storage=host.storage, release="2")
    updated.press("room-lobby")
    assert "Hana" in updated.text_of("seating")


def test_the_lobby_offers_challenges_for_family_far_away():
    house, host, guest = dealt()
    house.play([host, guest])
    guest.press("room-lobby")
    guest.press("share-day")
    assert "#daily=2026-01-31&amp;game=page-one</textarea>" in guest.html
    guest.press("close")
    guest.press("share")
    link = link_in(guest)
    assert "seed=1&seat=1&level=easy&ref_from=Hana&" in link
    guest.press("close")
    guest.press("room-result")
    guest.reload()
    guest.press("share")
    assert link_in(guest) == link
