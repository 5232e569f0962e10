"""The storage and the exports of every released format open whole."""

import json
from contextlib import suppress
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pageone import BadRecord
from pageone.app.backup import documents
from pageone.app.backup.backup import Backup
from pageone.app.config.match_config import MatchConfig
from pageone.app.config.seats import SeatConfig
from pageone.app.league import ledger
from pageone.app.league.ledger import LEAGUE, SOLO
from pageone.app.migrations import fill_ledger
from pageone.app.records.stats import EarlierRecords, standings
from pageone.app.result.counting import count_match
from pageone.app.room.identity import GuestIdentity
from pageone.app.room.state import RoomState
from pageone.app.storage.store import StorageError, Store
from pageone.formats import codec
from pageone.games import DEFAULT_GAME
from tests.app.stand_in import MemoryStorage, Player, Unplugged
from tests.app.test_family import NAMES, edit, expected, league, shown_points, with_matches
from tests.damage import damaged
from tests.family import add_members, finished_among
from tests.positions import find, is_over

FIXTURES = Path(__file__).parent.parent / "fixtures"


def real_storage(version):
    """As a browser held it after real play with the release of that format."""
    storage = MemoryStorage()
    storage.texts = json.loads((FIXTURES / f"format-{version}" / "storage.json").read_text(encoding="utf-8"))
    return storage


def counted(storage):
    return [len(ledger.entries(Store(storage), book)) for book in (LEAGUE, SOLO)]


def export(storage):
    player = Player(storage=storage)
    player.press("records")
    player.press("export")
    return player.platform.downloads[0].encode()


def previewing(storage, content):
    player = Player(storage=storage)
    player.press("records")
    player.platform.file = content
    player.press("import")
    return player


def bring_in(storage, content, how="merge"):
    player = previewing(storage, content)
    player.press(how)
    assert "Imported" in player.text
    return player


def test_format_1_opens_whole_and_its_keys_are_left_as_they_were():
    storage = real_storage(1)
    before = dict(storage.texts)
    player = Player("#game=page-one", storage)
    assert storage.texts == before
    assert player.chosen()["way"] == "together"
    assert set(shown_points(league(storage))) == {"はな", "パパ"}
    assert counted(storage) == [2, 1]
    assert [person["name"] for person in player.stored("people")["people"]] == ["はな", "パパ"]
    assert before.items() <= storage.texts.items()


@pytest.mark.parametrize("fault", [Unplugged, StorageError])
@pytest.mark.parametrize("writes", range(4))
def test_the_migration_can_be_cut_short_at_any_write_and_repeated(writes, fault):
    whole, cut = real_storage(1), real_storage(1)
    fill_ledger(Store(whole))
    allowed = iter(range(writes))

    def put(key, text):
        if next(allowed, None) is None:
            raise fault
        MemoryStorage.put(cut, key, text)

    cut.put = put
    with suppress(Unplugged):
        fill_ledger(Store(cut))
    assert cut.texts != whole.texts
    del cut.put
    for _ in range(2):
        fill_ledger(Store(cut))
        assert cut.texts == whole.texts


def test_a_familys_match_from_format_1_moves_aside_for_a_match_alone_and_keeps_its_setup():
    storage = real_storage(1)
    theirs = json.loads(storage.texts["save:page-one"])
    player = Player("#game=page-one", storage)
    player.press("way", "alone")
    player.press("start")
    assert player.screen == "table"
    moved = player.stored("together:page-one")
    assert (moved["record"]["moves"], moved["seats"]) == (theirs["record"]["moves"], theirs["seats"])
    player.follow("")
    player.press("way", "together")
    player.press("seats")
    assert [player.value(f"name-{seat}") for seat in (0, 1)] == ["はな", "パパ"]


def test_a_match_that_an_older_release_finishes_in_another_tab_is_counted_once():
    storage = with_matches(("2026-01-31", 1))
    add_members(Store(storage), NAMES)
    records = codec.dump(EarlierRecords())
    for seed in (1, 2):  # the first was already counted here, from the same save
        theirs = finished_among(NAMES, seed)._replace(
            seats=tuple(SeatConfig("person", name) for name in NAMES), serial=0
        )
        records["recent"].append({"date": "2026-01-31", "place": 0, "save": codec.dump(theirs)})
    storage.texts["records"] = json.dumps(records)
    assert shown_points(league(storage)) == expected((1,), (2,))


def test_no_rule_that_an_older_release_would_refuse_is_written_beside_its_settings_and_standings():
    player = Player("#pace=instant")
    player.press("players", 8)
    player.press("custom")
    player.press("name-rules")
    player.enter("rules-name", "Ours")
    player.press("confirm")
    player.start()
    player.play_to_the_result()
    preferences = player.stored("preferences")
    assert preferences["setups"] == [codec.dump(MatchConfig.usual(DEFAULT_GAME))]
    assert (preferences["rule_sets"], player.storage.get("records")) == ([], None)
    assert "Ours" in Player(storage=player.storage).text


