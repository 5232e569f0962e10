"""A seat that a CPU or the host's device has played always comes back to its person."""

import pytest

from tests.rooms.house import House
from tests.rooms.test_breaks import MINUTE, has_its_hand, stand_in
from tests.rooms.test_playing import assert_all_have_the_masters_result, dealt, save_of


def three_phones(*names):
    house = House()
    host = house.host("#seed=1&players=4&pace=instant&games=2")
    first, taro = house.guest(host, *names), house.guest(host, "Taro")
    host.press("start")
    house.wait(100)
    return house, host, first, taro


def seat_text(device, seat):
    return str(device.find(data_place=str(seat)))


@pytest.mark.parametrize(
    ("who", "tag", "news"), [("cpu", "CPU", "A CPU plays for Hana"), ("host", "On host", "On the host's phone: Hana")]
)
def test_a_guest_who_wakes_gets_the_seat_back_from_a_stand_in(who, tag, news):
    house, host, hana, taro = three_phones("Hana")
    hana.sleep()
    house.wait(MINUTE)
    stand_in(host, who)
    house.wait(50)
    assert news in taro.text_of("ticker").replace("&#x27;", "'")
    assert f"'{tag}'" in seat_text(taro, 1)
    house.play([host, taro], until=lambda: len(save_of(host).record.moves) > 12 and taro.has("yours"))
    hana.wake()
    house.wait(3000)
    assert has_its_hand(host, hana, 1)
    assert f"'{tag}'" not in seat_text(taro, 1)
    house.play([host, hana, taro], until=lambda: hana.has("yours"))
    house.play([host, hana, taro])
    assert_all_have_the_masters_result(host, [hana, taro])


def test_a_call_that_is_due_stays_with_the_stand_in_and_then_the_seat_goes_back():
    house, host, guest = dealt("#seed=3&players=2&pace=instant")
    guest.sleep()
    house.wait(MINUTE)
    stand_in(host, "host")
    house.play([host], until=lambda: host.owes_the_call() and save_of(host).record.replay().to_move == 1)
    guest.wake()
    house.wait(3000)
    assert guest.hand() == []
    host.tap("call")
    house.wait(100)
    assert has_its_hand(host, guest, 1)


def test_a_guest_who_returns_does_not_pull_the_host_out_of_the_lobby():
    house, host, hana, _ = three_phones("Hana")
    hana.sleep()
    house.wait(MINUTE)
    host.press("room-lobby")
    host.press("room-away-1", "host")
    host.press("room-remove", "2-2")
    hana.wake()
    house.wait(3000)
    assert ("Remove Taro" in host.text_of("dialog"), has_its_hand(host, hana, 1)) == (True, True)


def test_undoing_a_gathering_gives_back_each_earlier_stand_in_and_a_cpu_to_whoever_has_left():
    house, host, hana, taro = three_phones("Hana")
    hana.sleep()
    house.wait(MINUTE)
    stand_in(host, "cpu")
    for device, actions in ((host, ("room-gather", "confirm")), (taro, ("room-leave", "confirm"))):
        house.wait(1000)
        device.go(-1)
        for action in actions:
            device.press(action)
    house.wait(1000)
    host.go(-1)
    assert host.chosen()["room-away-2"] == "host"
    host.press("room-ungather")
    assert [host.chosen()[f"room-away-{device}"] for device in (1, 2)] == ["cpu", "cpu"]


@pytest.mark.parametrize("way", ["leaves", "is removed"])
def test_everyone_is_told_of_a_guest_who_has_gone_and_the_seat_waits_for_them(way):
    house, host, hana, taro = three_phones("Hana")
    leaver = hana if way == "leaves" else host
    leaver.go(-1)
    leaver.press("room-leave") if leaver is hana else host.press("room-remove", "1-1")
    leaver.press("confirm")
    house.wait(1000)
    if host.screen == "room":
        host.press("resume")
    assert host.text_of("ticker") == taro.text_of("ticker") == "Hana left. A CPU plays"
    house.play([host, taro], until=lambda: len(save_of(host).record.moves) > 12 and taro.has("yours"))
    house.bring_back(host, hana)
    assert has_its_hand(host, hana, 1)
    house.play([host, hana, taro])


def test_removing_one_person_leaves_the_other_on_that_phone_playing():
    house, host, shared, taro = three_phones("Hana", "Jiro")
    host.go(-1)
    host.press("room-remove", "1-2")
    assert "Remove Jiro" in host.text_of("dialog")
    host.press("confirm")
    house.wait(3000)
    assert ["Hana" in host.text_of("seating"), "Jiro" in host.text_of("seating")] == [True, False]
    assert has_its_hand(host, shared, 1)
    assert "Jiro left. A CPU plays" in taro.text_of("ticker")
    shared.sleep()
    house.wait(MINUTE)
    shared.wake()
    house.wait(3000)
    assert "Jiro" not in host.text_of("seating")
    host.press("resume")
    house.play([host, shared, taro])


def test_finishing_on_the_hosts_device_asks_first_and_can_be_undone():
    house, host, guest = dealt()
    host.go(-1)
    host.press("room-gather")
    host.press("close")
    house.wait(2000)
    assert has_its_hand(host, guest, 1)
    host.press("room-gather")
    host.press("confirm")
    house.play([host], until=lambda: len(save_of(host).record.moves) > 6 and host.has("curtain"))
    house.wait(2000)
    assert guest.hand() == []
    host.go(-1)
    host.press("room-ungather")
    host.press("resume")
    house.play([host], until=guest.hand)
    house.play([host, guest])
    assert_all_have_the_masters_result(host, [guest])


@pytest.mark.parametrize("answer", ["close", "confirm", "deal-with-cpu", "deal-without"])
def test_play_again_asks_before_it_deals_to_someone_who_has_gone(answer):
    house, host, guest = dealt()
    house.play([host, guest])
    guest.sleep()
    house.wait(MINUTE)
    host.press("start")
    assert ("Not connected: Hana" in host.text_of("dialog"), save_of(host).finished) == (True, True)
    host.press(answer)
    save = save_of(host)
    assert (save.finished, save.seats[1].name) == (answer == "close", "" if answer == "deal-without" else "Hana")
    assert bool(save.handovers) == (answer == "deal-with-cpu")
    guest.wake()
    house.wait(3000)
    if answer in ("confirm", "deal-with-cpu"):
        assert has_its_hand(host, guest, 1)
