"""A save: the record, and what only the table knows."""

from typing import Any, NamedTuple

from pageone.app.chairs import Chair, chairs_from_data, chairs_to_data, people
from pageone.app.store import Store
from pageone.engine.documents import bad_field, field, version
from pageone.engine.errors import BadRecord
from pageone.engine.record import Record
from pageone.engine.referee import Deal
from pageone.engine.rng import mix
from pageone.games import GAMES

FORMAT = 1
UNARMED = -1


class Save(NamedTuple):
    record: Record
    chairs: tuple[Chair, ...]
    cpu_seed: int
    armed: int = UNARMED
    """The seat that has pressed the call button ahead of its card."""
    pauses: int = 0
    """How many summaries of the last move have not been dismissed."""
    finished: bool = False
    """The match is over and counted; only its result is left to see."""

    @staticmethod
    def new(deal: Deal, chairs: tuple[Chair, ...]) -> "Save":
        # Friends who share a deal also meet CPUs in the same mood.
        return Save(Record(deal, ()), chairs, mix(deal.seed, deal.players) >> 11)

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
            "seats": chairs_to_data(self.chairs),
            "cpu_seed": self.cpu_seed,
            "armed": self.armed,
            "pauses": self.pauses,
            "finished": self.finished,
        }

    @staticmethod
    def from_data(document: object) -> "Save":
        version(document, "format", FORMAT)
        record = Record.from_data(field(document, "record", dict), GAMES)
        chairs = chairs_from_data(document, range(record.deal.players, record.deal.players + 1))
        armed, pauses = field(document, "armed", int), field(document, "pauses", int)
        if armed not in (UNARMED, *people(chairs)):
            raise bad_field("armed", armed)
        if pauses < 0:
            raise bad_field("pauses", pauses)
        return Save(record, chairs, field(document, "cpu_seed", int), armed, pauses, field(document, "finished", bool))


def playable_save(store: Store, key: str) -> Save | None:
    """One that would not replay is marked as damaged, so that the store keeps it."""
    save = store.load(key, Save.from_data)
    if save and (fault := save.fault()):
        store.mark_damaged(key, fault)
        return None
    return save
