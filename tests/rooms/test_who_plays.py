"""Who sits where in a room, who gets which cards back, and who is credited."""

import re

import pytest

from pageone.app.league import ledger
from pageone.app.league.ledger import LEAGUE
from pageone.app.league.months import MOSTLY_CPU, SOME_CPU
from pageone.app.people.person import Person, id_from_name
from pageone.app.people.roster import Roster
from pageone.app.storage.store import Store
from tests.app.test_family import edit, id_of, league, shown_points
from tests.app.test_members import SIX, add, members
from tests.app.test_migration import bring_in, export
from tests.rooms.house import Device, House
from tests.rooms.test_playing import dealt, save_of

LINK = "#seed=1&players=3&pace=instant"


@pytest.fixture
def house():
    return House()


def hosting(house, name, link=LINK):
    host = Device(house, link)
    host.set(grace=20)
    host.press("seats")
    host.enter("name-0", name)
    host.press("room-open")
    return host


def with_six_members(house):
    host = add(Device(house, "#pace=instant"), *SIX)
    host.press("way", "together")
    edit(host, "Hana")
    host.press("face", 8)
    host.press("hints")
    host.press("save-person")
    host.follow("#pace=instant")
    host.press("room-open")
    return host


def seats(device):
    return [re.sub("<[^>]*>", "", node.content) for it in device.has("seating") for node in device.within(it, "name")]


def matches(device):
    return ledger.entries(Store(device.storage), LEAGUE)


def deal(house, host):
    host.start()
    house.wait(100)


def lose(house, host, guest):
    guest.is_cut_off = True
    house.wait(5000)
    host.press("room-lobby")


@pytest.mark.parametrize("name", ["", "Aki"])
def test_guests_with_equal_or_no_names_get_their_own_hands_back_in_any_order(house, name):
    host = house.host(LINK)
    guests = [house.guest(host, name) for _ in range(2)]
    deal(house, host)
    hands = [guest.hand() for guest in guests]
    host.reload()
    house.wait(100)
    for guest in reversed(guests):
        house.bring_back(host, guest)
    assert [guest.hand() for guest in guests] == hands != hands[::-1]


@pytest.mark.parametrize("lost_name", ["", "Hana"])
def test_a_new_phone_without_a_name_gets_no_cards(house, lost_name):
    host = house.host(LINK)
    guest = house.guest(host, lost_name)
    deal(house, host)
    lose(house, host, guest)
    stranger = house.guest(host, "")
    assert not [text for text in stranger.heard if re.match(r"\.1/\d", text)]


@pytest.mark.parametrize("typed", [True, False])
def test_a_member_gets_their_lost_seat_on_another_phone_until_the_first_comes_back(house, typed):
    house, host, first = dealt()
    hand = first.hand()
    lose(house, host, first)
    second = house.guest(host, "Hana" * typed)
    if not typed:
        second.go(-1)
        second.press("person", id_of(host, "Hana"))
        assert not second.hand()
        second.press("confirm")
        house.wait(100)
    assert second.hand() == hand
    house.bring_back(host, first)
    assert (first.hand(), second.hand()) == (hand, [])


def pick(house, guest, person):
    guest.go(-1) if guest.screen == "table" else None
    guest.press("person", person)
    guest.press("confirm") if guest.has("dialog") else None
    house.wait(100)


def test_a_wrong_pick_of_a_lost_seat_can_be_taken_back(house):
    host = house.host(LINK)
    guests = [house.guest(host, name) for name in ("Hana", "Taro")]
    deal(house, host)
    hands = [guest.hand() for guest in guests]
    guests[0].is_cut_off = True
    lose(house, host, guests[1])
    spare = house.guest(host, "")
    for name in ("Hana", "Hana", "Taro"):
        pick(house, spare, id_of(host, name))
    assert spare.hand() == hands[1]
    for guest in guests:
        guest.is_cut_off = False
    house.wait(3000)
    assert [phone.hand() for phone in (*guests, spare)] == [*hands, []]


