"""A save is a match's record together with what only the app knows, such as who sits where."""

import re
from collections.abc import Callable
from datetime import date
from typing import TYPE_CHECKING, Annotated, NamedTuple

from pageone.app.config.faces import older_face
from pageone.app.config.match_config import MatchConfig
from pageone.app.config.names import Name
from pageone.app.config.seats import UNARMED, Id, SeatConfig, Slot, check_seats, faces, mode_of, people
from pageone.app.people.person import id_from_name
from pageone.app.people.roster import Roster, enrol
from pageone.app.storage.store import Store, to_text
from pageone.engine import BadRecord, Deal, fresh_seed, mix
from pageone.engine.record import Record
from pageone.formats import codec, json_text
from pageone.formats.codec import (
    OPTIONAL,
    Between,
    Check,
    Convert,
    Format,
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


_FORMAT_2_SERIALS = 4095


class DailyDeal(NamedTuple):
    day: date
    is_first_try: bool = False
    friend: tuple[int, int] | None = None
    """The place and the score in a friend's link, which earlier releases kept here. A board holds them now."""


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


class _Who(NamedTuple):
    person: Id
    face: int


def _fits_its_record(save: "_StoredSave") -> bool:
    players = save.record.deal.players
    codec.require(len(save.who) in (0, players), "who", len(save.who))
    check_seats(save.seats, players, players)
    return codec.require(save.armed in (UNARMED, *people(save.seats)), "armed", save.armed)


@codec.annotate(Format(1), Check(_fits_its_record))
class _StoredSave(NamedTuple):
    """A `Save` in the shape that every release reads. The seats' ids and faces are in `who`, which format 1 lacks."""

    record: StoredRecord
    seats: tuple[SeatConfig, ...]
    cpu_seed: int
    armed: int
    pauses: Annotated[int, Between(0, MAX_MOVES)]
    finished: bool
    who: Annotated[tuple[_Who, ...], OPTIONAL] = ()
    occasion: Annotated[Challenge, Convert(Id, _read_challenge, _write_challenge), OPTIONAL] = None
    stamp: Annotated[int, OPTIONAL] = 0
    rules: Annotated[str, Convert(_NamedRules, lambda rules: rules.name, _NamedRules), OPTIONAL] = ""
    handovers: Annotated[tuple[tuple[int, int], ...], OPTIONAL] = ()
    hinted: Annotated[tuple[tuple[int, int], ...], OPTIONAL] = ()
    unknown: Unknown = codec.NOTHING_UNKNOWN


def _load(stored: _StoredSave) -> "Save":
    record, seats, cpu_seed, armed, pauses, finished, who, *rest = stored
    if who:
        seats = tuple(
            taken._replace(person=it.person, face=it.face if taken.face is None else taken.face)
            for taken, it in zip(seats, who, strict=True)
        )
    return Save._make((record, seats, cpu_seed, armed, pauses, finished, *rest))


def _dump(save: "Save") -> _StoredSave:
    record, seats, cpu_seed, armed, pauses, finished, *rest = save
    who: tuple[_Who, ...] = ()
    if save.has_ids:
        worn = [drawn if taken.face is None else taken.face for taken, drawn in zip(seats, faces(seats), strict=True)]
        who = tuple(_Who(taken.person, older_face(face)) for taken, face in zip(seats, worn, strict=True))
        seats = tuple(
            taken._replace(person="", face=None if face == it.face else face)
            for taken, face, it in zip(seats, worn, who, strict=True)
        )
    return _StoredSave._make((record, seats, cpu_seed, armed, pauses, finished, who, *rest))


@codec.annotate(Convert(_StoredSave, _load, _dump))
class Save(NamedTuple):
    record: Record
    seats: tuple[SeatConfig, ...]
    cpu_seed: int
    armed: int = UNARMED
    """The seat that has pressed a timed button before playing its card."""
    pauses: int = 0
    """How many summaries of the last move the player has not dismissed yet."""
    finished: bool = False
    """True if the match is over and counted, and only its result is left to see."""
    challenge: Challenge = None
    serial: int = 0
    """A random number that tells this match from any other with the same cards. Format 1 has none."""
    rules_name: str = ""
    """The family's name for these rules."""
    handovers: tuple[tuple[int, int], ...] = ()
    """A seat and a number of moves, for each time that a CPU took over that seat from a person or gave it back."""
    hinted: tuple[tuple[int, int], ...] = ()
    """A seat and a number of moves, for each position in which a hint was asked for."""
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
        return faces(self.seats)

    @property
    def ended_early(self) -> bool:
        """True if the players stopped the match. One against a rival stops by itself, once it is decided."""
        return self.record.stopped and not isinstance(self.challenge, RivalMatch)

    @property
    def has_ids(self) -> bool:
        """False for a save of format 1, which knows people by their names alone."""
        return any(taken.person or taken.face is not None for taken in self.seats)

    @property
    def slot(self) -> Slot:
        if isinstance(self.challenge, DailyDeal):
            return "daily"
        return "ladder" if isinstance(self.challenge, RivalMatch) else mode_of(self.seats)

    def is_away(self, seat: int, number: int) -> bool:
        """Says whether a CPU stood in for this seat's person when this many moves had been made."""
        return sum(whose == seat and moves <= number for whose, moves in self.handovers) % 2 == 1

    def identified(self, roster: Roster) -> "Save":
        """Gives ids to a save of format 1. A name that nobody has now may be the one that an id was made from."""
        if self.has_ids:
            return self
        seats = list(roster.recognised(self.seats))
        for seat in people(seats):
            made = id_from_name(seats[seat].name)
            if seats[seat].name.strip() and not seats[seat].person:
                is_taken = any(taken.person == made for taken in seats)
                seats[seat] = seats[seat]._replace(person=f"{made}-{seat}" if is_taken else made)
        return self._replace(seats=tuple(seats))

    def as_now(self, store: Store) -> "Save":
        """Returns the save with everyone's present name and face."""
        roster = Roster.load(store)
        return self._replace(seats=roster.as_now(self.identified(roster).seats))

    def is_same_match(self, other: "Save") -> bool:
        """Says whether two saves come from one deal, however far each has got. With no serial, moves must agree."""
        one, two = self.record, other.record
        if (self.game, one.deal.players, one.deal.seed) != (other.game, two.deal.players, two.deal.seed):
            return False
        if self.serial and other.serial and self.signature != other.signature:
            return False
        if self.has_own_serial and other.has_own_serial:
            return True
        return (not self.has_own_serial and self.leads_to(other)) or (not other.has_own_serial and other.leads_to(self))

    @property
    def has_own_serial(self) -> bool:
        """Format 1 has no serial, and format 2 could give one day's deal the same serial on two devices."""
        return self.serial > (_FORMAT_2_SERIALS if isinstance(self.challenge, DailyDeal) else 0)

    def leads_to(self, other: "Save") -> bool:
        return other.record.moves[: len(self.record.moves)] == self.record.moves

    @property
    def signature(self) -> str:
        """Tells this match from others with the same cards. The serials of format 2 are short and not random, so the
        people count too, without the suffix that a merge may give to an id."""
        return " ".join([str(self.serial), *(person.partition("-")[0] for person in self.persons)])

    @property
    def persons(self) -> list[str]:
        return [taken.person for taken in self.seats]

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
        if save.finished and before.record != save.record:
            self._count(save)  # first, so that a save is never stored as finished without having been counted
        self._store.put(self._key, save)
        self._text = self._store.text(self._key)


def new_save(store: Store, config: MatchConfig, *, is_a_rivals: bool = False) -> Save:
    """Deals a match. The names that were typed for it join the roster.

    Members get their head starts, except against a rival and on a seed's cards, which are the same for everyone.
    """
    seats = enrol(store, config.seats)
    seats = tuple(taken._replace(face=face) for taken, face in zip(seats, faces(seats), strict=True))
    if (
        (option := config.game.head_start)
        and config.seed is None
        and not config.options[option.key]
        and not is_a_rivals
    ):
        roster = Roster.load(store)
        digits = "".join(str(roster.setting(taken.person, lambda key: 0, "head_start")) for taken in seats)
        config = config.with_options({option.key: digits if int(digits) else None})
    return Save.new(config.deal(), seats)._replace(serial=1 + fresh_seed(), rules_name=config.name)


def has_unfinished_match(store: Store, game: Game, slot: Slot) -> bool:
    save = playable_save(store, SLOTS[slot] + game.id)
    return bool(save and not save.finished)


def rival_in(save: Save) -> "Rival | None":
    if not isinstance(save.challenge, RivalMatch) or save.game is not (ladder := load_ladder()).game:
        return None
    return next((rival for rival in ladder.rivals if rival.id == save.challenge.rival), None)
