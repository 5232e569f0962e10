"""What a host and a guest say to each other about the room. A match's own messages travel beside these."""

from typing import NamedTuple

from pageone.app.config.seats import PERSON, SeatConfig, Who
from pageone.text import Text

HOST = 0
"""The host's number as a device. Guests are numbered from 1."""
STAMPS = (
    Text("ナイス！", "Nice!"),
    Text("あっ！", "Oops!"),
    Text("やった！", "Yes!"),
    Text("まだかな？", "Ready?"),
)


class Place(NamedTuple):
    """A seat, the device that plays it, and who it is on that device's roster."""

    seat: SeatConfig
    device: int = HOST
    who: Who | None = None

    @property
    def is_cpu(self) -> bool:
        return self.seat.kind != PERSON


Seating = tuple[Place, ...]


class Hello(NamedTuple):
    """From a guest, on arriving and whenever it lacks the latest lobby."""

    token: str
    """A secret of the guest's, by which it gets its seats back."""
    people: Seating
    """A device with none is a table."""


class MatchInRoom(NamedTuple):
    number: int
    game: str
    stamp: int
    rules_name: str
    places: Seating
    hints: bool
    is_over: bool


class Lobby(NamedTuple):
    serial: int
    you: int
    rules: str
    """As the fragment of a link."""
    places: Seating
    hints: bool
    devices: tuple[int, ...]
    lost: tuple[int, ...]
    match: MatchInRoom | None


class Pulse(NamedTuple):
    """Both sides send one every second."""

    serial: int
    """Of the latest lobby that the sender knows."""


class Stamp(NamedTuple):
    seat: int
    stamp: int


class Goodbye(NamedTuple):
    why: str
    """`full`, `removed`, `closed` or `left`."""


RoomMessage = Hello | Lobby | Pulse | Stamp | Goodbye
