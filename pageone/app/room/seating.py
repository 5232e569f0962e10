"""Who sits where in a room, and on which device."""

from collections.abc import Mapping, Sequence
from typing import Annotated, NamedTuple

from pageone.app.config.seats import FaceNumber, Id, Identity, Name, SeatConfig, SeatKind, animal_of
from pageone.app.people.roster import Roster
from pageone.app.room.messages import RoomSeat, Seating
from pageone.formats.codec import OPTIONAL, Convert


class _StoredSeat(NamedTuple):
    kind: SeatKind
    name: Name
    device: int
    person: Annotated[Id | None, OPTIONAL] = None
    face: Annotated[FaceNumber | None, OPTIONAL] = None


def _load(stored: _StoredSeat) -> RoomSeat:
    kind, name, device, person, face = stored
    return RoomSeat(SeatConfig(kind, name), device, None if person is None or face is None else Identity(person, face))


def _dump(place: RoomSeat) -> _StoredSeat:
    return _StoredSeat(*place.seat, place.device, *(place.who or ()))


StoredSeating = tuple[Annotated[RoomSeat, Convert(_StoredSeat, _load, _dump)], ...]


def identified(seats: Sequence[SeatConfig], roster: Roster, device: int) -> Seating:
    """Returns the room seats of one device's people. Someone without a name gets no identity."""
    return tuple(
        RoomSeat(seat, device, who if who.person else None)
        for seat, who in zip(seats, roster.identify(seats), strict=True)
    )


def who_of(seating: Seating) -> tuple[Identity, ...]:
    return tuple(place.who or Identity("", animal_of(seats_of(seating), seat)) for seat, place in enumerate(seating))


def seats_of(seating: Seating) -> tuple[SeatConfig, ...]:
    return tuple(place.seat for place in seating)


def played_on(seating: Seating, device: int) -> list[int]:
    return [number for number, place in enumerate(seating) if place.device == device and not place.is_cpu]


def with_people(seating: Seating, people: Mapping[int, Seating], cpu: SeatConfig) -> Seating:
    """Seats exactly these people. Those already seated stay, newcomers take CPUs' seats first, and CPUs fill gaps."""
    unseated = {device: list(its_people) for device, its_people in people.items()}
    places = [
        place if place.is_cpu else left.pop(0) if (left := unseated.get(place.device)) else RoomSeat(cpu)
        for place in seating
    ]
    for newcomers in unseated.values():
        for person in newcomers:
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
