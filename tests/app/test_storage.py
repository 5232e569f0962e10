import json
from datetime import date
from pathlib import Path
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pageone import GAMES, BadRecord
from pageone.app.backup.backup import MAX_BYTES, Backup
from pageone.app.config.seats import SeatConfig
from pageone.app.match.saves import Save
from pageone.app.records.stats import MAX_RECENT, EarlierRecords, Played, Standing, recent_matches, standings
from pageone.app.result.counting import count_match
from pageone.app.settings.options import HELP, SETTING, SettingKey
from pageone.app.storage.store import Store, to_text
from pageone.engine import Deal
from pageone.formats import codec
from tests.app.stand_in import MemoryStorage, Player
from tests.damage import damaged
from tests.positions import a_save_in_play, find, is_over, plain_plays

FIXTURES = Path(__file__).parent.parent / "fixtures" / "format-1"
POSITIONS = json.loads((FIXTURES / "positions.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("game", POSITIONS)
def test_a_save_from_the_first_release_still_opens_at_the_same_position(game):
    storage = MemoryStorage()
    storage.put(f"save:{game}", (FIXTURES / f"{game}.json").read_text(encoding="utf-8"))
    player = Player(f"#game={game}", storage)
    player.press("resume")
    view = player.referee.view(0)
    assert player.screen == "table"
    assert {"moves": list(view.moves), "scores": list(view.scores), "events": len(view.history)} == POSITIONS[game]


def test_an_export_from_the_first_release_still_imports_whole():
    content = (FIXTURES / "export.json").read_bytes()
    again = json.loads(Backup.from_bytes(content).to_text())
    again["records"]["recent"] = again["parts"]["recent"]["recent"]
    again["preferences"]["rule_sets"] = again["parts"].get("rule-sets", {}).get("rule_sets", [])
    assert holds(again, json.loads(content) | {"format": 3})


def holds(now, before):
    """Equal, except that a record may name options that have been added since."""
    if isinstance(before, dict):
        return all(holds(now[key], value) for key, value in before.items())
    if isinstance(before, list):
        return len(now) == len(before) and all(map(holds, now, before))
    return now == before


def spoiled_saves():
    good = codec.dump(a_save_in_play())
    return {
        "not valid JSON": json.dumps(good)[:-9],
        "newer version": json.dumps(good | {"format": 2}),
        "Move 1 of the record": json.dumps(good | {"record": good["record"] | {"moves": ["pass"]}}),
    }


@pytest.mark.parametrize("tries_it_first", [True, False])
@pytest.mark.parametrize("cause", ["not valid JSON", "newer version", "Move 1 of the record"])
def test_a_save_that_cannot_be_opened_is_explained_kept_and_no_bar_to_a_new_game(cause, tries_it_first):
    storage, text = MemoryStorage(), spoiled_saves()[cause]
    storage.texts["save:page-one"] = text
    player = Player(storage=storage)
    if tries_it_first:
        if player.find(data_action="resume"):
            player.press("resume")
        assert cause in player.text
        player.press("download", "save:page-one")
        assert player.platform.downloads == [text]
    player.press("start")
    assert player.screen == "table"
    assert storage.texts["kept:save:page-one:1"] == text


@pytest.mark.parametrize("key", ["preferences", "latest", "alone:2026-01", "setups"])
def test_other_unreadable_data_is_kept_too(key):
    storage = MemoryStorage()
    storage.texts[key] = "[1"
    player = Player("#seed=1", storage)
    player.press("start")
    player.play_to_the_result()
    assert storage.texts[f"kept:{key}:1"] == "[1"


@pytest.mark.parametrize("fault", [{"blocked": True}, {"room": 10}])
def test_without_storage_play_goes_on_and_the_page_says_so(fault):
    storage = MemoryStorage()
    vars(storage).update(fault)
    player = Player("#seed=1", storage)
    player.press("start")
    player.step()
    assert "Cannot save" in player.text
    player.wait()
    table = player.text_of("pile"), player.hand()
    player.follow("")
    player.press("resume")
    assert (player.text_of("pile"), player.hand()) == table
    player.play_to_the_result()
    assert "cannot save" in player.text


def test_saving_picks_up_again_when_there_is_room():
    player = Player("#seed=1")
    player.press("start")
    with player.storage.full():
        player.step()
    player.step()
    assert "Cannot save" not in player.text
    assert len(player.moves) > 1
    assert player.reopened().hand() == list(player.referee.view(0).hand)


def test_writes_that_failed_are_made_once_there_is_room():
    player = Player("#seed=1")
    with player.storage.full():
        player.press("start")
        player.play_to_the_result()
    player.press("home")
    assert player.storage.texts.keys() - {"marks:medals"} == {
        "preferences",
        "latest",
        "setups",
        "alone:2026-01",
    }
    assert "cannot save" not in player.text


def test_a_late_write_is_not_mistaken_for_another_tab():
    player = Player.at(a_save_in_play())
    with player.storage.full():
        player.step()
    player.press("mute")
    player.play_to_the_result()
    assert "another tab" not in player.text


def test_a_save_that_failed_never_replaces_another_tabs_progress():
    stale = Player.at(a_save_in_play())
    with stale.storage.full():
        stale.step()
    fresh = stale.reopened()
    for _ in range(3):
        fresh.step()
    newest = fresh.save
    stale.press("mute")
    stale.hear_of_storage()
    stale.press("resume")
    assert stale.save == newest
    assert stale.hand() == list(fresh.referee.view(0).hand)


def test_an_unreadable_save_is_kept_even_if_there_was_no_room_at_first():
    storage = MemoryStorage()
    storage.texts["save:page-one"], storage.room = "[1", 0
    player = Player("#seed=1", storage)
    player.press("start")
    player.follow("")
    storage.room = float("inf")
    player.press("resume")
    player.step()
    assert storage.texts["kept:save:page-one:1"] == "[1"


@pytest.mark.parametrize("key", ["save:page-one", "latest"])
def test_an_export_imports_even_if_one_match_in_it_cannot_be_replayed(key):
    player = Player("#seed=1")
    player.press("start")
    player.play_to_the_result()
    text = player.storage.texts[key] = player.storage.texts[key].replace('"draw"', '"pass"', 1)
    later = Player(storage=player.storage)
    later.press("records")
    later.press("export")
    backup = Backup.from_bytes(later.platform.downloads[0].encode())
    assert backup.unreadable == (text,)
    assert [standing.games for standing in standings(backup.opened())] == [1]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"armed": -5}, 'wrong "armed": -5'),
        ({"who": [{"person": "", "face": 0}]}, 'wrong "who"'),
        ({"seats": [{"kind": "person", "name": "a\u202eb"}] * 2}, 'wrong "name"'),
        ({"seats": [{"kind": "easy", "name": ""}] * 2}, 'wrong "seats"'),
    ],
)
def test_a_save_that_contradicts_itself_is_refused_by_the_name_of_the_field(changes, cause):
    save = codec.dump(Save.new(Deal.checked(GAMES["pairs"], 2, 1, None, None), (SeatConfig("person"),) * 2))
    with pytest.raises(BadRecord, match=cause):
        codec.load(Save, save | changes)


