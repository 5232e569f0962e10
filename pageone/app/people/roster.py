"""The roster lists the members of this device, and says who sits in a seat."""

from collections.abc import Collection, Mapping, Sequence
from types import MappingProxyType
from typing import Annotated, Any, NamedTuple

from pageone.app.config.faces import free_face, older_face
from pageone.app.config.names import name_problem, spelling, told_apart
from pageone.app.config.seats import PERSON, Id, SeatConfig, cpu_like, faces, is_guest, new_guest, new_id, people
from pageone.app.people import joins
from pageone.app.people.joins import Joins
from pageone.app.people.person import Help, Person, is_made_from_a_name, second_id
from pageone.app.settings.options import HELP_OF_FORMAT_2, Setting, SettingKey
from pageone.app.storage.store import Store
from pageone.formats.codec import KEEP_UNKNOWN, NOTHING_UNKNOWN, OPTIONAL, AtMost, Check, Format, Key, Unknown, annotate
from pageone.text import Text, quoted

PEOPLE, PEOPLE_NOTES = "people", "people-notes"
MAX_PEOPLE = 200
"""The limit includes people who have been removed or joined."""
TOO_MANY_PEOPLE = Text("メンバーは{n}人までです。", "The roster holds at most {n} people.").fill(n=MAX_PEOPLE)


@annotate(Format(2), Check(lambda listed: len({person.id for person in listed.people}) == len(listed.people)))
class PeopleList(NamedTuple):
    people: Annotated[tuple[Person, ...], AtMost(MAX_PEOPLE), KEEP_UNKNOWN] = ()
    unknown: Unknown = NOTHING_UNKNOWN


@annotate(Format(3))
class PeopleNotes(NamedTuple):
    """What a release of format 2 would reject or drop if it were stored in the list itself."""

    edits: Mapping[Id, int] = MappingProxyType({})
    newer_faces: Annotated[Mapping[Id, int], Key("faces")] = MappingProxyType({})
    newer_help: Annotated[Mapping[Id, Help], Key("help"), OPTIONAL, KEEP_UNKNOWN] = MappingProxyType({})
    joins: Annotated[Joins, KEEP_UNKNOWN] = ()
    unknown: Unknown = NOTHING_UNKNOWN


