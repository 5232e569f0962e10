"""The state of a room that the host stores, so that the room outlasts a reload."""

import os
import re
from collections.abc import Mapping
from typing import Annotated, Literal, NamedTuple

from pageone.app.config.match_config import MatchConfig, ValidConfig
from pageone.app.config.seats import PERSON, SeatConfig, common_level, cpu_like
from pageone.app.match.saves import Save
from pageone.app.people.roster import Roster
from pageone.app.room import seating
from pageone.app.room.messages import HOST, RoomSeat, Seating
from pageone.app.room.seating import StoredSeating
from pageone.cpu.strategy import Level
from pageone.formats.codec import AS_LIST, Check, Convert, Format, annotate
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
    """For each seat, the device that it was dealt to."""
    stand_ins: Annotated[
        Mapping[int, StandIn],
        Convert(tuple[tuple[int, StandIn], ...], dict, lambda by_device: tuple(by_device.items())),
    ]
    """By device: who plays its seats while it is away, "cpu" or "host"."""

    def seating(self) -> Seating:
        """Returns the seats with the devices that play them now. A seat that a CPU stands in for has the device -1."""
        played_by: dict[str, int] = {"host": HOST, "cpu": -1}
        devices = (played_by.get(self.stand_ins.get(device, ""), device) for device in self.devices)
        return tuple(map(RoomSeat, self.save.seats, devices, self.save.who))


_GUESTS = Convert(
    tuple[tuple[int, str, StoredSeating], ...],
    lambda rows: {device: Guest(token, people) for device, token, people in rows},
    lambda guests: tuple((device, *guest) for device, guest in guests.items()),
)
_HEX = Convert(Annotated[str, Check(re.compile("[0-9a-f]{8}").fullmatch)], bytes.fromhex, bytes.hex)


@annotate(Format(1))
class RoomState(NamedTuple):
    id: Annotated[bytes, _HEX]
    rules: ValidConfig
    """The game and the rules, as the host set them up on the home screen."""
    own: StoredSeating
    """The people who play on the host's device."""
    seating: StoredSeating
    """The seats of the next match."""
    guests: Annotated[Mapping[int, Guest], _GUESTS]
    host_plays: bool = True
    hints: bool = True
    match: RoomMatch | None = None

    @staticmethod
    def new(rules: MatchConfig, roster: Roster) -> "RoomState":
        return RoomState(os.urandom(4), rules, (), tuple(map(RoomSeat, rules.seats)), {}).with_rules(rules, roster)

    @property
    def people(self) -> dict[int, Seating]:
        return {HOST: self.own * self.host_plays} | {device: guest.people for device, guest in self.guests.items()}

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
        return self._replace(seating=seating.with_people(self.seating, self.people, self.cpu))

    def with_rules(self, rules: MatchConfig, roster: Roster) -> "RoomState":
        level = common_level(rules.seats)
        own = seating.identified([seat for seat in rules.seats if seat.kind == PERSON], roster, HOST)
        state = self._replace(rules=rules, own=own).reseated().with_players(rules.players)
        return state if level == "mixed" or level == self.cpu.kind else state.with_level(level)

    def with_players(self, players: int) -> "RoomState":
        return self._replace(seating=seating.with_players(self.seating, players, self.cpu))

    def with_level(self, level: Level) -> "RoomState":
        return self._replace(
            seating=tuple(RoomSeat(SeatConfig(level)) if place.is_cpu else place for place in self.seating)
        )

    def with_guest(self, device: int, guest: Guest | None) -> "RoomState":
        guests = {**self.guests, device: guest}
        return self._replace(guests={number: each for number, each in guests.items() if each}).reseated()
