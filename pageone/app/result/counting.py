"""Counts finished matches. A match is written once, among the latest ones, and everything else follows from that."""

from collections.abc import Collection
from datetime import date

from pageone.app import migrations
from pageone.app.config.seats import SeatConfig, people
from pageone.app.daily import boards, deals
from pageone.app.daily.boards import Row
from pageone.app.league import ledger
from pageone.app.match import shelf
from pageone.app.match.saves import Save
from pageone.app.medals import medals
from pageone.app.people.marks import Progress
from pageone.app.people.roster import Roster
from pageone.app.records.stats import LATEST, Latest, Played, earlier_matches, latest
from pageone.app.rivals import ladder
from pageone.app.storage.store import Store
from pageone.app.tournament import scoreboard
from pageone.app.tournament.tournament import TOURNAMENT, Tournament
from pageone.engine import Result


def count_match(store: Store, save: Save, day: date, elsewhere: Collection[int] = ()) -> None:
    """Counts the match once, however often this is called. A match that is not over is not counted. Raises BadRecord.

    `elsewhere` are the seats of people who played on other devices.
    """
    if not (result := save.record.replay().result()):
        return
    repair(store)
    if is_counted(store, save, ledger.Finder(store)):
        return
    save = migrations.with_ids(store, save)._replace(pauses=0)
    first, *others = people(save.seats)
    is_own_place = not others and first in ledger.counted_seats(save)
    played = Played(day, result.places[first] if is_own_place else 0, save, tuple(elsewhere))
    known = Latest.load(store)
    store.put(LATEST, known._replace(matches=latest([played, *known.matches])))
    _follow(store, played)


def is_counted(store: Store, save: Save, finder: ledger.Finder) -> bool:
    """Says whether this match has been finished, here or on another device, however far this save has got."""
    return bool(finder.find(save)) or any(save.is_same_match(played.save) for played in earlier_matches(store))


def repair(store: Store) -> None:
    """Completes any count that was cut short, and adds what an older release has finished."""
    migrations.fill_ledger(store)
    migrations.credit_days(store)
    finder = ledger.Finder(store)
    for played in reversed(Latest.load(store).matches):
        if not is_counted(store, played.save, finder) and not played.save.fault():
            _follow(store, played)


def _follow(store: Store, played: Played) -> None:
    """Writes all that follows from a match. The ledger comes last, so its entry shows that the count is complete."""
    save = played.save
    referee = save.record.replay()
    if not (result := referee.result()):
        return
    Roster.load(store).keeping_apart(save.persons).keep(store)
    for seat, progress in _earners(store, played).items():
        deals.note_result(progress, save, result, seat)
        ladder.note_result(progress, save, result, seat)
        medals.award(progress, ledger.match_id(save), medals.earned_in(save, referee.events, result, seat))
    boards.note_result(store, save, rows_of(save, result, played.elsewhere))
    if tournament := store.load(TOURNAMENT, Tournament):
        store.put(TOURNAMENT, scoreboard.with_result(tournament, save))
    for key, other in shelf.shelved(store).items():
        if other.is_same_match(save):
            store.put(key, None)
    ledger.write(store, ledger.book_of(save), ledger.entry_of(save, result.places, played.day))


def rows_of(save: Save, result: Result, elsewhere: Collection[int]) -> list[Row]:
    """Returns the results for a board: those of the people here who played a whole match mostly by themselves."""
    return [
        Row.own(save.seats, seat, result.places[seat], result.scores[seat])
        for seat in ledger.counted_seats(save)
        if seat not in elsewhere and not save.ended_early
    ]


def latest_rows(store: Store, key: str) -> list[Row]:
    """Returns the results of the latest matches that were played here on a board's deal, the earliest first."""
    alike = (played for played in reversed(Latest.load(store).matches) if boards.key_of_match(played.save) == key)
    results = ((played, not played.save.fault() and played.save.record.replay().result()) for played in alike)
    return [row for played, result in results if result for row in rows_of(played.save, result, played.elsewhere)]


def _earners(store: Store, played: Played) -> dict[int, Progress]:
    """Members earn their own marks. If nobody at this device has a name, the device earns them."""
    seats, roster, counted = played.save.seats, Roster.load(store), ledger.counted_seats(played.save)
    here = [seat for seat in people(seats) if seat not in played.elsewhere]
    earners = {seat: Progress(store, seats[seat]) for seat in people(seats) if roster.get(seats[seat].person)}
    if not any(seats[seat].name.strip() for seat in here):
        earners |= dict.fromkeys(here, Progress(store, SeatConfig("person")))
    return {seat: progress for seat, progress in earners.items() if seat in counted}
