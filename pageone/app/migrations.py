"""Every step that brings the data of format 1 up to format 2.

Start-up writes nothing: each step runs when its data is needed. Each copies before it removes, so it can be cut short
and repeated. A release of format 1 may still be open in another tab, so the steps also pick up what it writes later.
"""

from collections.abc import Sequence
from typing import Any

from pageone.app.config.match_config import MatchConfig
from pageone.app.config.seats import PERSON, Identity, SeatConfig, mode_of
from pageone.app.match.saves import RECENT, RECORDS, SLOTS, Save, has_unfinished_match
from pageone.app.people.roster import Roster, id_from_name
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

    It also completes the counting of a match that was cut short between the records and the ledger.
    """
    from pageone.app.league import ledger
    from pageone.app.records.stats import Stats

    listed = (store.load(key, Stats) or Stats() for key in (RECORDS, RECENT))
    for day, _, save in [played for stats in listed for played in reversed(stats.recent)]:
        if ledger.find(store, save, day) or save.fault() or not (result := save.record.replay().result()):
            continue
        if not save.who:
            roster = Roster.load(store)
            seats = _with_present_names(roster, save.seats)
            roster.with_those_in([taken for taken in seats if not roster.named(taken.name)]).keep(store)
        ledger.add(store, save, identities(store, save), result.places, day)


def identities(store: Store, save: Save) -> tuple[Identity, ...]:
    """A save of format 1 has names but no ids, so its people are looked up in the roster."""
    roster = Roster.load(store)
    return save.who or roster.identify(_with_present_names(roster, save.seats))


def _with_present_names(roster: Roster, seats: Sequence[SeatConfig]) -> tuple[SeatConfig, ...]:
    """An id is made from a person's first name. So a name that nobody has now may lead to someone who was renamed."""
    ids = [f"{id_from_name(name) >> 16:x}" if kind == PERSON and not roster.named(name) else "" for kind, name in seats]
    return roster.as_now(seats, [Identity(person, 0) for person in ids])


def upgrade_export(document: dict[str, Any]) -> dict[str, Any]:
    """An export of format 1 has no `parts`. Once it is imported, the steps above treat it as they treat storage."""
    return document | {"parts": {}} if document.get("format") == 1 else document
