"""Every finished match, in about twenty characters each. A month is one document, which is whole by itself, so that
a match rewrites little, and damage reaches no further."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from pageone.app.config.seats import read_face, read_id, read_name
from pageone.app.league.seasons import Season
from pageone.app.match.saves import Save
from pageone.app.people.roster import fingerprint
from pageone.app.setup.dates import is_date, month_after
from pageone.app.storage.store import FORMAT, Store
from pageone.formats.json_text import bad_field, field, list_field, version
from pageone.games import GAMES

_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_"
_VALUE = {digit: value for value, digit in enumerate(_DIGITS)}
_BASE = len(_DIGITS)
_PRINT, _STAMP = 7, 2
"""The lengths of the two parts of an id."""
_ID = _PRINT + _STAMP
_UNSTAMPED = "0" * _STAMP
MAX_PLAYERS_A_MONTH = _BASE**2


class Player(NamedTuple):
    """As they were at the time. In a match played alone, the id is the CPUs' level."""

    id: str
    name: str
    face: int


class Entry(NamedTuple):
    id: str
    date: str
    game: str
    places: tuple[tuple[Player, int], ...]
    corrections: int = 0
    """How often it has been struck out or put back. Of two copies, the one with more is the later."""

    @property
    def struck(self) -> bool:
        return self.corrections % 2 == 1

    def corrected(self) -> "Entry":
        return self._replace(corrections=self.corrections + (1 if self.corrections < _BASE - 1 else -1))


def match_id(save: Save) -> str:
    """A print of the deal and the moves, and then the stamp that tells two such matches apart."""
    deal, moves, _ = save.record
    number = fingerprint(" ".join([deal.game.id, str(deal.players), str(deal.seed), *moves]))
    return _digits(number, _PRINT) + _digits(save.stamp, _STAMP)


class Known:
    """Tells whether a match is among some entries. Format 1 drops a save's stamp, so a missing one matches any."""

    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        self._ids: dict[str, list[str]] = {}
        for entry in entries:
            self.add(entry.id)

    def add(self, match: str) -> None:
        self._ids.setdefault(match[:_PRINT], []).append(match)

    def find(self, match: str) -> str | None:
        """The id under which it is known."""
        alike = self._ids.get(match[:_PRINT], ())
        if match in alike:
            return match
        return next((other for other in alike if _UNSTAMPED in (match[_PRINT:], other[_PRINT:])), None)


def month(store: Store, key: str) -> tuple[Entry, ...]:
    return store.load(key, from_data) or ()


def entries(store: Store, book: str, season: Season) -> list[Entry]:
    """`book` is LEAGUE or SOLO. In the order of play. Only the months that are needed are read."""
    keys = [key for key in store.names(book) if season.first[:7] <= key.removeprefix(book) <= season.last[:7]]
    return [entry for key in keys for entry in month(store, key) if season.holds(entry.date)]


def find(store: Store, book: str, match: str, date: str) -> Entry | None:
    """Also in the months on either side, since two devices may put one match on different days."""
    for steps in (0, -1, 1):
        alike = [each for each in month(store, book + month_after(date, steps)) if each.id[:_PRINT] == match[:_PRINT]]
        if found := Known(alike).find(match):
            return next(entry for entry in alike if entry.id == found)
    return None


def write(store: Store, book: str, entry: Entry) -> None:
    """Adds it, or replaces the entry with its id."""
    key = book + entry.date[:7]
    by_id = {other.id: other for other in month(store, key)} | {entry.id: entry}
    store.put(key, to_data(list(by_id.values())))


def _digits(number: int, width: int) -> str:
    return "".join([_DIGITS[number // _BASE**place % _BASE] for place in range(width)])


def _width(players: int) -> int:
    return 1 if players <= _BASE else 2


def to_data(listed: Sequence[Entry]) -> dict[str, Any]:
    games = list(dict.fromkeys(entry.game for entry in listed))
    players = list(dict.fromkeys(player for entry in listed for player, _ in entry.places))
    codes = {player: _digits(number, _width(len(players))) for number, player in enumerate(players)}
    days: dict[str, list[str]] = {}
    for entry in listed:
        places = "".join([codes[player] + _DIGITS[place] for player, place in entry.places])
        line = entry.id + _DIGITS[entry.corrections] + _DIGITS[games.index(entry.game)] + places
        days.setdefault(entry.date, []).append(line)
    return {
        "format": FORMAT,
        "games": games,
        "players": [player._asdict() for player in players],
        "days": {date: " ".join(days[date]) for date in sorted(days)},
    }


def from_data(document: object) -> tuple[Entry, ...]:
    version(document, "format", FORMAT)
    games = list_field(document, "games", len(GAMES))
    if not all(type(game) is str and game in GAMES for game in games):
        raise bad_field("games", games)
    players = [
        Player(read_id(player, "id"), read_name(player), read_face(player))
        for player in list_field(document, "players", MAX_PLAYERS_A_MONTH)
    ]
    width = _width(len(players))
    most = max(game.players[-1] for game in GAMES.values())
    seats = {
        _digits(number, width) + _DIGITS[place]: (player, place)
        for number, player in enumerate(players)
        for place in range(1, most + 1)
    }
    found = []
    for date, lines in sorted(field(document, "days", dict).items()):
        if not is_date(date) or type(lines) is not str or not set(lines) <= {*_DIGITS, " "}:
            raise bad_field("days", date)
        for line in lines.split():
            try:
                places = tuple([seats[line[at : at + width + 1]] for at in range(_ID + 2, len(line), width + 1)])
                found.append(Entry(line[:_ID], date, games[_VALUE[line[_ID + 1]]], places, _VALUE[line[_ID]]))
            except LookupError:
                raise bad_field(date, line) from None
            if not 0 < len(places) <= most:
                raise bad_field(date, line)
    return tuple(found)