class Roster(NamedTuple):
    listed: PeopleList = PeopleList()
    notes: PeopleNotes = PeopleNotes()

    @staticmethod
    def load(store: Store) -> "Roster":
        return Roster(
            store.load(PEOPLE, PeopleList) or PeopleList(), store.load(PEOPLE_NOTES, PeopleNotes) or PeopleNotes()
        )

    def keep(self, store: Store) -> None:
        for key, document, stored in zip((PEOPLE, PEOPLE_NOTES), self, Roster.load(store), strict=True):
            if document != stored:
                store.put(key, document)

    # Who there is

    @property
    def everyone(self) -> list[Person]:
        """Every id's own entry, including those that have been removed or joined into another."""
        return [self._with_notes(person) for person in self.listed.people]

    @property
    def distinct(self) -> list[Person]:
        """Each person once, including those who have been removed."""
        found = ((listed.id, self.get(listed.id)) for listed in self.listed.people)
        return [person for listed, person in found if person and person.id == listed]

    @property
    def people(self) -> list[Person]:
        """The members who are offered a seat."""
        return [person for person in self.distinct if not person.removed]

    def entry(self, person_id: str) -> Person | None:
        """Returns this id's own entry, whoever it has been joined with."""
        return next((self._with_notes(person) for person in self.listed.people if person.id == person_id), None)

    def _with_notes(self, person: Person) -> Person:
        face = self.notes.newer_faces.get(person.id, person.face)
        is_current = older_face(face) == person.face  # an older release may have changed the face since
        return person._replace(
            face=face if is_current else person.face,
            help={**self.notes.newer_help.get(person.id, {}), **person.help},
            edits=self.notes.edits.get(person.id, 0),
        )

    def ids_of(self, person_id: str) -> list[str]:
        return joins.ids_of(self.notes.joins, person_id, self.notes.edits)

    def get(self, person_id: str) -> Person | None:
        """Returns the person who has this id. Someone who was joined has the help settings of all their ids."""
        entries = [entry for each in self.ids_of(person_id) if (entry := self.entry(each))]
        own_help = {key: value for entry in reversed(entries) for key, value in entry.help.items()}
        return entries[0]._replace(help=own_help) if entries else None

    def named(self, name: str) -> list[Person]:
        """Returns everyone of this name, with those who have been removed last."""
        wanted = spelling(name)
        return sorted((each for each in self.distinct if spelling(each.name) == wanted), key=lambda each: each.removed)

    def setting(self, person_id: str, device: Setting, key: SettingKey) -> Any:
        """Returns the person's own value of a setting, or the device's value if they have none."""
        person = self.get(person_id)
        own = person.help.get(key) if person else None
        return device(key) if own is None else own

    def objection(self, name: str, person: Person | None = None) -> Text | None:
        """Returns why this person cannot have the name, or None if they can. Without a person, it is a new one."""
        if person and name.strip() == person.name:
            return None
        if problem := name_problem(name):
            return problem
        others = [other for other in self.named(name) if not person or other.id != person.id]
        if others and (person or not others[0].removed):
            return Text("同じ名前の人がもういます。", "Someone already has that name.")
        return TOO_MANY_PEOPLE if not others and not person and len(self.listed.people) >= MAX_PEOPLE else None

    # Changes

    def next_face(self, beside: Sequence[int] = ()) -> int:
        """Returns a face that differs from the members' faces, and above all from those `beside` the newcomer."""
        return free_face([person.face for person in self.people], beside)

    def newcomer(self, name: str, beside: Sequence[int] = ()) -> Person:
        return Person(new_id(), name.strip(), self.next_face(beside))

    def with_entry(self, person: Person) -> "Roster":
        """Stores a person as they are. A newcomer is left out if the roster is full."""
        by_id = {other.id: other for other in self.listed.people}
        if person.id not in by_id and len(by_id) >= MAX_PEOPLE:
            return self
        is_as_listed = person.id in by_id and by_id[person.id].face == person.face
        older = {key: value for key, value in person.help.items() if key in HELP_OF_FORMAT_2 and value is not None}
        by_id[person.id] = listed = person._replace(
            face=person.face if is_as_listed else older_face(person.face), help=older, edits=0
        )
        helps = {**self.notes.newer_help, person.id: {key: it for key, it in person.help.items() if key not in older}}
        edits = {**self.notes.edits, person.id: person.edits}
        newer = {**self.notes.newer_faces, person.id: person.face if person.face != listed.face else 0}
        notes = self.notes._replace(
            edits=_without_empty(edits), newer_faces=_without_empty(newer), newer_help=_without_empty(helps)
        )
        return Roster(self.listed._replace(people=tuple(by_id.values())), notes)

    def with_edited(self, person: Person) -> "Roster":
        known = self.entry(person.id)
        if known and known == person._replace(edits=known.edits):
            return self
        return self.with_entry(person._replace(edits=known.edits + 1 if known else 0))

    def without(self, person_id: str) -> "Roster":
        """Forgets a person who has just been added by mistake."""
        others = tuple(person for person in self.listed.people if person.id != person_id)
        unjoined = tuple(join for join in self.notes.joins if person_id not in join[:2])
        return self._replace(listed=self.listed._replace(people=others)).with_joins(unjoined)

    def with_joins(self, decisions: Joins) -> "Roster":
        return self._replace(notes=self.notes._replace(joins=decisions))

    def joined(self, person_id: str, into: str, *, are_one: bool = True) -> "Roster":
        return self.with_joins(joins.decided(self.notes.joins, person_id, into, are_one=are_one))

    def parted(self, person_id: str) -> "Roster":
        return self.with_joins(joins.parted(self.notes.joins, person_id))

    def keeping_apart(self, at_one_table: Sequence[str]) -> "Roster":
        return self.with_joins(joins.kept_apart(self.notes.joins, at_one_table))

    # Seats

    def as_shown(self, seats: Sequence[SeatConfig]) -> tuple[SeatConfig, ...]:
        """Returns the seats of a dealt match with the id, name and face under which everyone is shown now."""
        roster = self.keeping_apart([taken.person for taken in seats])
        return tuple(person.seat if (person := roster.get(taken.person)) else taken for taken in seats)

    def as_now(self, seats: Sequence[SeatConfig]) -> tuple[SeatConfig, ...]:
        """Works like `as_shown`, but leaves the ids as they were dealt, so that the match stays the same match."""
        return tuple(now._replace(person=taken.person) for taken, now in zip(seats, self.as_shown(seats), strict=True))

    def told_from_members(self, seats: Sequence[SeatConfig], others: Collection[int]) -> tuple[SeatConfig, ...]:
        """Gives a second id to anyone in the `others` seats, on another device, who has the same id of format 2 as
        one of the people who play here."""
        own = {each for seat, taken in enumerate(seats) if seat not in others for each in self.ids_of(taken.person)}
        return tuple(
            taken._replace(person=second_id(taken.person, taken.name))
            if seat in others and taken.person in own and is_made_from_a_name(taken.person)
            else taken
            for seat, taken in enumerate(seats)
        )

    def for_a_new_match(self, seats: Sequence[SeatConfig]) -> tuple[SeatConfig, ...]:
        """Brings a set-up's seats up to date. It frees the seat of anyone who has been removed or is seated twice."""
        result: list[SeatConfig] = []
        for taken in seats:
            if person := self.get(taken.person):
                if person.removed or person.id in (other.person for other in result):
                    result.append(SeatConfig(PERSON) if len(people(seats)) <= 2 else cpu_like(seats))
                    continue
                taken = person.seat._replace(unknown=taken.unknown)
            result.append(taken)
        return tuple(result) if people(result) or not people(seats) else (SeatConfig(PERSON), *result[1:])

    def recognised(self, seats: Sequence[SeatConfig]) -> tuple[SeatConfig, ...]:
        """Gives each typed name to a member of that name who is not seated yet, if there is one."""
        result = list(seats)
        for seat, taken in enumerate(seats):
            if _is_typed(taken) and (person := self._unseated(taken.name, [other.person for other in result])):
                result[seat] = person.seat
        return tuple(result)

    def _unseated(self, name: str, seated: Collection[str]) -> Person | None:
        return next((person for person in self.named(name) if person.id not in seated), None)

    def enrolling(self, seats: Sequence[SeatConfig]) -> "tuple[Roster, tuple[SeatConfig, ...]]":
        """Gives every person an id for a deal. A new name joins the roster. In company, no name means a guest."""
        roster, result = self, list(self.recognised(self.for_a_new_match(seats)))
        for seat in people(result):
            taken = result[seat]
            person = roster.newcomer(taken.name, faces(result)) if _is_typed(taken) else roster.get(taken.person)
            if person and (person.removed or not roster.entry(person.id)):
                roster, result[seat] = roster.with_edited(person._replace(removed=False)), person.seat
            elif not taken.name.strip() and not is_guest(taken.person) and len(people(result)) > 1:
                result[seat] = new_guest()
        return roster, tuple(result)


def _is_typed(taken: SeatConfig) -> bool:
    return taken.kind == PERSON and not taken.person and bool(taken.name.strip())


def _without_empty(by_id: Mapping[str, Any]) -> dict[str, Any]:
    return {person: value for person, value in by_id.items() if value}


def enrol(store: Store, seats: Sequence[SeatConfig]) -> tuple[SeatConfig, ...]:
    """Works like `Roster.enrolling`, and stores the new members."""
    roster, enrolled = Roster.load(store).enrolling(seats)
    roster.keep(store)
    return enrolled


def names_of(members: Sequence[Person]) -> list[Text]:
    return told_apart([quoted(person.name) for person in members], [person.id for person in members])
