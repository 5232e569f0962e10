"""A finished match is counted everywhere or can still be finished, whichever write fails."""

from contextlib import suppress
from functools import cache

import pytest

from pageone.app.league import ledger
from pageone.app.records.stats import recent_matches, standings
from pageone.app.storage.store import StorageError, Store
from tests.app.stand_in import MemoryStorage, Player, Unplugged
from tests.app.test_members import add
from tests.app.test_migration import export, previewing, real_storage
from tests.positions import a_save_in_play


def storage_with(texts):
    storage = MemoryStorage()
    storage.texts = dict(texts)
    return storage


@cache
def nearly_finished(way):
    """The stored texts one step before the end of a match."""
    player = add(Player("#seed=1&players=2&pace=instant"), "Hana", "Taro")
    player.press("way", "together") if way == "together" else None
    player.press("daily" if way == "daily" else "start")
    while player.screen == "table":
        if "latest" not in player.storage.texts:
            before = dict(player.storage.texts)
        player.step()
    return before


def finish(storage):
    player = Player("#pace=instant", storage)
    if player.find(data_action="resume"):
        player.press("resume")
        player.play_to_the_result()
    return player


def counts(storage):
    """What a new tab shows: matches in the league or the standings, recent matches, and marks."""
    Player(storage=storage).press("records")
    store = Store(storage)
    matches = len(ledger.entries(store, ledger.LEAGUE)) + sum(each.games for each in standings(store))
    return matches, len(recent_matches(store)), {key: store.text(key) for key in store.names("earned:")}


def assert_counted_once_or_still_to_finish(storage, whole):
    assert counts(storage)[:2] in ((0, 0), (1, 1))
    assert counts(storage)[0] == 0 or counts(storage) == whole
    finish(storage)
    assert counts(storage) == whole


@pytest.mark.parametrize("fault", [StorageError, Unplugged])
@pytest.mark.parametrize("way", ["alone", "together", "daily"])
def test_a_failure_at_each_single_write_loses_nothing_and_counts_nothing_twice(way, fault):
    undisturbed = storage_with(nearly_finished(way))
    finish(undisturbed).press("home")
    whole = counts(undisturbed)
    assert whole[:2] == (1, 1)
    for write in range(1, undisturbed.writes + 1):
        storage = storage_with(nearly_finished(way))
        storage.fault = write, fault
        with suppress(Unplugged):
            finish(storage).press("home")
        storage.fault = None
        assert_counted_once_or_still_to_finish(storage, whole)


@pytest.mark.parametrize("then", ["home", "start", None])
@pytest.mark.parametrize("way", ["alone", "together"])
def test_with_storage_nearly_full_a_match_is_in_the_league_and_the_records_or_can_be_finished(way, then):
    undisturbed = storage_with(nearly_finished(way))
    finish(undisturbed)
    used = sum(map(len, nearly_finished(way).values()))
    for room in range(0, sum(map(len, undisturbed.texts.values())) - used + 200, 150):
        storage = storage_with(nearly_finished(way))
        storage.room = used + room
        player = finish(storage)
        player.press(then) if then else None
        storage.room = float("inf")
        if then == "start" and "latest" in storage.texts:  # the slot now holds the next match
            assert counts(storage) == counts(undisturbed)
        else:
            assert_counted_once_or_still_to_finish(storage, counts(undisturbed))


def test_a_match_that_waits_for_room_is_not_lost_when_another_tab_counts_one():
    storage = storage_with(nearly_finished("together"))
    with storage.full():
        waiting = finish(storage)
    other = Player("#game=pairs&pace=instant", storage)
    other.start()
    other.play_to_the_result()
    waiting.hide()
    assert counts(storage)[:2] == (2, 2)


def test_a_merge_that_fails_at_any_write_changes_nothing():
    content, undisturbed = export(real_storage(2)), storage_with(nearly_finished("together"))
    previewing(undisturbed, content).press("merge")
    for write in range(1, undisturbed.writes + 1):
        player = previewing(storage_with(nearly_finished("together")), content)
        player.storage.fault = write, StorageError
        player.press("merge")
        assert player.storage.texts in (nearly_finished("together"), undisturbed.texts)
        assert ("Imported" in player.text) == (player.storage.texts == undisturbed.texts)


def test_storage_that_refuses_a_read_is_not_taken_for_another_tab():
    player = Player.at(a_save_in_play())
    player.storage.refuses_reads = True
    player.hear_of_storage()
    player.step()
    assert ("another tab" in player.text, "Cannot save" in player.text) == (False, True)
    player.storage.refuses_reads = False
    player.play_to_the_result()
    assert counts(player.storage)[:2] == (1, 1)


def test_a_match_that_ends_while_reads_are_refused_replaces_no_earlier_match():
    storage = storage_with(nearly_finished("together"))
    player = finish(storage)
    player.press("start")
    player = Player("#pace=instant", storage)
    player.press("resume")
    storage.refuses_reads = True
    player.play_to_the_result()
    storage.refuses_reads = False
    player.press("home")
    player.press("league")
    assert counts(storage)[:2] == (2, 2)
