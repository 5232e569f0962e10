"""A room as the host's device runs it: the guests, the lobby and the match."""

from collections.abc import Callable
from functools import partial
from typing import Final, Literal

from pageone.app.config.seats import PERSON, names
from pageone.app.match.host import MatchHost, Pacing, seats_to_connect
from pageone.app.match.saves import new_save
from pageone.app.room import seating
from pageone.app.room.current import ROOM
from pageone.app.room.invitations import Invitations
from pageone.app.room.messages import HOST, Goodbye, Hello, Lobby, MatchInRoom, Reaction, RoomMessage, RoomSeat, Seating
from pageone.app.room.participant import Participant, RoomServices
from pageone.app.room.peer import Peer
from pageone.app.room.state import MAX_DEVICES, Guest, RoomMatch, RoomState, StandIn
from pageone.app.settings.options import PACES, Setting
from pageone.app.setup import links
from pageone.app.shell.routes import HOSTS_LOBBY
from pageone.live.client import Client
from pageone.live.clock import Clock, Timer
from pageone.live.messages import Link
from pageone.text import Text

FULL = Text(
    "部屋がいっぱいで、入れませんでした。もっと大人数のゲームを選ぶか、席をあけてください。",
    "The room is full. The host can choose a game for more players, or free a seat.",
)
_HELLO_PATIENCE = 10_000
_PARTING = 500
"""Milliseconds to wait after sending a goodbye, so that it arrives before the channel closes."""
_STAND_IN_LEVEL: Final = "normal"
_SUMMARY_TIME = 4_000


class _TimedPacing:
    """Holds the CPUs back for as long as a table needs to show each move, so that no device's menu can hold them up."""

    def __init__(self, host: MatchHost, clock: Clock, setting: Setting) -> None:
        self._clock, self._setting, self._names = clock, setting, names(host.save.seats)
        self._showing, self._shown_at = Timer(clock), 0.0
        self._watcher = Client(host.connect(None))
        self._watcher.join()
        self._watcher.on_update = self._add_time_to_show
        self._events_timed = len(self._watcher.view.history) if host.save.record.moves else 0
        self._add_time_to_show()

    def now(self) -> Pacing:
        return Pacing(may_think=True, may_play=not self._showing.running)

    def _add_time_to_show(self) -> None:
        view = self._watcher.view
        beats = [self._watcher.parts.beat(event, view, self._names) for event in view.history[self._events_timed :]]
        self._events_timed = len(view.history)
        needed = sum(beat.hold + _SUMMARY_TIME * bool(beat.summary) for beat in beats) * PACES[self._setting("pace")]
        self._shown_at = max(self._shown_at, self._clock.now()) + needed
        self._showing.start(self._shown_at - self._clock.now(), lambda: None)