def test_a_sleeping_phone_whose_member_was_tapped_by_mistake_wakes_with_its_seat(house):
    host = house.host(LINK)
    hana, other = house.guest(host, "Hana"), house.guest(host, "")
    hana.is_cut_off = True
    house.wait(5000)
    for _ in range(2):
        pick(house, other, id_of(host, "Hana"))
    hana.is_cut_off = False
    house.wait(3000)
    assert hana.chosen()["person"] == id_of(host, "Hana")
    assert house.guest(host, "Taro").screen == "room"


def with_members_of_format_2(house, **first_names):
    device, roster = Device(house, LINK), Roster()
    for name, first in first_names.items():
        roster = roster.with_entry(Person(id_from_name(first), name, 8))
    roster.keep(Store(device.storage))
    device.set(pace="instant", grace=20)
    return device


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(("hosts_name", "others"), [("Grandpa", {"Papa": "Papa again"}), ("Papa", {})])
def test_two_people_whom_format_2_gave_one_id_stay_apart_in_a_room_and_after_merging(house, hosts_name, others, order):
    host = with_members_of_format_2(house, **{hosts_name: "Papa"}, **others)
    guest = with_members_of_format_2(house, Papa="Papa")
    host.press("person", id_from_name("Papa"))
    host.press("room-open")
    house.bring_back(host, guest)
    deal(house, host)
    house.play([host, guest])
    points = sorted(shown_points(league(host.storage)).items())
    assert [taken.name for taken in save_of(host).seats] == [hosts_name, "Papa", ""]
    assert [person.name for person in members(guest)] == ["Papa"]
    for here, there in ((guest, host), (host, guest))[::order] * 3:
        assert len(league(here.storage).has("points")) == 2
        bring_in(here.storage, export(there.storage))
        assert (len(league(here.storage).has("points")), len(members(here))) == (2, 2)
        assert hosts_name == "Papa" or sorted(shown_points(league(here.storage)).items()) == points


def test_renaming_a_member_of_format_2_does_not_make_two_of_them_on_a_guests_phone(house):
    host = with_members_of_format_2(house, Mum="Mama", Hana="Hana")
    guest = with_members_of_format_2(house, Hana="Hana", Mama="Mama")
    host.press("person", id_from_name("Mama"))
    host.press("room-open")
    guest.follow("?" + host.hook("data-invite").partition("?")[2])
    guest.press("person", id_from_name("Hana"))
    house.admit(host, guest)
    deal(house, host)
    house.play([host, guest])
    bring_in(guest.storage, export(host.storage))
    assert (len(members(guest)), set(shown_points(league(guest.storage)))) == (2, {"Mum", "Hana"})


def test_a_guest_whose_old_id_has_another_name_at_the_host_is_seated_as_a_guest(house):
    host, guest = with_members_of_format_2(house, Grandpa="Papa"), with_members_of_format_2(house, Papa="Papa")
    host.press("room-open")
    house.bring_back(host, guest)
    assert seats(host) == ["Guest 1", "Guest 2", "Kon"]


def test_another_phones_own_namesake_gets_a_lost_hand_only_by_saying_so():
    house, host, hana = dealt()
    hand = hana.hand()
    lose(house, host, hana)
    other = add(Device(house, "#pace=instant"), "Hana")
    house.bring_back(host, other)
    for is_cut_off in (True, False):
        other.is_cut_off = is_cut_off
        house.wait(5000)
    house.bring_back(host, other)
    assert not other.hand()
    pick(house, other, id_of(host, "Hana"))
    assert other.hand() == hand


def test_a_phone_that_wakes_and_takes_its_seat_back_from_another_sends_the_cpu_away():
    house, host, hana = dealt()
    lose(house, host, hana)
    spare = house.guest(host, "")
    host.press("room-away-1", "cpu")
    pick(house, spare, id_of(host, "Hana"))
    hana.is_cut_off = False
    house.wait(3000)
    assert (hana.hand(), spare.hand()) == (list(save_of(host).record.replay().view(1).hand), [])


