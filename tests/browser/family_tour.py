"""Walks a tab through the roster, the league, the calendar, puzzles, rivals and medals."""

from datetime import date
from functools import cache

from pageone.app.config.seats import PERSON, SeatConfig
from pageone.app.daily.deals import deal_of_the_day
from pageone.app.match.saves import DailyDeal
from pageone.app.people import marks
from pageone.app.puzzles.course import PUZZLES
from pageone.app.result.counting import count_match
from pageone.app.rivals.ladder import RIVALS
from pageone.app.storage.store import Store
from pageone.games import GAMES
from pageone.games.page_one.puzzles import puzzle
from tests.app.stand_in import MemoryStorage
from tests.browser.tour import WIDE_NAME
from tests.family import add_history, answer_to, mistake_in, played_out

NAMES = (WIDE_NAME, "1", "22", "33", "4")
"""In neither language, so that the check for untranslated words passes over them."""


@cache
def history(today, names):
    storage = MemoryStorage()
    store = Store(storage)
    last = add_history(store, today, names)
    device = marks.Progress(store, SeatConfig(PERSON))
    device.add(RIVALS, {"piyo": marks.Mark(marks.DONE)})
    device.add(PUZZLES, {"1": marks.Mark(marks.FIRST_TRY), "2": marks.Mark(marks.DONE)})
    daily = played_out(deal_of_the_day(GAMES["page-one"], today))._replace(challenge=DailyDeal(today, True, (2, 5)))
    count_match(store, daily, today)
    return storage.texts, last, daily


def screens(tab, names=NAMES):
    today = date.fromisoformat(tab.page.evaluate("new Date().toLocaleDateString('sv')"))
    texts, last, daily = history(today, names)
    for key, text in texts.items():
        tab.store(key, text)
    tab.follow("#game=page-one")
    tab.press("way", "together")
    tab.press("person")
    yield "together"
    tab.press("people")
    yield "people"
    tab.press("edit-person")
    yield "person"
    tab.follow("#game=page-one")
    tab.press("league")
    yield "league"
    tab.press("edit-season")
    yield "season"
    tab.sit_at(last)
    yield "league-result"
    tab.sit_at(daily)
    yield "daily-result"
    tab.press("calendar")
    yield "calendar"
    for place in ("puzzles", "rivals", "medals"):
        tab.follow("#game=page-one")
        tab.press(place)
        yield place
    yield from _puzzles(tab)


def _puzzles(tab):
    number = next(n for n in range(puzzle.COURSE, 0, -1) if ":" in answer_to(n))
    tab.follow(f"#puzzle={number}")
    tab.tap(answer_to(number).partition(":")[0])
    yield "puzzle"
    tab.follow("#puzzle=1")
    tab.tap(mistake_in(1))
    tab.wait('[data-outcome="failed"]')
    yield "puzzle-failed"
    tab.press("retry")
    tab.tap(answer_to(1))
    yield "puzzle-solved"
