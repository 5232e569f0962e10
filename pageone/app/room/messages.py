"""The messages between a host and a guest about the room. Those about the match are in `live/messages.py`."""

from typing import Literal, NamedTuple

from pageone.app.config.seats import PERSON, Identity, ValidSeat
from pageone.text import Text

HOST = 0
"""The host's device number. Guests are numbered from 1."""
REACTIONS = (Text("ナイス！", "Nice!"), Text("あっ！", "Oops!"), Text("やった！", "Yes!"), Text("まだかな？", "Ready?"))


class RoomSeat(NamedTuple):
    """A seat, the number of the device that plays it, and the person's identity in that device's roster."""

    seat: ValidSeat
    device: int = HOST
    who: Identity | None = None

    @property
    def is_cpu(self) -> bool:
        return self.seat.kind != PERSON


Seating = tuple[RoomSeat, ...]


class Hello(NamedTuple):
    """A guest sends this on arriving, and again whenever it lacks the latest lobby."""

    token: str
    """A random secret by which the host recognises the guest when it comes back."""
    people: Seating
    """The people who play on the guest's device. A device with nobody only shows the table."""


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
    """The rules of the next match, as the fragment of a link."""
    places: Seating
    hints: bool
    devices: tuple[int, ...]
    lost: tuple[int, ...]
    match: MatchInRoom | None


class Heartbeat(NamedTuple):
    """Both sides send this every second, to show that they are still there."""

    serial: int
    """The serial of the latest lobby that the sender knows."""


class Reaction(NamedTuple):
    seat: int
    number: int
    """An index into REACTIONS."""


class Goodbye(NamedTuple):
    why: Literal["full", "removed", "closed", "left"]


RoomMessage = Hello | Lobby | Heartbeat | Reaction | Goodbye
