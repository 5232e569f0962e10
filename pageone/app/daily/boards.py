"""A board holds the results on one deal: those that came in links, and the first try of each person who played here."""

import re
import zlib
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from typing import Annotated, NamedTuple

from pageone.app.config.match_config import MatchConfig
from pageone.app.config.names import NAME_TOO_LONG, Name, name_is_too_long, spelling
from pageone.app.config.seats import Id, SeatConfig, common_level, new_id
from pageone.app.match.saves import DailyDeal, Save
from pageone.app.people.roster import Roster
from pageone.app.storage.store import Store
from pageone.cpu.strategy import Level
from pageone.engine import BadOptions, Deal, shown
from pageone.formats import json_text
from pageone.formats.codec import KEEP_UNKNOWN, NOTHING_UNKNOWN, OPTIONAL, Format, Unknown, annotate
from pageone.games import GAMES
from pageone.games.interface import Game
from pageone.text import Text

BOARDS = "board:"
"""The keys are `board:GAME:DATE` for a deal of the day, and `board:GAME:SEED-CHECKSUM` for any other deal."""
MOST_FROM_LINKS = 100


class Row(NamedTuple):
    name: Name
    place: int
    score: int
    person: Annotated[Id | None, OPTIONAL] = None
    """The id of someone who played here, which is "" if they had no name. It is None for a result from a link."""
    id: Annotated[Id, OPTIONAL] = ""
    """A random text by which a result is recognised in a link or an export. Links of earlier releases have none."""
    seat: Annotated[int, OPTIONAL] = 0
    level: Annotated[Level | None, OPTIONAL] = None
    """The level of the CPUs, if they all had the same."""

    @staticmethod
    def own(seats: Sequence[SeatConfig], seat: int, place: int, score: int) -> "Row":
        return Row(seats[seat].name, place, score, seats[seat].person, new_id()[:8]).played_in(seats, seat)

    def played_in(self, seats: Sequence[SeatConfig], seat: int) -> "Row":
        level = common_level(seats)
        return self._replace(seat=seat, level=None if level == "mixed" else level)

    @property
    def identity(self) -> object:
        return self.id or (spelling(self.name), self.place, self.score)


@annotate(Format(3))
class Board(NamedTuple):
    day: date
    """The date of a deal of the day. For any other deal it is the day on which the board was begun."""
    link: Annotated[str, OPTIONAL] = ""
    """The fragment of a link that deals these cards. A deal of the day has none."""
    rows: Annotated[tuple[Row, ...], KEEP_UNKNOWN] = ()
    unknown: Unknown = NOTHING_UNKNOWN

    @property
    def from_links(self) -> list[Row]:
        return [row for row in self.rows if row.person is None]

    @property
    def shown(self) -> list[Row]:
        """Each result once. After a merge, one that came in a link may also be here as its sender's own."""
        own = {row.identity for row in self.rows if row.person is not None}
        return [row for row in self.rows if row.person is not None or row.identity not in own]

    def row_of(self, person: str, roster: Roster) -> Row | None:
        return next((row for row in self.rows if row.person in (person, *roster.ids_of(person))), None)

    def with_received(self, row: Row) -> "Board":
        """A link that is opened twice, or on the device that sent it, adds nothing."""
        return self if any(row.identity == it.identity for it in self.rows) else self._replace(rows=(*self.rows, row))

    def with_first_tries(self, rows: Iterable[Row], roster: Roster) -> "Board":
        board = self
        for row in rows:
            board = board if board.row_of(row.person or "", roster) else board._replace(rows=(*board.rows, row))
        return board

    def union(self, other: "Board") -> "Board":
        known = {(row.identity, row.person is None) for row in self.rows}
        rows = (*self.rows, *(row for row in other.rows if (row.identity, row.person is None) not in known))
        return Board(min(self.day, other.day), self.link, rows, self.unknown.union(other.unknown))


def key_of_the_day(game: Game, day: date) -> str:
    return f"{BOARDS}{game.id}:{day}"


def key_of_deal(deal: Deal) -> str:
    """Only options that differ from their defaults count, so that a later release with more options finds the key."""
    defaults = GAMES[deal.game.id].preset_options(deal.players, None)
    changed = sorted((key, value) for key, value in deal.options.items() if value != defaults[key])
    return f"{BOARDS}{deal.game.id}:{deal.seed}-{zlib.crc32(json_text.write([deal.players, changed]).encode()):08x}"


def key_of_match(save: Save) -> str:
    deal = save.challenge
    return key_of_the_day(save.game, deal.day) if isinstance(deal, DailyDeal) else key_of_deal(save.record.deal)


def key_of_setup(config: MatchConfig) -> str | None:
    """Returns None unless the set-up has a seed and can be dealt."""
    return None if config.seed is None or config.problem() else key_of_deal(config.deal())


def row_from_link(words: Mapping[str, str], players: int) -> Row | None:
    """Reads the keys `from`, `id`, `place` and `score`. Raises BadOptions."""
    result, name = f"{words.get('place', '')} {words.get('score', '')}", words.get("from", "")
    if result == " ":
        return None
    if not re.fullmatch(f"[1-{players}] -?[0-9]{{1,5}}", result):
        wrong = Text("placeとscoreが読めません: {word}", "place and score cannot be {word}.")
        raise BadOptions(wrong.fill(word=shown(result)))
    if name_is_too_long(name):
        raise BadOptions(NAME_TOO_LONG)
    result_id = re.sub("[^0-9a-f]", "", words.get("id", ""))[:8]
    return Row(name if spelling(name) else "", int(words["place"]), int(words["score"]), id=result_id)


def receive(store: Store, key: str, empty: Board, row: Row) -> None:
    """Adds a link's result to the deal's board, which begins as `empty`. Raises BadOptions if the board is full."""
    before = store.load(key, Board) or empty
    if (board := before.with_received(row)) == before:
        return
    if len(before.from_links) >= MOST_FROM_LINKS:
        full = Text("1つの勝負に入れられる結果は、{n}件までです。", "One deal's board takes at most {n} results.")
        raise BadOptions(full.fill(n=MOST_FROM_LINKS))
    store.put(key, board)


def note_result(store: Store, save: Save, rows: Iterable[Row]) -> None:
    """Adds a finished match to its deal's board, if it has one. A deal of the day keeps its results as marks."""
    key, deal = key_of_match(save), save.challenge
    board = store.load(key, Board)
    if not isinstance(deal, DailyDeal):
        if board:
            store.put(key, board.with_first_tries(rows, Roster.load(store)))
    elif deal.friend:
        store.put(key, (board or Board(deal.day)).with_received(Row("", *deal.friend)))
