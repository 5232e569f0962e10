"""Marks record what each person has achieved. A mark is only ever improved, so marking twice is harmless.

Marks are kept in books, such as "puzzles". What was achieved before format 3, or before the device had any members,
is in the device's own books, and counts for everyone who plays on it.
"""

from collections.abc import Collection, Iterable, Mapping
from types import MappingProxyType
from typing import Annotated, NamedTuple

from pageone.app.config.seats import SeatConfig, is_guest
from pageone.app.people.roster import Roster
from pageone.app.shell import Notices
from pageone.app.storage.store import Store
from pageone.app.ui import Node, Ui
from pageone.formats.codec import (
    AS_LIST,
    KEEP_UNKNOWN,
    NOTHING_UNKNOWN,
    AtMost,
    Between,
    Format,
    Key,
    Unknown,
    annotate,
)
from pageone.text import Text

DEVICES_MARKS, PEOPLES_MARKS = "marks:", "earned:"
"""The keys are `marks:BOOK` and `earned:PERSON:BOOK`."""
_NAMELESS = f"{PEOPLES_MARKS}nobody:"
TRIED, DONE, FIRST_TRY = range(3)
MAX_MARKS = 10_000
_Number = Annotated[int, Between(1 - 10**9, 10**9 - 1)]


@annotate(AS_LIST)
class Mark(NamedTuple):
    grade: Annotated[int, Between(TRIED, FIRST_TRY)]
    place: _Number = 0
    score: _Number = 0


@annotate(Format(2))
class Marks(NamedTuple):
    by_name: Annotated[Mapping[str, Mark], Key("marks"), AtMost(MAX_MARKS), KEEP_UNKNOWN] = MappingProxyType({})
    unknown: Unknown = NOTHING_UNKNOWN

    def union(self, other: "Marks") -> "Marks":
        return Marks(_best_of([self.by_name, other.by_name]), self.unknown.union(other.unknown))


def _best_of(books: Iterable[Mapping[str, Mark]]) -> dict[str, Mark]:
    best: dict[str, Mark] = {}
    for book in books:
        for name, mark in book.items():
            best[name] = max(mark, best.get(name, mark), key=lambda each: (each.grade, -each.place, each.score))
    return best


class Progress:
    """The marks of the person in one seat. Someone without a name counts the device's marks as their own."""

    def __init__(self, store: Store, player: SeatConfig) -> None:
        self._store, self.player = store, player
        self.is_the_devices = is_guest(player.person) or not (player.person or player.name.strip())
        roster = Roster.load(store)
        self._own = [f"{PEOPLES_MARKS}{each}:" for each in roster.ids_of(player.person)]
        """The beginnings of this person's own keys. New marks go under the first."""
        if self.is_the_devices:
            self._own = [_NAMELESS, DEVICES_MARKS] if roster.listed.people else [DEVICES_MARKS, _NAMELESS]
        self.prefixes = list(dict.fromkeys([*self._own, DEVICES_MARKS]))
        """The beginnings of the keys that count for this person."""

    def _read(self, prefixes: Iterable[str], book: str) -> dict[str, Mark]:
        return _best_of((self._store.load(prefix + book, Marks) or Marks()).by_name for prefix in prefixes)

    def own(self, book: str) -> dict[str, Mark]:
        return self._read(self._own, book)

    def devices(self, book: str) -> dict[str, Mark]:
        return self._read([DEVICES_MARKS], book)

    def marks(self, book: str) -> dict[str, Mark]:
        """Returns the person's own marks together with the device's."""
        return self._read(self.prefixes, book)

    def done(self, book: str) -> set[str]:
        return {name for name, mark in self.marks(book).items() if mark.grade >= DONE}

    def books(self, beginning: str) -> set[str]:
        return {key.removeprefix(prefix) for prefix in self.prefixes for key in self._store.names(prefix + beginning)}

    def add(self, book: str, marks: Mapping[str, Mark]) -> None:
        """Stores those marks that have a better grade than the person's own."""
        own, key = self.own(book), self._own[0] + book
        if better := {name: mark for name, mark in marks.items() if name not in own or mark.grade > own[name].grade}:
            stored = self._store.load(key, Marks) or Marks()
            self._store.put(key, stored._replace(by_name={**stored.by_name, **better}))

    def remove(self, book: str, names: Collection[str]) -> None:
        for key in (prefix + book for prefix in self._own):
            if (stored := self._store.load(key, Marks)) and not stored.by_name.keys().isdisjoint(names):
                kept = {name: mark for name, mark in stored.by_name.items() if name not in names}
                self._store.put(key, stored._replace(by_name=kept))

    def damage(self, notices: Notices, ui: Ui, book: str, what: Text) -> list[Node | None]:
        """Draws a notice for each of this person's keys of a book that could not be read."""
        return [notices.damage(ui, key, what) for prefix in self.prefixes for key in self._store.names(prefix + book)]
