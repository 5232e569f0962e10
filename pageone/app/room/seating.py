"""Who sits where in a room, and on which device."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pageone.app.room.messages import HOST, Places
from pageone.app.setup.seats import PERSON, SeatConfig, seat_from_data, seats_to_data
from pageone.engine import documents


class Place(NamedTuple):
    seat: SeatConfig
    device: int = HOST

    @property
    def is_cpu(self) -> bool:
        return self.seat.kind != PERSON


Seating = tuple[Place, ...]


def seat_to_text(seat: SeatConfig) -> str:
    return documents.write(seats_to_data([seat])[0])


def seat_from_text(text: str) -> SeatConfig:
    """Raises BadRecord."""
    return seat_from_data(documents.parse(text, documents.MAX_LENGTH))


def to_places(seating: Seating) -> Places:
    return tuple((seat_to_text(seat), device) for seat, device in seating)


def from_places(places: Sequence[Sequence[object]]) -> Seating:
    """Raises BadRecord."""
    return tuple(Place(seat_from_text(str(seat)), int(str(device))) for seat, device in places)


def seats_of(seating: Seating) -> tuple[SeatConfig, ...]:
    return tuple(place.seat for place in seating)


def played_on(seating: Seating, device: int) -> list[int]:
    return [number for number, place in enumerate(seating) if place.device == device and not place.is_cpu]


def with_people(seating: Seating, people: Mapping[int, Sequence[SeatConfig]], cpu: SeatConfig) -> Seating:
    """Everyone keeps their place. Newcomers take the CPUs' seats before new ones, and a CPU takes a leaver's."""
    unseated = {device: list(its_people) for device, its_people in people.items()}
    places = [
        place
        if place.is_cpu
        else Place(left.pop(0), place.device)
        if (left := unseated.get(place.device))
        else Place(cpu)
        for place in seating
    ]
    for device, newcomers in unseated.items():
        for person in newcomers:
            free = next((number for number, place in enumerate(places) if place.is_cpu), len(places))
            places[free : free + 1] = [Place(person, device)]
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
