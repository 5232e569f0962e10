"""A merge is a union, and its preview says what it will do."""

import json
from datetime import date
from itertools import permutations

import pytest

from pageone.app.backup.backup import Backup
from pageone.app.config.match_config import MatchConfig
from pageone.app.league import ledger, seasons
from pageone.app.league.ledger import LEAGUE
from pageone.app.league.months import Entry, Month
from pageone.app.league.months import Player as Listed
from pageone.app.league.seasons import Season, load_seasons
from pageone.app.match import shelf
from pageone.app.people.person import Person, id_from_name
from pageone.app.people.roster import MAX_PEOPLE, Roster
from pageone.app.records.stats import standings
from pageone.app.result.counting import count_match
from pageone.app.settings.preferences import MAX_RULE_SETS, Preferences
from pageone.app.storage.store import Store
from pageone.games import DEFAULT_GAME
from tests.app.stand_in import MemoryStorage, Player
from tests.app.test_family import edit, league, shown_points
from tests.app.test_members import add, members
from tests.app.test_migration import bring_in, export, previewing
from tests.family import finished_among


def merged(*files):
    storage = MemoryStorage()
    for content in files:
        bring_in(storage, content)
    return storage


def seat(player, *names):
    player.follow("#pace=instant")
    player.press("way", "together")
    player.press("players", 2)
    player.press("seats") if not player.find(data_field="name-0") else None
    for number, name in enumerate(names):
        player.enter(f"name-{number}", name)


def play(player, *names):
    seat(player, *names)
    player.start()
    player.play_to_the_result()
    return player


def played(storage):
    player = league(storage)
    return {name: len(player.text_of("match").split(name)) - 1 for name in shown_points(player)}


def rename(player, old, new):
    edit(player, old)
    player.enter("person-name", new)
    player.press("save-person")


def test_a_renamed_father_and_his_successor_stay_two_people_in_any_order():
    one, other = play(Player(), "Papa", "Hana"), play(Player(), "Papa", "Taro")
    rename(one, "Papa", "Grandpa")
    play(one, "Papa", "Grandpa")
    for order in permutations([export(one.storage), export(other.storage)]):
        assert played(merged(*order, *order)) == {"Grandpa": 2, "Papa": 2, "Hana": 1, "Taro": 1}


def with_ids_of_format_2(people, *tables):
    """`people` gives each present name with the name that the id was made from."""
    store, roster = Store(MemoryStorage()), Roster()
    for name, first in people.items():
        roster = roster.with_entry(Person(id_from_name(first), name, 8))
    roster.keep(store)
    for seed, names in tables:
        seats = tuple(roster.named(name)[0].seat for name in names)
        count_match(store, finished_among(names, seed)._replace(seats=seats), date(2026, 1, 31))
    return store._storage


def test_two_people_whom_format_2_gave_one_id_stay_apart_on_both_devices():
    one = with_ids_of_format_2({"Grandpa": "Papa", "Papa": "Papa again"}, (1, ("Grandpa", "Papa")))
    other = with_ids_of_format_2({"Papa": "Papa", "Taro": "Taro"}, (2, ("Papa", "Taro")))
    files = export(one), export(other)
    for _ in range(2):
        for here, content in ((one, files[1]), (other, files[0])):
            bring_in(here, content)
            assert played(here) == {"Grandpa": 1, "Papa": 2, "Taro": 1}
        files = export(one), export(other)


@pytest.mark.parametrize("has_heard", [False, True])
def test_they_stay_apart_after_another_renaming(has_heard):
    one = with_ids_of_format_2({"Grandpa": "Papa", "Papa": "Papa again"}, (1, ("Grandpa", "Papa")))
    other = with_ids_of_format_2({"Papa": "Papa", "Taro": "Taro"}, (2, ("Papa", "Taro")))
    bring_in(one, export(other))
    bring_in(other, export(one)) if has_heard else None
    rename(Player(storage=other), "Papa", "Dad")
    for here, there in ((one, other), (other, one)):
        bring_in(here, export(there))
        assert sorted(played(here).values()) == [1, 1, 2]
        assert played(here)["Grandpa"] == 1


