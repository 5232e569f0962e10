"""A save: the record, and what only the table knows."""

from collections.abc import Callable
from typing import Any, NamedTuple, cast

from pageone.app.config.seats import (
    UNARMED,
    SeatConfig,
    Who,
    animal_of,
    people,
    read_face,
    read_id,
    read_name,
    seats_from_data,
    seats_to_data,
)
from pageone.app.storage.store import Store
from pageone.engine.errors import BadRecord
from pageone.engine.record import Record
from pageone.engine.referee import Deal
from pageone.engine.rng import mix
from pageone.engine.rules import Result
from pageone.formats import json_text
from pageone.formats.json_text import MAX_LENGTH, bad_field, field, version
from pageone.games import GAMES

FORMAT = 1
"""The later fields are optional, and a release that does not know them passes over them."""
STAMPS = 4095


class Save(NamedTuple):
    record: Record
    seats: tuple[SeatConfig, ...]
    cpu_seed: int
    armed: int = UNARMED
    """The seat that has pressed the call button ahead of its card."""
    pauses: int = 0
    """How many summaries of the last move have not been dismissed."""
    finished: bool = False
    """The match is over and counted; only its result is left to see."""
    who: tuple[Who, ...] = ()
    """By seat; or empty, and then people are known by their names alone."""
    occasion: str = ""
    """The slot and what is being played for, in a deal of the day or on the ladder."""
    stamp: int = 0
    """Tells this match from another with the same deal and moves."""
    rules_name: str = ""
    """What the family calls these rules."""

    @staticmethod
    def new(deal: Deal, seats: tuple[SeatConfig, ...]) -> "Save":
        # Friends who share a deal also meet CPUs in the same mood.
        return Save(Record(deal, ()), seats, mix(deal.seed, deal.players) >> 11)

    @property
    def faces(self) -> tuple[int, ...]:
        return tuple(face for _, face in self.who) or tuple(animal_of(self.seats, n) for n in range(len(self.seats)))

    def fault(self) -> BadRecord | None:
        """What shows only when the moves are replayed."""
        try:
            self.record.replay()
        except BadRecord as error:
            return error
        return None

    def to_data(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "record": self.record.to_data(),
            "seats": seats_to_data(self.seats),
            "cpu_seed": self.cpu_seed,
            "armed": self.armed,
            "pauses": self.pauses,
            "finished": self.finished,
            **({"who": [each._asdict() for each in self.who]} if self.who else {}),
            **({"occasion": self.occasion} if self.occasion else {}),
            **({"stamp": self.stamp} if self.stamp else {}),
            **({"rules": {"name": self.rules_name}} if self.rules_name else {}),
        }

    def to_text(self) -> str:
        return json_text.write(self.to_data())

    @staticmethod
    def from_text(text: str) -> "Save":
        return Save.from_data(json_text.parse(text, MAX_LENGTH))

    @staticmethod
    def from_data(document: object) -> "Save":
        version(document, "format", FORMAT)
        record = Record.from_data(field(document, "record", dict), GAMES)
        seats = seats_from_data(document, range(record.deal.players, record.deal.players + 1))
        armed, pauses = field(document, "armed", int), field(document, "pauses", int)
        if armed not in (UNARMED, *people(seats)):
            raise bad_field("armed", armed)
        if pauses < 0:
            raise bad_field("pauses", pauses)
        later = {"who": [], "occasion": "", "stamp": 0, "rules": {"name": ""}} | cast(dict[str, Any], document)
        who = tuple(Who(read_id(each, "person"), read_face(each)) for each in field(later, "who", list))
        if len(who) not in (0, len(seats)):
            raise bad_field("who", who)
        cpu_seed, finished = field(document, "cpu_seed", int), field(document, "finished", bool)
        occasion, stamp = read_id(later, "occasion"), field(later, "stamp", int)
        return Save(record, seats, cpu_seed, armed, pauses, finished, who, occasion, stamp, read_name(later["rules"]))


def playable_save(store: Store, key: str) -> Save | None:
    """One that would not replay is marked as damaged, so that the store keeps it."""
    save = store.load(key, Save.from_data)
    if save and (fault := save.fault()):
        store.mark_damaged(key, fault)
        return None
    return save


class Autosave:
    def __init__(self, store: Store, key: str, save: Save, count: Callable[[Save], None]) -> None:
        """`save` is what the store now holds under `key`."""
        self._store, self._key, self._count = store, key, count
        self._save, self._text = save, store.text(key)
        self.overtaken = False
        """Another tab has changed the save, so this one may not."""

    def check_other_tabs(self) -> None:
        self.overtaken = self.overtaken or self._store.text(self._key) != self._text

    def write(self, save: Save, counted: Result | None) -> None:
        """`counted` is the result, if there is one that belongs in the statistics."""
        if save == self._save:
            return
        self.check_other_tabs()
        if self.overtaken:
            return
        before, self._save = self._save, save
        self._store.put(self._key, save.to_data())
        self._text = self._store.text(self._key)
        if counted and before.record != save.record:
            self._count(save)
