"""Puts a finished match into the ledger and the statistics, once however often it is asked."""

from collections.abc import Collection, Sequence

from pageone.app.config.seats import common_level, people
from pageone.app.league import ledger
from pageone.app.league.ledger import Entry, Player
from pageone.app.match.saves import Save
from pageone.app.people.roster import Roster
from pageone.app.records.stats import Stats
from pageone.app.setup.dates import is_date
from pageone.app.storage import achievements
from pageone.app.storage.store import LEAGUE, RECENT, RECORDS, SOLO, Store


def count_match(store: Store, save: Save, date: str, here: Collection[int] | None = None) -> None:
    """Raises BadRecord. A match that is not over is not counted. The people in it need not be on the roster. `here`
    are the seats that were played on this device, whose feats earn its medals: by default, every person's."""
    referee = save.record.replay()
    if not (result := referee.result()):
        return
    achievements.note_match(store, save, referee.events, result, people(save.seats) if here is None else here)
    catch_up(store)
    if ledger.find(store, book_of(save), ledger.match_id(save), date):
        return
    # In this order, `catch_up` completes a count that was cut short.
    Stats.load(store).after(save._replace(pauses=0), result.places, date).keep(store)
    ledger.write(store, book_of(save), entry_for(save, result.places, date, Roster.load(store)))


def catch_up(store: Store) -> None:
    """The migration from format 1, whose only matches are the recent ones in `records`. It only adds, a match at a
    time, so it may be cut short or repeated, and it picks up what an older release finishes in another tab."""
    listed = (store.load(key, Stats.from_data) or Stats() for key in (RECORDS, RECENT))
    for date, _, save in [played for stats in listed for played in reversed(stats.recent)]:
        if not is_date(date) or ledger.find(store, book_of(save), ledger.match_id(save), date) or save.fault():
            continue
        if result := save.record.replay().result():
            roster = Roster.load(store)
            if not save.who:
                seats = roster.with_present_names(save.seats)
                roster = roster.with_those_in([taken for taken in seats if not roster.named(taken.name)])
                roster.keep(store)
            ledger.write(store, book_of(save), entry_for(save, result.places, date, roster))


def book_of(save: Save) -> str:
    return LEAGUE if len(people(save.seats)) > 1 else SOLO


def entry_for(save: Save, places: Sequence[int], date: str, roster: Roster) -> Entry:
    seated: dict[str, tuple[Player, int]] = {}
    who = save.who or roster.identify(roster.with_present_names(save.seats))
    for seat in people(save.seats):
        person, face = who[seat]
        if book_of(save) == SOLO:
            player = Player(common_level(save.seats), "", 0)
        elif not person:
            player = Player(f"seat-{seat}", save.seats[seat].name.strip(), face)
        else:
            namesake = f"{person[:28]}-{seat}"
            player = Player(namesake if person in seated else person, save.seats[seat].name.strip(), face)
        seated[player.id] = player, places[seat]
    return Entry(ledger.match_id(save), date, save.record.deal.game.id, tuple(seated.values()))