@pytest.mark.parametrize("renamer", [0, 1])
def test_a_renaming_travels_between_devices_that_each_joined_the_others_namesake(renamer):
    players = [add(Player(), "Hana") for _ in range(2)]
    for round_ in range(2):
        files = [export(player.storage) for player in players]
        for player, content in zip(players, reversed(files), strict=True):
            bring_in(player.storage, content)
        rename(players[renamer], "Hana", "Hanako") if round_ == 0 else None
    assert [person.name for player in players for person in members(player)] == ["Hanako"] * 2


def test_a_renaming_under_an_id_of_format_2_is_asked_about():
    other = export(with_ids_of_format_2({"Hanako": "Hana", "Taro": "Taro"}, (2, ("Hanako", "Taro"))))
    for answer, expected in (("same", {"Hanako": 2, "Taro": 2}), ("different", {"Hana": 2, "Hanako": 1, "Taro": 2})):
        player = previewing(with_ids_of_format_2({"Hana": "Hana", "Taro": "Taro"}, (1, ("Hana", "Taro"))), other)
        assert player.chosen()["same-person-0"] == "different"
        player.press("same-person-0", answer)
        player.press("merge")
        assert played(player.storage) == expected  # "Hanako" also contains "Hana"


def test_namesakes_are_offered_as_one_and_the_answer_is_stored_and_travels():
    one, other = play(Player(), "Aki", "Hana"), play(Player(), "Aki", "Taro")
    files = export(one.storage), export(other.storage)
    player = previewing(one.storage, files[1])
    assert player.chosen()["same-person-0"] == "same"
    player.press("same-person-0", "different")
    player.press("merge")
    assert len(members(player)) == 4
    assert not previewing(one.storage, files[1]).has("question")
    assert len(members(bring_in(other.storage, export(one.storage)))) == 4


def test_a_later_change_to_a_member_travels_and_an_earlier_one_does_not_undo_it():
    player = add(Player(), "Hana")
    before = export(player.storage)
    rename(player, "Hana", "Ann")
    for order in permutations([before, export(player.storage)]):
        assert [person.name for person in members(Player(storage=merged(*order)))] == ["Ann"]


@pytest.mark.parametrize("together", [False, True])
def test_a_match_exported_before_and_after_its_end_counts_once_and_cannot_be_continued(together):
    player = Player("#pace=instant")
    seat(player, "Hana", "Taro") if together else None
    player.start()
    player.step()
    during = export(player.storage)
    player.play_to_the_result()
    for order in permutations([during, export(player.storage)]):
        preview = previewing(merged(order[0]), order[1])
        assert "has been finished since" in preview.text
        preview.press("merge")
        store = Store(preview.storage)
        assert not shelf.every_save(store)
        assert len(ledger.entries(store, LEAGUE)) + sum(each.games for each in standings(store)) == 1


def test_a_match_finished_differently_on_two_devices_counts_once_with_the_same_result_in_any_order():
    one = Player("#pace=instant")
    seat(one, "Hana", "Taro")
    one.follow("#players=2&seed=1")
    one.start()
    other = Player("#pace=instant", merged(export(one.storage)))
    other.press("resume")
    while len(others := [move for move in other.usable() if move not in ("call", "draw")]) < 2:
        other.step()
        other.wait()
    other.tap(others[-1])
    for player in (one, other):
        player.play_to_the_result()
    assert one.moves != other.moves
    first, second = (
        ledger.entries(Store(merged(*order)), LEAGUE)
        for order in permutations([export(one.storage), export(other.storage)])
    )
    assert (first, len(first)) == (second, 1)


@pytest.mark.parametrize("own_is_finished", [False, True])
def test_an_unfinished_match_comes_in_even_if_its_slot_is_taken(own_is_finished):
    here, there = Player("#seed=1&pace=instant"), Player("#seed=2&pace=instant")
    for player in (here, there):
        player.start()
        player.step()
    here.play_to_the_result() if own_is_finished else None
    content = export(there.storage)
    assert ("Other unfinished matches" in previewing(here.storage, content).text) != own_is_finished
    for _ in range(2):
        player = bring_in(here.storage, content)
    player.follow("")
    if not own_is_finished:
        player.press("shelved")
        player.press(*next(each for each in player.pressable() if each[0] == "resume-shelved"))
    else:
        player.press("resume")
    assert player.hand() == there.hand()
    seeds = [save.record.deal.seed for save in shelf.every_save(Store(here.storage)).values()]
    assert sorted(seeds) == ([2] if own_is_finished else [1, 2])


