"""Walks a tab through the roster, the league, the calendar, puzzles, rivals and medals."""

from datetime import date
from functools import cache

from pageone.app.backup.transfer import export_text
from pageone.app.config.match_config import MatchConfig
from pageone.app.config.seats import PERSON, SeatConfig
from pageone.app.daily.deals import deal_of_the_day
from pageone.app.league.ledger import counted_seats
from pageone.app.match.saves import DailyDeal, new_save
from pageone.app.people import marks
from pageone.app.puzzles.course import PUZZLES
from pageone.app.result.counting import count_match
from pageone.app.rivals.ladder import RIVALS
from pageone.app.storage.store import Store, to_text
from pageone.app.tournament.scoreboard import with_result
from pageone.app.tournament.tournament import Tournament
from pageone.games import GAMES
from pageone.games.page_one.puzzles import puzzle
from tests.app.stand_in import MemoryStorage
from tests.browser.tour import WIDE_NAME
from tests.family import add_history, add_members, answer_to, mistake_in, played_out

NAMES = (WIDE_NAME, "1", "22", "33", "4")
"""In neither language, so that the check for untranslated words passes over them."""


@cache
def history(today, names):
    storage = MemoryStorage()
    store = Store(storage)
    last = add_history(store, today, names)
    add_members(store, (*names, "5"))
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
    tab.press("join-person")
    tab.press("person")
    yield "join"
    tab.press("confirm")
    yield "joined"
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
    yield from _tournament(tab, today, last)
    yield from _puzzles(tab)
    yield from _merging(tab, names)


def _tournament(tab, today, last):
    tab.follow("#game=page-one")
    tab.press("tournament")
    tab.press("game", "judge")
    yield "new-tournament"
    begun = Tournament.new(today, [it for it in last.seats if it.kind == PERSON], [last.game] * 2)
    once = with_result(begun.dealt(last), last)
    tab.store("tournament", to_text(once))
    tab.sit_at(last)
    yield "tournament-result"
    turned_round = once.dealt(last).finished(last, last.record.replay().result().places[::-1], counted_seats(last))
    for name, tournament in (("scoreboard", once), ("podium", turned_round)):
        tab.store("tournament", to_text(tournament))
        tab.follow("#game=page-one")
        tab.press("tournament")
        yield name


def _merging(tab, names):
    other = Store(MemoryStorage())
    seats = (SeatConfig(PERSON, names[0]), SeatConfig(PERSON, names[1]))
    for game in ("pairs", "judge"):
        save = new_save(other, MatchConfig.usual(GAMES[game])._replace(seats=seats, seed=1))
        other.put(f"together:{game}", save)
        tab.store(f"together:{game}", save._replace(serial=1).to_text())
    tab.follow("#game=page-one")
    tab.press("records")
    with tab.page.expect_file_chooser() as chooser:
        tab.press("import")
    chooser.value.set_files({"name": "a.json", "mimeType": "application/json", "buffer": export_text(other).encode()})
    tab.wait(".question")
    yield "merge"
    tab.press("merge")
    tab.follow("#game=page-one")
    tab.press("shelved")
    yield "shelved"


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
