"""Who sits where in a room, and on which device."""

from collections.abc import Callable, Mapping
from typing import Annotated, NamedTuple

from pageone.app.config.faces import older_face
from pageone.app.config.names import Name
from pageone.app.config.seats import Id, SeatConfig, SeatKind
from pageone.app.people.roster import Roster
from pageone.app.room.messages import RoomSeat, Seating
from pageone.formats.codec import OPTIONAL, Convert


class _StoredSeat(NamedTuple):
    kind: SeatKind
    name: Name
    device: int
    person: Annotated[Id | None, OPTIONAL] = None
    face: Annotated[int | None, OPTIONAL] = None


def _load(stored: _StoredSeat) -> RoomSeat:
    kind, name, device, person, face = stored
    return RoomSeat(SeatConfig(kind, name, person or "", face), device)


def _dump(place: RoomSeat) -> _StoredSeat:
    """A member's face is read from the roster again, so an older one can be stored for an older release."""
    kind, name, person, face, _ = place.seat
    return _StoredSeat(kind, name, place.device, person or None, None if face is None else older_face(face))


StoredSeating = tuple[Annotated[RoomSeat, Convert(_StoredSeat, _load, _dump)], ...]


def as_now(seating: Seating, roster: Roster) -> Seating:
    return tuple(map(RoomSeat, roster.as_now(seats_of(seating)), (place.device for place in seating)))


def seats_of(seating: Seating) -> tuple[SeatConfig, ...]:
    return tuple(place.seat for place in seating)


def played_on(seating: Seating, device: int) -> list[int]:
    return [number for number, place in enumerate(seating) if place.device == device and not place.is_cpu]


def with_people(seating: Seating, people: Mapping[int, Seating], cpu: SeatConfig) -> Seating:
    """Seats exactly these people, and fills the gaps with CPUs.

    Someone who is seated keeps the seat, on whichever device. A newcomer takes a seat that their device has given up,
    or else a CPU's, or else a new one.
    """
    unseated = [place for its_people in people.values() for place in its_people]
    places = [place if place.is_cpu else RoomSeat(cpu) for place in seating]
    fits: tuple[Callable[[RoomSeat, RoomSeat], object], ...] = (
        lambda old, new: old.seat.person and old.seat.person == new.seat.person,
        lambda old, new: old.device == new.device,
    )
    for fit in fits:
        for number, old in enumerate(seating):
            if (
                not old.is_cpu
                and places[number].is_cpu
                and (new := next((it for it in unseated if fit(old, it)), None))
            ):
                places[number] = new
                unseated.remove(new)
    for person in unseated:
        free = next((number for number, place in enumerate(places) if place.is_cpu), len(places))
        places[free : free + 1] = [person]
    return tuple(places)


def with_players(seating: Seating, players: int, cpu: SeatConfig) -> Seating:
    """Changes the number of seats by adding or removing CPUs. People are never removed."""
    places = [*seating, *[RoomSeat(cpu)] * (players - len(seating))]
    cpus = [number for number, place in enumerate(places) if place.is_cpu]
    while len(places) > players and cpus:
        del places[cpus.pop()]
    return tuple(places)


def moved_up(seating: Seating, seat: int) -> Seating:
    places = list(seating)
    places[seat - 1], places[seat] = places[seat], places[seat - 1]
    return tuple(places)
