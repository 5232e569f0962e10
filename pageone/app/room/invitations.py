"""The host's invitations, and the replies to them. An invitation admits one device, once."""

import os

from pageone.app.room import advice, codes
from pageone.app.room.addresses import AddressCheck, hosts_in
from pageone.app.room.messages import RoomMessage
from pageone.app.room.network import Scanner
from pageone.app.room.participant import RoomServices
from pageone.app.room.peer import Peer, PeerListener
from pageone.live.clock import Timer
from pageone.text import Text, join

_CAMERA_PATIENCE = 4_000
_CONNECTING_PATIENCE = 15_000
_BETWEEN_CHECKS = 10_000
_MOST_INVITATIONS = 3

_UNREACHABLE = join(
    [
        Text("2台がつながりませんでした。", "The two devices cannot reach each other."),
        advice.IF_UNREACHABLE,
        Text("そのあと、新しいコードを読み取ってください。", "Then scan the new code."),
    ]
)
_USED = Text(
    "この招待は、もう使われたか、古くなっています。今出ているQRコードを読み取り直してもらってください。",
    "That invitation is used or out of date. Ask the guest to scan the code that is on show now.",
)
_OTHER_ROOM = Text(
    "別の部屋への返事です。この画面のQRコードを読み取り直してもらってください。",
    "That reply is for another room. Ask the guest to scan this screen's code.",
)


class Invitations:
    def __init__(self, services: RoomServices, room: bytes, host: PeerListener) -> None:
        """`host` becomes the listener of each peer once its channel has opened."""
        self._services, self._network, self._room, self._host = services, services.network, room, host
        self._invited: dict[bytes, Peer] = {}
        self._connecting: list[Peer] = []
        self._camera_wait, self._retry = Timer(services.clock), Timer(services.clock)
        self._next_check = Timer(services.clock)
        self._check: AddressCheck | None = None
        self._is_open = self._has_real_address = False
        self.scanner = Scanner(services.network, self.admit, self._camera_answered)
        self.invitation = ""
        self.has_no_network = False
        self.problem: Text | None = None
        """Why the last reply did not let its guest in."""
        services.network.on_network_change(self._renew)

    @property
    def is_connecting(self) -> bool:
        return bool(self._connecting)

    def set_open(self, is_open: bool, *, expects_a_guest: bool = False) -> None:
        """Offers an invitation while the lobby is on show. The camera runs if a guest is expected, or after a tap."""
        self.scanner.is_wanted &= is_open
        self.scanner.set_looking(is_open and (expects_a_guest or self.scanner.is_wanted))
        was_open, self._is_open = self._is_open, is_open
        if not is_open:
            self._next_check.cancel()
        elif not was_open:
            if not self._invited:
                # A page that has had the camera gives its real address, which more networks reach than an mDNS name.
                self._camera_wait.start(_CAMERA_PATIENCE * self.scanner.is_looking, self._invite)
            self._check_for_changes()

    def _check_for_changes(self) -> None:
        """Looks for a new release and a new address, either of which would make the invitation useless."""
        self._next_check.start(_BETWEEN_CHECKS, self._check_for_changes)
        self._services.offline.check()
        self._stop_the_check()
        if self.invitation and (newest := self._newest()[1]):
            self._check = AddressCheck(self._network, self._services.clock, hosts_in(newest.description), self._renew)

    def _stop_the_check(self) -> None:
        if self._check:
            self._check.closed()

    def _renew(self) -> None:
        if self._invited:
            self._invite()

    def admit(self, reply: str) -> None:
        try:
            code = codes.read(reply, codes.REPLY, self._network.release)
        except codes.BadCode as error:
            self.problem = error.text
            return
        peer = self._invited.pop(code.invitation, None)
        self.problem = None if peer else _USED if code.room == self._room else _OTHER_ROOM
        if peer:
            self.scanner.done()
            self._connecting.append(peer)
            peer.accept(code.description())
            self._services.clock.later(_CONNECTING_PATIENCE, lambda: self._give_up_on(peer))
            self._invite()

    def close(self) -> None:
        self.set_open(False)
        self._camera_wait.cancel()
        self._retry.cancel()
        self._stop_the_check()
        self._network.on_network_change(None)
        for peer in (*self._invited.values(), *self._connecting):
            peer.close()

    def _camera_answered(self, allowed: bool) -> None:
        if not self._invited or (allowed and not self._has_real_address):
            self._invite()
        self._has_real_address = allowed

    def _invite(self) -> None:
        self._camera_wait.cancel()
        self._retry.cancel()
        self._stop_the_check()
        self.invitation = ""
        self._invited[os.urandom(4)] = Peer(self._network, self._services.clock, self)
        if len(self._invited) > _MOST_INVITATIONS:
            self._invited.pop(next(iter(self._invited))).close()

    def _give_up_on(self, peer: Peer) -> None:
        if peer in self._connecting:
            peer.close()
            self._connecting.remove(peer)
            self.problem = _UNREACHABLE

    def _newest(self) -> tuple[bytes, Peer | None]:
        return next(reversed(self._invited.items()), (b"", None))

    # From the peers that have not opened yet

    def described(self, peer: Peer) -> None:
        invitation, newest = self._newest()
        if peer is newest:
            code = codes.Code.of(peer.description, self._network.release, self._room, invitation)
            self.has_no_network = not code.addresses
            if code.addresses:
                self.invitation = code.invitation_link(self._services.address)
            else:
                self._retry.start(_CAMERA_PATIENCE, self._invite)

    def opened(self, peer: Peer) -> None:
        self._connecting.remove(peer)
        peer.listener = self._host
        self._host.opened(peer)

    def heard(self, peer: Peer, message: RoomMessage) -> None:
        """Does nothing, because no message can arrive before the channel has opened."""

    def returned(self, peer: Peer) -> None:
        """Does nothing, because only an open channel can be lost."""

    def closed(self, peer: Peer) -> None:
        self._give_up_on(peer)
        if peer is self._newest()[1]:
            self._invited.popitem()
            self.invitation = ""
            self._retry.start(_CAMERA_PATIENCE, self._invite)
