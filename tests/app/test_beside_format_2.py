"""The last release, read from git, works on the same storage as this one."""

import re
from importlib import import_module

import pytest

from pageone.app.league import ledger
from pageone.app.league.seasons import load_noted
from pageone.app.match import shelf
from pageone.app.people.roster import Roster
from pageone.app.records.stats import recent_matches, standings
from pageone.app.storage.store import Store
from tests.app.stand_in import MemoryStorage, Player
from tests.app.test_challenges import sent
from tests.app.test_family import id_of, league
from tests.app.test_members import SIX, add, play_as, solve
from tests.app.test_merging import merged, play, played, seat
from tests.app.test_migration import bring_in, export, real_storage
from tests.old_releases import FORMAT_2, install

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def old_tab(tmp_path_factory):
    return import_module(install(FORMAT_2, tmp_path_factory.mktemp("old")) + ".stand_in").Player


def old_export(old):
    old.follow("")
    old.press("records")
    old.press("export")
    return old.platform.downloads[-1].encode()


def old_match(old, *names):
    seat(old, *names)
    old.start()
    return old


def everything(storage):
    store = Store(storage)
    marks = {key: store.text(key) for key in store.names("earned:")}
    saves = {
        key: (save.persons, save.record, save.serial)
        for key, save in shelf.every_save(store).items()
        if not save.finished
    }
    return Roster.load(store).people, load_noted(store), marks, saves


def test_an_open_tab_of_the_last_release_destroys_nothing(old_tab):
    storage = real_storage(2)
    old, new = old_tab("#pace=instant", storage), add(Player(storage=storage), *SIX[3:], "Ken", "Mum", "Ann")
    play(new, "Mum", "Ann")
    play(new, "", "")
    store = Store(storage)
    Roster.load(store).joined(id_of(new, "Mum"), id_of(new, "Mama")).keep(store)
    new.follow("")
    new.press("way", "alone")
    play_as(new, "Ann")
    solve(new, 13)
    new.follow("#daily=2026-01-29")
    new.start()
    new.follow("")
    new.press("league")
    new.press("edit-season")
    new.enter("season-name", "Winter")
    new.press("confirm")
    before, matches = everything(storage), set(ledger.entries(store, ledger.LEAGUE))
    assert max(person.face for person in before[0]) > 19

    old.hear_of_storage()
    for place in ("league", "calendar", "puzzles", "rivals", "medals", "records", "people"):
        old.follow("")
        old.press(place)
        assert "cannot be opened" not in old.text
    old.press("edit-person", id_of(new, "Ann"))
    old.press("hints")
    old.press("hints")
    old_match(old, "Ann", "Hana").play_to_the_result()
    old.platform.file = old_export(old)
    old.press("import")
    old.press("merge")

    new.hear_of_storage()
    assert not store.names("kept:")
    after = everything(storage)
    assert [person._replace(help={}) for person in after[0]] == [person._replace(help={}) for person in before[0]]
    assert after[1:] == before[1:]
    assert len(set(ledger.entries(store, ledger.LEAGUE)) - matches) == 1
    assert played(storage)["Ann"] == 2


@pytest.mark.parametrize("begun_by", ["old", "new"])
@pytest.mark.parametrize("together", [False, True])
def test_a_match_that_both_releases_take_part_in_counts_once(old_tab, begun_by, together):
    storage = MemoryStorage()
    first, second = (tab("#pace=instant", storage) for tab in (old_tab, Player)[:: 1 if begun_by == "old" else -1])
    old_match(first, "Hana", "Taro") if together else first.start()
    first.step()
    elsewhere = Player("#pace=instant", merged(export(storage)))
    second.reload()
    for player in (second, elsewhere):
        player.press("resume")
        player.play_to_the_result()
    for here, there in ((storage, elsewhere.storage), (elsewhere.storage, storage)):
        bring_in(here, export(there))
        store = Store(here)
        assert len(ledger.entries(store, ledger.LEAGUE)) + sum(each.games for each in standings(store)) == 1
        assert len(recent_matches(store)) == 1


def test_the_last_releases_exports_of_a_renamed_father_merge_truly_in_either_order(old_tab):
    one, other = old_tab(), old_tab()
    old_match(one, "Papa", "Hana").play_to_the_result()
    old_match(other, "Papa", "Taro").play_to_the_result()
    one.follow("")
    one.press("people")
    one.press("edit-person", id_of(one, "Papa"))
    one.enter("person-name", "Grandpa")
    old_match(one, "Papa", "Grandpa").play_to_the_result()
    files = old_export(one), old_export(other)
    for order in (files, files[::-1]):
        assert played(merged(*order)) == {"Grandpa": 2, "Papa": 2, "Hana": 1, "Taro": 1}


def test_both_releases_show_the_same_league_and_records_for_the_storage_of_format_2(old_tab):
    old, new = old_tab(storage=real_storage(2)), Player(storage=real_storage(2))
    for player in (old, new):
        player.press("records")
    without_streaks = re.sub(r" · streak [01] \(best [01]\)", "", old.text_of("standing"))
    assert (without_streaks, old.text_of("played")) == (new.text_of("standing"), new.text_of("played"))
    old.follow("")
    old.press("league")
    assert old.text_of("standings") == league(new.storage).text_of("standings") != ""


def test_a_day_that_a_member_finished_in_the_last_release_stays_their_first_try(old_tab):
    old = add(old_tab("#pace=instant"), "Hana", "Taro")
    old.press("daily")
    old.play_to_the_result()
    old.press("home")
    new = Player(storage=old.storage)
    assert new.text_of("today", "done").startswith(old.text_of("today").partition(" Puzzle")[0])
    new.press("daily")
    assert "Your first try" in new.text_of("compared")
    new.press("person", id_of(new, "Taro"))
    assert not new.has("compared")


def test_one_days_deal_on_two_new_devices_of_the_last_release_is_two_matches(old_tab):
    finished, begun = old_tab("#pace=instant"), old_tab("#pace=instant")
    for old in (finished, begun):
        old.press("daily")
    finished.play_to_the_result()
    while len(moves := [move for move in begun.usable() if move not in ("call", "draw")]) < 2:
        begun.step()
        begun.wait()
    begun.tap(moves[-1])
    begun.step()
    assert begun.moves != finished.moves[: len(begun.moves)]
    player = bring_in(begun.storage, old_export(finished))
    player.follow("#pace=instant")
    player.press("daily")
    player.play_to_the_result()
    assert [each.games for each in standings(Store(begun.storage))] == [2]


@pytest.mark.parametrize("action", ["daily", "start"])
def test_the_last_release_opens_the_deal_of_a_challenge(old_tab, action):
    sender = Player("#pace=instant")
    sender.press(action)
    sender.play_to_the_result()
    old = old_tab(sent(sender, "Hana"))
    old.press("start")
    key = "daily:page-one" if action == "daily" else "save:page-one"
    assert old.stored(key)["record"]["seed"] == sender.save.record.deal.seed
