"""A link joins the master to one client. A seat on another device differs only in its link."""

from collections import deque
from collections.abc import Callable
from typing import Protocol

from pageone.live.messages import Message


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