class HostRoom:
    def __init__(self, services: RoomServices, state: RoomState) -> None:
        """Opens the room, and its match if it has one. Raises BadRecord."""
        self._services, self.state = services, state
        self._host: MatchHost | None = None
        self._own_links: list[Link] = []
        if state.match:
            self._open_match(state.match)
        self._peers: dict[int, Peer] = {}
        self._linked: dict[Peer, tuple[int, list[int]]] = {}
        """For each guest, the number of the match and the seats that it has links to."""
        self._reacted: set[int] = set()
        self._stored: RoomState | None = None
        self._stored_text = services.store.text(ROOM)
        self.lobby = self._lobby(0)
        self.invitations = Invitations(services, state.id, self)
        self.participant = Participant(services, HOSTS_LOBBY, self._tick)

    # What the host does

    def change(self, change: Callable[..., RoomState], *arguments: object) -> None:
        self.state = change(self.state, *arguments)

    def deal(self) -> None:
        state = self.state
        if state.problem():
            return
        number = state.match.number + 1 if state.match else 1
        save = new_save(self._services.store, state.config)._replace(who=seating.who_of(state.seating))
        match = RoomMatch(number, save, tuple(place.device for place in state.seating), {})
        self.state = state._replace(rules=state.rules._replace(seed=None), match=match)
        self._open_match(match)

    def stand_in(self, device: int, who: StandIn | None) -> None:
        """Gives a guest's seats in this match to a CPU or to the host's device. None gives them back to the guest."""
        match, host = self.state.match, self._host
        if not match or not host or match.stand_ins.get(device) == who:
            return
        for seat in (seat for seat, its_device in enumerate(match.devices) if its_device == device):
            if match.stand_ins.get(device) == "cpu":
                host.unseat_the_cpu(seat)
            if who == "cpu":
                host.seat_a_cpu(seat, _STAND_IN_LEVEL)
        stand_ins = {other: by for other, by in {**match.stand_ins, device: who}.items() if by}
        self.state = self.state._replace(match=match._replace(stand_ins=stand_ins))

    @property
    def has_seats_elsewhere(self) -> bool:
        match = self.state.match
        return bool(match and not match.save.finished and any(place.device > HOST for place in match.seating()))

    def gather(self) -> None:
        """Moves every guest's seat to this device for the rest of the match. The guests can still watch."""
        for device in self.state.guests:
            self.stand_in(device, "host")
        self.participant.go_to_the_table()

    def remove(self, device: int, why: Literal["removed", "left"] = "removed") -> None:
        """Removes a guest from the room. If a match is on, a CPU takes their seats."""
        if self.state.match and device not in self.state.match.stand_ins:
            self.stand_in(device, "cpu")
        self.state = self.state.with_guest(device, None)
        if peer := self._peers.pop(device, None):
            self._part_from(peer, why)

    def send_reaction(self, reaction: Reaction) -> None:
        self._pass_on(reaction, HOST)

    def leave(self) -> None:
        """Closes the room and deletes it from storage."""
        for device in list(self._peers):
            self._part_from(self._peers.pop(device), "closed")
        self._services.store.put(ROOM, None)
        self._services.tab_store.put(ROOM, None)
        self._services.close_room()

    def close(self) -> None:
        for peer in self._peers.values():
            peer.close()
        if self._host:
            self._host.close()
        self.invitations.close()
        self.participant.close()

    # After every change

    def update(self) -> None:
        if self._services.store.text(ROOM) != self._stored_text:  # another tab has taken the room over
            self._services.close_room()
            return
        if (host := self._host) and (match := self.state.match):
            host.update(self._pacing.now)
            self.state = self.state._replace(match=match._replace(save=host.save))
        if self.state != self._stored:
            self._save()
        if self._lobby(self.lobby.serial) != self.lobby:
            self.lobby = self._lobby(self.lobby.serial + 1)
            for device in self._peers:
                self._send_lobby(device)
        if host and (playing := self.lobby.match) and not self.participant.is_seated_at(playing, HOST):
            while self._own_links:
                host.disconnect(self._own_links.pop())
            self.participant.sit_down(playing, HOST, partial(self._connect_own_seat, host))
        self.participant.update()

    def _save(self) -> None:
        """Stores the room. With an unfinished match it outlasts the tab, and otherwise it only outlasts a reload."""
        services, state = self._services, self.state
        unfinished = state.match and not state.match.save.finished
        services.store.put(ROOM, state if unfinished else None)
        services.tab_store.put(ROOM, None if unfinished else state)
        self._stored, self._stored_text = state, services.store.text(ROOM)

    def _lobby(self, serial: int) -> Lobby:
        state, match = self.state, self.state.match
        playing = None
        if match:
            save = match.save
            game = save.game.id
            playing = MatchInRoom(
                match.number, game, save.serial, save.rules_name, match.seating(), state.hints, save.finished
            )
        lost = tuple(device for device in state.guests if device not in self._peers or self._peers[device].is_lost)
        rules = links.fragment_for((state.rules if state.problem() else state.config)._replace(seed=None))
        return Lobby(serial, HOST, rules, state.seating, state.hints, tuple(state.guests), lost, playing)

    def _send_lobby(self, device: int) -> None:
        """Sends the lobby to a guest. It first connects the guest's seats, which the guest will join in reply."""
        peer, match = self._peers[device], self.state.match
        if match and self._host:
            people = seating.played_on(match.seating(), device)
            if self._linked.get(peer) != (match.number, people):
                self._unlink(peer)
                self._linked[peer] = match.number, people
                for seat in seats_to_connect(people):
                    self._host.master.connect(peer.link(match.number, match.save.game.id, seat), seat)
        peer.send(self.lobby._replace(you=device))

    def _unlink(self, peer: Peer) -> None:
        self._linked.pop(peer, None)
        for link in peer.drop_links():
            if self._host:
                self._host.master.disconnect(link)

    def _open_match(self, match: RoomMatch) -> None:
        if self._host:
            self._host.close()
        self._host = host = MatchHost(match.save, self._services.clock, picks_at_once=True)
        self._pacing, self._own_links = _TimedPacing(host, self._services.clock, self._services.setting), []
        for seat, device in enumerate(match.devices):
            if match.stand_ins.get(device) == "cpu":
                host.seat_a_cpu(seat, _STAND_IN_LEVEL)

    def _connect_own_seat(self, host: MatchHost, seat: int | None) -> Link:
        self._own_links.append(host.connect(seat))
        return self._own_links[-1]

    def _tick(self) -> None:
        self._reacted.clear()
        for peer in self._peers.values():
            peer.tick(self.lobby.serial)
        if self._host:
            self._host.master.remind()

    def _part_from(self, peer: Peer, why: Literal["full", "removed", "closed", "left"]) -> None:
        self._unlink(peer)
        peer.send(Goodbye(why))
        self._services.clock.later(_PARTING, peer.close)

    def _pass_on(self, reaction: Reaction, device: int) -> None:
        match = self.state.match
        if match and reaction.seat in seating.played_on(match.seating(), device) and device not in self._reacted:
            self._reacted.add(device)
            self.participant.show_reaction(reaction)
            for peer in self._peers.values():
                peer.send(reaction)

    # From the guests

    def described(self, peer: Peer) -> None:
        """Does nothing, because a peer is described before `Invitations` hands it over."""

    def opened(self, peer: Peer) -> None:
        self._services.clock.later(_HELLO_PATIENCE, lambda: None if self._device_of(peer) else peer.close())

    def heard(self, peer: Peer, message: RoomMessage) -> None:
        device = self._device_of(peer)
        if isinstance(message, Hello):
            self._send_lobby(device) if device else self._welcome(peer, message)
        elif device and isinstance(message, Reaction):
            self._pass_on(message, device)
        elif device and isinstance(message, Goodbye):
            self.remove(device, "left")

    def closed(self, peer: Peer) -> None:
        self._unlink(peer)
        self._peers = {device: other for device, other in self._peers.items() if other is not peer}

    def _device_of(self, peer: Peer) -> int | None:
        return next((device for device, other in self._peers.items() if other is peer), None)

    def _welcome(self, peer: Peer, hello: Hello) -> None:
        state, people = self.state, hello.people
        used = (*state.guests, *(state.match.devices if state.match else ()), HOST)
        device = self._returning(hello.token, people) or max(used) + 1
        people = tuple(RoomSeat(seat._replace(kind=PERSON), device, who) for seat, _, who in people)
        joined = state.with_guest(device, Guest(hello.token, people))
        grew = joined.head_count > state.head_count
        if (grew and joined.head_count > state.rules.game.players[-1]) or len(joined.guests) >= MAX_DEVICES:
            self.invitations.problem = FULL
            self._part_from(peer, "full")
            return
        self.state = joined
        if earlier := self._peers.get(device):
            self._part_from(earlier, "left")
        self._peers[device] = peer
        self.stand_in(device, None)
        self._send_lobby(device)

    def _returning(self, token: str, people: Seating) -> int | None:
        """Finds the guest who is coming back. Two of three must match: the token, the people, and having been lost.
        One is not required because the link may open in another browser, or a name may have been corrected."""
        for device, known in self.state.guests.items():
            same_token, is_lost = known.token == token, device in self.lobby.lost
            same_people = seating.seats_of(known.people) == seating.seats_of(people)
            if same_token + is_lost + same_people >= 2:
                return device
        return None