def test_a_join_and_a_parting_by_the_host_reach_the_guests_phone(house):
    host = add(Device(house, LINK), "Mama", "Taro")
    host.press("room-open")
    guest = house.guest(host, "Hana")
    hana = id_of(host, "Hana")
    edit(host, "Taro")
    for presses, names in (
        ([("join-person",), ("person", hana), ("confirm",)], ["Taro"]),
        ([("part-person", hana)], ["Hana", "Taro"]),
    ):
        for press in presses:
            host.press(*press)
        house.wait(100)
        assert [person.name for person in members(guest)] == names


def test_two_people_in_the_room_are_not_offered_for_joining(house):
    host = hosting(house, "Mama")
    house.guest(host, "Taro")
    edit(host, "Mama")
    host.press("join-person")
    assert not host.within(host.has("dialog")[0], "chip")


def test_picking_someone_in_mid_match_never_shows_a_second_hand(house):
    host = hosting(house, "Mama")
    hana, taro = house.guest(host, "Hana"), house.guest(host, "Taro")
    deal(house, host)
    lose(house, host, hana)
    taro.go(-1)
    for name in ("Hana", "Mama"):
        taro.press("person", id_of(host, name))
        house.wait(100)
    assert {text[3] for text in taro.heard if text.startswith(".1/")} == {"2"}


def test_the_host_stays_the_same_person_in_another_game(house):
    host = hosting(house, "Mama")
    guest = house.guest(host, "Hana")
    for action, value in (("room-change", ""), ("game", "starboard"), ("room-open", "")):
        host.press(action, value)
    deal(house, host)
    house.play([host, guest])
    assert set(shown_points(league(host.storage))) == set(shown_points(league(guest.storage))) == {"Mama", "Hana"}


def test_a_host_and_a_guest_of_one_name_keep_their_own_wins_when_they_swap_seats(house):
    host = hosting(house, "Aki", "#players=2&pace=instant")
    guest = house.guest(host, "Aki")
    wins = {}
    for seat in (0, 1):
        deal(house, host)
        house.play([host, guest])
        save = save_of(host)
        for device, own in ((host, seat), (guest, 1 - seat)):
            wins[device] = wins.get(device, 0) + (save.record.replay().result().places[own] == 1)
        host.press("room-lobby")
        host.press("room-up", 1)
    expected = {members(host)[0].id: wins[host], members(guest)[0].id: wins[guest]}
    for device in (host, guest):
        rows = (node.attributes for node in league(device.storage).find() if "data-points" in node.attributes)
        assert {row["data-person"]: int(row["data-points"]) for row in rows} == expected
    assert len({taken.face for taken in save.seats}) == 2


@pytest.mark.parametrize("typed", [True, False])
def test_members_who_join_from_a_phone_take_their_own_seats_faces_and_help_there(house, typed):
    host = with_six_members(house)
    guests = {name: house.guest(host, name * typed) for name in ("Hana", "Taro")}
    for name, guest in guests.items() if not typed else ():
        guest.press("person", id_of(host, name))
        house.wait(100)
    assert seats(host) == list(SIX)
    assert guests["Taro"].find(data_value=id_of(host, "Hana"), aria_disabled="true")
    deal(house, host)
    hana = guests["Hana"]
    assert hana.hand() == list(save_of(host).record.replay().view(2).hand)
    assert "#avatar-8" in str(hana.has("seat", "own"))
    assert (bool(hana.find(data_action="hint")), bool(guests["Taro"].find(data_action="hint"))) == (False, True)

    host.press("menu")
    host.press("room-lobby")
    host.press("room-leave")
    host.press("confirm")
    host.press("room-open")
    house.bring_back(host, hana)
    assert (seats(hana), hana.chosen()["person"]) == (list(SIX), id_of(host, "Hana"))


