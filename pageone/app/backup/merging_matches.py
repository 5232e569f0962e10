"""The part of a merge that joins the finished and the unfinished matches of two devices, each exactly once."""

from collections.abc import Sequence
from operator import sub

from pageone.app.league import ledger
from pageone.app.league.ledger import LEAGUE, SOLO, Book, MatchIndex
from pageone.app.league.months import Entry, Month
from pageone.app.match import shelf
from pageone.app.match.saves import Save
from pageone.app.records.stats import (
    LATEST,
    RECENT,
    RECORDS,
    EarlierRecords,
    Latest,
    Played,
    Standing,
    earlier_matches,
    latest,
)
from pageone.app.storage.store import Store
from pageone.text import Text

_ALREADY_FINISHED = Text(
    "もう終わっている試合なので、続きは残しません：{match}",
    "This has been finished since, so it cannot be continued: {match}",
)
_SHELVED = Text(
    "ホームの「ほかの途中の試合」に入ります：{match}",
    "This goes under “Other unfinished matches” on the home screen: {match}",
)


def merge_matches(store: Store, file: Store) -> list[Text]:
    """Adds the file's matches to the store. Returns what the player should know about the unfinished ones."""
    earlier = [played.save for each in (store, file) for played in earlier_matches(each)]
    # A match that an earlier release finished keeps that result, and any later one of the same deal is dropped.
    finders = ledger.Finder(store), ledger.Finder(file)
    repeated = {ledger.match_id(save) for save in earlier if any(it.by_id(ledger.format_2_id(save)) for it in finders)}
    _merge_totals(store, file)
    for book in (LEAGUE, SOLO):
        _merge_book(store, file, book, repeated)
    _merge_recent(store, file)
    return _merge_saves(store, file, earlier)


def _entries(store: Store, prefix: str | Book) -> list[Entry]:
    return [entry for key in store.names(prefix) for entry in ledger.month(store, key)]


def _merge_book(store: Store, file: Store, book: Book, repeated: set[str]) -> None:
    months: dict[str, list[Entry]] = {key: [] for key in store.names(book) if store.load(key, Month)}
    for entry in _union(_entries(store, book), _entries(file, book)):
        if entry.id not in repeated:
            months.setdefault(book.key(entry), []).append(entry)
    for key, entries in months.items():
        empty = Month(format=3 if key.startswith(book.today) else 2)
        own, theirs = (each.load(key, Month) or empty for each in (store, file))
        listed = tuple(sorted(entries, key=lambda entry: entry.day))
        if (month := Month(listed, empty.format, own.unknown.union(theirs.unknown))) != own:
            store.put(key, month)


def _union(here: Sequence[Entry], other: Sequence[Entry]) -> list[Entry]:
    """If one match was finished differently on the two devices, a rule that ignores the order picks one result."""
    known, joined = MatchIndex(here), {entry.id: entry for entry in here}
    for entry in other:
        own = known.find(entry.id) or joined.get(entry.id, entry)
        chosen = min(own, entry, key=lambda it: (it.day, it.flags, it.shares, [place for _, place in it.places]))
        joined[own.id] = chosen._replace(id=own.id, corrections=max(own.corrections, entry.corrections))
    return list(joined.values())


def _merge_totals(store: Store, file: Store) -> None:
    """Joins the totals that earlier releases kept. Format 1 kept some matches only as totals, which cannot be checked
    for repeats, so of those the larger total is kept."""
    own, theirs = (_entries(each, SOLO.format_2) for each in (store, file))
    new = _union(own, theirs)[len(own) :]
    records, others = (EarlierRecords.load(each, RECORDS) for each in (store, file))
    standings = {standing[:2]: standing for standing in records.standings}
    for standing in others.standings:
        key = standing[:2]
        if key not in standings:
            standings[key] = standing
            continue
        kept = standings[key]
        own_old, their_old = _only_in_totals(kept, own), _only_in_totals(standing, theirs)
        if their_old[0] > own_old[0]:
            games, wins, places = map(sub, their_old, own_old)
            kept = kept._replace(games=kept.games + games, wins=kept.wins + wins, place_total=kept.place_total + places)
        for entry in new:
            if _standing_of(entry) == key:
                kept = kept.after(entry.places[0][1])
        best = min(max(kept.best_streak, standing.best_streak), kept.wins)
        standings[key] = kept._replace(best_streak=best, streak=min(standings[key].streak, best))
    merged = records._replace(standings=tuple(standings.values()), unknown=records.unknown.union(others.unknown))
    if merged != records:
        store.put(RECORDS, merged)


def _standing_of(entry: Entry) -> tuple[str, str]:
    return entry.game, entry.places[0][0].id


def _only_in_totals(standing: Standing, entries: Sequence[Entry]) -> list[int]:
    """Returns the games, the wins and the sum of places that a standing has beyond the ledger's entries."""
    places = [entry.places[0][1] for entry in entries if _standing_of(entry) == standing[:2]]
    beyond = (standing.games - len(places), standing.wins - places.count(1), standing.place_total - sum(places))
    return [max(0, number) for number in beyond]


def _merge_recent(store: Store, file: Store) -> None:
    def new_among(theirs: Sequence[Played], own: Sequence[Played]) -> list[Played]:
        return [played for played in theirs if not any(played.save.is_same_match(other.save) for other in own)]

    own, theirs = Latest.load(store), Latest.load(file)
    matches = latest([*own.matches, *new_among(theirs.matches, own.matches)])
    if (merged := Latest(matches, own.unknown.union(theirs.unknown))) != own:
        store.put(LATEST, merged)
    earlier, others = (EarlierRecords.load(each, RECENT) for each in (store, file))
    matches = latest([*earlier.recent, *new_among(earlier_matches(file), earlier_matches(store))])
    if (joined := earlier._replace(recent=matches, unknown=earlier.unknown.union(others.unknown))) != earlier:
        store.put(RECENT, joined)


def _merge_saves(store: Store, file: Store, earlier: Sequence[Save]) -> list[Text]:
    """Of two saves of one match, the one that has got further is kept. If they went different ways, both are."""
    notes, finder = [], ledger.Finder(store)
    finished = [*earlier, *(played.save for each in (store, file) for played in Latest.load(each).matches)]

    def is_over(save: Save) -> bool:
        if finder.find(save) or any(map(save.is_same_match, finished)):
            notes.append(_ALREADY_FINISHED.fill(match=shelf.describe(save)))
            return True
        return False

    for key, save in _unfinished(store).items():
        if is_over(save):
            store.put(key, None)
    for save in _unfinished(file).values():
        same = {key: own for key, own in _unfinished(store).items() if own.is_same_match(save)}
        if is_over(save) or any(map(save.leads_to, same.values())):
            continue
        in_slot = store.load(shelf.slot_key(save), Save)
        if behind := [key for key, own in same.items() if own.leads_to(save)]:
            store.put(behind[0], save)
        elif store.text(shelf.slot_key(save)) is None or (in_slot and in_slot.finished):
            store.put(shelf.slot_key(save), save)
        else:
            shelf.shelve(store, save)
            notes.append(_SHELVED.fill(match=shelf.describe(save)))
    return list(dict.fromkeys(notes))


def _unfinished(store: Store) -> dict[str, Save]:
    return {key: save for key, save in shelf.every_save(store).items() if not save.finished}
