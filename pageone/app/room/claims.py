"""How the host decides who plays on a guest's device, and which seats of the match go to it."""

from collections.abc import Collection, Mapping

from pageone.app.config.faces import PEOPLES_FACES
from pageone.app.config.names import name_problem, spelling
from pageone.app.config.seats import SeatConfig, faces, is_guest, new_guest
from pageone.app.people.person import Person, is_made_from_a_name
from pageone.app.people.roster import Roster
from pageone.app.room import seating
from pageone.app.room.messages import HOST, Claim, Hello, RoomSeat
from pageone.app.room.state import Guest, RoomState

_NAMELESS = Person("", "", 0)
"""Stands for someone who is seated as a guest, because they gave no name or it is not clear who they are."""


class Arrival:
    """One guest's `Hello`, applied to a copy of the room and of the roster."""

    def __init__(
        self, state: RoomState, roster: Roster, device: int, connected: Collection[int], asleep: Collection[int]
    ) -> None:
        """`connected` are the guests' devices that can be heard, and `asleep` those that may be heard again."""
        self.state, self.roster, self._device = state, roster, device
        self._others = {other for other in connected if other != device}
        self._asleep = asleep
        self._seats: list[SeatConfig] = []

    def apply(self, hello: Hello, *, is_returning: bool) -> None:
        """A device that `is_returning` with its secret first gets back the seats that were dealt to it."""
        device = self._device
        earlier = {**self.state.departed, **self.state.guests}.get(device, Guest("", ())).people
        regained = self._regain_seats() if is_returning else set()
        guests = (place.seat for place in earlier if is_guest(place.seat.person))
        for claim in hello.people:
            person = self._person_for(claim, regained) if claim.seat.name.strip() else _NAMELESS
            if person is _NAMELESS:
                self._seats.append(next(guests, None) or new_guest())
            elif person:
                self.roster = self.roster.with_edited(person._replace(removed=False)) if person.removed else self.roster
                self._seats.append(person.seat)
        own = {taken.person for taken in self._seats}
        remaining = {
            other: guest._replace(people=tuple(place for place in guest.people if place.seat.person not in own))
            for other, guest in self.state.guests.items()
        }
        dealt = self.state.dealt_to if self.state.match and not self.state.match.save.finished else ()
        for other, guest in self.state.guests.items():  # a lost device whose people have all moved here is forgotten
            if (
                guest.people
                and not remaining[other].people
                and other not in (device, *self._others, *self._asleep, *dealt)
            ):
                del remaining[other]
        people = tuple(RoomSeat(taken, device) for taken in self._seats)
        self.state = self.state._replace(guests=remaining).with_guest(device, Guest(hello.token, people))
        self._regain_removed_seats()
        self._take_lost_seats()

    def _person_for(self, claim: Claim, regained: Collection[str]) -> Person | None:
        """Returns None for a member who is playing on another device. The guest then picks again in the lobby."""
        ids = [each for each in (claim.seat.person, *claim.other_ids) if each]
        listed = [person for each in ids if (person := self.roster.get(each))]
        if person := next((it for it in listed if self._is_meant(it, claim, regained)), None):
            if person.id in regained or self._is_free(person, is_chosen=claim.is_chosen):
                return person
            is_the_hosts_namesake = is_made_from_a_name(person.id) and person.id in self._people_on([HOST])
            return self._newcomer(claim) if is_the_hosts_namesake and not claim.is_chosen else None
        if not claim.is_chosen and (person := self._namesake(claim.seat.name)):
            if ids and person.id in self._holding_cards_elsewhere():
                return None  # this device's own namesake is only likely to be them, so the guest must say so
            return person
        return _NAMELESS if listed else self._newcomer(claim)

    def _holding_cards_elsewhere(self) -> set[str]:
        match = self.state.match
        seats = zip(match.save.seats, match.devices, strict=True) if match and not match.save.finished else ()
        return {self._present_id(taken) for taken, device in seats if device not in (HOST, self._device)}

    def _is_meant(self, person: Person, claim: Claim, regained: Collection[str]) -> bool:
        """An id of format 2 under another name may be a different person's, unless this device has already had it."""
        if claim.is_chosen or person.id in (*regained, *self._people_on([self._device])):
            return True
        entries = (
            self.roster.entry(each)
            for each in (claim.seat.person, *claim.other_ids)
            if each in self.roster.ids_of(person.id)
        )
        return any(
            it and (not is_made_from_a_name(it.id) or spelling(it.name) == spelling(claim.seat.name)) for it in entries
        )

    def _namesake(self, name: str) -> Person | None:
        """A typed name stands for the one free member who has it. Between several, this device's own is meant."""
        free = [person for person in self.roster.named(name) if self._is_free(person, is_chosen=False)]
        own = [person for person in free if person.id in self._people_on([self._device])]
        return next(iter(own or free), None) if own or len(free) == 1 else None

    def _is_free(self, person: Person, *, is_chosen: bool) -> bool:
        """The last person on the host's device is taken only by a guest who picks them."""
        if person.id in (*self._people_on(self._others), *(taken.person for taken in self._seats)):
            return False
        left_to_the_host = self._people_on([HOST]) - {taken.person for taken in self._seats}
        return is_chosen or left_to_the_host != {person.id}

    def _people_on(self, devices: Collection[int]) -> set[str]:
        return {place.seat.person for device in devices for place in self.state.people.get(device, ())}

    def _newcomer(self, claim: Claim) -> Person | None:
        wanted = claim.seat
        if name_problem(wanted.name) and not wanted.person:
            return None
        worn = faces([*seating.seats_of(self.state.seating), *self._seats])
        person = self.roster.newcomer(wanted.name, worn)._replace(help=claim.help)
        if wanted.person and not is_guest(wanted.person) and not self.roster.get(wanted.person):
            person = person._replace(id=wanted.person)
        if wanted.face is not None and wanted.face in PEOPLES_FACES and (claim.is_chosen or wanted.face not in worn):
            person = person._replace(face=wanted.face)
        self.roster = self.roster.with_entry(person)
        return person

    def _regain_seats(self) -> set[str]:
        match = self.state.match
        if not match or match.save.finished:
            return set()
        own = [seat for seat, device in enumerate(self.state.dealt_to) if device == self._device]
        self._move(dict.fromkeys(own, self._device))
        return {self._present_id(match.save.seats[seat]) for seat in own}

    def _regain_removed_seats(self) -> None:
        """Someone who was removed from this device and is on it again gets their seat back, unless it is in use."""
        if not (match := self.state.unfinished):
            return
        own = [taken.person for taken in self._seats]
        for seat, device in self.state.removed_from.items():
            is_back = device == self._device and self._present_id(match.save.seats[seat]) in own
            if is_back and match.devices[seat] not in self._others:
                self._move({seat: device})
                dealt_to = self.state.dealt_to
                self.state = self.state._replace(dealt_to=(*dealt_to[:seat], device, *dealt_to[seat + 1 :]))

    def _take_lost_seats(self) -> None:
        """A device that was dealt no cards holds its people's seats while their own device is not connected."""
        match, dealt_to = self.state.match, self.state.dealt_to
        if not match or match.save.finished or self._device in dealt_to:
            return
        for seat, device in enumerate(match.devices):
            is_own = self._present_id(match.save.seats[seat]) in (taken.person for taken in self._seats)
            if is_own and device not in (HOST, *self._others):
                self._move({seat: self._device})
            elif not is_own and device == self._device:
                self._move({seat: dealt_to[seat]})

    def _present_id(self, taken: SeatConfig) -> str:
        return (self.roster.get(taken.person) or Person(taken.person, "", 0)).id

    def _move(self, moves: Mapping[int, int]) -> None:
        if match := self.state.match:
            devices = tuple(moves.get(seat, device) for seat, device in enumerate(match.devices))
            self.state = self.state._replace(match=match._replace(devices=devices))
