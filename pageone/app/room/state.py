"""The state of a room that the host stores, so that the room outlasts a reload."""

import os
import re
from collections.abc import Mapping
from types import MappingProxyType
from typing import Annotated, Any, Literal, NamedTuple

from pageone.app.config.match_config import MatchConfig, ValidConfig
from pageone.app.config.seats import PERSON, SeatConfig, common_level, cpu_like, is_guest, new_guest
from pageone.app.match.saves import Save
from pageone.app.people.roster import Roster
from pageone.app.room import seating
from pageone.app.room.messages import HOST, STAND_IN_CPU, RoomSeat, Seating
from pageone.app.room.seating import StoredSeating
from pageone.app.tournament.tournament import Tournament
from pageone.cpu.strategy import Level
from pageone.formats.codec import AS_LIST, NOTHING_UNKNOWN, OPTIONAL, Check, Convert, Format, Unknown, annotate
from pageone.text import Text

MAX_DEVICES = 10
StandIn = Literal["cpu", "host"]
"""Who plays the seats of a device that is away."""


class Guest(NamedTuple):
    token: str
    people: Seating


@annotate(AS_LIST)
class RoomMatch(NamedTuple):
    number: int
    save: Save
    devices: tuple[int, ...]
    """For each seat, the device of its person."""
    stand_ins: Annotated[
        Mapping[int, StandIn],
        Convert(tuple[tuple[int, StandIn], ...], dict, lambda by_device: tuple(by_device.items())),
    ]
    """By device: who plays its seats while it is away, "cpu" or "host"."""

    def seating(self) -> Seating:
        """Returns the seats with the devices that play them now."""
        played_by: dict[str, int] = {"host": HOST, "cpu": STAND_IN_CPU}
        devices = (played_by.get(self.stand_ins.get(device, ""), device) for device in self.devices)
        return tuple(map(RoomSeat, self.save.seats, devices))

    @property
    def played_by_cpus(self) -> set[int]:
        """The people's seats for which a CPU stands in."""
        return {seat for seat, device in enumerate(self.devices) if self.stand_ins.get(device) == "cpu"}

    def noting_handovers(self) -> "RoomMatch":
        """Notes in the save each seat that a CPU has just taken over or given back."""
        save = self.save
        noted = {seat for seat in range(len(save.seats)) if sum(whose == seat for whose, _ in save.handovers) % 2}
        new = () if save.finished else ((seat, len(save.record.moves)) for seat in sorted(noted ^ self.played_by_cpus))
        return self._replace(save=save._replace(handovers=(*save.handovers, *new)))


_GUESTS = Convert(
    tuple[tuple[int, str, StoredSeating], ...],
    lambda rows: {device: Guest(token, people) for device, token, people in rows},
    lambda guests: tuple((device, *guest) for device, guest in guests.items()),
)
_HEX = Convert(Annotated[str, Check(re.compile("[0-9a-f]{8}").fullmatch)], bytes.fromhex, bytes.hex)


_PAIRS = Convert(tuple[tuple[int, int], ...], dict, lambda pairs: tuple(pairs.items()))
_EMPTY: Mapping[int, Any] = MappingProxyType({})


def _is_new(person: str, seen: set[str]) -> bool:
    is_new = not person or person not in seen
    seen.add(person)
    return is_new


