"""Adds another device's export to what is here. Nothing here is lost, and merging again changes nothing."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from pageone.app.backup import documents
from pageone.app.backup.backup import Backup
from pageone.app.league import ledger
from pageone.app.league.ledger import Entry, Known
from pageone.app.league.seasons import MAX_SEASONS
from pageone.app.people.roster import Roster
from pageone.app.records.stats import Played, Standing, Stats, latest
from pageone.app.result.counting import catch_up
from pageone.app.settings.preferences import MAX_RULE_SETS
from pageone.app.storage import marks
from pageone.app.storage.store import LEAGUE, MARKS, PEOPLE, SEASONS, SOLO, Store

_TOTALS = ("games", "wins", "place_total")


class _Scratch(dict[str, str]):
    """Storage in memory, in which an export of format 1 can be migrated as a device's storage is."""

    def put(self, key: str, text: str | None) -> None:
        if text is None:
            self.pop(key, None)
        else:
            self[key] = text

    def names(self) -> list[str]:
        return list(self)


def migrated(backup: Backup) -> Backup:
    storage: Any = _Scratch()
    store = Store(storage)
    backup.restore(store)
    catch_up(store)
    return backup._replace(parts=documents.stored(store))


def merged(here: Backup, other: Backup) -> Backup:
    """Where both have a setting, a set-up, a save or a person, this device's stays."""
    other = migrated(other)
    joined = {**other.parts, **here.parts}
    for key in other.parts.keys() & here.parts.keys():
        if key.startswith(MARKS):
            joined[key] = marks.merged(here.parts[key], other.parts[key])
    roster, own_ids = _people(here.parts.get(PEOPLE, Roster()), other.parts.get(PEOPLE, Roster()))
    if roster.everyone:
        joined[PEOPLE] = roster
    if SEASONS in joined:
        known = {season[:2] for season in joined[SEASONS]}
        new = [season for season in other.parts.get(SEASONS, ()) if season[:2] not in known]
        joined[SEASONS] = (*joined[SEASONS], *new)[:MAX_SEASONS]
    joined = {key: value for key, value in joined.items() if not key.startswith((LEAGUE, SOLO))}
    for book in (LEAGUE, SOLO):
        incoming = [_with_ids(entry, own_ids) for entry in documents.entries(other.parts, book)]
        for entry in _matches(documents.entries(here.parts, book), incoming):
            joined.setdefault(book + entry.date[:7], []).append(entry)
    named, known_sets = other.preferences.rule_sets, here.preferences.rule_sets
    rule_sets = [*known_sets.items(), *((name, rules) for name, rules in named.items() if name not in known_sets)]
    games = {save.record.deal.game.id for save in here.saves}
    return Backup(
        here.preferences._replace(rule_sets=dict(rule_sets[:MAX_RULE_SETS])),
        Stats(_standings(here, other), _recent(here.stats.recent, other.stats.recent)),
        (*here.saves, *(save for save in other.saves if save.record.deal.game.id not in games)),
        other.unreadable,
        joined,
    )


def _people(here: Roster, other: Roster) -> tuple[Roster, dict[str, str]]:
    """Two with one id or one name are one person. Also gives this device's id for each of the other's."""
    ids = {}
    for person in other.everyone:
        known = here.get(person.id) or here.named(person.name)
        ids[person.id] = (known or person).id
        here = here if known else here.with_person(person)
    return here, ids


def _with_ids(entry: Entry, ids: Mapping[str, str]) -> Entry:
    if all(ids.get(player.id, player.id) == player.id for player, _ in entry.places):
        return entry
    places = tuple((player._replace(id=ids.get(player.id, player.id)), place) for player, place in entry.places)
    return entry._replace(places=places)


def _matches(here: Sequence[Entry], other: Sequence[Entry]) -> list[Entry]:
    known, joined = Known(here), list(here)
    positions = {entry.id: position for position, entry in enumerate(here)}
    for entry in other:
        if (found := known.find(entry.id)) is None:
            joined.append(entry)
        elif entry.corrections > (own := joined[positions[found]]).corrections:
            joined[positions[found]] = own._replace(corrections=entry.corrections)
    return joined


def _standings(here: Backup, other: Backup) -> tuple[Standing, ...]:
    """Matches in the ledger are added one by one. Those that format 1 kept only as totals cannot be told apart, so of
    the two devices' totals the larger stays."""
    own, theirs = (documents.entries(backup.parts, SOLO) for backup in (here, other))
    own_totals, their_totals = _only_in_totals(here.stats, own), _only_in_totals(other.stats, theirs)
    new = _matches(own, theirs)[len(own) :]
    standings = {standing[:2]: standing for standing in here.stats.standings}
    for standing in other.stats.standings:
        key = standing[:2]
        if key not in standings:
            standings[key] = standing
            continue
        kept = standings[key]
        if their_totals[key, "games"] > own_totals[key, "games"]:
            more = {name: getattr(kept, name) + their_totals[key, name] - own_totals[key, name] for name in _TOTALS}
            kept = kept._replace(**more)
        for entry in new:
            if _key(entry) == key:
                kept = kept.after(entry.places[0][1])
        best = min(max(kept.best_streak, standing.best_streak), kept.wins)
        standings[key] = kept._replace(best_streak=best, streak=min(standings[key].streak, best))
    return tuple(standings.values())


def _key(entry: Entry) -> tuple[str, str]:
    return entry.game, entry.places[0][0].id


def _only_in_totals(stats: Stats, entries: Sequence[Entry]) -> Counter[tuple[object, str]]:
    totals: Counter[tuple[object, str]] = Counter()
    for standing in stats.standings:
        totals.update({(standing[:2], name): getattr(standing, name) for name in _TOTALS})
    for entry in entries:
        place = entry.places[0][1]
        totals.subtract({(_key(entry), name): n for name, n in zip(_TOTALS, (1, place == 1, place), strict=True)})
    return +totals


def _recent(here: Sequence[Played], other: Sequence[Played]) -> tuple[Played, ...]:
    known = Known()
    for played in here:
        known.add(ledger.match_id(played.save))
    new = [played for played in other if not known.find(ledger.match_id(played.save))]
    return latest([*here, *new])
