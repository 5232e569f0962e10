"""A member: a person with an id, a name, a face and their own help settings."""

import unicodedata
from collections.abc import Mapping
from types import MappingProxyType
from typing import Annotated, NamedTuple

from pageone.app.config.faces import drawable
from pageone.app.config.names import Name, spelling
from pageone.app.config.seats import PERSON, Id, SeatConfig
from pageone.app.settings.options import HELP, are_known
from pageone.engine import Value, text_hash
from pageone.formats.codec import KEEP_UNKNOWN, NOTHING_UNKNOWN, OPTIONAL, Check, Unknown

Help = Annotated[
    Mapping[str, Value],
    Check(lambda own: are_known(HELP, {key: value for key, value in own.items() if value is not None})),
    KEEP_UNKNOWN,
]
"""A help whose value is None has been taken back, and follows the device again."""
_NAME_ID_LENGTH = 12


class Person(NamedTuple):
    id: Id
    name: Annotated[Name, Check(str.strip)]
    face: int
    help: Help = MappingProxyType({})
    """The help settings in which this person differs from the device."""
    removed: bool = False
    """True if the person is no longer offered a seat. Their matches stay in the league."""
    edits: Annotated[int, OPTIONAL] = 0
    """How often the person has been changed. It tells which of two devices has the later copy."""
    unknown: Unknown = NOTHING_UNKNOWN

    @property
    def portrait(self) -> int:
        return drawable(self.face)

    @property
    def seat(self) -> SeatConfig:
        return SeatConfig(PERSON, self.name, self.id, self.portrait)


def later_of(one: Person, other: Person) -> Person:
    """Returns the later of two copies of a person. The order of the two makes no difference."""

    def age(person: Person) -> tuple[object, ...]:
        was_renamed = person.id != id_from_name(person.name)  # format 2 counted no edits
        return person.edits, was_renamed, not person.removed, person.name, person.face, str(sorted(person.help.items()))

    earlier, later = sorted((one, other), key=age)
    return later._replace(help={**earlier.help, **later.help}, unknown=later.unknown.union(earlier.unknown))


def id_from_name(name: str) -> str:
    """Returns the id that a release of format 2 gave to a new person of this name, on any device."""
    return f"{text_hash(unicodedata.normalize('NFKC', name).strip().casefold()) >> 16:x}"


def second_id(person: str, name: str) -> str:
    """Returns the id of someone whose id of format 2 is another person's here. Every device arrives at the same one."""
    return f"{person}-{text_hash(spelling(name)) >> 32:x}"


def is_made_from_a_name(person: str) -> bool:
    """Says whether this id is of format 2. Two devices may then have given it to different people."""
    return 0 < len(person) <= _NAME_ID_LENGTH
