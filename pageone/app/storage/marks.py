"""What has been achieved: days, puzzles, rivals and medals. A mark is only ever bettered, so marking twice is safe."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from pageone.app.storage.store import FORMAT, MARKS, Store
from pageone.formats.json_text import bad_field, field, out_of_range, version

PUZZLES, RIVALS, MEDALS = MARKS + "puzzles", MARKS + "rivals", MARKS + "medals"
DAYS = MARKS + "days-"
"""Followed by a year."""
TRIED, DONE, FIRST_TRY = range(3)
MAX_MARKS = 10_000


class Mark(NamedTuple):
    grade: int
    place: int = 0
    score: int = 0


Marks = Mapping[str, Mark]


def load(store: Store, key: str) -> Marks:
    return store.load(key, from_data) or {}


def done(marks: Marks) -> set[str]:
    return {name for name, mark in marks.items() if mark.grade >= DONE}


def merged(here: Marks, other: Marks) -> Marks:
    better = {name: mark for name, mark in other.items() if name not in here or mark.grade > here[name].grade}
    return {**here, **better}


def add(store: Store, key: str, marks: Marks) -> None:
    here = load(store, key)
    if (after := merged(here, marks)) != here:
        store.put(key, to_data(after))


def to_data(marks: Marks) -> dict[str, Any]:
    return {"format": FORMAT, "marks": dict(marks)}


def from_data(document: object) -> Marks:
    version(document, "format", FORMAT)
    listed = field(document, "marks", dict)
    if len(listed) > MAX_MARKS:
        raise out_of_range("marks", len(listed), 0, MAX_MARKS)
    for name, mark in listed.items():
        is_numbers = type(mark) is list and all(type(number) is int and abs(number) < 10**9 for number in mark)
        if not is_numbers or len(mark) != len(Mark._fields) or not TRIED <= mark[0] <= FIRST_TRY:
            raise bad_field("marks", {name: mark})
    return {name: Mark(*mark) for name, mark in listed.items()}
