"""The steps from older formats. Those of format 1 lead to format 2, which this release reads beside its own.

Start-up writes nothing: each step runs when its data is needed. Each copies before it removes, so it can be cut short
and repeated. A release of format 1 may still be open in another tab, so the steps also pick up what it writes later.
"""

from datetime import date

from pageone.app.config.faces import older_face
from pageone.app.config.match_config import MatchConfig
from pageone.app.config.seats import mode_of, people
from pageone.app.daily import deals
from pageone.app.match.saves import SLOTS, DailyDeal, Save, has_unfinished_match
from pageone.app.people.marks import DEVICES_MARKS, Progress
from pageone.app.people.person import Person
from pageone.app.people.roster import Roster
from pageone.app.settings.preferences import Preferences
from pageone.app.setup.setups import SETUPS, Setups, by_mode_and_game
from pageone.app.storage.store import Store
from pageone.games.interface import Game


def load_setups(store: Store, preferences: Preferences) -> Setups:
    """Format 1 kept one set-up for each game, in the preferences. It is used until a newer one has been stored."""
    earlier = by_mode_and_game(preferences.setups.values())
    if not (stored := store.load(SETUPS, Setups)):
        return Setups(earlier, next(reversed(earlier))[0] if earlier else "alone")
    only_earlier = {
        key: config
        for key, config in earlier.items()
        if key not in stored.configs and config != MatchConfig.usual(config.game)
    }
    return stored._replace(configs={**only_earlier, **stored.configs})


def separate_saves(store: Store, game: Game) -> None:
    """Format 1 kept a match among people in the slot for playing alone. This moves it to its own slot."""
    alone, together = SLOTS["alone"] + game.id, SLOTS["together"] + game.id
    save = store.load(alone, Save)
    if not save or save.finished or mode_of(save.seats) == "alone":
        return
    if store.load(together, Save) == save or not has_unfinished_match(store, game, "together"):
        store.put(together, save)
        if not store.failing:
            store.put(alone, None)


def fill_ledger(store: Store) -> None:
    """Format 1 had no ledger and no roster. This adds the recent matches, and the people in them, to both.

    It also completes a count that a release of format 2 cut short between the records and the ledger.
    """
    from pageone.app.league import ledger
    from pageone.app.records.stats import Latest, earlier_matches

    earlier, finder = earlier_matches(store), ledger.Finder(store)
    for day, _, save, *_ in reversed(earlier):
        if finder.find(save) or save.fault() or not (result := save.record.replay().result()):
            continue
        if any(save.is_same_match(played.save) for played in Latest.load(store).matches):
            continue
        entry = ledger.entry_of(with_ids(store, save), result.places, day)
        places = tuple((player._replace(face=older_face(player.face)), place) for player, place in entry.places)
        if ledger.book_of(save) == ledger.SOLO:
            places = ((places[-1][0], places[0][1]),)
        ledger.write(
            store, ledger.book_of(save), entry._replace(id=ledger.format_2_id(save), places=places, cpu_shares=())
        )


def has_todays_mark_of_format_2(store: Store, today: date | None) -> bool:
    """Says whether the home screen may need `credit_days` first. It reads little, because start-up waits for it."""
    marks = store.text(f"{DEVICES_MARKS}{deals.DAYS}{today.year}") if today else None
    return bool(marks and str(today) in marks and Roster.load(store).people)


def credit_days(store: Store) -> None:
    """Format 2 gave a day's result to the device. This also gives it to the member whom a recent match names."""
    from pageone.app.records.stats import earlier_matches

    for played in reversed(earlier_matches(store)):
        save = played.save
        seat = people(save.seats)[0]
        if isinstance(deal := save.challenge, DailyDeal) and save.seats[seat].person:
            progress = Progress(store, save.seats[seat])
            if (
                not deals.finished(progress, deal.day, save.game)
                and not save.fault()
                and (result := save.record.replay().result())
            ):
                deals.note_result(progress, save, result, seat)


def with_ids(store: Store, save: Save) -> Save:
    """A save of format 1 has names but no ids. This gives it ids, and adds its people to the roster."""
    if save.has_ids:
        return save
    roster = Roster.load(store)
    save = save.identified(roster)
    for taken in save.seats:
        if taken.person and not roster.get(taken.person):
            roster = roster.with_entry(Person(taken.person, taken.name.strip(), roster.next_face()))
    roster.keep(store)
    return save._replace(seats=roster.as_now(save.seats))
