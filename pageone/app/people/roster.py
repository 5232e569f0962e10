"""The roster lists the people who play on this device, each with a name, a face and their own help settings."""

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
from pageone.app.settings.options import HELP, Setting, SettingKey, are_known
from pageone.app.storage.store import Store
from pageone.engine import Value, mix, text_hash
from pageone.formats.codec import KEEP_UNKNOWN, NOTHING_UNKNOWN, AtMost, Check, Format, Key, Unknown, annotate
from pageone.text import Text

PEOPLE = "people"
MAX_PEOPLE = 200
"""The limit includes people who have been removed."""


class Person(NamedTuple):
    id: Id
    name: Annotated[Name, Check(str.strip)]
    face: FaceNumber
    help: Annotated[Mapping[str, Value], Check(partial(are_known, HELP)), KEEP_UNKNOWN] = MappingProxyType({})
    """The help settings in which this person differs from the device."""
    removed: bool = False
    """True if the person is no longer offered a seat. Their matches stay in the league."""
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
        """Returns why this person cannot have the name, or None if they can. An empty id means a new person."""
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
        """Returns the person who has or had this name, or else a new person. A new id is made from the name, so the
        same name gets the same id on every device."""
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
        """Returns the roster with everyone who is named in these seats added to it."""
        roster = self
        for taken in seats:
            if taken.kind == PERSON and taken.name.strip():
                roster = roster.with_person(roster.person_for(taken.name))
        return roster

    def identify(self, seats: Sequence[SeatConfig]) -> tuple[Identity, ...]:
        """Returns the identity of each seat. A CPU or a seat without a name gets an empty id and an animal's face."""
        roster = self.with_those_in(seats)
        known = [roster.person_for(name) if kind == PERSON and name.strip() else None for kind, name in seats]
        return tuple(
            Identity(person.id, person.face) if person else Identity("", animal_of(seats, seat))
            for seat, person in enumerate(known)
        )

    def as_now(self, seats: Sequence[SeatConfig], who: Sequence[Identity]) -> tuple[SeatConfig, ...]:
        """Returns the seats of an earlier match, with the present name of anyone who has been renamed since."""
        known = {seat: person for seat, each in enumerate(who) if (person := self.get(each.person))}
        return tuple(taken._replace(name=known[n].name) if n in known else taken for n, taken in enumerate(seats))

    def setting(self, person_id: str, device: Setting, key: SettingKey) -> Any:
        """Returns the person's own value of a setting, or the device's value if they have none."""
        person = self.get(person_id)
        if person and key in person.help:
            return person.help[key]
        return device(key)
