"""The connection to one other device. Incoming text is untrusted, and is dropped if it is too long or too frequent."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, Protocol

from pageone.app.room.messages import Goodbye, Heartbeat, RoomMessage
from pageone.app.room.network import Network
from pageone.live import wire
from pageone.live.clock import Clock
from pageone.live.messages import Join, Message

TICK = 1000
SILENT_TICKS = 4
"""A device that has been silent for this many ticks counts as lost, until it is heard again."""
RETRY_TICKS = 12 * 60
"""A lost device is called for this many ticks. After that it is only listened for, and the screens ask for a scan."""
_TICKS_BETWEEN_CALLS = 10
"""The channel keeps every message until it is delivered, so a lost device is sent only an occasional heartbeat."""
_PARTING = 500
"""Milliseconds to wait after a goodbye, so that it arrives before the channel closes."""
_PIECE = 16_000
_MORE, _LAST = "+", "."


class Limits(NamedTuple):
    length: int
    """The most characters in one message."""
    a_tick: int
    """The most channel messages in one tick. A long message is sent as several of these."""


FROM_A_GUEST = Limits(8_000, 30)
FROM_THE_HOST = Limits(2_000_000, 1_000)


class PeerListener(Protocol):
    def described(self, peer: "Peer") -> None: ...
    def opened(self, peer: "Peer") -> None: ...
    def heard(self, peer: "Peer", message: RoomMessage) -> None: ...
    def returned(self, peer: "Peer") -> None:
        """Is called when a lost device is heard again."""

    def closed(self, peer: "Peer") -> None: ...


class SeatLink:
    """The link of one seat in one match. The links of a device's seats share one channel."""

    def __init__(self, send: Callable[[str], None], address: str, game: str) -> None:
        self._send, self._address, self.game = send, address, game
        self.receive: Callable[[Message], None] = lambda message: None
        self.joined_this_tick = False

    def send(self, message: Message) -> None:
        self._send(f"{self._address} {wire.encode(message)}")

    def listen(self, receive: Callable[[Message], None]) -> None:
        self.receive = receive


class Peer:
    def __init__(self, network: Network, clock: Clock, listener: PeerListener, offer: str | None = None) -> None:
        """A guest passes the host's `offer`. The host passes none."""
        self._clock, self.listener = clock, listener
        self._limits = FROM_THE_HOST if offer else FROM_A_GUEST
        self._links: dict[str, SeatLink] = {}
        self._pieces = ""
        self._heard_this_tick = self._silent_ticks = 0
        self.description = ""
        self.is_open = self._is_parting = False
        self.serial = -1
        """The lobby serial in the other device's latest heartbeat."""
        self._channel = network.open_channel(self, offer)

    @property
    def is_lost(self) -> bool:
        return not self.is_open or self._silent_ticks >= SILENT_TICKS

    @property
    def needs_a_scan(self) -> bool:
        return not self.is_open or self._silent_ticks >= RETRY_TICKS

    def accept(self, answer: str) -> None:
        self._channel.accept(answer)

    def send(self, message: RoomMessage) -> None:
        self._send(wire.encode(message))

    def link(self, match: int, game: str, seat: int | None) -> SeatLink:
        address = f"{match}/{seat}"
        link = self._links[address] = SeatLink(self._send, address, game)
        return link

    def drop_links(self) -> list[SeatLink]:
        links, self._links = list(self._links.values()), {}
        return links

    def tick(self, serial: int) -> None:
        self._heard_this_tick = 0
        self._silent_ticks += self.is_open
        for link in self._links.values():
            link.joined_this_tick = False
        if self.needs_a_scan:
            return
        self._channel.retry()
        if not self.is_lost or self._silent_ticks % _TICKS_BETWEEN_CALLS == 0:
            self._transmit(wire.encode(Heartbeat(serial)))

    def part(self, goodbye: Goodbye) -> None:
        """Says goodbye and closes. A lost device is called as usual first, so that it gets the goodbye on waking."""
        self._transmit(wire.encode(goodbye))
        self._is_parting = True
        self._call_until_heard(goodbye) if self.is_lost else self._clock.quietly(_PARTING, self.close)

    def _call_until_heard(self, goodbye: Goodbye) -> None:
        """Repeats the goodbye after a pause, because the first may arrive among more messages than a tick allows."""
        if self.needs_a_scan:
            self.close()
        elif self.is_lost:
            self.tick(-1)
            self._clock.quietly(TICK, partial(self._call_until_heard, goodbye))
        else:
            self._clock.quietly(2 * TICK, partial(self.part, goodbye))

    def close(self) -> None:
        self.is_open = False
        self._channel.close()

    def _send(self, text: str) -> None:
        """A lost device is sent nothing, because it asks for whatever it lacks when it returns."""
        if not self.is_lost:
            self._transmit(text)

    def _transmit(self, text: str) -> None:
        for start in range(0, len(text), _PIECE) if self.is_open else ():
            self._channel.send((_MORE if start + _PIECE < len(text) else _LAST) + text[start : start + _PIECE])

    # From the channel

    def described(self, description: str) -> None:
        self.description = description
        self._clock.run(partial(self.listener.described, self))

    def opened(self) -> None:
        self.is_open = True
        self._clock.run(partial(self.listener.opened, self))

    def closed(self) -> None:
        self.close()
        self._clock.run(partial(self.listener.closed, self))

    def received(self, text: object) -> None:
        self._heard_this_tick += 1
        pieces, self._pieces = self._pieces, ""
        if not isinstance(text, str) or self._heard_this_tick > self._limits.a_tick:
            return
        if len(pieces) + len(text) > self._limits.length:
            return
        was_lost, self._silent_ticks = self.is_open and self.is_lost, 0
        if self._is_parting:
            return
        if was_lost:
            self._clock.run(partial(self.listener.returned, self))
        if text.startswith(_MORE):
            self._pieces = pieces + text[1:]
            return
        try:
            self._dispatch(pieces + text[1:])
        except wire.BadMessage:
            return

    def _dispatch(self, text: str) -> None:
        address, _, body = text.partition(" ")
        if link := self._links.get(address):
            message = wire.decode(body, link.game)
            if isinstance(message, Join):  # the answer is a whole history, so a guest may ask only once a tick
                if link.joined_this_tick:
                    return
                link.joined_this_tick = True
            self._clock.run(partial(link.receive, message))
        elif isinstance(said := wire.decode_one_of(RoomMessage, text), Heartbeat):
            self.serial = said.serial
        else:
            self._clock.run(partial(self.listener.heard, self, said))