def test_a_guest_can_pick_in_a_full_room_change_their_mind_and_add_themselves(house):
    host = with_six_members(house)
    for action, value in (("room-change", ""), ("game", "judge"), ("room-open", "")):
        host.press(action, value)
    guest = house.guest(host, "")
    for name in ("Baba", "Baba", "Yuki"):
        guest.press("person", id_of(host, name))
        house.wait(100)
    assert (seats(host), [person.name for person in members(guest)]) == (list(SIX), ["Yuki"])

    other_host = house.host()
    newcomer = house.guest(other_host, "")
    newcomer.press("room-add")
    newcomer.enter("new-person", "Ken")
    newcomer.press("new-face", 11)
    newcomer.press("add-person")
    house.wait(100)
    assert members(other_host) == members(newcomer)
    assert [person[1:3] for person in members(newcomer)] == [("Ken", 11)]


def test_two_phones_whose_members_have_one_face_show_different_faces_in_a_room(house):
    host, guest = add(Device(house, LINK), "Mama"), add(Device(house, LINK), "Hana")
    assert members(host)[0].face == members(guest)[0].face
    host.press("room-open")
    house.bring_back(host, guest)
    assert members(host)[0].face != members(host)[1].face == members(guest)[0].face


def test_a_phones_own_member_and_the_hosts_namesake_are_one_person_on_that_phone(house):
    host = with_six_members(house)
    guest = add(Device(house, "#pace=instant"), "Hana")
    house.bring_back(host, guest)
    assert (seats(host), len(members(guest)), members(guest)[0].help) == (list(SIX), 1, {"hints": False})


@pytest.mark.parametrize("share", [SOME_CPU, MOSTLY_CPU])
def test_what_a_cpu_played_is_marked_on_every_device_and_most_of_a_match_earns_nothing(share):
    house, host, guest = dealt("#seed=1&players=2&games=3&pace=instant")
    lose(house, host, guest)
    host.press("room-away-1", "cpu")
    host.press("resume")
    house.play(
        [host], until=lambda: len(save_of(host).record.moves) > 6 if share == SOME_CPU else host.screen == "result"
    )
    house.bring_back(host, guest)
    house.play([host, guest] if share == SOME_CPU else [], rounds=6000 if share == SOME_CPU else 1)
    house.wait(100)
    assert matches(host) == matches(guest)
    assert [entry.cpu_shares for entry in matches(host)] == [(0, share)]
    shown = league(guest.storage)
    assert ("a CPU played most" if share == MOSTLY_CPU else "a CPU played some") in shown.text
    assert ("Hana" in shown_points(shown)) == (share == SOME_CPU)


def test_a_guest_gets_a_match_that_was_finished_on_the_hosts_device():
    house, host, guest = dealt()
    host.go(-1)
    host.press("room-gather")
    host.press("confirm")
    house.play([host, guest])
    assert matches(host) == matches(guest) != []


@pytest.mark.parametrize("name", ["Hana", ""])
@pytest.mark.parametrize("in_a_new_room", [False, True])
def test_a_guest_who_returns_late_gets_the_matches_that_they_played_in(house, name, in_a_new_room):
    host = house.host(LINK)
    guest = house.guest(host, name)
    deal(house, host)
    lose(house, host, guest)
    host.press("room-gather")
    host.press("confirm")
    house.play([host])
    if in_a_new_room:
        for action in ("room-lobby", "room-leave", "confirm", "room-open"):
            host.press(action)
    else:
        deal(house, host)
    guest.reload()
    house.bring_back(host, guest)
    house.wait(3000)
    assert matches(host) == matches(guest) != []


def test_a_match_that_the_host_stops_is_marked_on_every_device():
    house, host, guest = dealt("#game=blackstone&seed=1&players=2&pace=instant")
    house.play([host, guest], until=lambda: host.find(data_action="stop"))
    host.press("stop")
    host.press("confirm")
    house.play([host, guest])
    assert all("Ended early" in league(device.storage).text for device in (host, guest))
