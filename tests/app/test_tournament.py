"""A tournament on one phone, and in a room."""

from collections import Counter

from pageone.app.league import ledger
from pageone.app.league.ledger import LEAGUE
from pageone.app.storage.store import Store
from tests.app.stand_in import Player
from tests.app.test_family import id_of
from tests.app.test_members import add
from tests.app.test_migration import bring_in, export
from tests.rooms.house import Device, House
from tests.rooms.test_playing import save_of


def choose(player, *games):
    player.press("tournament")
    for game in games:
        player.press("game", game)
    player.press("start")


def points(player):
    rows = [node for node in player.find() if "data-points" in node.attributes]
    assert len(rows) == len({row.key for row in rows}), "somebody has two totals"
    return {row.attributes["data-person"]: int(row.attributes["data-points"]) for row in rows}


def earned(save):
    places = save.record.replay().result().places
    people = {seat.person: place for seat, place in zip(save.seats, places, strict=True) if seat.kind == "person"}
    return {person: sum(other > place for other in people.values()) for person, place in people.items()}


def counted(player):
    return [entry.game for entry in ledger.entries(Store(player.storage), LEAGUE)]


def test_three_games_on_one_phone_outlast_the_tab_and_end_with_a_certificate_for_everyone():
    player = add(Player("#pace=instant"), "Hana", "<b>Taro", "Mama")
    games, total = ["judge", "page-one", "goblin-poker"], Counter()
    choose(player, *games)
    for number, game in enumerate(games):
        player.step()
        player = Player("#pace=instant", player.storage)
        player.press("resume")
        assert player.save.game.id == game
        player.play_to_the_result()
        total.update(earned(player.save))
        assert points(player) == dict(total)
        if number == 0:
            player.press("home")
            player = Player("#pace=instant", player.storage)
            player.press("resume-tournament")
            assert points(player) == dict(total)
        player.press("start" if number < 2 else "tournament")
    assert (counted(player), points(player)) == (games, dict(total))
    assert "Champion" in player.text_of("certificate")
    for number in range(3):
        player.press("certificate", number)
        player.press("share-certificate")
    assert [sum(name in svg for svg in player.platform.downloads) for name in ("Hana", "&lt;b&gt;Taro", "Mama")] == [
        1
    ] * 3
    other = bring_in(Player().storage, export(player.storage))
    other.follow("")
    other.press("tournament")
    assert points(other) == dict(total)


def test_it_needs_two_people_and_two_to_five_games_that_seat_them_all():
    player = Player()
    choose(player, "pairs", "judge")
    assert "two to 8 people" in player.text_of("warning")
    player = add(Player(), *"ABCDEFG")
    choose(player, "pairs", "judge")
    assert ("Choose 2 to 5" in player.text_of("warning"), "Up to 6" in player.text) == (True, True)
    for chip in player.find(data_action="person")[:4]:
        player.press("person", chip.attributes["data-value"])
    player.press("game", "judge")
    player.press("start")
    assert [seat.name for seat in player.save.seats] == list("EFG")


def test_a_merge_brings_the_rounds_that_another_phone_has_played():
    one = add(Player("#pace=instant"), "Hana", "Taro")
    choose(one, "judge", "pairs")
    other = bring_in(Player().storage, export(one.storage))
    other.follow("#pace=instant")
    other.press("tournament")
    other.press("start")
    other.play_to_the_result()
    one = bring_in(one.storage, export(other.storage))
    one.follow("")
    one.press("tournament")
    assert (points(one), "Next: Pairs" in one.text) == (points(other), True)


def test_a_removed_member_leaves_no_empty_seat():
    player = add(Player("#pace=instant"), "Hana", "Taro", "Mama")
    choose(player, "judge", "pairs")
    player.play_to_the_result()
    player.press("home")
    player.press("people")
    player.press("edit-person", id_of(player, "Taro"))
    player.press("remove-person")
    player.press("back")
    player.press("tournament")
    player.press("start")
    assert [seat.name for seat in player.save.seats] == ["Hana", "Mama"]


def test_another_match_neither_counts_for_it_nor_is_lost_to_it():
    player = add(Player("#game=judge&pace=instant"), "Hana", "Taro")
    player.press("way", "together")
    player.start()
    player.step()
    casual = player.save
    player.follow("")
    choose(player, "judge", "pairs")
    player.follow("")
    player.press("shelved")
    player.press("resume-shelved", player.find(data_action="resume-shelved")[0].attributes["data-value"])
    player.play_to_the_result()
    assert (player.save.serial, player.has("scoreboard")) == (casual.serial, [])
    player.follow("")
    player.press("tournament")
    player.press("start")
    player.play_to_the_result()
    assert points(player) == earned(player.save)
    player.follow("")
    player.press("tournament")
    player.press("end-tournament")
    player.press("confirm")
    assert (counted(player), "tournament" in player.storage.texts) == (["judge", "judge"], False)


def test_a_room_plays_one_with_a_closed_tab_in_the_middle_and_everyone_sees_the_podium():
    house = House()
    host = house.host("#players=2&pace=instant")
    guest = house.guest(host, "Hana")
    choose(host, "judge", "goblin-poker")
    house.wait(100)
    house.play([host, guest])
    total = Counter(earned(save_of(host)))
    assert points(host) == points(guest) == dict(total)
    assert "Next: Goblin Poker" in guest.text
    host.reload()
    assert (points(host), host.screen) == (dict(total), "result")
    host.follow("")
    host = Device(house, "#pace=instant", storage=host.storage)
    host.press("room-lobby")
    host.press("room-leave")
    assert "tournament will be lost" in host.text_of("dialog")
    host.press("close")
    house.bring_back(host, guest)
    host.press("start")
    house.wait(100)
    house.play([host, guest])
    total.update(earned(save_of(host)))
    for device in (host, guest):
        device.press("tournament")
        assert (points(device), counted(device)) == (dict(total), ["judge", "goblin-poker"])
        assert device.has("certificate")
    assert (guest.find(data_action="new-tournament"), "Hana" in guest.text_of("certificate")) == ([], True)
    guest.reload()
    assert points(guest) == dict(total)
    assert not Device(house, storage=host.storage).has("notice")
