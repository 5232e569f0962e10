"""The league, the day, puzzles and the migration, in a real browser."""

import datetime
import json
import struct
from datetime import date
from pathlib import Path

import pytest

from pageone.app.daily.deals import seed_of_the_day
from tests.browser.tab import open_context
from tests.family import mistake_in, solution

FORMAT_1 = Path(__file__).parent.parent / "fixtures" / "format-1" / "storage.json"


def points(tab):
    return tab.page.locator("[data-points]").evaluate_all("(rows) => rows.map((row) => +row.dataset.points)")


@pytest.mark.slow
def test_a_season_runs_over_several_games_and_a_reload_and_its_picture_can_be_saved(tab):
    tab.press("way", "together")
    tab.press("players", 2)
    tab.press("people")
    for name in ("はな", "パパ"):
        tab.page.fill('[data-field="new-person"]', name)
        tab.press("add-person")
    tab.press("back")
    tab.press("league")
    tab.press("span", "season")
    tab.press("new-season")
    tab.page.fill('[data-field="season-name"]', "お正月")
    tab.press("confirm")
    for total, link in enumerate(["#players=2&seed=3", "#game=pairs&players=2&seed=1"], 1):
        tab.follow(link)
        tab.start()
        tab.play_to_the_result()
        assert "お正月" in tab.text(".movement h2")
        assert sum(points(tab)) == total
    tab.reload()
    tab.press("league")
    assert (sum(points(tab)), tab.count(".match")) == (2, 2)
    with tab.page.expect_download() as download:
        tab.press("share-standings")
    picture = Path(download.value.path()).read_bytes()
    assert (picture[1:4], struct.unpack(">II", picture[16:24])) == (b"PNG", (1080, 592))
    tab.press("strike")
    assert sum(points(tab)) == 1


def test_the_day_changes_at_local_midnight_with_no_tap(new_tab, browser):
    context = open_context(browser, timezone_id="Asia/Tokyo")
    before_midnight = datetime.datetime(2027, 1, 3, 14, 50, tzinfo=datetime.UTC)  # a Sunday, in both zones
    context.clock.install(time=before_midnight)
    tab = new_tab(context).open("#lang=en")
    assert "First out wins" in tab.text('[data-action="daily"]')
    context.clock.fast_forward("11:00")
    tab.wait('[data-action="daily"]:has-text("Basic")')
    tab.press("daily")
    assert json.loads(tab.stored("daily:page-one"))["record"]["seed"] == seed_of_the_day(date(2027, 1, 4))


def play(tab, move):
    card = move.partition(":")[0]
    for step in dict.fromkeys((card, move)):
        tab.page.click(f'[data-move="{step}"][aria-disabled="false"]')


def events_in_the_log(tab):
    tab.press("log")
    events = tab.count(".log li")
    tab.press("close")
    return events


def test_a_puzzle_is_failed_and_then_solved(tab):
    tab.follow("#puzzle=17")
    assert tab.screen == "puzzle"
    before = events_in_the_log(tab)
    play(tab, mistake_in(17))
    tab.wait('[data-outcome="failed"]')
    assert events_in_the_log(tab) > before + 1
    tab.press("retry")
    *first, last = solution(17)
    for move in (*first, "call", last):
        play(tab, move)
    tab.wait('[data-outcome="solved"]')
    tab.page.go_back()
    tab.press("puzzles")
    assert tab.page.locator(".filled").all_inner_texts() == ["17"]


def test_real_storage_of_format_1_opens_with_its_league_and_its_unfinished_match(tab):
    texts = json.loads(FORMAT_1.read_text(encoding="utf-8"))
    for key, text in texts.items():
        tab.store(key, text)
    tab.reload()
    tab.press("league")
    assert sorted(tab.page.locator("[data-points] .name").all_inner_texts()) == ["はな", "パパ"]
    assert tab.count(".match") == 2
    assert {key: tab.stored(key) for key in texts} == texts
    tab.follow("#game=page-one")
    tab.press("way", "alone")
    tab.press("start")
    assert tab.screen == "table"
    tab.follow("#game=page-one")
    tab.page.click('[data-slot="together"]')
    tab.wait(".curtain")
    assert json.loads(tab.stored("together:page-one"))["seats"] == json.loads(texts["save:page-one"])["seats"]
