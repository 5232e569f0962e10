"""A save: the record, and what only the table knows."""

from typing import Any, NamedTuple

from pageone.app.setup.seats import UNARMED, SeatConfig, people, seats_from_data, seats_to_data
from pageone.app.storage.store import Store
from pageone.engine import documents
from pageone.engine.deal import Deal
from pageone.engine.documents import MAX_LENGTH, bad_field, field, version
from pageone.engine.errors import BadRecord
from pageone.engine.record import Record
from pageone.engine.rng import mix
from pageone.games import GAMES

FORMAT = 1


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

    @staticmethod
    def new(deal: Deal, seats: tuple[SeatConfig, ...]) -> "Save":
        # Friends who share a deal also meet CPUs in the same mood.
        return Save(Record(deal, ()), seats, mix(deal.seed, deal.players) >> 11)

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
        }

    def to_text(self) -> str:
        return documents.write(self.to_data())

    @staticmethod
    def from_text(text: str) -> "Save":
        return Save.from_data(documents.parse(text, MAX_LENGTH))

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
        return Save(record, seats, field(document, "cpu_seed", int), armed, pauses, field(document, "finished", bool))


def playable_save(store: Store, key: str) -> Save | None:
    """One that would not replay is marked as damaged, so that the store keeps it."""
    save = store.load(key, Save.from_data)
    if save and (fault := save.fault()):
        store.mark_damaged(key, fault)
        return None
    return save
