"""A save is a match's record together with what only the app knows, such as who sits where."""

import re
from collections.abc import Callable
from datetime import date
from typing import TYPE_CHECKING, Annotated, NamedTuple

from pageone.app.config.match_config import MatchConfig
from pageone.app.config.seats import UNARMED, Id, Identity, Name, SeatConfig, Slot, animal_of, check_seats, people
from pageone.app.people.roster import Roster
from pageone.app.storage.store import Store, to_text
from pageone.engine import BadRecord, Deal, mix, text_hash
from pageone.engine.record import Record
from pageone.formats import codec, json_text
from pageone.formats.codec import (
    OPTIONAL,
    Between,
    Check,
    Convert,
    Format,
    Key,
    Unknown,
)
from pageone.formats.records import MAX_MOVES, StoredRecord
from pageone.games import GAMES, load_ladder
from pageone.games.interface import Game
from pageone.text import Text

if TYPE_CHECKING:
    from pageone.games.challenges import Rival

SLOTS: dict[Slot, str] = {"alone": "save:", "together": "together:", "daily": "daily:", "ladder": "ladder:"}
"""The key of a save is its slot's prefix and then the game's id."""
SLOT_NAMES: dict[Slot, Text] = {
    "alone": Text("ひとりで", "Alone"),
    "together": Text("みんなで", "Together"),
    "daily": Text("今日の勝負", "Deal of the day"),
    "ladder": Text("ライバル", "Rivals"),
}
RECENT = "recent"
"""The key of the latest finished matches, which the records keep."""
RECORDS = "records"
"""The key of the standings. A release of format 1 also keeps its recent matches there."""

MAX_SERIAL = 4095


class DailyDeal(NamedTuple):
    day: date
    is_first_try: bool = False
    friend: tuple[int, int] | None = None
    """The place and the score in the friend's link that led to this match."""


class RivalMatch(NamedTuple):
    rival: str


Challenge = DailyDeal | RivalMatch | str | None
"""What a match is played for. A string is one that this release does not know, which is stored again unchanged."""


def _read_challenge(words: str) -> Challenge:
    if words.startswith("ladder "):
        return RivalMatch(words.removeprefix("ladder "))
    found = re.fullmatch(r"daily (\S+) (\d)(?: (-?\d+) (-?\d+))?", words)
    if not found or not (day := codec.parse_date(found[1])):
        return words or None
    return DailyDeal(day, found[2] == "1", (int(found[3]), int(found[4])) if found[3] else None)


def _write_challenge(challenge: DailyDeal | RivalMatch | str) -> str:
    if isinstance(challenge, str):
        return challenge
    if isinstance(challenge, RivalMatch):
        return f"ladder {challenge.rival}"
    return " ".join(map(str, ("daily", challenge.day, int(challenge.is_first_try), *(challenge.friend or ()))))


class _NamedRules(NamedTuple):
    name: Name


def _fits_its_record(save: "Save") -> bool:
    players = save.record.deal.players
    codec.require(len(save.who) in (0, players), "who", len(save.who))
    check_seats(save.seats, players, players)
    return codec.require(save.armed in (UNARMED, *people(save.seats)), "armed", save.armed)


@codec.annotate(Format(1), Check(_fits_its_record))
class Save(NamedTuple):
    record: StoredRecord
    seats: tuple[SeatConfig, ...]
    cpu_seed: int
    armed: int = UNARMED
    """The seat that has pressed a timed button before playing its card."""
    pauses: Annotated[int, Between(0, MAX_MOVES)] = 0
    """How many summaries of the last move the player has not dismissed yet."""
    finished: bool = False
    """True if the match is over and counted, and only its result is left to see."""
    who: Annotated[tuple[Identity, ...], OPTIONAL] = ()
    """One identity for each seat. A save of format 1 has none, and knows people by their names alone."""
    challenge: Annotated[Challenge, Key("occasion"), Convert(Id, _read_challenge, _write_challenge), OPTIONAL] = None
    serial: Annotated[int, Key("stamp"), OPTIONAL] = 0
    """Tells this match from another one that has the same deal and the same moves."""
    rules_name: Annotated[str, Key("rules"), Convert(_NamedRules, lambda rules: rules.name, _NamedRules), OPTIONAL] = ""
    """The family's name for these rules."""
    unknown: Unknown = codec.NOTHING_UNKNOWN

    @staticmethod
    def new(deal: Deal, seats: tuple[SeatConfig, ...]) -> "Save":
        # Friends who share a deal also get the same random choices from the CPUs.
        return Save(Record(deal, ()), seats, mix(deal.seed, deal.players) >> 11)

    @property
    def game(self) -> Game:
        return GAMES[self.record.deal.game.id]

    @property
    def faces(self) -> tuple[int, ...]:
        return tuple(face for _, face in self.who) or tuple(animal_of(self.seats, n) for n in range(len(self.seats)))

    def fault(self) -> BadRecord | None:
        """Replays the moves, and returns the error if one of them is not legal."""
        try:
            self.record.replay()
        except BadRecord as error:
            return error
        return None

    def to_text(self) -> str:
        return to_text(self)

    @staticmethod
    def from_text(text: str) -> "Save":
        return codec.load(Save, json_text.parse(text))


def playable_save(store: Store, key: str) -> Save | None:
    """Loads a save. One whose moves do not replay is marked as damaged, so that the store keeps its text."""
    save = store.load(key, Save)
    if save and (fault := save.fault()):
        store.mark_damaged(key, fault)
        return None
    return save


class Autosave:
    def __init__(self, store: Store, key: str, save: Save, count: Callable[[Save], None]) -> None:
        """Writes a save after every change. `save` is the one stored now, and `count` gets the finished match."""
        self._store, self._key, self._count = store, key, count
        self._save, self._text = save, store.text(key)
        self.outdated = False
        """True once another tab has changed the save. This tab then writes nothing more."""

    def check_other_tabs(self) -> None:
        self.outdated = self.outdated or self._store.text(self._key) != self._text

    def write(self, save: Save) -> None:
        if save == self._save:
            return
        self.check_other_tabs()
        if self.outdated:
            return
        before, self._save = self._save, save
        self._store.put(self._key, save)
        self._text = self._store.text(self._key)
        if save.finished and before.record != save.record:
            self._count(save)


def new_save(store: Store, config: MatchConfig) -> Save:
    """The serial comes from the list of recent matches, so it differs when the same cards are dealt again."""
    serial = 1 + text_hash(store.text(RECENT) or "") % MAX_SERIAL
    who = Roster.load(store).identify(config.seats)
    return Save.new(config.deal(), config.seats)._replace(who=who, serial=serial, rules_name=config.name)


def has_unfinished_match(store: Store, game: Game, slot: Slot) -> bool:
    save = playable_save(store, SLOTS[slot] + game.id)
    return bool(save and not save.finished)


def rival_in(save: Save) -> "Rival | None":
    if not isinstance(save.challenge, RivalMatch) or save.game is not (ladder := load_ladder()).game:
        return None
    return next((rival for rival in ladder.rivals if rival.id == save.challenge.rival), None)
