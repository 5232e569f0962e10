"""A room as the host's device runs it: the guests, the lobby and the match."""

from collections.abc import Callable
from functools import partial
from typing import Final, Literal, NamedTuple

from pageone.app.config.seats import SeatConfig
from pageone.app.match.host import MatchHost, seats_to_connect
from pageone.app.match.saves import new_save
from pageone.app.people.roster import Roster
from pageone.app.room import results, seating, stand_ins
from pageone.app.room.claims import Arrival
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
    RoomSeat,
)
from pageone.app.room.pacing import TimedPacing
from pageone.app.room.participant import Participant, RoomServices
from pageone.app.room.peer import Peer
from pageone.app.room.state import MAX_DEVICES, RoomState
from pageone.app.room.stored_room import StoredRoom
from pageone.app.setup import links
from pageone.app.shell.routes import HOSTS_LOBBY
from pageone.app.tournament import scoreboard
from pageone.games import GAMES
from pageone.live.messages import Link
from pageone.text import Text

FULL = Text(
    "部屋がいっぱいで、参加できませんでした。もっと大人数で遊べるゲームを選ぶか、席をあけてください。",
    "The room is full. The host can choose a game for more players, or free a seat.",
)
_HELLO_PATIENCE = 10_000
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
        self._open_match()
        self._peers: dict[int, Peer] = {}
        self._linked: dict[Peer, tuple[int, list[int]]] = {}
        """For each guest, the number of the match and the seats that it has links to."""
        self._reacted: set[int] = set()
        self._stored = StoredRoom(services.store, services.tab_store)
        self.lobby = self._lobby(0)
        self.invitations = Invitations(services, state.id, self)
        self.participant = Participant(services, HOSTS_LOBBY, self._tick)

    # What the host does

    def change(self, change: Callable[..., RoomState], *arguments: object) -> None:
        self.state = change(self.state, *arguments)

    def deal(self) -> None:
        if not self.state.problem():
            rules = self.state.rules
            self.state = self.state.dealt(new_save(self._services.store, self.state.config))
            self._services.note_dealt(rules)
            self._open_match()

    def set_up_the_following_round(self) -> None:
        """A tournament has no more CPUs than its game needs."""
        if following := self.state.tournament.following if self.state.tournament else None:
            game, rules = GAMES[following.game], self.state.rules
            self.change(RoomState.with_game, rules if rules.game is game else self._services.usual_rules(game))

    def _note_the_tournaments_result(self) -> None:
        match, before = self.state.match, self.state.tournament
        if match and match.save.finished and before and (now := scoreboard.with_result(before, match.save)) != before:
            self.state = self.state._replace(tournament=now)
            self.set_up_the_following_round()

    def _seat_the_stand_ins(self, host: MatchHost) -> None:
        """Brings the stored match up to date with the master, and the CPUs up to date with the stand-ins."""
        self.change(stand_ins.give_back, self.connected, host.master.owes_a_timed_move)
        match = self.state.match
        assert match
        save = match.save._replace(record=host.master.record, finished=host.master.is_over)
        self.state = self.state._replace(match=match._replace(save=save).noting_handovers())
        for seat in sorted(self._played_by_cpus ^ match.played_by_cpus):
            host.unseat_the_cpu(seat) if seat in self._played_by_cpus else host.seat_a_cpu(seat, _STAND_IN_LEVEL)
        self._played_by_cpus = match.played_by_cpus

    @property
    def connected(self) -> list[int]:
        return [device for device, peer in self._peers.items() if not peer.is_lost]

    @property
    def expects_a_guest(self) -> bool:
        """True before the first match, and while a guest has to scan again."""
        return not self.state.match or bool(self.lobby.must_scan)

    def remove(self, device: int, why: Literal["removed", "left"] = "removed") -> None:
        if device in self.state.guests:
            self.change(stand_ins.without_device, device)
        if peer := self._peers.pop(device, None):
            self._part_from(peer, why)

    def remove_person(self, place: RoomSeat) -> None:
        """Whoever shares that person's device stays in the room."""
        people = self.state.people.get(place.device, ())
        if people == (place,):
            self.remove(place.device)
        elif place in people:
            self.change(stand_ins.without_person, place, Roster.load(self._services.store))
            if peer := self._peers.get(place.device):
                remaining = seating.seats_of(self.state.people[place.device])
                self._heard[peer] = self._heard[peer]._replace(seats=remaining)

    def update_the_game(self) -> None:
        """Reloads the page as the new release, in which the room opens again."""
        self._stored.keep(self.state, for_an_update=True)
        self._services.offline.apply_update()

    def send_reaction(self, reaction: Reaction) -> None:
        self._pass_on(reaction, HOST)

    def leave(self) -> None:
        """Closes the room and deletes it from storage."""
        for device in list(self._peers):
            self._part_from(self._peers.pop(device), "closed")
        self._stored.delete()
        self._services.close_room()

    def close(self) -> None:
        for peer in self._peers.values():
            peer.close()
        if self._host:
            self._host.close()
        self.invitations.close()
        self.participant.close()

    # After every change

    def update(self, *, in_place: bool = False) -> None:
        """With `in_place`, a stored match's table opens without leaving the screen that is on show."""
        if self._stored.is_taken_over:
            self._services.close_room()
            return
        if host := self._host:
            self._seat_the_stand_ins(host)
            host.update(self._pacing.now)
            self._seat_the_stand_ins(host)
        self._note_the_tournaments_result()
        self.state = self.state.as_now(Roster.load(self._services.store))
        if self._lobby(self.lobby.serial) != self.lobby:
            self._publish()
        if host and (playing := self.lobby.match) and not self.participant.is_seated_at(playing, HOST):
            while self._own_links:
                host.disconnect(self._own_links.pop())
            self.participant.sit_down(playing, HOST, partial(self._connect_own_seat, host), in_place=in_place)
        self.participant.update(self.lobby)
        self._stored.keep(self.state)  # after the counting, because a finished match leaves the lasting storage here

    def _publish(self) -> None:
        self.lobby = self._lobby(self.lobby.serial + 1)
        for device in self._peers:
            self._send_lobby(device)

    def _lobby(self, serial: int) -> Lobby:
        state, match, roster = self.state, self.state.match, Roster.load(self._services.store)
        playing = None
        if match:
            save, places = match.save, seating.as_now(match.seating(), roster)
            about = (match.number, save.game.id, save.serial, save.rules_name)
            playing = MatchInRoom(*about, places, state.hints, save.finished, match.devices, save.handovers)
        lost = tuple(device for device in state.guests if device not in self.connected)
        must_scan = tuple(device for device in lost if device not in self._peers or self._peers[device].needs_a_scan)
        rules = links.fragment_for((state.rules if state.problem() else state.config)._replace(seed=None))
        lobby = Lobby(serial, HOST, rules, state.seating, state.hints, tuple(state.guests), lost, playing)
        return lobby._replace(members=tuple(roster.people), must_scan=must_scan, tournament=state.tournament)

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

    def _open_match(self) -> None:
        if not (match := self.state.match):
            return
        if self._host:
            self._host.close()
        self._host = host = MatchHost(match.save, self._services.clock, picks_at_once=True)
        self._pacing, self._own_links = TimedPacing(host, self._services.clock, self._services.setting), []
        self._played_by_cpus = set()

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
        peer.part(Goodbye(why))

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

    def returned(self, peer: Peer) -> None:
        """Gives the device whatever another has taken from it meanwhile, as a new scan would."""
        if not (device := self._device_of(peer)):
            return
        hello = Hello(self.state.guests[device].token, tuple(map(Claim, self._heard[peer].seats)))
        if arrival := self._arrival(hello, device, is_returning=True):
            self.state = arrival.state
        if self._host:
            self._seat_the_stand_ins(self._host)
        self._publish()
        if self._host:
            self._host.master.remind()

    def closed(self, peer: Peer) -> None:
        self._unlink(peer)
        self._heard.pop(peer, None)
        self._peers = {device: other for device, other in self._peers.items() if other is not peer}

    def _device_of(self, peer: Peer) -> int | None:
        return next((device for device, other in self._peers.items() if other is peer), None)

    def _welcome(self, peer: Peer, hello: Hello, present_as: int | None) -> None:
        """Admits a guest, or changes who plays on the device of one that is `present_as` this number."""
        state, store = self.state, self._services.store
        returning = state.device_with(hello.token)
        device = present_as or returning or state.unused_device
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
        if not present_as:
            self.change(stand_ins.release, device)
        if self._host:
            self._seat_the_stand_ins(self._host)
        self._publish()

    def _arrival(self, hello: Hello, device: int, *, is_returning: bool) -> Arrival | None:
        """Returns None if the room is full. A guest without a name still gets in if there is a member to pick."""
        state, roster = self.state, Roster.load(self._services.store)
        connected = self.connected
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
