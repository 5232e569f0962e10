"""Who plays on a guest's device: what it tells the host, and what it remembers of the host's answer."""

import os
from collections.abc import Sequence
from typing import NamedTuple

from pageone.app.config.names import spelling
from pageone.app.config.seats import PERSON, SeatConfig, ValidSeat
from pageone.app.people import joins
from pageone.app.people.person import Person, is_made_from_a_name
from pageone.app.people.roster import Roster
from pageone.app.room.messages import Claim, Hello
from pageone.app.storage.store import Store
from pageone.formats.codec import NOTHING_UNKNOWN, Format, Unknown, annotate

GUEST = "guest"


@annotate(Format(1))
class GuestIdentity(NamedTuple):
    """What a guest's device stores, so that the host recognises it when it comes back."""

    room: str
    token: str
    people: tuple[ValidSeat, ...]
    unknown: Unknown = NOTHING_UNKNOWN


class Party:
    """The people on this device, before and after it has joined a room."""

    def __init__(self, store: Store) -> None:
        """A device that has never been in a room suggests its only member, or else someone without a name."""
        self._store, roster = store, Roster.load(store)
        usual = roster.people[0].seat if len(roster.people) == 1 else SeatConfig(PERSON)
        self._stored = store.load(GUEST, GuestIdentity) or GuestIdentity("", "", (usual,))
        self.seats = roster.as_now(self._stored.people)
        self._offered: tuple[SeatConfig, ...] = ()
        """The people with whom this device joined."""
        self._serial, self._are_chosen = 0, False
        self._given: set[str] = set()
        """Everyone whom the host has seated on this device."""
        self._added: set[str] = set()
        """The host's members whom this device has taken on since the last deal."""

    def was_in(self, room: str) -> bool:
        return room == self._stored.room

    def enter(self, room: str) -> None:
        """Prepares for joining. Each room gets a secret of its own."""
        self.seats = self._offered = Roster.load(self._store).recognised(self.seats)
        self._are_chosen = False
        token = self._stored.token if self.was_in(room) else os.urandom(16).hex()
        self._keep(self._stored._replace(room=room, token=token, people=self.seats))

    def choose(self, seats: Sequence[SeatConfig]) -> None:
        """Changes who plays, in the lobby."""
        self.seats, self._are_chosen, self._serial = tuple(seats), True, self._serial + 1

    def hello(self) -> Hello:
        roster = Roster.load(self._store)

        def claim(taken: SeatConfig) -> Claim:
            person = roster.get(taken.person)
            others = tuple(each for each in roster.ids_of(taken.person) if each != taken.person)
            return Claim(taken, self._are_chosen, person.help if person else {}, others)

        return Hello(self._stored.token, tuple(map(claim, self.seats)), self._serial)

    def is_answered_by(self, serial: int) -> bool:
        return serial >= self._serial

    def accept(self, seats: Sequence[SeatConfig], members: Sequence[Person]) -> None:
        """Remembers whom the host has seated here, and takes their names, faces and help into this device's roster."""
        roster, ids = Roster.load(self._store), {taken.person for taken in seats}
        for mistake in self._added - ids if self._are_chosen else ():
            roster = roster.without(mistake)
        self._added &= ids
        for member in members:
            if known := roster.entry(member.id):
                may_be_another = is_made_from_a_name(member.id) and member.id not in ids
                is_later = member.edits > known.edits or (member.edits == known.edits and member.id in ids)
                if is_later and not may_be_another:
                    roster = roster.with_entry(
                        member._replace(help={**known.help, **member.help}, unknown=known.unknown)
                    )
            elif member.id in ids:
                roster = self._with_own_member(roster.with_entry(member), member, is_alone=len(ids) == 1)
                self._added.add(member.id)
        self._given |= ids
        roster = roster.keeping_apart([member.id for member in members if member.id in self._given])  # parted again
        roster.keep(self._store)
        if seats:
            self.seats, self._are_chosen = tuple(seats), False
            self._keep(self._stored._replace(people=self.seats))

    def _with_own_member(self, roster: Roster, member: Person, *, is_alone: bool) -> Roster:
        """Someone who joined as this device's Hana, and plays as the host's Hana, has said that the two are one. So
        has a host who seats this device's only player as another member."""
        namesakes = [taken for taken in self._offered if spelling(taken.name) == spelling(member.name)]
        replaced = self.seats if is_alone and len(self.seats) == 1 and not self._are_chosen else ()
        for own in filter(None, (roster.get(taken.person) for taken in (*namesakes, *replaced))):
            if own.id != member.id and not joins.is_decided(roster.notes.joins, [member.id], roster.ids_of(own.id)):
                return roster.joined(own.id, member.id)
        return roster

    def note_dealt(self) -> None:
        self._added.clear()

    def _keep(self, identity: GuestIdentity) -> None:
        if identity != self._store.load(GUEST, GuestIdentity):
            self._store.put(GUEST, identity)
        self._stored = identity
