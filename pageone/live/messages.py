"""All that passes between the master and a seat.

A match's `number` counts its changes. A seat sends the number that it saw, so that the master can refuse what is stale.
"""

from typing import NamedTuple

from pageone.engine.events import Event
from pageone.engine.game import View
from pageone.engine.options import Value
from pageone.engine.seats import Result
from pageone.engine.text import Text

# From a seat


class Join(NamedTuple):
    """Also joins again, after messages were lost."""

    moments: bool
    """Wants the view at every event, and not only after every move."""
    recap: bool = False
    """Wants the moments of the last move, or of the first deal, although they came before joining."""


class Move(NamedTuple):
    number: int
    move: str


class Stop(NamedTuple):
    """End the match with the standings of the last finished deal."""

    number: int


# From the master


class Update(NamedTuple):
    """Views travel without their history, which the client puts together from the events."""

    number: int
    since: int
    """The number of the update before."""
    events: tuple[Event, ...]
    moments: tuple[View, ...]
    """The view at each of the last events."""
    view: View
    waiting_for: tuple[int, ...]
    result: Result | None
    record: str
    """As JSON, once the match is over. Until then it is empty, for it holds the seed."""


class Welcome(NamedTuple):
    game: str
    players: int
    options: tuple[tuple[str, Value], ...]
    seat: int | None
    """None for someone who only watches."""
    update: Update
    """With every event so far."""


class Waiting(NamedTuple):
    """Whose moves are still to come. Sent again from time to time, it lets a client notice what it has missed."""

    number: int
    seats: tuple[int, ...]


class Refused(NamedTuple):
    number: int
    why: Text


Message = Join | Move | Stop | Update | Welcome | Waiting | Refused
NOT_YOUR_TURN = Text("順番を待ってね。", "Wait for your turn.")
