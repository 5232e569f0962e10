"""The roster, the save slots and the league."""

import json
import re
from datetime import date

import pytest

from pageone.app.league import ledger
from pageone.app.league.ledger import LEAGUE
from pageone.app.people.roster import Roster
from pageone.app.result.counting import count_match
from pageone.app.storage.store import Store, to_text
from tests.app.stand_in import MemoryStorage, Player, to_html, walk
from tests.family import add_members, finished_among, heavy_years
from tests.positions import about_to_owe_the_call, find, plain_plays

NAMES = ("Hana", "Taro", "Mama")


def with_matches(*dated_seeds, names=NAMES):
    storage = MemoryStorage()
    for day, seed, *game in dated_seeds:
        count_match(Store(storage), finished_among(names, seed, *game), date.fromisoformat(day))
    return storage


def points(player):
    rows = [node for node in walk(player.platform.page.body) if "data-points" in node.attributes]
    return {re.search('class="name">(.*?)</b>', to_html(row))[1]: int(row.attributes["data-points"]) for row in rows}


def shown_points(player):
    return {re.sub(r"<[^>]*>|[\u2068\u2069]", "", name): n for name, n in points(player).items()}


def expected(*matches):
    """Worked out from the places alone."""
    totals = dict.fromkeys(NAMES, 0)
    for match in matches:
        places = finished_among(NAMES, *match).record.replay().result().places
        for name, place in zip(NAMES, places, strict=True):
            totals[name] += sum(other > place for other in places)
    return totals


def league(storage):
    player = Player(storage=storage)
    player.press("league")
    return player


def family():
    player = Player()
    player.press("way", "together")
    player.press("people")
    for name in NAMES:
        player.enter("new-person", name)
        player.press("add-person")
    player.press("back")
    return player


def seated(player):
    return [taken.name for taken in player.save.seats if taken.kind == "person"]


def id_of(player, name):
    return Roster.load(Store(player.storage)).named(name)[0].id


def edit(player, name):
    player.follow("")
    player.press("people")
    player.press("edit-person", id_of(player, name))


def test_people_are_seated_with_a_tap_and_follow_to_the_next_game_with_their_faces():
    player = family()
    player.press("person", id_of(player, "Hana"))
    player.press("start")
    assert seated(player) == ["Taro", "Mama"]
    later = Player("#game=pairs", player.storage)
    later.press("start")
    assert seated(later) == ["Taro", "Mama"]
    assert sorted(re.findall(r"#avatar-(\d+)", later.html), key=int) == ["2", "3", "17", "18"]


@pytest.mark.parametrize(
    ("name", "cause"), [(" ", "Enter a name"), ("ＨＡＮＡ ", "already has"), ("a" * 21, "at most 20")]
)
def test_a_name_that_cannot_join_is_refused_with_the_reason(name, cause):
    player = family()
    player.press("people")
    player.enter("new-person", name)
    player.press("add-person")
    assert cause in player.text
    assert len(player.stored("people")["people"]) == 3


def test_each_person_at_one_table_has_their_own_help():
    save = find(about_to_owe_the_call, players=2, people=2)
    card = plain_plays(save.record.replay())[0]
    for first, made in (("Hana", "call"), ("Taro", "miss")):
        player = family()
        edit(player, "Hana")
        for switch in ("auto_call", "furigana", "hints"):
            player.press(switch)
        player.press("save-person")
        names = [first, "Mama"]
        seats = tuple(taken._replace(name=name) for taken, name in zip(save.seats, names, strict=True))
        player.storage.put("together:page-one", save._replace(seats=seats).to_text())
        player.follow("")
        player.press("resume")
        player.press("next")
        own_help = (player.platform.page.root["data-furigana"] == "true", not player.find(data_action="hint"))
        assert own_help == (first == "Hana",) * 2
        player.tap(card)
        player.wait()
        assert player.moves[len(save.record.moves) + 1] == made


def test_alone_together_the_day_and_the_ladder_each_keep_their_own_match_and_setup():
    player = family()
    player.press("preset", "joker")
    player.press("start")
    for presses in ([("way", "alone"), ("players", 2), ("start",)], [("daily",)], [("rivals",), ("rival", "piyo")]):
        player.follow("")
        for press in presses:
            player.press(*press)
        assert player.screen == "table"
    saves = {key: json.loads(text) for key, text in player.storage.texts.items() if key.endswith(":page-one")}
    assert sorted(saves) == ["daily:page-one", "ladder:page-one", "save:page-one", "together:page-one"]
    later = Player(storage=player.storage)
    assert len(later.has("resume")) == 4
    assert [later.chosen()[key] for key in ("way", "players", "preset")] == ["alone", "2", "basic"]
    later.press("way", "together")
    assert [later.chosen()[key] for key in ("way", "players", "preset")] == ["together", "4", "joker"]
    later.press("resume")
    assert "Hana" in later.text


def test_the_result_shows_how_the_standings_moved_and_playing_again_adds_to_them():
    player = family()
    player.press("players", 2)
    for total in (1, 2):
        player.start()
        player.play_to_the_result()
        assert sum(points(player).values()) == total
        assert player.text_of("moved").count("+1") == 1
    player.reload()
    assert sum(points(player).values()) == 2
    player.press("share-standings")
    assert "Hana" in player.platform.downloads[0]


