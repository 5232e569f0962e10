"""The people who play on this device: a name, a face and their own help."""

import unicodedata
from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any, NamedTuple

from pageone.app.config.seats import (
    NAME_TOO_LONG,
    PEOPLES_FACES,
    PERSON,
    SeatConfig,
    Who,
    animal_of,
    name_is_too_long,
    read_face,
    read_id,
    read_name,
)
from pageone.app.settings.options import HELP, Setting
from pageone.app.storage.store import FORMAT, PEOPLE, Store
from pageone.engine.options import Value
from pageone.engine.rng import mix
from pageone.formats.json_text import bad_field, field, list_field, version
from pageone.text import Text

MAX_PEOPLE = 200
"""With those who have been removed."""


class Person(NamedTuple):
    id: str
    name: str
    face: int
    help: Mapping[str, Value] = MappingProxyType({})
    """What differs from the device's settings."""
    removed: bool = False
    """No longer offered a seat. Their matches stay, under this name."""

    def to_data(self) -> dict[str, Any]:
        return self._asdict() | {"help": dict(self.help)}

    @staticmethod
    def from_data(document: object) -> "Person":
        own = field(document, "help", dict)
        for key, value in own.items():
            if key not in HELP or not HELP[key].allows(value):
                raise bad_field("help", f"{key}={value}")
        if not (name := read_name(document)).strip():
            raise bad_field("name", name)
        return Person(read_id(document, "id"), name, read_face(document), own, field(document, "removed", bool))


def fingerprint(words: str) -> int:
    """The same 64 bits on every device."""
    return mix(int.from_bytes(words.encode(errors="replace"), "big") % (2**64 - 59))


def _spelling(name: str) -> str:
    return unicodedata.normalize("NFKC", name).strip().casefold()


class Roster(NamedTuple):
    everyone: tuple[Person, ...] = ()

    @staticmethod
    def load(store: Store) -> "Roster":
        return store.load(PEOPLE, Roster.from_data) or Roster()

    def keep(self, store: Store) -> None:
        if self != Roster.load(store):
            store.put(PEOPLE, self.to_data())

    @property
    def people(self) -> list[Person]:
        return [person for person in self.everyone if not person.removed]

    def get(self, person_id: str) -> Person | None:
        return next((person for person in self.everyone if person.id == person_id), None)

    def named(self, name: str) -> Person | None:
        spelling = _spelling(name)
        return next((person for person in self.everyone if _spelling(person.name) == spelling), None)

    def objection(self, name: str, person_id: str = "") -> Text | None:
        """Why this person, or with no id a new one, cannot have the name."""
        other = self.named(name)
        if not name.strip():
            return Text("名前を入れてください。", "Enter a name.")
        if name_is_too_long(name):
            return NAME_TOO_LONG
        if other and other.id != person_id and (person_id or not other.removed):
            return Text("同じ名前の人が、もういます。", "Someone already has that name.")
        if not other and not person_id and len(self.everyone) >= MAX_PEOPLE:
            return Text("メンバーは{n}人までです。", "The roster holds at most {n} people.").fill(n=MAX_PEOPLE)
        return None

    def person_for(self, name: str) -> Person:
        """Whoever has or had the name, or a newcomer. A newcomer's id follows from the name, so that one person who
        is entered on two devices is one person when their matches meet."""
        if known := self.named(name):
            return known._replace(removed=False)
        number = fingerprint(_spelling(name))
        while self.get(f"{number >> 16:x}"):  # someone who has since been renamed
            number = mix(number)
        worn = [person.face for person in self.people]
        return Person(f"{number >> 16:x}", name.strip(), min(PEOPLES_FACES, key=worn.count))

    def with_person(self, person: Person) -> "Roster":
        if self.get(person.id):
            return Roster(tuple(person if other.id == person.id else other for other in self.everyone))
        return Roster((*self.everyone, person)[:MAX_PEOPLE])

    def with_those_in(self, seats: Sequence[SeatConfig]) -> "Roster":
        """A name that is typed at a seat joins the roster."""
        roster = self
        for taken in seats:
            if taken.kind == PERSON and taken.name.strip():
                roster = roster.with_person(roster.person_for(taken.name))
        return roster

    def identify(self, seats: Sequence[SeatConfig]) -> tuple[Who, ...]:
        """The person and the face of each seat. A CPU, or a seat with no name, is nobody and has an animal's face."""
        roster = self.with_those_in(seats)
        known = [roster.person_for(name) if kind == PERSON and name.strip() else None for kind, name in seats]
        return tuple(
            Who(person.id, person.face) if person else Who("", animal_of(seats, seat))
            for seat, person in enumerate(known)
        )

    def as_now(self, seats: Sequence[SeatConfig], who: Sequence[Who]) -> tuple[SeatConfig, ...]:
        """The seats of an earlier match, with anyone who has since been renamed under their new name."""
        known = {seat: person for seat, each in enumerate(who) if (person := self.get(each.person))}
        return tuple(taken._replace(name=known[n].name) if n in known else taken for n, taken in enumerate(seats))

    def with_present_names(self, seats: Sequence[SeatConfig]) -> tuple[SeatConfig, ...]:
        """For a save of format 1, which has no ids: a name that nobody has now may be the one that an id came from."""
        ids = [
            f"{fingerprint(_spelling(name)) >> 16:x}" * (kind == PERSON and not self.named(name))
            for kind, name in seats
        ]
        return self.as_now(seats, [Who(person, 0) for person in ids])

    def setting(self, person_id: str, device: Setting, key: str) -> Any:
        """A person's own value of any setting, or else the device's."""
        person = self.get(person_id)
        if person and key in person.help:
            return person.help[key]
        return device(key)

    def to_data(self) -> dict[str, Any]:
        return {"format": FORMAT, "people": [person.to_data() for person in self.everyone]}

    @staticmethod
    def from_data(document: object) -> "Roster":
        version(document, "format", FORMAT)
        everyone = tuple(map(Person.from_data, list_field(document, "people", MAX_PEOPLE)))
        if len({person.id for person in everyone}) < len(everyone):
            raise bad_field("people", [person.id for person in everyone])
        return Roster(everyone)
