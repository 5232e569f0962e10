"""The people who play on this device: a name, a face and their own help."""

import unicodedata
from collections.abc import Mapping, Sequence
from functools import partial
from types import MappingProxyType
from typing import Annotated, Any, NamedTuple

from pageone.app.config.seats import (
    NAME_TOO_LONG,
    PEOPLES_FACES,
    PERSON,
    FaceNumber,
    Id,
    Identity,
    Name,
    SeatConfig,
    animal_of,
    name_is_too_long,
)
from pageone.app.settings.options import HELP, Setting, are_known
from pageone.app.storage.store import Store
from pageone.engine.options import Value
from pageone.engine.rng import mix, text_hash
from pageone.formats.codec import KEEP_UNKNOWN, NOTHING_UNKNOWN, AtMost, Check, Format, Key, Unknown, annotate
from pageone.text import Text

PEOPLE = "people"
MAX_PEOPLE = 200
"""With those who have been removed."""


class Person(NamedTuple):
    id: Id
    name: Annotated[Name, Check(str.strip)]
    face: FaceNumber
    help: Annotated[Mapping[str, Value], Check(partial(are_known, HELP)), KEEP_UNKNOWN] = MappingProxyType({})
    """What differs from the device's settings."""
    removed: bool = False
    """No longer offered a seat. Their matches stay, under this name."""
    unknown: Unknown = NOTHING_UNKNOWN


def id_from_name(name: str) -> int:
    return text_hash(_spelling(name))


def _spelling(name: str) -> str:
    return unicodedata.normalize("NFKC", name).strip().casefold()


@annotate(Format(2), Check(lambda roster: len({person.id for person in roster.everyone}) == len(roster.everyone)))
class Roster(NamedTuple):
    everyone: Annotated[tuple[Person, ...], Key("people"), AtMost(MAX_PEOPLE)] = ()
    unknown: Unknown = NOTHING_UNKNOWN

    @staticmethod
    def load(store: Store) -> "Roster":
        return store.load(PEOPLE, Roster) or Roster()

    def keep(self, store: Store) -> None:
        if self != Roster.load(store):
            store.put(PEOPLE, self)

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
        number = id_from_name(name)
        while self.get(f"{number >> 16:x}"):  # someone who has since been renamed
            number = mix(number)
        worn = [person.face for person in self.people]
        return Person(f"{number >> 16:x}", name.strip(), min(PEOPLES_FACES, key=worn.count))

    def with_person(self, person: Person) -> "Roster":
        if self.get(person.id):
            return self._replace(everyone=tuple(person if other.id == person.id else other for other in self.everyone))
        return self._replace(everyone=(*self.everyone, person)[:MAX_PEOPLE])

    def with_those_in(self, seats: Sequence[SeatConfig]) -> "Roster":
        """A name that is typed at a seat joins the roster."""
        roster = self
        for taken in seats:
            if taken.kind == PERSON and taken.name.strip():
                roster = roster.with_person(roster.person_for(taken.name))
        return roster

    def identify(self, seats: Sequence[SeatConfig]) -> tuple[Identity, ...]:
        """The person and the face of each seat. A CPU, or a seat with no name, is nobody and has an animal's face."""
        roster = self.with_those_in(seats)
        known = [roster.person_for(name) if kind == PERSON and name.strip() else None for kind, name in seats]
        return tuple(
            Identity(person.id, person.face) if person else Identity("", animal_of(seats, seat))
            for seat, person in enumerate(known)
        )

    def as_now(self, seats: Sequence[SeatConfig], who: Sequence[Identity]) -> tuple[SeatConfig, ...]:
        """The seats of an earlier match, with anyone who has since been renamed under their new name."""
        known = {seat: person for seat, each in enumerate(who) if (person := self.get(each.person))}
        return tuple(taken._replace(name=known[n].name) if n in known else taken for n, taken in enumerate(seats))

    def setting(self, person_id: str, device: Setting, key: str) -> Any:
        """A person's own value of any setting, or else the device's."""
        person = self.get(person_id)
        if person and key in person.help:
            return person.help[key]
        return device(key)
