"""The messages between the master and a client, and the links that carry them.

A match's `number` counts its moves. A client sends the number that it saw, so the master can refuse a stale move.
"""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple, Protocol

from pageone.engine import Event, Result, TimeLimit, Value, View
from pageone.text import Text

# From a seat


class Join(NamedTuple):
    """Asks for the whole match so far. A client sends it first, and again after it has missed a message."""

    moments: bool
    """True asks for the view at every event, and not only after every move."""
    recap: bool = False
    """True also asks for the views of the last move or the first deal, which came before the client joined."""


class Move(NamedTuple):
    number: int
    move: str


class Stop(NamedTuple):
    """Asks to end the match with the standings of the last finished deal."""

    number: int


# From the master


class Update(NamedTuple):
    """Reports a change of the match. Its views have no history; the client builds that from the events."""

    number: int
    since: int
    """The match's number before this change. A client that has another number has missed an update."""
    events: tuple[Event, ...]
    moments: tuple[View, ...]
    """The view at each of the last events, in order."""
    view: View
    waiting_for: tuple[int, ...]
    limit: TimeLimit | None
    """The time limit on this seat's answer, if it is being asked under one."""
    result: Result | None
    record: str
    """The record as JSON once the match is over. Until then it is empty, because it holds the seed."""


class Welcome(NamedTuple):
    game: str
    players: int
    options: tuple[tuple[str, Value], ...]
    seat: int | None
    """The client's seat, or None if it only watches."""
    update: Update
    """The present state, with every event so far."""


class Waiting(NamedTuple):
    """Says which seats are still to answer. It is repeated, so that a client notices when it has missed an update."""

    number: int
    seats: tuple[int, ...]


class Refused(NamedTuple):
    number: int
    why: Text


Message = Join | Move | Stop | Update | Welcome | Waiting | Refused
NOT_YOUR_TURN = Text("順番を待ってください。", "Wait for your turn.")


class Link(Protocol):
    """One end of a connection between the master and a client."""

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