@annotate(Format(1))
class RoomState(NamedTuple):
    id: Annotated[bytes, _HEX]
    rules: ValidConfig
    """The game and the rules, as the host set them up on the home screen."""
    own: StoredSeating
    """The people who play on the host's device, unless a guest's device has picked them."""
    seating: StoredSeating
    """The seats of the next match."""
    guests: Annotated[Mapping[int, Guest], _GUESTS]
    host_plays: bool = True
    hints: bool = True
    match: RoomMatch | None = None
    players: Annotated[int, OPTIONAL] = 0
    """The number of seats that the host has chosen. There are more only while more people need them."""
    dealt_to: Annotated[tuple[int, ...], OPTIONAL] = ()
    """For each seat of the match, the device that it was dealt to, which can always have it back."""
    departed: Annotated[Mapping[int, Guest], _GUESTS, OPTIONAL] = _EMPTY
    """The guests who have left during this match. One who comes back is recognised, and gets its seats again."""
    removed_from: Annotated[Mapping[int, int], _PAIRS, OPTIONAL] = _EMPTY
    """By seat: the device that its person was removed from, while others there played on."""
    gathered: Annotated[tuple[tuple[int, StandIn | None], ...], OPTIONAL] = ()
    """The devices whose seats the host has taken for the rest of the match, each with the stand-in that it had."""
    tournament: Annotated[Tournament | None, OPTIONAL] = None
    unknown: Unknown = NOTHING_UNKNOWN

    @staticmethod
    def new(rules: MatchConfig) -> "RoomState":
        return RoomState(os.urandom(4), rules, (), tuple(map(RoomSeat, rules.seats)), {}).with_rules(rules)

    @property
    def people(self) -> dict[int, Seating]:
        picked = {place.seat.person for guest in self.guests.values() for place in guest.people} - {""}
        own = tuple(place for place in self.own if place.seat.person not in picked)
        return {HOST: own * self.host_plays} | {device: guest.people for device, guest in self.guests.items()}

    def as_now(self, roster: Roster) -> "RoomState":
        """Brings the people of the next match up to date with the roster. Each keeps at most one seat."""
        seen: set[str] = set()

        def present(places: Seating) -> Seating:
            found = ((place, roster.get(place.seat.person)) for place in places)
            return tuple(RoomSeat(person.seat, place.device) if person else place for place, person in found)

        def once(places: Seating) -> Seating:
            return tuple(place for place in present(places) if _is_new(place.seat.person, seen))

        guests = {device: guest._replace(people=once(guest.people)) for device, guest in self.guests.items()}
        seen.clear()
        own = tuple(place for place in once(self.own) if not ((it := roster.get(place.seat.person)) and it.removed))
        state = self._replace(own=own, guests=guests, seating=present(self.seating))
        return self if state == self else state.reseated()

    @property
    def head_count(self) -> int:
        return sum(map(len, self.people.values()))

    @property
    def cpu(self) -> SeatConfig:
        """The CPU that takes a free seat."""
        seats = seating.seats_of(self.seating)
        return cpu_like(self.rules.seats if common_level(seats) == "mixed" else seats)

    @property
    def config(self) -> MatchConfig:
        return self.rules._replace(seats=seating.seats_of(self.seating), spare=())

    def problem(self) -> Text | None:
        game = self.rules.game
        if self.head_count > game.players[-1]:
            too_many = Text(
                "{game}は{n}人までです。別のゲームを選んでください。", "{game} takes at most {n}. Choose another game."
            )
            return too_many.fill(game=game.title, n=game.players[-1])
        if not self.head_count:
            return Text("遊ぶ人が入るのを待っています。", "Waiting for someone to join.")
        return self.config.problem()

    def reseated(self) -> "RoomState":
        seated = seating.with_people(self.seating, self.people, self.cpu)
        return self._replace(seating=seating.with_players(seated, self.players or len(seated), self.cpu))

    def with_rules(self, rules: MatchConfig) -> "RoomState":
        """The named people in `rules` must have ids. Someone without a name stays the guest that they were."""
        level, guests = common_level(rules.seats), (place.seat for place in self.own if is_guest(place.seat.person))
        own = tuple(
            RoomSeat(taken if taken.name.strip() else next(guests, None) or new_guest())
            for taken in rules.seats
            if taken.kind == PERSON
        )
        state = self._replace(rules=rules, own=own, players=rules.players).reseated()
        return state if level == "mixed" or level == self.cpu.kind else state.with_level(level)

    def with_game(self, rules: MatchConfig) -> "RoomState":
        """Changes the game and its rules, and fills up with CPUs only to the fewest players that it takes."""
        state = self._replace(rules=rules).with_players(rules.game.players[0])
        return state._replace(rules=MatchConfig.usual(rules.game)) if state.config.problem() else state

    def with_players(self, players: int) -> "RoomState":
        return self._replace(players=players).reseated()

    def with_level(self, level: Level) -> "RoomState":
        return self._replace(
            seating=tuple(RoomSeat(SeatConfig(level)) if place.is_cpu else place for place in self.seating)
        )

    @property
    def unfinished(self) -> RoomMatch | None:
        return self.match if self.match and not self.match.save.finished else None

    @property
    def unused_device(self) -> int:
        return (
            max([HOST, *self.guests, *self.departed, *self.dealt_to, *(self.match.devices if self.match else ())]) + 1
        )

    def device_with(self, token: str) -> int | None:
        return next(
            (device for device, guest in {**self.departed, **self.guests}.items() if guest.token == token), None
        )

    def dealt(self, save: Save) -> "RoomState":
        """Begins the next match. A seed serves only this one."""
        devices = tuple(place.device for place in self.seating)
        match = RoomMatch(self.match.number + 1 if self.match else 1, save, devices, {})
        state = self._replace(rules=self.rules._replace(seed=None), match=match, dealt_to=devices)
        tournament = self.tournament.dealt(save) if self.tournament else None
        return state._replace(departed={}, removed_from={}, gathered=(), tournament=tournament)

    def with_guest(self, device: int, guest: Guest | None) -> "RoomState":
        guests = {**self.guests, device: guest}
        present = {number: each for number, each in guests.items() if each}
        departed = {number: each for number, each in self.departed.items() if number not in present}
        return self._replace(guests=present, departed=departed).reseated()
