"""Marks record what has been achieved, by name. A mark is only ever improved, so marking twice is harmless."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Annotated, NamedTuple

from pageone.app.storage.store import Store
from pageone.formats.codec import AS_LIST, NOTHING_UNKNOWN, AtMost, Between, Format, Key, Unknown, annotate

MARKS = "marks:"
"""The prefix of every key that holds marks."""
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
    by_name: Annotated[Mapping[str, Mark], Key("marks"), AtMost(MAX_MARKS)] = MappingProxyType({})
    unknown: Unknown = NOTHING_UNKNOWN

    def with_better(self, others: Mapping[str, Mark]) -> "Marks":
        own = self.by_name
        better = {name: mark for name, mark in others.items() if name not in own or mark.grade > own[name].grade}
        return self._replace(by_name={**own, **better})


def load(store: Store, key: str) -> Mapping[str, Mark]:
    return (store.load(key, Marks) or Marks()).by_name


def done(store: Store, key: str) -> set[str]:
    return {name for name, mark in load(store, key).items() if mark.grade >= DONE}


def add(store: Store, key: str, marks: Mapping[str, Mark]) -> None:
    before = store.load(key, Marks) or Marks()
    if (after := before.with_better(marks)) != before:
        store.put(key, after)