def with_rules(**presets):
    storage = MemoryStorage()
    rules = {name: MatchConfig.usual(DEFAULT_GAME).with_preset(preset) for name, preset in presets.items()}
    Preferences(rule_sets=rules).keep(Store(storage))
    return storage


@pytest.mark.parametrize("name", ["Ours", "a" * 20])
def test_different_rules_of_one_name_are_all_kept_however_often_they_are_exchanged(name):
    presets = ["basic", "joker", "switch"]
    devices = [with_rules(**{name: preset}) for preset in presets]
    assert f"{name[:18]} 2" in previewing(devices[0], export(devices[1])).text
    for here, there in [*permutations(devices, 2)] * 2:
        bring_in(here, export(there))
    for here in devices:
        assert sorted(rules.preset for rules in Preferences.load(Store(here)).rule_sets.values()) == presets


def test_the_preview_names_whatever_would_pass_a_limit():
    here, there = with_rules(**{f"r{n}": "joker" for n in range(MAX_RULE_SETS)}), with_rules(Extra="switch")
    roster = Roster()
    for number in range(MAX_PEOPLE):
        roster = roster.with_entry(roster.newcomer(f"p{number}"))
    roster.keep(Store(here))
    add(Player(storage=there), "Latecomer")
    seasons.keep(Store(here), [seasons.Noted(Season(f"s{n}"), str(n)) for n in range(seasons.MAX_SEASONS)])
    seasons.change(Store(there), None, Season("Spring"))
    notes = previewing(here, export(there)).text_of("notice")
    assert all(words in notes for words in ("Extra", "Latecomer", "Spring", "50", "200", "100"))


def test_a_season_that_was_ended_on_one_device_and_renamed_on_another_is_one_season():
    season, one = Season("New Year", date(2026, 1, 1)), MemoryStorage()
    seasons.change(Store(one), None, season)
    first = export(one)
    other = merged(first)
    seasons.change(Store(one), season, season._replace(last=date(2026, 1, 7)))
    seasons.change(Store(other), season, season._replace(name="Winter"))
    for order in permutations([first, export(one), export(other)]):
        assert [each[:3] for each in load_seasons(Store(merged(*order)))] == [
            ("Winter", date(2026, 1, 1), date(2026, 1, 7))
        ]


def test_equal_seasons_from_two_devices_are_one_in_any_order():
    season, one, other = Season("Winter", date(2026, 1, 1)), MemoryStorage(), MemoryStorage()
    renamed = season._replace(name="New Year")
    seasons.change(Store(one), None, season)
    first = export(one)
    seasons.change(Store(one), season, renamed)
    seasons.change(Store(other), None, renamed)
    for order in permutations([first, export(one), export(other)]):
        assert load_seasons(Store(merged(*order, *order))) == (renamed,)


def test_every_export_can_be_imported_however_many_texts_were_set_aside():
    storage = MemoryStorage()
    storage.texts = {f"kept:records:{number}": f"[{number}" for number in range(1001)}
    assert sorted(merged(export(storage)).texts.values()) == sorted(storage.texts.values())
    storage.texts["kept:people:1"] = "あ" * 2_000_000
    assert len(Backup.from_bytes(export(storage)).unreadable) == 1001


def test_a_month_that_could_not_be_read_afterwards_is_refused():
    def month_of(first):
        storage = MemoryStorage()
        entries = (
            Entry(f"{n:07d}11", date(2026, 1, 1), "pairs", ((Listed(str(n), "a", 8), 1),))
            for n in range(first, first + 2100)
        )
        Store(storage).put("league:2026-01", Month(tuple(entries), 2))
        return storage

    here = month_of(0)
    before = dict(here.texts)
    player = previewing(here, export(month_of(2100)))
    assert "4,096" in player.text
    player.press("merge")
    assert ("Nothing was changed" in player.text, here.texts) == (True, before)


def test_a_file_cannot_write_a_rooms_keys():
    file = json.loads(export(MemoryStorage())) | {"parts": {"room": {}}}
    assert "Could not import" in previewing(MemoryStorage(), json.dumps(file).encode()).text
