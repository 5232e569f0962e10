"""A room as a guest's device runs it: joining, and following what the host says."""

from collections.abc import Sequence

from pageone.app.config.names import name_problem
from pageone.app.config.seats import SeatConfig
from pageone.app.room import codes, results
from pageone.app.room.identity import Party
from pageone.app.room.messages import Finished, Goodbye, Lobby, Missed, Reaction, RoomMessage
from pageone.app.room.network import Scanner
from pageone.app.room.participant import Participant, RoomServices
from pageone.app.room.peer import Peer
from pageone.app.shell.routes import GUESTS_LOBBY
from pageone.live.clock import Timer
from pageone.text import Text

_RETRY = 500

LOST = Text(
    "自動ではつなぎ直せません。席はとってあります。部屋を開いた人の画面のQRコードをもう一度読み取ってください。",
    "The connection cannot come back by itself. Your seat is kept: scan the code on the host's screen again.",
)
_GOODBYES = {
    "full": Text("部屋がいっぱいです。席をあけてもらうか、見るだけで入ってください。", "The room is full. Ask the host for a seat, or join as a table."),
    "removed": Text("部屋から出ました。", "You are no longer in the room."),
    "closed": Text("部屋が閉じられました。", "The host has closed the room."),
}  # fmt: skip


class GuestRoom:
    def __init__(self, services: RoomServices) -> None:
        self._services, self._network = services, services.network
        self.party = Party(services.store)
        self._missed: set[str] = set()
        """The ids of the finished matches that the host has and this device lacks."""
        self._peer: Peer | None = None
        self._retry = Timer(services.clock)
        self.invitation: codes.Code | None = None
        self.reply = ""
        self.ticks_waited = 0
        self.lobby: Lobby | None = None
        self.problem: Text | None = None
        self.refused_invitation = ""
        """An invitation from another release, which is opened again after an update."""
        self._was_sent_away = self._is_rescanning = False
        self.scanner = Scanner(services.network, self.read_invitation, lambda allowed: None)
        self.participant = Participant(services, GUESTS_LOBBY, self._tick)

    @property
    def is_joining(self) -> bool:
        return bool(self.invitation and (self._peer or self._retry.running))

    @property
    def is_lost(self) -> bool:
        return not self._peer or self._peer.is_lost

    @property
    def needs_a_scan(self) -> bool:
        return not self._peer or self._peer.needs_a_scan

    @property
    def is_in(self) -> bool:
        """True while the guest is connected, or waits for the connection to come back by itself."""
        return bool(self.lobby) and not self.needs_a_scan and not self._is_rescanning

    def set_in_front(self, in_front: bool) -> None:
        """Runs the camera while the guest has to scan. One who was sent away starts it with a tap."""
        must_scan = not self.is_in and not self.invitation and (not self._was_sent_away or self.scanner.is_wanted)
        self.scanner.set_looking(in_front and must_scan)

    # What the guest does

    def scan_again(self) -> None:
        """Opens the way in. The old connection is kept until a code is read, since it may yet come back."""
        self._is_rescanning = True

    def read_invitation(self, text: str) -> None:
        """Takes a scanned or pasted invitation. A guest who lost the connection to this room rejoins at once."""
        try:
            invitation = codes.read(text, codes.INVITATION, self._network.release)
        except codes.BadCode as error:
            self.problem = error.text
            self.refused_invitation = "#" + text.rpartition("#")[2] if error.text == codes.OTHER_RELEASE else ""
            self._services.offline.check()
            return
        was_cut_off = self.problem == LOST or (self.lobby and self.is_lost)
        self.hang_up(None)
        self.invitation, self._was_sent_away = invitation, False
        self.scanner.done()
        if was_cut_off and self.party.was_in(invitation.room.hex()):
            self.join()

    def seat(self, people: tuple[SeatConfig, ...]) -> None:
        """Says who will play on this device, before it has joined."""
        self.party.seats, self.problem = people, None

    def choose(self, people: Sequence[SeatConfig]) -> None:
        """Changes who plays on this device, once it has joined."""
        self.party.choose(people)
        if self._peer:
            self.opened(self._peer)

    def join(self) -> None:
        if not self.invitation:
            return
        for taken in self.party.seats:
            if not taken.person and (problem := name_problem(taken.name, may_be_empty=True)):
                self.problem = problem
                return
        self.party.enter(self.invitation.room.hex())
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
        self._missed, self._is_rescanning, self.refused_invitation = set(), False, ""

    def leave(self) -> None:
        if peer := self._peer:
            peer.part(Goodbye("left"))
            self._peer = None
        self._services.close_room()

    def close(self) -> None:
        self.hang_up(None)
        self.scanner.set_looking(False)
        self.participant.close()

    def update(self) -> None:
        self.participant.update(self.lobby)

    def _tick(self) -> None:
        self.ticks_waited += bool(self.reply)
        if peer := self._peer:
            peer.tick(self.lobby.serial if self.lobby else -1)
            if not self.lobby or peer.serial > self.lobby.serial or not self.party.is_answered_by(self.lobby.answers):
                self.opened(peer)
            elif self._missed:
                peer.send(Missed(tuple(sorted(self._missed))))

    # From the host

    def described(self, peer: Peer) -> None:
        if peer is self._peer and (invitation := self.invitation):
            self.reply = codes.Code.of(peer.description, self._network.release, *invitation[1:3]).reply()

    def opened(self, peer: Peer) -> None:
        peer.send(self.party.hello())

    def heard(self, peer: Peer, message: RoomMessage) -> None:
        if peer is not self._peer:
            return
        if isinstance(message, Lobby) and (not self.lobby or message.serial > self.lobby.serial):
            self._follow(peer, message)
        elif isinstance(message, Finished) and self._missed:
            self._missed.discard(results.receive(self._services, message))
        elif isinstance(message, Reaction):
            self.participant.show_reaction(message)
        elif isinstance(message, Goodbye):
            self.hang_up(_GOODBYES.get(message.why, _GOODBYES["removed"]))
            self._was_sent_away = True

    def returned(self, peer: Peer) -> None:
        self._is_rescanning, self.problem = False, None
        self.opened(peer)

    def _follow(self, peer: Peer, lobby: Lobby) -> None:
        is_news = not self.lobby or lobby.results != self.lobby.results
        self.lobby, self.invitation, self.reply = lobby, None, ""
        if self.party.is_answered_by(lobby.answers):
            self.party.accept([place.seat for place in lobby.places if place.device == lobby.you], lobby.members)
        if (match := lobby.match) and not self.participant.is_seated_at(match, lobby.you):
            peer.drop_links()
            self.participant.sit_down(match, lobby.you, lambda seat: peer.link(match.number, match.game, seat))
            if lobby.you in match.dealt_to:
                self.party.note_dealt()
        if is_news and (missed := results.missing(self._services.store, lobby.results)):
            self._missed = missed
            self.party.note_dealt()
            peer.send(Missed(tuple(sorted(missed))))

    def closed(self, peer: Peer) -> None:
        if peer is not self._peer:
            return
        if self.lobby:
            self.hang_up(LOST)
        else:  # browsers give up on a reply that waits, so a fresh one is made
            self._peer, self.reply = None, ""
            self._retry.start(_RETRY, self.join)
