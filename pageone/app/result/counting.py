"""Counts a finished match in the calendar, the ladder, the medals, the records and the ledger."""

from collections.abc import Collection
from datetime import date

from pageone.app import migrations
from pageone.app.config.seats import people
from pageone.app.daily import deals
from pageone.app.league import ledger
from pageone.app.match.saves import Save
from pageone.app.medals import medals
from pageone.app.records.stats import Stats
from pageone.app.rivals import ladder
from pageone.app.storage.store import Store


def count_match(store: Store, save: Save, day: date, here: Collection[int] | None = None) -> None:
    """Counts the match once, however often this is called. A match that is not over is not counted. Raises BadRecord.

    `here` are the seats that were played on this device, which earn its medals. The default is every person's seat.
    """
    referee = save.record.replay()
    if not (result := referee.result()):
        return
    deals.note_result(store, save, result)
    ladder.note_result(store, save, result)
    earned = medals.earned_in(save, referee.events, result, people(save.seats) if here is None else here)
    medals.award(store, ledger.match_id(save), earned)
    migrations.fill_ledger(store)
    if not ledger.find(store, save, day):
        # The records come first, because `fill_ledger` can complete the ledger from them.
        Stats.load(store).after(save._replace(pauses=0), result.places, day).keep(store)
        ledger.add(store, save, migrations.identities(store, save), result.places, day)
