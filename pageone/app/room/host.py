"""A room as the host's device runs it: the guests, the lobby and the match."""

from collections.abc import Callable
from functools import partial
from typing import Final, Literal, NamedTuple

from pageone.app.config.seats import SeatConfig
from pageone.app.match.host import MatchHost, seats_to_connect
from pageone.app.match.saves import new_save
from pageone.app.people.roster import Roster
from pageone.app.room import results, seating
from pageone.app.room.claims import Arrival
from pageone.app.room.current import ROOM
from pageone.app.room.invitations import Invitations
from pageone.app.room.messages import (
    HOST,
    Claim,
    Goodbye,
    Hello,
    Lobby,
    MatchInRoom,
    Missed,
    Reaction,
    RoomMessage,
)
from pageone.app.room.pacing import TimedPacing
from pageone.app.room.participant import Participant, RoomServices
from pageone.app.room.peer import Peer
from pageone.app.room.state import MAX_DEVICES, RoomMatch, RoomState, StandIn
from pageone.app.setup import links
from pageone.app.shell.routes import HOSTS_LOBBY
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


class _Heard(NamedTuple):
    """What a connected guest has said about itself."""

    serial: int
    seats: tuple[SeatConfig, ...]
    """The people whom it was given in reply."""
    persons: frozenset[str]
    """Every id that it has given or been given, for finding the matches that it has missed."""


