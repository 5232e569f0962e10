"""The messages between a host and a guest about the room. Those about the match are in `live/messages.py`."""

from types import MappingProxyType
from typing import Annotated, Literal, NamedTuple

from pageone.app.config.seats import PERSON, Id, ValidSeat
from pageone.app.people.person import Help, Person
from pageone.app.tournament.tournament import Tournament
from pageone.formats.codec import AtMost
from pageone.text import Text

HOST = 0
"""The host's device number. Guests are numbered from 1."""
STAND_IN_CPU = -1
"""Is given as the device of a person's seat while a CPU plays it."""
MOST_ON_A_DEVICE = 7
REACTIONS = (Text("ナイス！", "Nice!"), Text("あっ！", "Oops!"), Text("やった！", "Yes!"), Text("まだかな？", "Ready?"))


class RoomSeat(NamedTuple):
    """A seat, and the number of the device that plays it."""

    seat: ValidSeat
    device: int = HOST

    @property
    def is_cpu(self) -> bool:
        return self.seat.kind != PERSON


Seating = tuple[RoomSeat, ...]


class Claim(NamedTuple):
    """One person on a guest's device, as the guest describes them. The host decides who that is."""

    seat: ValidSeat
    """It has no id if a name was only typed."""
    is_chosen: bool = False
    """True if the guest has picked this person from the host's members, or has added them as someone new."""
    help: Help = MappingProxyType({})
    other_ids: tuple[Id, ...] = ()
    """The ids that the guest's device has joined with this one."""


class Hello(NamedTuple):
    """A guest sends this on arriving, on changing who plays, and again whenever it lacks the latest lobby."""

    token: str
    """A random secret by which the host recognises the guest when it comes back."""
    people: Annotated[tuple[Claim, ...], AtMost(MOST_ON_A_DEVICE)]
    """The people who play on the guest's device. A device with nobody only shows the table."""
    serial: int = 0
    """Goes up with each change of the people."""


class MatchInRoom(NamedTuple):
    number: int
    game: str
    serial: int
    rules_name: str
    places: Seating
    hints: bool
    is_over: bool
    dealt_to: tuple[int, ...]
    """For each seat, the device of its person, whoever plays it now."""
    handovers: tuple[tuple[int, int], ...]


class Lobby(NamedTuple):
    serial: int
    you: int
    rules: str
    """The rules of the next match, as the fragment of a link."""
    places: Seating
    hints: bool
    devices: tuple[int, ...]
    lost: tuple[int, ...]
    """The guests' devices that the host cannot hear."""
    match: MatchInRoom | None
    members: tuple[Person, ...] = ()
    answers: int = -1
    """The serial of this guest's latest `Hello` that the host has acted on."""
    results: tuple[str, ...] = ()
    """The ids of the latest finished matches that this guest's people played in a room."""
    must_scan: tuple[int, ...] = ()
    """The lost devices that cannot come back by themselves."""
    was_dealt_to: bool = False
    """True if this guest has had cards of its own in the match, and so cannot take over a lost seat."""
    tournament: Tournament | None = None


class Missed(NamedTuple):
    """A guest asks for the finished matches that it does not have."""

    matches: tuple[str, ...]


class Finished(NamedTuple):
    save: str
    day: str
    seats: tuple[int, ...]
    """The seats of this guest's people."""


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


RoomMessage = Hello | Lobby | Missed | Finished | Heartbeat | Reaction | Goodbye
