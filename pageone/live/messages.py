"""All that passes between the master and a seat.

A match's `number` counts its changes. A seat sends the number that it saw, so that the master can refuse what is stale.
"""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple, Protocol

from pageone.engine.events import Event
from pageone.engine.options import Value
from pageone.engine.rules import Result, TimeLimit, View
from pageone.text import Text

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
    limit: TimeLimit | None
    """The time limit on this seat's answer, if it is being asked under one."""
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


class Link(Protocol):
    """One end."""

    def send(self, message: Message) -> None: ...
    def listen(self, receive: Callable[[Message], None]) -> None: ...


class LocalLinks:
    """Links inside one page. They deliver at once and in order, but never while another message is being handled."""

    def __init__(self) -> None:
        self._queue: deque[tuple[_End, Message]] = deque()

    def pair(self) -> tuple[Link, Link]:
        one, other = _End(self), _End(self)
        one.other, other.other = other, one
        return one, other

    def deliver(self, end: "_End", message: Message) -> None:
        self._queue.append((end, message))
        if len(self._queue) > 1:
            return
        while self._queue:
            end, message = self._queue[0]
            end.receive(message)
            self._queue.popleft()


class _End:
    other: "_End"
    receive: Callable[[Message], None]

    def __init__(self, links: LocalLinks) -> None:
        self._links = links

    def send(self, message: Message) -> None:
        self._links.deliver(self.other, message)

    def listen(self, receive: Callable[[Message], None]) -> None:
        self.receive = receive