def test_the_league_adds_up_today_a_season_and_all_time_by_game_and_overall():
    player = league(with_matches(("2025-12-20", 1), ("2025-12-31", 2, "judge"), ("2026-01-02", 3), ("2026-01-31", 4)))
    assert shown_points(player) == expected((1,), (2, "judge"), (3,), (4,))
    player.press("span", "today")
    assert shown_points(player) == expected((4,))
    player.press("span", "season")
    player.press("new-season")
    for part, words in (("name", "New Year"), ("first", "2025-12-31"), ("last", "2025-12-30")):
        player.enter(f"season-{part}", words)
    player.press("confirm")
    assert "before the first" in player.text
    player.enter("season-last", "2026-01-03")
    player.press("confirm")
    assert shown_points(player) == expected((2, "judge"), (3,))
    player.enter("league-game", "judge")
    assert shown_points(player) == expected((2, "judge"))


def test_head_to_head_counts_who_finished_ahead():
    player = league(with_matches(*(("2026-01-31", seed) for seed in range(5))))
    player.enter("duellist", finished_among(NAMES, 0).seats[0].person)
    places = [finished_among(NAMES, seed).record.replay().result().places for seed in range(5)]
    ahead = sum(hana < taro for hana, taro, _ in places)
    assert re.search(f"Taro.?{ahead} won, {5 - ahead} lost", player.text_of("duel"))


def test_a_match_can_be_struck_out_and_put_back():
    player = league(with_matches(("2026-01-30", 1), ("2026-01-31", 2)))
    match = ledger.match_id(finished_among(NAMES, 1))
    player.press("strike", match)
    player.reload()
    assert shown_points(player) == expected((2,))
    player.press("restore", match)
    assert shown_points(player) == expected((1,), (2,))


def test_renaming_and_removing_lose_no_match():
    player = Player(storage=with_matches(("2026-01-31", 1)))
    add_members(Store(player.storage), NAMES)
    player.press("way", "together")
    player.press("players", 3)
    edit(player, "Hana")
    player.enter("person-name", "Hanako")
    player.press("save-person")
    edit(player, "Taro")
    player.press("remove-person")
    player.follow("")
    player.press("start")
    assert seated(player) == ["Hanako", "Mama"]
    totals = expected((1,))
    totals["Hanako"] = totals.pop("Hana")
    assert shown_points(league(player.storage)) == totals


def test_a_newcomer_who_takes_a_name_that_was_given_up_is_another_person():
    player = family()
    edit(player, "Hana")
    player.enter("person-name", "Hanako")
    player.press("save-person")
    player.enter("new-person", "Hana")
    player.press("add-person")
    assert id_of(player, "Hana") != id_of(player, "Hanako")


def test_a_match_counts_once_however_often_it_is_handed_in_and_namesakes_stay_apart():
    storage = MemoryStorage()
    save = finished_among(NAMES, 1)
    save = save._replace(
        seats=tuple(taken._replace(person=it) for taken, it in zip(save.seats, ("a", "a", ""), strict=True))
    )
    for day in (date(2026, 1, 31), date(2026, 1, 31), date(2026, 2, 1)):
        count_match(Store(storage), save, day)
    assert shown_points(league(storage)) == expected((1,))
    assert "people" not in storage.texts
    count_match(Store(storage), save._replace(serial=2), date(2026, 1, 31))
    assert shown_points(league(storage)) == expected((1,), (1,))


def test_a_damaged_month_is_named_and_kept_and_the_others_open():
    storage = with_matches(("2025-12-20", 1), ("2026-01-02", 2))
    text = storage.texts["matches:2026-01"] = storage.texts["matches:2026-01"][:-9]
    del storage.texts["latest"]
    player = league(storage)
    assert re.search("2026-01.? cannot be opened", player.text)
    assert shown_points(player) == expected((1,))
    count_match(Store(storage), finished_among(NAMES, 3), date(2026, 1, 31))
    assert storage.texts["kept:matches:2026-01:1"] == text
    assert re.search("2026-01.? could not be opened", league(storage).text)


@pytest.mark.parametrize(
    ("key", "action"),
    [
        *((key, "settings") for key in ("setups", "look", "together:page-one")),
        ("people", "people"),
        ("seasons", "league"),
        ("marks:days-2026", "calendar"),
        *((f"marks:{name}", name) for name in ("puzzles", "rivals", "medals")),
    ],
)
def test_any_damaged_part_is_named_where_it_is_used(key, action):
    storage = MemoryStorage()
    storage.texts[key] = '{"format":2}'
    player = Player(storage=storage)
    if action != "settings":
        player.press(action)
    player.press("download", key)
    assert player.platform.downloads == ['{"format":2}']


def test_thirty_thousand_matches_of_eight_people_take_under_two_megabytes_and_start_up_reads_none():
    storage = MemoryStorage()
    storage.texts = {key: to_text(month) for key, month in heavy_years(30_000, 8).items()}
    assert 2 * sum(len(key) + len(text) for key, text in storage.texts.items()) < 2_000_000  # as UTF-16
    assert len(ledger.entries(Store(storage), LEAGUE)) == 30_000
    read = []
    storage.get = read.append
    Player(storage=storage)
    assert read
    assert not [
        key
        for key in read
        if key.startswith((*LEAGUE, *ledger.SOLO, "latest", "seasons", "marks:puzzles", "marks:medals"))
    ]