def test_format_2_opens_and_travels_whole():
    storage, other = real_storage(2), with_matches(("2026-01-31", 9))
    content = (FIXTURES / "format-2" / "export.json").read_bytes()
    bring_in(other, content, "confirm")
    assert sorted(other.texts) == sorted(storage.texts)
    assert {key: other.texts[key] for key in storage.texts} == storage.texts


def test_format_3_opens_and_travels_whole():
    storage = real_storage(3)
    for key, text in storage.texts.items():
        assert codec.dump(documents.read(key, text)) == json.loads(text), key
    content = (FIXTURES / "format-3" / "export.json").read_bytes()
    assert bring_in(MemoryStorage(), content, "confirm").storage.texts == storage.texts
    assert counted(storage) == counted(bring_in(MemoryStorage(), content).storage) == [2, 2]
    player = league(storage)
    assert set(shown_points(player)) == {"ママ", "はな", "パパ", "たろう"}
    assert "a CPU played most" in player.text


def test_merging_counts_no_match_twice_in_either_direction_and_keeps_a_striking_out():
    one, other = with_matches(("2026-01-30", 1), ("2026-01-31", 2)), with_matches(("2026-02-01", 2), ("2026-02-01", 3))
    for storage, seeds in ((one, (1, 2)), (other, (2, 3, 4))):
        for seed in seeds:
            count_match(Store(storage), find(is_over, seed=seed), date(2026, 1, 31))
    league(other).press("strike", ledger.match_id(finished_among(NAMES, 2)))
    for _ in range(2):
        for here, there in ((one, other), (other, one)):
            bring_in(here, export(there), "merge")
            assert counted(here) == [3, 4]
            assert [standing.games for standing in standings(Store(here))] == [4]
            assert shown_points(league(here)) == expected((1,), (3,))


def test_an_export_of_format_1_merges_once():
    content, storage = (FIXTURES / "format-1" / "export.json").read_bytes(), real_storage(2)
    before, matches = counted(storage), len(json.loads(content)["records"]["recent"])
    bring_in(storage, content, "merge")
    once = dict(storage.texts)
    assert sum(counted(storage)) == sum(before) + matches
    bring_in(storage, content, "merge")
    assert storage.texts == once


def test_one_person_under_two_ids_is_one_after_a_merge():
    here, there = real_storage(1), with_matches(("2026-01-31", 1), names=("Hanako", "パパ"))
    player = league(here)
    edit(player, "はな")
    player.enter("person-name", "Hanako")
    player.press("save-person")
    add_members(Store(there), ("Hanako", "パパ"))
    rows = league(bring_in(here, export(there), "merge").storage).has("points")
    assert len(rows) == 2


@settings(max_examples=60)
@given(data=st.data())
def test_any_damage_to_the_new_parts_is_refused_or_opens_on_every_screen(data):
    file = json.loads((FIXTURES / data.draw(st.sampled_from(["format-2", "format-3"])) / "export.json").read_bytes())
    file |= {"saves": [], "records": {"format": 1, "standings": [], "recent": []}}
    key = data.draw(st.sampled_from(sorted(file["parts"])))
    part, file["parts"][key] = data.draw(damaged(json.dumps(file["parts"][key]))), "PART"
    content = json.dumps(file).replace('"PART"', part).encode(errors="replace")
    try:
        Backup.from_bytes(content)
    except BadRecord as error:
        assert str(error)
        return
    player = bring_in(MemoryStorage(), content, data.draw(st.sampled_from(["confirm", "merge"])))
    for action in ("league", "calendar", "puzzles", "rivals", "medals", "people", "daily", "start"):
        player.follow("")
        player.press(action)


def test_someone_renamed_during_a_match_of_format_1_is_still_the_same_person_at_its_end():
    player = league(real_storage(1))
    edit(player, "はな")
    player.enter("person-name", "Hanako")
    player.press("save-person")
    player.follow("#game=page-one&pace=instant")
    player.press("resume")
    player.play_to_the_result()
    assert set(shown_points(league(player.storage))) == {"Hanako", "パパ"}


@pytest.mark.parametrize("version", [2, 3])
@pytest.mark.parametrize(("device", "key", "kind"), [("host", "room", RoomState), ("guest", "guest", GuestIdentity)])
def test_a_stored_room_opens_whole(device, key, kind, version):
    stored = json.loads(
        json.loads((FIXTURES / f"format-{version}" / "room.json").read_text(encoding="utf-8"))[device][key]
    )
    assert codec.dump(codec.load(kind, stored)) == stored