def test_a_save_keeps_an_occasion_that_this_release_does_not_know():
    stored = codec.dump(a_save_in_play()) | {"occasion": "cup 3"}
    assert codec.dump(codec.load(Save, stored)) == stored


def test_the_type_of_a_settings_key_lists_every_setting():
    assert set(get_args(SettingKey)) == {*SETTING, *HELP}


def test_a_stale_tab_is_told_and_overwrites_nothing():
    stale = Player.at(a_save_in_play())
    fresh = stale.reopened()
    fresh.step()
    fresh.step()
    newest = dict(fresh.storage.texts)
    stale.tap(plain_plays(a_save_in_play().record.replay())[0])
    stale.wait()
    assert "another tab" in stale.text
    assert stale.storage.texts == newest
    stale.press("resume")
    assert stale.hand() == list(fresh.referee.view(0).hand)


def test_playing_again_asks_before_replacing_another_tabs_game():
    one = Player("#seed=1")
    one.press("start")
    one.play_to_the_result()
    Player(storage=one.storage).press("start")
    newest = dict(one.storage.texts)
    one.press("start")
    assert "Start over?" in one.text
    assert one.storage.texts == newest


def test_two_tabs_keep_each_others_settings():
    one = Player()
    other = Player(storage=one.storage)
    for player in (one, other):
        player.press("settings")
    one.press("pace", "fast")
    other.press("theme", "dark")
    assert one.stored("preferences")["settings"] == {"pace": "fast", "theme": "dark"}


def test_a_result_waits_until_it_is_dismissed_and_counts_once():
    player = Player("#seed=1")
    player.press("start")
    player.play_to_the_result()
    again = player.reopened()
    assert again.screen == "result"
    again.press("home")
    assert not again.find(data_action="resume")
    assert standings(Store(again.storage))[0].games == 1


def test_records_count_games_wins_streaks_and_places():
    standing = Standing("page-one", "easy")
    for place in [1, 1, 1, 4, 1] + [2] * 20:
        standing = standing.after(place)
    assert standing[:7] == ("page-one", "easy", 25, 4, 0, 3, 48)


def test_the_records_count_every_match_alone_and_list_the_latest():
    store, save = Store(MemoryStorage()), find(is_over)
    for serial in range(MAX_RECENT + 5):
        count_match(store, save._replace(serial=1 + serial), date(2026, 1, 31))
    count_match(store, find(is_over, people=2), date(2026, 2, 1))
    place = save.record.replay().result().places[0]
    assert [(each.games, each.place_total) for each in standings(store)] == [(25, 25 * place)]
    assert len(recent_matches(store)) == MAX_RECENT
    assert recent_matches(store)[0][:2] == (date(2026, 2, 1), 0)


