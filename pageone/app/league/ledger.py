"""The ledger has an entry for every finished match. The league and the records are added up from it.

Each month is a document of its own, so a match rewrites little and damage stays within one month. The months of
format 2 stay under their own keys, where an older release may still add to them, and are read together with the rest.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date
from typing import NamedTuple

from pageone.app.config.seats import common_level, people
from pageone.app.league.months import ID_LENGTH, MOSTLY_CPU, NO_CPU, SOME_CPU, STOPPED, Entry, Month, Player, digits
from pageone.app.match.saves import Save
from pageone.app.storage.store import Store
from pageone.engine import text_hash
from pageone.engine.referee import Referee
from pageone.games import GAMES


class Book(NamedTuple):
    """The prefixes of the months' keys."""

    today: str
    format_2: str

    def key(self, entry: Entry) -> str:
        return (self.today if entry.format == 3 else self.format_2) + entry.day.isoformat()[:7]


LEAGUE = Book("matches:", "league:")
"""The matches among people."""
SOLO = Book("alone:", "solo:")
_HASH, _SERIAL = 7, 2
"""The lengths of the two parts of an id of format 2."""
_NO_SERIAL = "0" * _SERIAL


def book_of(save: Save) -> Book:
    return LEAGUE if len(people(save.seats)) > 1 else SOLO


def match_id(save: Save) -> str:
    """Returns an id that stays the same from the deal to the result. Without a serial of its own, moves count."""
    deal, moves, _ = save.record
    own = [save.signature] if save.has_own_serial else [str(save.serial), *moves]
    return digits(text_hash(" ".join([deal.game.id, str(deal.players), str(deal.seed), *own])), ID_LENGTH)


def format_2_id(save: Save) -> str:
    """Returns the id that format 2 gives a finished match: a hash of the deal and the moves, and then the serial."""
    deal, moves, _ = save.record
    number = text_hash(" ".join([deal.game.id, str(deal.players), str(deal.seed), *moves]))
    return digits(number, _HASH) + digits(save.serial, _SERIAL)


class MatchIndex:
    """Finds matches by id. A release of format 1 drops a save's serial, so a missing serial matches any serial."""

    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        self._alike: dict[str, list[Entry]] = {}
        for entry in entries:
            self._alike.setdefault(entry.id[:_HASH], []).append(entry)

    def find(self, match: str) -> Entry | None:
        alike = self._alike.get(match[:_HASH], ())
        exact = (entry for entry in alike if entry.id == match)
        loose = (
            entry for entry in alike if len(entry.id) == len(match) and _NO_SERIAL in (match[_HASH:], entry.id[_HASH:])
        )
        return next(exact, None) or next(loose, None)


def month(store: Store, key: str) -> tuple[Entry, ...]:
    return (store.load(key, Month) or Month()).entries


def entries(store: Store, book: Book, first: date = date.min, last: date = date.max) -> list[Entry]:
    """Returns these days' entries of known games, in the order of play. It reads only the months that it needs."""
    keys = [
        key
        for prefix in (book.format_2, book.today)
        for key in store.names(prefix)
        if first.isoformat()[:7] <= key.removeprefix(prefix) <= last.isoformat()[:7]
    ]
    found = (entry for key in keys for entry in month(store, key))
    return sorted(
        (each for each in found if first <= each.day <= last and each.game in GAMES), key=lambda each: each.day
    )


class Finder:
    """Looks matches up in every month, and unpacks only a month whose text contains the id."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._texts = {key: store.text(key) or "" for key in store.names((*LEAGUE, *SOLO))}

    def by_id(self, match: str) -> Entry | None:
        likely = (key for key, text in self._texts.items() if match[:_HASH] in text)
        return MatchIndex(entry for key in likely for entry in month(self._store, key)).find(match)

    def find(self, save: Save) -> Entry | None:
        return self.by_id(match_id(save)) or self.by_id(format_2_id(save))


def write(store: Store, book: Book, entry: Entry) -> None:
    """Adds the entry, or replaces the one that has its id."""
    stored = store.load(book.key(entry), Month) or Month(format=entry.format)
    by_id = {other.id: other for other in stored.entries} | {entry.id: entry}
    store.put(book.key(entry), stored._replace(entries=tuple(by_id.values())))


def cpu_shares(save: Save) -> dict[int, int]:
    """Returns, for each person's seat, how much of its moves a CPU made while the person was away."""
    own, by_cpu = Counter[int | None](), Counter[int | None]()
    if save.handovers:
        referee = Referee(save.record.deal)
        for number in range(len(save.record.moves)):
            seat = referee.to_move
            (by_cpu if seat is not None and save.is_away(seat, number) else own)[seat] += 1
            save.record.play_next(referee)
    return {
        seat: MOSTLY_CPU if by_cpu[seat] > own[seat] else SOME_CPU if by_cpu[seat] else NO_CPU
        for seat in people(save.seats)
    }


def entry_of(save: Save, places: Sequence[int], day: date) -> Entry:
    seated, by_seat = [], cpu_shares(save)
    for seat in by_seat:
        taken = save.seats[seat]
        is_repeated = taken.person in save.persons[:seat]  # in a room of format 2, namesakes had one id
        person = f"{taken.person[:28]}-{seat}" if taken.person and is_repeated else taken.person
        seated.append((Player(person or f"seat-{seat}", taken.name.strip(), save.faces[seat]), places[seat]))
    shares = list(by_seat.values())
    if book_of(save) == SOLO:
        seated.append((Player(common_level(save.seats), "", 0), 0))
        shares.append(NO_CPU)
    flags = STOPPED if save.ended_early else 0
    return Entry(match_id(save), day, save.game.id, tuple(seated), 0, flags, tuple(shares) if any(shares) else ())


def counted_seats(save: Save) -> list[int]:
    """Returns the seats of the people who played mostly by themselves. No other seat earns anything."""
    return [seat for seat, share in cpu_shares(save).items() if share != MOSTLY_CPU]
