"""A room on the device that holds it."""

from collections.abc import Callable

from pageone.app.config.seats import PERSON
from pageone.app.context import Context
from pageone.app.match import launch
from pageone.app.room import seating
from pageone.app.room.dealer import Dealer
from pageone.app.room.invitations import Door
from pageone.app.room.messages import HOST, Goodbye, Hello, Lobby, MatchInRoom, Place, RoomMessage, Seating, Stamp
from pageone.app.room.network import Network
from pageone.app.room.own_table import seats_linked
from pageone.app.room.participant import Presence
from pageone.app.room.peer import Peer
from pageone.app.room.state import BY_CPU, BY_HOST, MAX_DEVICES, Guest, RoomMatch, RoomState
from pageone.app.setup import links
from pageone.app.shell.router import HOSTS_LOBBY
from pageone.app.storage.store import ROOM
from pageone.engine.errors import BadRecord
from pageone.text import Text

FULL = Text(
    "部屋がいっぱいで、入れませんでした。もっと大人数のゲームを選ぶか、席をあけてください。",
    "The room is full. The host can choose a game for more players, or free a seat.",
)
_HELLO_PATIENCE = 10_000
_PARTING = 500
"""Milliseconds for a goodbye to leave before its channel is closed."""


class HostRoom:
    is_host = True

    def __init__(self, context: Context, network: Network, state: RoomState) -> None:
        """Raises BadRecord."""
        self._context, self.state = context, state
        self._dealer = self._open_match(state.match) if state.match else None
        self._peers: dict[int, Peer] = {}
        self._linked: dict[Peer, tuple[int, list[int]]] = {}
        """The match and the seats for which each guest has links."""
        self._stamped: set[int] = set()
        self._stored: RoomState | None = None
        self._stored_text = context.store.text(ROOM)
        self.lobby = self._lobby(0)
        self.door = Door(context, network, state.id, self)
        self.presence = Presence(context, network, HOSTS_LOBBY, self._tick)

    # What the host does

    def change(self, change: Callable[..., RoomState], *arguments: object) -> None:
        self.state = change(self.state, *arguments)

    def deal(self) -> None:
        state = self.state
        if state.problem():
            return
        if self._dealer:
            self._dealer.close()
        number = state.match.number + 1 if state.match else 1
        save = launch.new_save(self._context, state.config)._replace(who=seating.who_of(state.seating))
        match = RoomMatch(number, save, tuple(place.device for place in state.seating), {})
        self.state = state._replace(rules=state.rules._replace(seed=None), match=match)
        self._dealer = self._open_match(match)

    def stand_in(self, device: int, who: str | None) -> None:
        """Gives a guest's seats, for this match, to a CPU or to the host's device; with None, back to the guest."""
        match, dealer = self.state.match, self._dealer
        if not match or not dealer or match.stand_ins.get(device) == who:
            return
        for seat in (seat for seat, its_device in enumerate(match.devices) if its_device == device):
            if match.stand_ins.get(device) == BY_CPU:
                dealer.unseat_the_cpu(seat)
            if who == BY_CPU:
                dealer.seat_a_cpu(seat)
        stand_ins = {other: by for other, by in {**match.stand_ins, device: who}.items() if by}
        self.state = self.state._replace(match=match._replace(stand_ins=stand_ins))

    @property
    def has_seats_elsewhere(self) -> bool:
        match = self.state.match
        return bool(match and not match.save.finished and any(place.device > HOST for place in match.seating()))

    def gather(self) -> None:
        """The match goes on behind this device's curtain. The guests still see the table."""
        for device in self.state.guests:
            self.stand_in(device, BY_HOST)
        self.presence.go_to_the_table()

    def remove(self, device: int, why: str = "removed") -> None:
        """In a match, a CPU plays on for them."""
        if self.state.match and device not in self.state.match.stand_ins:
            self.stand_in(device, BY_CPU)
        self.state = self.state.with_guest(device, None)
        if peer := self._peers.pop(device, None):
            self._part_from(peer, why)

    def send_stamp(self, stamp: Stamp) -> None:
        self._pass_on(stamp, HOST)

    def leave(self) -> None:
        """Ends the room for good."""
        for device in list(self._peers):
            self._part_from(self._peers.pop(device), "closed")
        self._context.store.put(ROOM, None)
        self._context.tab_store.put(ROOM, None)
        self._context.room.close()

    def close(self) -> None:
        for peer in self._peers.values():
            peer.close()
        if self._dealer:
            self._dealer.close()
        self.door.close()
        self.presence.close()

    # After every change

    def update(self) -> None:
        if self._context.store.text(ROOM) != self._stored_text:  # another tab has taken the room over
            self._context.room.close()
            return
        if (dealer := self._dealer) and (match := self.state.match):
            dealer.update()
            self.state = self.state._replace(match=match._replace(save=dealer.save))
        if self.state != self._stored:
            self._save()
        if self._lobby(self.lobby.serial) != self.lobby:
            self.lobby = self._lobby(self.lobby.serial + 1)
            for device in self._peers:
                self._send_lobby(device)
        if dealer and (playing := self.lobby.match) and not self.presence.is_seated_at(playing, HOST):
            dealer.drop_the_hosts_links()
            self.presence.sit_down(playing, HOST, dealer.link_for_the_host)
        self.presence.update()

    def _save(self) -> None:
        """An unfinished match outlasts the tab. Between matches the room is kept only for a reload."""
        context, state = self._context, self.state
        unfinished = state.match and not state.match.save.finished
        context.store.put(ROOM, state.to_data() if unfinished else None)
        context.tab_store.put(ROOM, None if unfinished else state.to_data())
        self._stored, self._stored_text = state, context.store.text(ROOM)

    def _lobby(self, serial: int) -> Lobby:
        state, match = self.state, self.state.match
        playing = None
        if match:
            save = match.save
            game = save.record.deal.game.id
            playing = MatchInRoom(
                match.number, game, save.stamp, save.rules_name, match.seating(), state.hints, save.finished
            )
        lost = tuple(device for device in state.guests if device not in self._peers or self._peers[device].is_lost)
        rules = links.fragment_for((state.rules if state.problem() else state.config)._replace(seed=None))
        return Lobby(serial, HOST, rules, state.seating, state.hints, tuple(state.guests), lost, playing)

    def _send_lobby(self, device: int) -> None:
        """The links come first, so that they are there when the guest joins."""
        peer, match = self._peers[device], self.state.match
        if match and self._dealer:
            people = seating.played_on(match.seating(), device)
            if self._linked.get(peer) != (match.number, people):
                self._unlink(peer)
                self._linked[peer] = match.number, people
                for seat in seats_linked(people):
                    self._dealer.master.connect(peer.link(match.number, match.save.record.deal.game.id, seat), seat)
        peer.send(self.lobby._replace(you=device))

    def _unlink(self, peer: Peer) -> None:
        self._linked.pop(peer, None)
        for link in peer.drop_links():
            if self._dealer:
                self._dealer.master.disconnect(link)

    def _open_match(self, match: RoomMatch) -> Dealer:
        dealer = Dealer(match.save, self._context.clock, self._context.preferences.setting)
        for seat, device in enumerate(match.devices):
            if match.stand_ins.get(device) == BY_CPU:
                dealer.seat_a_cpu(seat)
        return dealer

    def _tick(self) -> None:
        self._stamped.clear()
        for peer in self._peers.values():
            peer.tick(self.lobby.serial)
        if self._dealer:
            self._dealer.master.remind()

    def _part_from(self, peer: Peer, why: str) -> None:
        self._unlink(peer)
        peer.send(Goodbye(why))
        self._context.clock.later(_PARTING, peer.close)

    def _pass_on(self, stamp: Stamp, device: int) -> None:
        match = self.state.match
        if match and stamp.seat in seating.played_on(match.seating(), device) and device not in self._stamped:
            self._stamped.add(device)
            self.presence.show_stamp(stamp)
            for peer in self._peers.values():
                peer.send(stamp)

    # From the guests

    def described(self, peer: Peer) -> None:
        """The door has heard this already."""

    def opened(self, peer: Peer) -> None:
        self._context.clock.later(_HELLO_PATIENCE, lambda: None if self._device_of(peer) else peer.close())

    def heard(self, peer: Peer, message: RoomMessage) -> None:
        device = self._device_of(peer)
        if isinstance(message, Hello):
            self._send_lobby(device) if device else self._welcome(peer, message)
        elif device and isinstance(message, Stamp):
            self._pass_on(message, device)
        elif device and isinstance(message, Goodbye):
            self.remove(device, "left")

    def closed(self, peer: Peer) -> None:
        self._unlink(peer)
        self._peers = {device: other for device, other in self._peers.items() if other is not peer}

    def _device_of(self, peer: Peer) -> int | None:
        return next((device for device, other in self._peers.items() if other is peer), None)

    def _welcome(self, peer: Peer, hello: Hello) -> None:
        try:
            people = seating.checked(hello.people)
        except BadRecord:
            return
        state = self.state
        used = (*state.guests, *(state.match.devices if state.match else ()), HOST)
        device = self._returning(hello.token, people) or max(used) + 1
        people = tuple(Place(seat._replace(kind=PERSON), device, who) for seat, _, who in people)
        joined = state.with_guest(device, Guest(hello.token, people))
        grew = joined.head_count > state.head_count
        if (grew and joined.head_count > state.rules.game.players[-1]) or len(joined.guests) >= MAX_DEVICES:
            self.door.problem = FULL
            self._part_from(peer, "full")
            return
        self.state = joined
        if earlier := self._peers.get(device):
            self._part_from(earlier, "left")
        self._peers[device] = peer
        self.stand_in(device, None)
        self._send_lobby(device)

    def _returning(self, token: str, people: Seating) -> int | None:
        """Any two of three signs will do: a link may open in another browser, and a name may have been mended."""
        for device, known in self.state.guests.items():
            same_token, is_lost = known.token == token, device in self.lobby.lost
            same_people = seating.seats_of(known.people) == seating.seats_of(people)
            if same_token + is_lost + same_people >= 2:
                return device
        return None
