"""Named stretches of days, over which the league can be added up."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from pageone.app.config.seats import read_name
from pageone.app.setup.dates import is_date
from pageone.app.storage.store import FORMAT, SEASONS, Store
from pageone.formats.json_text import bad_field, field, list_field, version

MAX_SEASONS = 100
EVER, NEVER = "0001-01-01", "9999-12-31"


class Season(NamedTuple):
    name: str
    first: str = EVER
    last: str = NEVER
    """NEVER for as long as it goes on."""

    def holds(self, date: str) -> bool:
        return self.first <= date <= self.last


def load(store: Store) -> tuple[Season, ...]:
    return store.load(SEASONS, from_data) or ()


def current(store: Store, date: str) -> Season | None:
    return next((season for season in reversed(load(store)) if season.holds(date)), None)


def to_data(seasons: Sequence[Season]) -> dict[str, Any]:
    return {"format": FORMAT, "seasons": [season._asdict() for season in seasons]}


def from_data(document: object) -> tuple[Season, ...]:
    version(document, "format", FORMAT)
    return tuple(map(_season, list_field(document, "seasons", MAX_SEASONS)))


def _season(document: object) -> Season:
    season = Season(read_name(document), field(document, "first", str), field(document, "last", str))
    if not (is_date(season.first) and is_date(season.last) and season.first <= season.last):
        raise bad_field("seasons", season[1:])
    return season
