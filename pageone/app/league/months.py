"""A month of the ledger, and its stored form, in which a match takes about twenty characters."""

import json
from collections.abc import Mapping
from datetime import date
from typing import Annotated, NamedTuple

from pageone.app.config.names import Name
from pageone.app.config.seats import Id
from pageone.formats.codec import (
    NOTHING_UNKNOWN,
    AtMost,
    Check,
    Convert,
    Unknown,
    annotate,
    bad_field,
    check_range,
    check_version,
)

_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_"
_VALUE = {digit: value for value, digit in enumerate(_DIGITS)}
_BASE = len(_DIGITS)
ID_LENGTH = 8
"""In format 2 an id has one character more, where format 3 has the flags."""
_HEAD = ID_LENGTH + 3
_PLACES = 16
"""One digit holds a place, plus this number times a CPU's share in it."""
NO_CPU, SOME_CPU, MOSTLY_CPU = range(3)
STOPPED = 1
"""The flag of a match that was ended early."""
MAX_PLAYERS = {2: _BASE**2, 3: _BASE**3}
"""The most players that a month of each format can list."""


class Player(NamedTuple):
    """A person's name and face at the time of a match."""

    id: str
    name: str
    face: int
    unknown: str = "{}"
    """The fields that a later release has added, as JSON."""


class Entry(NamedTuple):
    id: str
    day: date
    game: str
    places: tuple[tuple[Player, int], ...]
    """A match played alone ends with a player whose id is the CPUs' level. In format 2 that is the only player."""
    corrections: int = 0
    """How often the match has been struck out or put back. In a merge, the copy with the higher number wins."""
    flags: int = 0
    cpu_shares: tuple[int, ...] = ()
    """For each place, how much of it a CPU played. It is empty if no CPU stood in for anyone."""

    @property
    def format(self) -> int:
        return 3 if len(self.id) == ID_LENGTH else 2

    @property
    def struck(self) -> bool:
        return self.corrections % 2 == 1

    @property
    def shares(self) -> tuple[int, ...]:
        return self.cpu_shares or (NO_CPU,) * len(self.places)

    @property
    def earned(self) -> tuple[tuple[Player, int], ...]:
        """The places that count, which leaves out anyone for whom a CPU played most of the match."""
        if not self.cpu_shares:
            return self.places
        return tuple(place for place, share in zip(self.places, self.cpu_shares, strict=True) if share != MOSTLY_CPU)

    def corrected(self) -> "Entry":
        return self._replace(corrections=self.corrections + (1 if self.corrections < _BASE - 1 else -1))


def digits(number: int, width: int) -> str:
    return "".join([_DIGITS[number // _BASE**place % _BASE] for place in range(width)])


def _width(players: int) -> int:
    return 1 + (players > _BASE) + (players > _BASE**2)


class _StoredPlayer(NamedTuple):
    id: Id
    name: Name
    face: int
    unknown: Unknown = NOTHING_UNKNOWN


_PLAYER = Convert(
    _StoredPlayer,
    lambda stored: Player(stored.id, stored.name, stored.face, json.dumps(dict(stored.unknown.fields))),
    lambda player: _StoredPlayer(player.id, player.name, player.face, Unknown(json.loads(player.unknown))),
)


def _is_readable(version: int) -> bool:
    check_version("format", version, max(MAX_PLAYERS))
    return version in MAX_PLAYERS


class _StoredMonth(NamedTuple):
    format: Annotated[int, Check(_is_readable)]
    games: Annotated[tuple[Id, ...], AtMost(_BASE)]
    players: tuple[Annotated[Player, _PLAYER], ...]
    days: Mapping[date, str]
    """One word for each match: its id, flags, corrections and game, and then a player and a place for each person."""
    unknown: Unknown = NOTHING_UNKNOWN


def _pack(month: "Month") -> _StoredMonth:
    listed = month.entries
    games = list(dict.fromkeys(entry.game for entry in listed))
    players = list(dict.fromkeys(player for entry in listed for player, _ in entry.places))
    codes = {player: digits(number, _width(len(players))) for number, player in enumerate(players)}
    days: dict[date, list[str]] = {}
    for entry in listed:
        head = (entry.id + _DIGITS[entry.flags])[: ID_LENGTH + 1] + _DIGITS[entry.corrections]
        places = zip(entry.places, entry.shares, strict=True)
        line = "".join([codes[player] + _DIGITS[place + _PLACES * share] for (player, place), share in places])
        days.setdefault(entry.day, []).append(head + digits(games.index(entry.game), 1) + line)
    by_day = {day: " ".join(days[day]) for day in sorted(days)}
    return _StoredMonth(month.format, tuple(games), tuple(players), by_day, month.unknown)


def _unpack(stored: _StoredMonth) -> "Month":
    version, games, players, days, unknown = stored
    check_range("players", len(players), 0, MAX_PLAYERS[version])
    width = _width(len(players))
    by_code = {digits(number, width): player for number, player in enumerate(players)}
    found = []
    for day, lines in sorted(days.items()):
        if not set(lines) <= {*_DIGITS, " "}:
            raise bad_field("days", str(day))
        for line in lines.split():
            starts = range(_HEAD, len(line), width + 1)
            try:
                values = [_VALUE[line[at + width]] for at in starts]
                places = tuple(
                    [
                        (by_code[line[at : at + width]], value % _PLACES)
                        for at, value in zip(starts, values, strict=True)
                    ]
                )
                flags, corrections, game = (_VALUE[line[at]] for at in range(ID_LENGTH, _HEAD))
                game_id = games[game]
            except LookupError:
                raise bad_field(str(day), line) from None
            if not 0 < len(places) < _PLACES or not places[0][1]:
                raise bad_field(str(day), line)
            shares = tuple([value // _PLACES for value in values]) if max(values) >= _PLACES else ()
            match, flags = (line[: ID_LENGTH + 1], 0) if version == 2 else (line[:ID_LENGTH], flags)
            found.append(Entry(match, day, game_id, places, corrections, flags, shares))
    return Month(tuple(found), version, unknown)


@annotate(Convert(_StoredMonth, _unpack, _pack))
class Month(NamedTuple):
    entries: tuple[Entry, ...] = ()
    format: int = 3
    unknown: Unknown = NOTHING_UNKNOWN