class HostRoom:
    def __init__(self, services: RoomServices, state: RoomState) -> None:
        """Opens the room, and its match if it has one. Raises BadRecord."""
        self._services, self.state = services, state
        if state.match and not state.dealt_to:  # format 2 never moved a seat
            self.state = state._replace(dealt_to=state.match.devices)
        self._host: MatchHost | None = None
        self._own_links: list[Link] = []
        self._played_by_cpus: set[int] = set()
        self._heard: dict[Peer, _Heard] = {}
        self._answered: set[int] = set()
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
        devices = tuple(place.device for place in state.seating)
        match = RoomMatch(number, new_save(self._services.store, state.config), devices, {})
        self.state = state._replace(rules=state.rules._replace(seed=None), match=match, dealt_to=devices)
        self._open_match(match)

    def stand_in(self, device: int, who: StandIn | None) -> None:
        """Gives a guest's seats in this match to a CPU or to the host's device. None gives them back to the guest."""
        if match := self.state.match:
            stand_ins = {other: by for other, by in {**match.stand_ins, device: who}.items() if by}
            self.state = self.state._replace(match=match._replace(stand_ins=stand_ins))
            self._seat_the_stand_ins()

    def _seat_the_stand_ins(self) -> None:
        match, host = self.state.match, self._host
        if not match or not host:
            return
        self._follow_the_match()
        for seat in sorted(self._played_by_cpus ^ match.played_by_cpus):
            host.unseat_the_cpu(seat) if seat in self._played_by_cpus else host.seat_a_cpu(seat, _STAND_IN_LEVEL)
        self._played_by_cpus = match.played_by_cpus

    def _follow_the_match(self) -> None:
        if (host := self._host) and (match := self.state.match):
            save = match.save._replace(record=host.master.record, finished=host.master.is_over)
            self.state = self.state._replace(match=match._replace(save=save).noting_handovers())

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
        if host := self._host:
            host.update(self._pacing.now)
        self._follow_the_match()
        for device in self.lobby.lost:
            if (peer := self._peers.get(device)) and not peer.is_lost:
                self._wake(device, self._heard[peer].seats)
        self.state = self.state.as_now(Roster.load(self._services.store))
        if self._lobby(self.lobby.serial) != self.lobby:
            self._publish()
        if host and (playing := self.lobby.match) and not self.participant.is_seated_at(playing, HOST):
            while self._own_links:
                host.disconnect(self._own_links.pop())
            self.participant.sit_down(playing, HOST, partial(self._connect_own_seat, host))
        self.participant.update(self.lobby.match)
        if self.state != self._stored:
            self._save()  # after the counting, because a finished match leaves the lasting storage here

    def _publish(self) -> None:
        self.lobby = self._lobby(self.lobby.serial + 1)
        for device in self._peers:
            self._send_lobby(device)

    def _save(self) -> None:
        """Stores the room. With an unfinished match it outlasts the tab, and otherwise it only outlasts a reload."""
        services, state = self._services, self.state
        unfinished = state.match and not state.match.save.finished
        services.store.put(ROOM, state if unfinished else None)
        services.tab_store.put(ROOM, None if unfinished else state)
        self._stored, self._stored_text = state, services.store.text(ROOM)

    def _lobby(self, serial: int) -> Lobby:
        state, match, roster = self.state, self.state.match, Roster.load(self._services.store)
        playing = None
        if match:
            save, places = match.save, seating.as_now(match.seating(), roster)
            about = (match.number, save.game.id, save.serial, save.rules_name)
            playing = MatchInRoom(*about, places, state.hints, save.finished, match.devices, save.handovers)
        lost = tuple(device for device in state.guests if device not in self._peers or self._peers[device].is_lost)
        rules = links.fragment_for((state.rules if state.problem() else state.config)._replace(seed=None))
        return Lobby(
            serial, HOST, rules, state.seating, state.hints, tuple(state.guests), lost, playing, tuple(roster.people)
        )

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
        serial, _, persons = self._heard[peer]
        offered = results.on_offer(self._services.store, persons)
        peer.send(
            self.lobby._replace(you=device, answers=serial, results=offered, was_dealt_to=device in self.state.dealt_to)
        )

    def _unlink(self, peer: Peer) -> None:
        self._linked.pop(peer, None)
        for link in peer.drop_links():
            if self._host:
                self._host.master.disconnect(link)

    def _open_match(self, match: RoomMatch) -> None:
        if self._host:
            self._host.close()
        self._host = host = MatchHost(match.save, self._services.clock, picks_at_once=True)
        self._pacing, self._own_links = TimedPacing(host, self._services.clock, self._services.setting), []
        self._played_by_cpus = set()
        self._seat_the_stand_ins()

    def _connect_own_seat(self, host: MatchHost, seat: int | None) -> Link:
        self._own_links.append(host.connect(seat))
        return self._own_links[-1]

    def _tick(self) -> None:
        self._reacted.clear()
        self._answered.clear()
        for peer in self._peers.values():
            peer.tick(self.lobby.serial)
        if self._host:
            self._host.master.remind()

    def _part_from(self, peer: Peer, why: Literal["full", "removed", "closed", "left"]) -> None:
        self._unlink(peer)
        self._heard.pop(peer, None)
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
        if isinstance(message, Hello) and device and message.serial <= self._heard[peer].serial:
            self._send_lobby(device)
        elif isinstance(message, Hello):
            self._welcome(peer, message, device)
        elif device and isinstance(message, Missed) and device not in self._answered:
            self._answered.add(device)
            for finished in results.asked_for(self._services.store, self._heard[peer].persons, message.matches):
                peer.send(finished)
        elif device and isinstance(message, Reaction):
            self._pass_on(message, device)
        elif device and isinstance(message, Goodbye):
            self.remove(device, "left")

    def closed(self, peer: Peer) -> None:
        self._unlink(peer)
        self._heard.pop(peer, None)
        self._peers = {device: other for device, other in self._peers.items() if other is not peer}

    def _device_of(self, peer: Peer) -> int | None:
        return next((device for device, other in self._peers.items() if other is peer), None)

    def _welcome(self, peer: Peer, hello: Hello, present_as: int | None) -> None:
        """Admits a guest, or changes who plays on the device of one that is `present_as` this number."""
        state, store = self.state, self._services.store
        used = (*state.guests, *(state.match.devices if state.match else ()), *state.dealt_to, HOST)
        returning = next((device for device, guest in state.guests.items() if guest.token == hello.token), None)
        device = present_as or returning or max(used) + 1
        if arrival := self._arrival(hello, device, is_returning=bool(returning and not present_as)):
            self.state = arrival.state
            arrival.roster.keep(store)
        elif not present_as:
            self.invitations.problem = FULL
            self._part_from(peer, "full")
            return
        claimed = {each for claim in hello.people for each in (claim.seat.person, *claim.other_ids)}
        given = seating.seats_of(self.state.people[device])
        self._heard[peer] = _Heard(hello.serial, given, frozenset(claimed | {taken.person for taken in given}))
        if not present_as and (earlier := self._peers.get(device)):
            self._part_from(earlier, "left")
        self._peers[device] = peer
        self._seat_the_stand_ins() if present_as else self.stand_in(device, None)
        self._publish()

    def _wake(self, device: int, seats: tuple[SeatConfig, ...]) -> None:
        """Gives a device that is heard again whatever another has taken from it meanwhile, as a new scan would."""
        hello = Hello(self.state.guests[device].token, tuple(map(Claim, seats)))
        if arrival := self._arrival(hello, device, is_returning=True):
            has_regained, self.state = arrival.state.match != self.state.match, arrival.state
            if has_regained:
                self.stand_in(device, None)

    def _arrival(self, hello: Hello, device: int, *, is_returning: bool) -> Arrival | None:
        """Returns None if the room is full. A guest without a name still gets in if there is a member to pick."""
        state, roster = self.state, Roster.load(self._services.store)
        connected = [other for other, peer in self._peers.items() if not peer.is_lost]
        may_pick = len(roster.people) > sum(len(state.people[other]) for other in connected)
        named = tuple(claim for claim in hello.people if claim.seat.name.strip())
        for people in (hello.people, named) if may_pick else (hello.people,):
            arrival = Arrival(state, roster, device, connected, self._peers)
            arrival.apply(hello._replace(people=people), is_returning=is_returning)
            joined = arrival.state
            if (
                joined.head_count <= max(state.head_count, state.rules.game.players[-1])
                and len(joined.guests) < MAX_DEVICES
            ):
                return arrival
        return None
