"""A room as a guest's device runs it: joining, and following what the host says."""

import os
from typing import NamedTuple

from pageone.app.config.seats import NAME_TOO_LONG, SeatConfig, ValidSeat, name_is_too_long
from pageone.app.people.roster import Roster
from pageone.app.room import codes, seating
from pageone.app.room.messages import Goodbye, Hello, Lobby, Reaction, RoomMessage
from pageone.app.room.network import Scanner
from pageone.app.room.participant import Participant, RoomServices
from pageone.app.room.peer import Peer
from pageone.app.shell.routes import GUESTS_LOBBY
from pageone.formats.codec import Format, annotate
from pageone.live.clock import Timer
from pageone.text import Text

GUEST = "guest"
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


@annotate(Format(1))
class GuestIdentity(NamedTuple):
    """What a guest's device stores, so that the host recognises it when it comes back."""

    room: str
    token: str
    people: tuple[ValidSeat, ...]


class GuestRoom:
    def __init__(self, services: RoomServices, newcomer: SeatConfig) -> None:
        """`newcomer` is the person to suggest if this device has never been in a room."""
        self._services, self._network = services, services.network
        self._identity = services.store.load(GUEST, GuestIdentity) or GuestIdentity("", "", (newcomer,))
        self._peer: Peer | None = None
        self._retry = Timer(services.clock)
        self.people = self._identity.people
        self.invitation: codes.Code | None = None
        self.reply = ""
        self.ticks_waited = 0
        self.lobby: Lobby | None = None
        self.problem: Text | None = None
        self.scanner = Scanner(services.network, self.read_invitation, lambda allowed: None)
        self.participant = Participant(services, GUESTS_LOBBY, self._tick)

    @property
    def is_joining(self) -> bool:
        return bool(self.invitation and (self._peer or self._retry.running))

    @property
    def is_lost(self) -> bool:
        return not self._peer or self._peer.is_lost

    # What the guest does

    def read_invitation(self, text: str) -> None:
        """Takes a scanned or pasted invitation. A guest who lost the connection to this room rejoins at once."""
        try:
            invitation = codes.read(text, codes.INVITATION, self._network.release)
        except codes.BadCode as error:
            self.problem = error.text
            return
        was_cut_off = self.problem == LOST
        self.hang_up(None)
        self.invitation = invitation
        self.scanner.done()
        if was_cut_off and invitation.room.hex() == self._identity.room:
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
        self._identity = GuestIdentity(
            room, self._identity.token if room == self._identity.room else os.urandom(16).hex(), self.people
        )
        Roster.load(self._services.store).with_those_in(self.people).keep(self._services.store)
        self._services.store.put(GUEST, self._identity)
        self._peer = Peer(self._network, self._services.clock, self, self.invitation.description())

    def send_reaction(self, reaction: Reaction) -> None:
        if self._peer:
            self._peer.send(reaction)

    def hang_up(self, why: Text | None) -> None:
        if self._peer:
            self._peer.close()
        self._retry.cancel()
        self.participant.stand_up()
        self._peer = self.invitation = self.lobby = None
        self.reply, self.ticks_waited, self.problem = "", 0, why

    def leave(self) -> None:
        if peer := self._peer:
            peer.send(Goodbye("left"))
            self._services.clock.later(_PARTING, peer.close)
            self._peer = None
        self._services.close_room()

    def close(self) -> None:
        self.hang_up(None)
        self.scanner.set_looking(False)
        self.participant.close()

    def update(self) -> None:
        self.participant.update()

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
            Hello(self._identity.token, seating.identified(self._identity.people, Roster.load(self._services.store), 0))
        )

    def heard(self, peer: Peer, message: RoomMessage) -> None:
        if peer is not self._peer:
            return
        if isinstance(message, Lobby) and (not self.lobby or message.serial > self.lobby.serial):
            self.lobby, self.invitation, self.reply = message, None, ""
            if (match := message.match) and not self.participant.is_seated_at(match, message.you):
                peer.drop_links()
                self.participant.sit_down(match, message.you, lambda seat: peer.link(match.number, match.game, seat))
        elif isinstance(message, Reaction):
            self.participant.show_reaction(message)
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
