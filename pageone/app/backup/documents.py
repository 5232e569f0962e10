"""The documents that format 2 added, by their keys. An export holds them under `parts`."""

from collections.abc import Mapping
from typing import Any

from pageone.app.league.league import SEASONS, Seasons
from pageone.app.league.ledger import LEAGUE, SOLO, Entry, Month, month_key
from pageone.app.match.saves import SLOTS, Save
from pageone.app.people.roster import PEOPLE, Roster
from pageone.app.settings.preferences import DESIGN, Design
from pageone.app.setup.setups import SETUPS, Setups
from pageone.app.storage.marks import MARKS, Marks
from pageone.app.storage.store import Store
from pageone.formats import codec
from pageone.formats.codec import Convert, bad_field, parse_date
from pageone.games import GAMES

Documents = Mapping[str, Any]
_SINGLE: dict[str, type] = {PEOPLE: Roster, SETUPS: Setups, DESIGN: Design, SEASONS: Seasons}


def kind_of(key: str) -> type | None:
    prefix, colon, rest = key.partition(":")
    if prefix + colon in (LEAGUE, SOLO) and parse_date(rest + "-01"):
        return Month
    if prefix + colon == MARKS and rest.isascii() and rest.replace("-", "").isalnum():
        return Marks
    if prefix + colon in SLOTS.values() and prefix + colon != SLOTS["alone"] and rest in GAMES:
        return Save
    return _SINGLE.get(key)


def stored(store: Store) -> dict[str, Any]:
    """Returns the documents that can be read. The store notes the others as damaged."""
    loaded: Documents = {key: store.load(key, kind) for key in store.names("") if (kind := kind_of(key))}
    return {key: value for key, value in loaded.items() if value is not None}


def _load(key: str, data: object) -> object:
    if not (kind := kind_of(key)):
        raise bad_field("parts", key)
    value: object = codec.load(kind, data)
    prefix, _, name = key.partition(":")
    if isinstance(value, Save) and value.game.id != name:
        raise bad_field(key, value.game.id)
    if isinstance(value, Month) and any(month_key(f"{prefix}:", entry.day) != key for entry in value.entries):
        raise bad_field("days", key)
    return value


BY_KEY = Convert(
    Mapping[str, object],
    lambda listed: {key: _load(key, data) for key, data in listed.items()},
    lambda documents: {key: codec.dump(value) for key, value in documents.items()},
)


def entries(documents: Documents, prefix: str) -> list[Entry]:
    return [entry for key in sorted(documents) if key.startswith(prefix) for entry in documents[key].entries]
