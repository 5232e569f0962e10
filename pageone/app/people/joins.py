"""The decisions that two ids are one person, or are not. They are made by people, and can be undone."""

from collections.abc import Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import Annotated, NamedTuple

from pageone.app.config.seats import Id
from pageone.formats.codec import AS_LIST, Between, annotate


@annotate(AS_LIST)
class Join(NamedTuple):
    person: Id
    into: Id
    """The id whose name and face the two have while they are joined."""
    changes: Annotated[int, Between(1, 10**9)]
    """How often the two have been joined or parted. In a merge, the higher number is the later decision."""

    @property
    def holds(self) -> bool:
        return self.changes % 2 == 1


Joins = tuple[Join, ...]


def union(joins: Iterable[Join]) -> Joins:
    """Keeps the latest decision about each pair."""
    return tuple({join[:2]: join for join in sorted(joins)}.values())


def ids_of(joins: Joins, person: str, edits: Mapping[str, int] = MappingProxyType({})) -> list[str]:
    """Returns every id of this person. The one under which they are shown comes first.

    Two devices may have joined two ids in opposite directions. The one that has had more `edits` then comes first.
    """
    holding, ids = [join for join in joins if join.holds], {person}
    while more := {each for join in holding if not ids.isdisjoint(join[:2]) for each in join[:2]} - ids:
        ids |= more
    joined_away = {join.person for join in holding}
    return sorted(ids, key=lambda each: (each in joined_away, -edits.get(each, 0), each))


def is_decided(joins: Joins, ids: Sequence[str], others: Sequence[str]) -> bool:
    """Says whether anyone has decided about these two people, in either way."""
    return any({*join[:2]} & {*ids} and {*join[:2]} & {*others} for join in joins)


def decided(joins: Joins, person: str, into: str, *, are_one: bool) -> Joins:
    changes = next((join.changes for join in joins if join[:2] == (person, into)), 0)
    changes += 1 if (changes + 1) % 2 == are_one else 2
    return union([*joins, Join(person, into, changes)])


def parted(joins: Joins, person: str) -> Joins:
    """Makes this id a person by itself again. The ids that it was joined with stay one person."""
    rest = [each for each in ids_of(joins, person) if each != person]
    joins = tuple(
        join._replace(changes=join.changes + 1) if join.holds and person in join[:2] else join for join in joins
    )
    for each in rest[1:]:
        if each not in ids_of(joins, rest[0]):
            joins = decided(joins, each, rest[0], are_one=True)
    return joins


def kept_apart(joins: Joins, at_one_table: Sequence[str]) -> Joins:
    """Parts any of these ids that are joined, because two ids that sat at one table are never one person."""
    for person in sorted(at_one_table) if joins else ():
        ids = ids_of(joins, person)
        for other in [each for each in ids if each in at_one_table][1:]:
            joins = parted(joins, other)
    return joins
