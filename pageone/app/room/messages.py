"""What a host and a guest say to each other about the room. A match's own messages travel beside these."""

from typing import Literal, NamedTuple

from pageone.app.config.seats import PERSON, Identity, ValidSeat
from pageone.text import Text

HOST = 0
"""The host's number as a device. Guests are numbered from 1."""
REACTIONS = (
    Text("ナイス！", "Nice!"),
    Text("あっ！", "Oops!"),
    Text("やった！", "Yes!"),
    Text("まだかな？", "Ready?"),
)


class RoomSeat(NamedTuple):
    """A seat, the device that plays it, and who it is on that device's roster."""

    seat: ValidSeat
    device: int = HOST
    who: Identity | None = None

    @property
    def is_cpu(self) -> bool:
        return self.seat.kind != PERSON


Seating = tuple[RoomSeat, ...]


class Hello(NamedTuple):
    """From a guest, on arriving and whenever it lacks the latest lobby."""

    token: str
    """A secret of the guest's, by which it gets its seats back."""
    people: Seating
    """A device with none is a table."""


class MatchInRoom(NamedTuple):
    number: int
    game: str
    serial: int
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


class Heartbeat(NamedTuple):
    """Both sides send one every second."""

    serial: int
    """Of the latest lobby that the sender knows."""


class Reaction(NamedTuple):
    seat: int
    number: int
    """An index into REACTIONS."""


class Goodbye(NamedTuple):
    why: Literal["full", "removed", "closed", "left"]


RoomMessage = Hello | Lobby | Heartbeat | Reaction | Goodbye
