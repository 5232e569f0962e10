"""The documents of format 2, by key, and how each is read and written."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from pageone.app.league import ledger, seasons
from pageone.app.match.saves import Save
from pageone.app.people.roster import Roster
from pageone.app.settings.design import Look
from pageone.app.setup.dates import is_date
from pageone.app.setup.setups import Setups
from pageone.app.storage import marks
from pageone.app.storage.store import ALONE, LEAGUE, LOOK, MARKS, PEOPLE, SEASONS, SETUPS, SLOTS, SOLO, Store
from pageone.formats.json_text import bad_field
from pageone.games import GAMES

Parts = Mapping[str, Any]
"""The value under each key."""


class Kind(NamedTuple):
    read: Callable[[object], Any]
    write: Callable[[Any], object]


_SINGLE = {
    PEOPLE: Kind(Roster.from_data, Roster.to_data),
    SETUPS: Kind(Setups.from_data, Setups.to_data),
    LOOK: Kind(Look.from_data, Look.to_data),
    SEASONS: Kind(seasons.from_data, seasons.to_data),
    **{
        prefix + game: Kind(Save.from_data, Save.to_data)
        for slot, prefix in SLOTS.items()
        for game in GAMES
        if slot != ALONE
    },
}


def kind_of(key: str) -> Kind | None:
    prefix, colon, rest = key.partition(":")
    if prefix + colon in (LEAGUE, SOLO) and is_date(rest + "-01"):
        return Kind(ledger.from_data, ledger.to_data)
    if prefix + colon == MARKS and rest.isascii() and rest.replace("-", "").isalnum():
        return Kind(marks.from_data, marks.to_data)
    return _SINGLE.get(key)


def stored(store: Store) -> dict[str, Any]:
    """Those that can be read. The store notes the others as damaged."""
    loaded = {key: store.load(key, kind.read) for key in store.names("") if (kind := kind_of(key))}
    return {key: value for key, value in loaded.items() if value is not None}


def to_data(parts: Parts) -> dict[str, object]:
    return {key: kind.write(value) for key, value in parts.items() if (kind := kind_of(key))}


def from_data(listed: Mapping[str, object]) -> dict[str, Any]:
    parts = {}
    for key, document in listed.items():
        if not (kind := kind_of(key)):
            raise bad_field("parts", key)
        parts[key] = value = kind.read(document)
        month_or_game = key.partition(":")[2]
        if isinstance(value, Save) and value.record.deal.game.id != month_or_game:
            raise bad_field(key, value.record.deal.game.id)
        if key.startswith((LEAGUE, SOLO)) and any(entry.date[:7] != month_or_game for entry in value):
            raise bad_field("days", key)
    return parts


def entries(parts: Parts, book: str) -> list[ledger.Entry]:
    return [entry for key in sorted(parts) if key.startswith(book) for entry in parts[key]]
