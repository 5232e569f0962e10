"""A room on a device that has been invited to it."""

import os
from typing import Any, NamedTuple

from pageone.app.config.seats import NAME_TOO_LONG, SeatConfig, name_is_too_long, seat_from_data, seats_to_data
from pageone.app.context import Context
from pageone.app.people.roster import Roster
from pageone.app.room import codes, seating
from pageone.app.room.messages import Goodbye, Hello, Lobby, RoomMessage, Stamp
from pageone.app.room.network import Network, Scanner
from pageone.app.room.participant import Presence
from pageone.app.room.peer import Peer
from pageone.app.shell.router import GUESTS_LOBBY
from pageone.app.storage.store import GUEST
from pageone.formats.json_text import field, version
from pageone.live.clock import Timer
from pageone.text import Text

FORMAT = 1
_RETRY = 500
_PARTING = 500

LOST = Text(
    "部屋とのつながりが切れました。席は、とってあります。部屋を開いた人の画面のコードを、もう一度読んでください。",
    "The connection to the room was lost. Your seat is kept: scan the code on the host's screen again.",
)
_GOODBYES = {
    "full": Text("部屋がいっぱいです。席をあけてもらうか、見るだけで入ってください。", "The room is full. Ask the host for a seat, or join as a table."),
    "removed": Text("部屋から出ました。", "You are no longer in the room."),
    "closed": Text("部屋が閉じられました。", "The host has closed the room."),
}  # fmt: skip


class Papers(NamedTuple):
    """What a guest keeps, in order to be known again."""

    room: str
    token: str
    people: tuple[SeatConfig, ...]

    def to_data(self) -> dict[str, Any]:
        return {"format": FORMAT, "room": self.room, "token": self.token, "people": seats_to_data(self.people)}

    @staticmethod
    def from_data(document: object) -> "Papers":
        version(document, "format", FORMAT)
        people = tuple(map(seat_from_data, field(document, "people", list)))
        return Papers(field(document, "room", str), field(document, "token", str), people)


class GuestRoom:
    is_host = False

    def __init__(self, context: Context, network: Network, newcomer: SeatConfig) -> None:
        """`newcomer` is who is offered, if this device has never been in a room."""
        self._context, self._network = context, network
        self._papers = context.store.load(GUEST, Papers.from_data) or Papers("", "", (newcomer,))
        self._peer: Peer | None = None
        self._retry = Timer(context.clock)
        self.people = self._papers.people
        self.invitation: codes.Code | None = None
        self.reply = ""
        self.ticks_waited = 0
        self.lobby: Lobby | None = None
        self.problem: Text | None = None
        self.scanner = Scanner(network, self.read_invitation, lambda allowed: None)
        self.presence = Presence(context, network, GUESTS_LOBBY, self._tick)

    @property
    def is_joining(self) -> bool:
        return bool(self.invitation and (self._peer or self._retry.running))

    @property
    def is_lost(self) -> bool:
        return not self._peer or self._peer.is_lost

    # What the guest does

    def read_invitation(self, text: str) -> None:
        """Someone who was in this room before is asked nothing."""
        try:
            invitation = codes.read(text, codes.INVITATION, self._network.release)
        except codes.BadCode as error:
            self.problem = error.text
            return
        was_cut_off = self.problem == LOST
        self.hang_up(None)
        self.invitation = invitation
        self.scanner.done()
        if was_cut_off and invitation.room.hex() == self._papers.room:
            self.join()

    def seat(self, people: tuple[SeatConfig, ...]) -> None:
        self.people, self.problem = people, None

    def join(self) -> None:
        if not self.invitation:
            return
        if any(name_is_too_long(person.name) for person in self.people):
            self.problem = NAME_TOO_LONG
            return
        room = self.invitation.room.hex()
        self._papers = Papers(
            room, self._papers.token if room == self._papers.room else os.urandom(16).hex(), self.people
        )
        Roster.load(self._context.store).with_those_in(self.people).keep(self._context.store)
        self._context.store.put(GUEST, self._papers.to_data())
        self._peer = Peer(self._network, self._context.clock, self, self.invitation.description())

    def send_stamp(self, stamp: Stamp) -> None:
        if self._peer:
            self._peer.send(stamp)

    def hang_up(self, why: Text | None) -> None:
        if self._peer:
            self._peer.close()
        self._retry.cancel()
        self.presence.stand_up()
        self._peer = self.invitation = self.lobby = None
        self.reply, self.ticks_waited, self.problem = "", 0, why

    def leave(self) -> None:
        if peer := self._peer:
            peer.send(Goodbye("left"))
            self._context.clock.later(_PARTING, peer.close)
            self._peer = None
        self._context.room.close()

    def close(self) -> None:
        self.hang_up(None)
        self.scanner.set_looking(False)
        self.presence.close()

    def update(self) -> None:
        self.presence.update()

    def _tick(self) -> None:
        self.ticks_waited += bool(self.reply)
        if peer := self._peer:
            peer.tick(self.lobby.serial if self.lobby else -1)
            if not self.lobby or peer.serial > self.lobby.serial:
                self.opened(peer)

    # From the host

    def described(self, peer: Peer) -> None:
        if peer is self._peer and (invitation := self.invitation):
            self.reply = codes.Code.of(peer.description, self._network.release, *invitation[1:3]).reply()

    def opened(self, peer: Peer) -> None:
        peer.send(
            Hello(self._papers.token, seating.identified(self._papers.people, Roster.load(self._context.store), 0))
        )

    def heard(self, peer: Peer, message: RoomMessage) -> None:
        if peer is not self._peer:
            return
        if isinstance(message, Lobby) and (not self.lobby or message.serial > self.lobby.serial):
            self.lobby, self.invitation, self.reply = message, None, ""
            if (match := message.match) and not self.presence.is_seated_at(match, message.you):
                peer.drop_links()
                self.presence.sit_down(match, message.you, lambda seat: peer.link(match.number, match.game, seat))
        elif isinstance(message, Stamp):
            self.presence.show_stamp(message)
        elif isinstance(message, Goodbye):
            self.hang_up(_GOODBYES.get(message.why, _GOODBYES["removed"]))

    def closed(self, peer: Peer) -> None:
        if peer is not self._peer:
            return
        if self.lobby:
            self.hang_up(LOST)
        else:  # browsers give up on a reply that waits, so a fresh one is made
            self._peer, self.reply = None, ""
            self._retry.start(_RETRY, self.join)
