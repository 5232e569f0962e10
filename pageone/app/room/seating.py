"""Who sits where in a room, and on which device."""

from collections.abc import Mapping, Sequence
from typing import Any

from pageone.app.config.seats import SeatConfig, Who, animal_of, read_face, read_id, seat_from_data
from pageone.app.people.roster import Roster
from pageone.app.room.messages import Place, Seating
from pageone.formats.json_text import field


def to_data(seating: Seating) -> list[dict[str, Any]]:
    return [{**seat._asdict(), "device": device, **(who._asdict() if who else {})} for seat, device, who in seating]


def from_data(listed: Sequence[Any]) -> Seating:
    """Raises BadRecord."""
    return tuple(
        Place(
            seat_from_data(each),
            field(each, "device", int),
            Who(read_id(each, "person"), read_face(each)) if "face" in each else None,
        )
        for each in listed
    )


def checked(seating: Seating) -> Seating:
    """What another device sends is held to the limits of what is stored. Raises BadRecord."""
    return from_data(to_data(seating))


def identified(seats: Sequence[SeatConfig], roster: Roster, device: int) -> Seating:
    """The people of one device. Someone with no name is nobody in particular."""
    return tuple(
        Place(seat, device, who if who.person else None)
        for seat, who in zip(seats, roster.identify(seats), strict=True)
    )


def who_of(seating: Seating) -> tuple[Who, ...]:
    return tuple(place.who or Who("", animal_of(seats_of(seating), seat)) for seat, place in enumerate(seating))


def seats_of(seating: Seating) -> tuple[SeatConfig, ...]:
    return tuple(place.seat for place in seating)


def played_on(seating: Seating, device: int) -> list[int]:
    return [number for number, place in enumerate(seating) if place.device == device and not place.is_cpu]


def with_people(seating: Seating, people: Mapping[int, Seating], cpu: SeatConfig) -> Seating:
    """Everyone keeps their place. Newcomers take the CPUs' seats before new ones, and a CPU takes a leaver's."""
    unseated = {device: list(its_people) for device, its_people in people.items()}
    places = [
        place if place.is_cpu else left.pop(0) if (left := unseated.get(place.device)) else Place(cpu)
        for place in seating
    ]
    for newcomers in unseated.values():
        for person in newcomers:
            free = next((number for number, place in enumerate(places) if place.is_cpu), len(places))
            places[free : free + 1] = [person]
    return tuple(places)


def with_players(seating: Seating, players: int, cpu: SeatConfig) -> Seating:
    """Only CPUs come and go."""
    places = [*seating, *[Place(cpu)] * (players - len(seating))]
    cpus = [number for number, place in enumerate(places) if place.is_cpu]
    while len(places) > players and cpus:
        del places[cpus.pop()]
    return tuple(places)


def moved_up(seating: Seating, seat: int) -> Seating:
    places = list(seating)
    places[seat - 1], places[seat] = places[seat], places[seat - 1]
    return tuple(places)