@pytest.fixture(scope="module")
def exported():
    player = Player("#seed=1")
    player.set(pace="fast")
    player.press("seats")
    player.enter("name-0", "はな😀")
    player.press("start")
    player.play_to_the_result()
    player.follow("#game=judge&seed=1")
    player.press("start")
    player.storage.texts["kept:records:1"] = "{half"
    player.follow("")
    player.press("records")
    player.press("export")
    return player.platform.downloads[0], player.storage.texts


def importing(content):
    player = Player.at(a_save_in_play())
    player.follow("")
    player.press("records")
    player.platform.file = content
    before = dict(player.storage.texts)
    player.press("import")
    assert player.storage.texts == before
    return player, before


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_import_shows_what_it_replaces_and_brings_everything_however_it_was_resaved(exported, encoding):
    text, stored = exported
    resaved = json.dumps(json.loads(text), indent="\t", ensure_ascii=False).replace("\n", "\r\n")
    player, _ = importing(resaved.encode(encoding))
    assert "0 matches played, 1 unfinished game" in player.text
    assert "1 match played, 1 unfinished game" in player.text
    player.press("confirm")
    assert sorted(player.storage.texts.values()) == sorted(stored.values())
    assert player.platform.page.root["data-pace"] == "fast"


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[:-20].encode(), "not valid JSON"),
        (lambda text: b'{"name": "other"}', "not exported from Page One"),
        (lambda text: b"\x89PNG\xff\xfe\xfd", "not UTF-8"),
        (lambda text: text.replace('"format":3', '"format":4', 1).encode(), "newer version"),
        (lambda text: text.replace('"moves":["', '"moves":["x', 1).encode(), "Move 1"),
        (lambda text: b"[" * 100_000, "nested too deeply"),
        (lambda text: text.encode().ljust(MAX_BYTES + 1), "too large"),
    ],
)
def test_a_bad_import_says_why_and_changes_nothing(exported, spoil, cause):
    player, _ = importing(spoil(exported[0]))
    assert cause in player.text
    assert not player.find(data_action="confirm")


def test_an_import_that_does_not_fit_changes_nothing(exported):
    player, before = importing(exported[0].encode())
    player.storage.room = sum(map(len, before.values())) + 50
    player.press("confirm")
    assert "blocked or full" in player.text
    assert player.storage.texts == before


@settings(max_examples=300)
@given(data=st.data())
def test_any_import_is_refused_or_opens_on_every_screen(exported, data):
    content = data.draw(damaged(exported[0]).map(lambda text: text.encode(errors="replace")) | st.binary(max_size=30))
    try:
        Backup.from_bytes(content)
    except BadRecord as error:
        assert str(error)
        return
    player, _ = importing(content)
    player.press("confirm")
    player = Player("#game=judge", player.storage)
    if player.find(data_action="resume"):
        player.press("resume")
    player.follow("")
    player.press("records")


def test_resetting_the_records_asks_first(exported):
    storage = MemoryStorage()
    storage.texts = dict(exported[1])
    player = Player(storage=storage)
    player.press("records")
    player.press("reset")
    assert "latest" in storage.texts
    player.press("confirm")
    assert storage.texts.keys() == exported[1].keys() - {"latest", "alone:2026-01"}


def test_an_import_counts_matches_among_people_and_no_finished_match_as_unfinished(exported):
    storage, save = MemoryStorage(), find(is_over, people=2)
    records = EarlierRecords(recent=tuple(Played(date(2026, 1, 31), 0, save._replace(serial=n)) for n in (1, 2, 3)))
    storage.texts = {"records": to_text(records), "save:page-one": to_text(save)}
    player = Player(storage=storage)
    player.press("records")
    player.platform.file = exported[0].encode()
    player.press("import")
    assert "3 matches played, 0 unfinished games" in player.text


@pytest.mark.parametrize(
    ("exceed", "limit"),
    [
        (lambda file: file["records"].update(recent=file["parts"]["latest"]["matches"] * 21), "limit is 20"),
        (lambda file: file["preferences"].update(rule_sets=file["preferences"]["setups"][:1] * 51), "limit is 50"),
        (lambda file: file["saves"][0]["seats"][0].update(name="a" * 21), "at most 20"),
        (lambda file: file["saves"][0].update(seats=[{"kind": "person", "name": ""}] * 7), "limits are"),
    ],
)
def test_a_refusal_for_a_limit_names_the_limit(exported, exceed, limit):
    file = json.loads(exported[0])
    exceed(file)
    assert limit in importing(json.dumps(file).encode())[0].text
