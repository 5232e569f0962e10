"""What the host keeps of a room, so that it outlasts a reload."""

import os
from collections.abc import Mapping
from typing import Any, NamedTuple

from pageone.app.config.match_config import MatchConfig
from pageone.app.config.seats import PERSON, SeatConfig, common_level
from pageone.app.match.saves import Save
from pageone.app.people.roster import Roster
from pageone.app.room import seating
from pageone.app.room.messages import HOST, Place, Seating
from pageone.formats.json_text import bad_field, field, version
from pageone.text import Text

FORMAT = 1
MAX_DEVICES = 10
BY_CPU, BY_HOST = "cpu", "host"


class Guest(NamedTuple):
    token: str
    people: Seating


class RoomMatch(NamedTuple):
    number: int
    save: Save
    devices: tuple[int, ...]
    """By seat."""
    stand_ins: Mapping[int, str]
    """By device: who plays its seats while it is away, BY_CPU or BY_HOST."""

    def seating(self) -> Seating:
        """As it is being played. A CPU's stand-in keeps its seat's name, and is on no device."""
        played_by = {BY_HOST: HOST, BY_CPU: -1}
        devices = (played_by.get(self.stand_ins.get(device, ""), device) for device in self.devices)
        return tuple(map(Place, self.save.seats, devices, self.save.who))


class RoomState(NamedTuple):
    id: bytes
    rules: MatchConfig
    """As it was set up."""
    own: Seating
    """The people of the host's device."""
    seating: Seating
    """For the next match."""
    guests: Mapping[int, Guest]
    host_plays: bool = True
    hints: bool = True
    match: RoomMatch | None = None

    @staticmethod
    def new(rules: MatchConfig, roster: Roster) -> "RoomState":
        return RoomState(os.urandom(4), rules, (), tuple(map(Place, rules.seats)), {}).with_rules(rules, roster)

    @property
    def people(self) -> dict[int, Seating]:
        return {HOST: self.own * self.host_plays} | {device: guest.people for device, guest in self.guests.items()}

    @property
    def head_count(self) -> int:
        return sum(map(len, self.people.values()))

    @property
    def cpu(self) -> SeatConfig:
        levels = (common_level(seating.seats_of(self.seating)), common_level(self.rules.seats), "easy")
        return SeatConfig(next(level for level in levels if level != "mixed"))

    @property
    def config(self) -> MatchConfig:
        return self.rules._replace(seats=seating.seats_of(self.seating), spare=())

    def problem(self) -> Text | None:
        game = self.rules.game
        if self.head_count > game.players[-1]:
            too_many = Text(
                "{game}は{n}人までです。別のゲームを選んでください。",
                "{game} takes at most {n}. Choose another game.",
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
        return state if level in ("mixed", self.cpu.kind) else state.with_level(level)

    def with_players(self, players: int) -> "RoomState":
        return self._replace(seating=seating.with_players(self.seating, players, self.cpu))

    def with_level(self, level: str) -> "RoomState":
        return self._replace(
            seating=tuple(Place(SeatConfig(level)) if place.is_cpu else place for place in self.seating)
        )

    def with_guest(self, device: int, guest: Guest | None) -> "RoomState":
        guests = {**self.guests, device: guest}
        return self._replace(guests={number: each for number, each in guests.items() if each}).reseated()

    def to_data(self) -> dict[str, Any]:
        match = self.match
        return {
            "format": FORMAT,
            "id": self.id.hex(),
            "rules": self.rules.to_data(),
            "own": seating.to_data(self.own),
            "seating": seating.to_data(self.seating),
            "guests": [[device, token, seating.to_data(people)] for device, (token, people) in self.guests.items()],
            "host_plays": self.host_plays,
            "hints": self.hints,
            "match": match and [match.number, match.save.to_data(), match.devices, list(match.stand_ins.items())],
        }

    @staticmethod
    def from_data(document: Any) -> "RoomState":
        version(document, "format", FORMAT)
        rules = MatchConfig.from_data(field(document, "rules", dict))
        switches = field(document, "host_plays", bool), field(document, "hints", bool)
        listed, room = field(document, "guests", list), field(document, "id", str)
        own, places = (seating.from_data(field(document, key, list)) for key in ("own", "seating"))
        try:
            guests = {device: Guest(token, seating.from_data(people)) for device, token, people in listed}
            match = None
            if document.get("match"):
                number, save, devices, stand_ins = document["match"]
                match = RoomMatch(number, Save.from_data(save), tuple(devices), dict(stand_ins))
            return RoomState(bytes.fromhex(room), rules, own, places, guests, *switches, match)
        except (TypeError, ValueError) as error:
            raise bad_field("room", str(error)) from None
