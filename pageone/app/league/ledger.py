"""The ledger has an entry of about twenty characters for every finished match.

Each month is a document of its own, so a match rewrites little and damage stays within one month. Matches among people
are under LEAGUE, and matches played alone are under SOLO.
"""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date, timedelta
from typing import Annotated, NamedTuple

from pageone.app.config.seats import FaceNumber, Id, Identity, Name, common_level, people
from pageone.app.match.saves import Save
from pageone.app.storage.store import Store
from pageone.engine import text_hash
from pageone.formats.codec import AtMost, Convert, Format, annotate, bad_field
from pageone.formats.games import GameId
from pageone.games import GAMES

LEAGUE, SOLO = "league:", "solo:"
"""The prefixes of the months' keys."""
_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_"
_VALUE = {digit: value for value, digit in enumerate(_DIGITS)}
_BASE = len(_DIGITS)
_HASH, _SERIAL = 7, 2
"""The lengths of the two parts of a match's id: the hash and the serial."""
_ID = _HASH + _SERIAL
_NO_SERIAL = "0" * _SERIAL
MAX_PLAYERS_A_MONTH = _BASE**2


class Player(NamedTuple):
    """A person's name and face at the time of a match. In a match played alone, the id holds the CPUs' level."""

    id: Id
    name: Name
    face: FaceNumber


class Entry(NamedTuple):
    id: str
    day: date
    game: str
    places: tuple[tuple[Player, int], ...]
    corrections: int = 0
    """How often the match has been struck out or put back. In a merge, the copy with the higher number wins."""

    @property
    def struck(self) -> bool:
        return self.corrections % 2 == 1

    def corrected(self) -> "Entry":
        return self._replace(corrections=self.corrections + (1 if self.corrections < _BASE - 1 else -1))


def match_id(save: Save) -> str:
    """Returns a hash of the deal and the moves, followed by the save's serial."""
    deal, moves, _ = save.record
    number = text_hash(" ".join([deal.game.id, str(deal.players), str(deal.seed), *moves]))
    return _digits(number, _HASH) + _digits(save.serial, _SERIAL)


class MatchIndex:
    """Finds matches by id. A release of format 1 drops a save's serial, so a missing serial matches any serial."""

    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        self._ids: dict[str, list[str]] = {}
        for entry in entries:
            self.add(entry.id)

    def add(self, match: str) -> None:
        self._ids.setdefault(match[:_HASH], []).append(match)

    def find(self, match: str) -> str | None:
        """Returns the id under which this match is listed, or None."""
        alike = self._ids.get(match[:_HASH], ())
        if match in alike:
            return match
        return next((other for other in alike if _NO_SERIAL in (match[_HASH:], other[_HASH:])), None)


def _digits(number: int, width: int) -> str:
    return "".join([_DIGITS[number // _BASE**place % _BASE] for place in range(width)])


def _width(players: int) -> int:
    return 1 if players <= _BASE else 2


@annotate(Format(2))
class _StoredMonth(NamedTuple):
    games: Annotated[tuple[GameId, ...], AtMost(_BASE)]
    players: Annotated[tuple[Player, ...], AtMost(MAX_PLAYERS_A_MONTH)]
    days: Mapping[date, str]
    """One word for each match: its id, its corrections, its game, and then a player and a place for each person."""


def _pack(month: "Month") -> _StoredMonth:
    listed = month.entries
    games = list(dict.fromkeys(entry.game for entry in listed))
    players = list(dict.fromkeys(player for entry in listed for player, _ in entry.places))
    codes = {player: _digits(number, _width(len(players))) for number, player in enumerate(players)}
    days: dict[date, list[str]] = {}
    for entry in listed:
        places = "".join([codes[player] + _DIGITS[place] for player, place in entry.places])
        line = entry.id + _DIGITS[entry.corrections] + _DIGITS[games.index(entry.game)] + places
        days.setdefault(entry.day, []).append(line)
    return _StoredMonth(tuple(games), tuple(players), {day: " ".join(days[day]) for day in sorted(days)})


def _unpack(stored: _StoredMonth) -> "Month":
    games, players, days = stored
    width = _width(len(players))
    most = max(game.players[-1] for game in GAMES.values())
    seats = {
        _digits(number, width) + _DIGITS[place]: (player, place)
        for number, player in enumerate(players)
        for place in range(1, most + 1)
    }
    found = []
    for day, lines in sorted(days.items()):
        if not set(lines) <= {*_DIGITS, " "}:
            raise bad_field("days", str(day))
        for line in lines.split():
            try:
                places = tuple([seats[line[at : at + width + 1]] for at in range(_ID + 2, len(line), width + 1)])
                found.append(Entry(line[:_ID], day, games[_VALUE[line[_ID + 1]]], places, _VALUE[line[_ID]]))
            except LookupError:
                raise bad_field(str(day), line) from None
            if not 0 < len(places) <= most:
                raise bad_field(str(day), line)
    return Month(tuple(found))


@annotate(Convert(_StoredMonth, _unpack, _pack))
class Month(NamedTuple):
    entries: tuple[Entry, ...] = ()


def month_key(prefix: str, day: date) -> str:
    return prefix + day.isoformat()[:7]


def _month(store: Store, key: str) -> tuple[Entry, ...]:
    return (store.load(key, Month) or Month()).entries


def entries(store: Store, prefix: str, first: date = date.min, last: date = date.max) -> list[Entry]:
    """Returns the entries of these days in the order of play. It reads only the months that it needs."""
    keys = [key for key in store.names(prefix) if month_key(prefix, first) <= key <= month_key(prefix, last)]
    return [entry for key in keys for entry in _month(store, key) if first <= entry.day <= last]


def find(store: Store, save: Save, day: date) -> Entry | None:
    """Also looks in the months before and after, because two devices may put one match on different days."""
    match, first = match_id(save), day.replace(day=1)
    for near in (first, first - timedelta(1), first + timedelta(31)):
        alike = [each for each in _month(store, month_key(prefix_of(save), near)) if each.id[:_HASH] == match[:_HASH]]
        if found := MatchIndex(alike).find(match):
            return next(entry for entry in alike if entry.id == found)
    return None


def write(store: Store, prefix: str, entry: Entry) -> None:
    """Adds the entry, or replaces the one that has its id."""
    key = month_key(prefix, entry.day)
    by_id = {other.id: other for other in _month(store, key)} | {entry.id: entry}
    store.put(key, Month(tuple(by_id.values())))


def prefix_of(save: Save) -> str:
    return LEAGUE if len(people(save.seats)) > 1 else SOLO


def add(store: Store, save: Save, who: Sequence[Identity], places: Sequence[int], day: date) -> None:
    """Writes the entry of a finished match. `who` has an identity for each seat."""
    seated: dict[str, tuple[Player, int]] = {}
    for seat in people(save.seats):
        (person, face), name = who[seat], save.seats[seat].name.strip()
        if prefix_of(save) == SOLO:
            player = Player(common_level(save.seats), "", 0)
        elif not person:
            player = Player(f"seat-{seat}", name, face)
        else:
            player = Player(f"{person[:28]}-{seat}" if person in seated else person, name, face)
        seated[player.id] = player, places[seat]
    write(store, prefix_of(save), Entry(match_id(save), day, save.game.id, tuple(seated.values())))
