"""Seasons are named ranges of days. Each has an id, so that a merge recognises one that was renamed or ended."""

from collections.abc import Collection, Sequence
from datetime import date
from typing import Annotated, NamedTuple

from pageone.app.config.names import Name, spelling
from pageone.app.storage.store import Store
from pageone.engine import text_hash
from pageone.formats.codec import KEEP_UNKNOWN, NOTHING_UNKNOWN, AtMost, Check, Format, Unknown, annotate

SEASONS, SEASON_NOTES = "seasons", "season-notes"
MAX_SEASONS = 100


@annotate(Check(lambda season: season.first <= season.last))
class Season(NamedTuple):
    name: Name
    first: date = date.min
    last: date = date.max
    """`date.max` while the season has no end."""
    unknown: Unknown = NOTHING_UNKNOWN

    def holds(self, day: date) -> bool:
        return self.first <= day <= self.last


@annotate(Format(2))
class Seasons(NamedTuple):
    seasons: Annotated[tuple[Season, ...], AtMost(MAX_SEASONS), KEEP_UNKNOWN] = ()
    unknown: Unknown = NOTHING_UNKNOWN


class Noted(NamedTuple):
    """A season with its id, and with how often its name and its days have been changed."""

    season: Season
    id: str
    """Equal seasons from two devices become one, which has both ids with a space between them."""
    renamings: int = 0
    redatings: int = 0

    def changed_to(self, new: Season) -> "Noted":
        old = self.season
        renamings, redatings = self.renamings + (new.name != old.name), self.redatings + (new[1:3] != old[1:3])
        return Noted(new._replace(unknown=old.unknown), self.id, renamings, redatings)

    def is_same_season(self, other: "Noted") -> bool:
        return self.season[:3] == other.season[:3] or not set(self.id.split()).isdisjoint(other.id.split())

    def union(self, other: "Noted") -> "Noted":
        """Takes the later name and the later days. If neither copy's days are later, the earlier end is taken."""
        named = max(self, other, key=lambda each: (each.renamings, each.season.name))
        dated = min(self, other, key=lambda each: (-each.redatings, each.season.last, each.season.first))
        season = dated.season._replace(name=named.season.name, unknown=self.season.unknown.union(other.season.unknown))
        return Noted(season, " ".join(sorted({*self.id.split(), *other.id.split()})), named.renamings, dated.redatings)


@annotate(Format(3))
class SeasonNotes(NamedTuple):
    """A release of format 2 would drop these from the list of seasons, so they have a key of their own."""

    notes: Annotated[tuple[Noted, ...], KEEP_UNKNOWN] = ()
    unknown: Unknown = NOTHING_UNKNOWN


def load_seasons(store: Store) -> tuple[Season, ...]:
    return (store.load(SEASONS, Seasons) or Seasons()).seasons


def season_on(store: Store, day: date) -> Season | None:
    return next((season for season in reversed(load_seasons(store)) if season.holds(day)), None)


def load_noted(store: Store) -> list[Noted]:
    """A season that has never been changed needs no note: its id follows from its name and its first day."""
    notes = {note.season[:3]: note for note in (store.load(SEASON_NOTES, SeasonNotes) or SeasonNotes()).notes}
    seasons = load_seasons(store)
    taken = {each for season in seasons if season[:3] in notes for each in notes[season[:3]].id.split()}
    found = []
    for season in seasons:
        found.append(notes.get(season[:3], Noted(season, _first_id(season, taken)))._replace(season=season))
        taken.add(found[-1].id)
    return found


def _first_id(season: Season, taken: Collection[str] = ()) -> str:
    made = f"{text_hash(f'{season.first} {spelling(season.name)}'):x}"
    while made in taken:
        made += "+"
    return made


def keep(store: Store, noted: Sequence[Noted]) -> None:
    """The notes are written first, and still describe the old seasons too, in case the second write is never made."""
    stored = store.load(SEASON_NOTES, SeasonNotes) or SeasonNotes()
    listed = sorted(noted, key=lambda note: (note.season.first, note.id))
    by_season = {note.season[:3]: note for note in (*load_noted(store), *listed)}
    notes = tuple(note for note in by_season.values() if note != Noted(note.season, _first_id(note.season)))
    if notes != stored.notes:
        store.put(SEASON_NOTES, stored._replace(notes=notes))
    store.put(
        SEASONS, (store.load(SEASONS, Seasons) or Seasons())._replace(seasons=tuple(note.season for note in listed))
    )


def change(store: Store, old: Season | None, new: Season | None) -> None:
    """Adds a season (no `old`), changes one, or removes one (no `new`). The matches are not touched."""
    noted = load_noted(store)
    others = [note for note in noted if note.season[:3] not in [season[:3] for season in (old, new) if season]]
    if new:
        fresh = _first_id(new, [each for note in others for each in note.id.split()])
        others.append(next((note.changed_to(new) for note in noted if note.season == old), Noted(new, fresh)))
    keep(store, others)
