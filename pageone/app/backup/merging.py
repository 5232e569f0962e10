"""Adds another device's export to this device's data. Merging the same file again changes nothing."""

from collections.abc import Mapping, Sequence
from operator import sub
from typing import Any

from pageone.app import migrations
from pageone.app.backup import documents
from pageone.app.backup.backup import Backup
from pageone.app.league import ledger
from pageone.app.league.league import MAX_SEASONS, SEASONS, Seasons
from pageone.app.league.ledger import LEAGUE, SOLO, Entry, MatchIndex, Month, month_key
from pageone.app.people.roster import PEOPLE, Roster
from pageone.app.records.stats import Played, Standing, Stats, latest
from pageone.app.settings.preferences import MAX_RULE_SETS
from pageone.app.storage.marks import MARKS
from pageone.app.storage.store import Store


class _Scratch(dict[str, str]):
    """Storage in memory, in which an export of format 1 is migrated in the same way as a device's storage."""

    def put(self, key: str, text: str | None) -> None:
        if text is None:
            self.pop(key, None)
        else:
            self[key] = text

    def names(self) -> list[str]:
        return list(self)


def _migrated(backup: Backup) -> Backup:
    storage: Any = _Scratch()
    store = Store(storage)
    backup.restore(store)
    migrations.fill_ledger(store)
    return backup._replace(parts=documents.stored(store))


def merged(here: Backup, other: Backup) -> Backup:
    """Joins two devices' data. Where both have the same setting, set-up, save slot or person, `here` wins."""
    other = _migrated(other)
    joined = {**other.parts, **here.parts}
    for key in other.parts.keys() & here.parts.keys():
        if key.startswith(MARKS):
            joined[key] = here.parts[key].with_better(other.parts[key].by_name)
    roster, own_ids = _people(here.parts.get(PEOPLE, Roster()), other.parts.get(PEOPLE, Roster()))
    if roster.everyone:
        joined[PEOPLE] = roster
    if SEASONS in joined:
        own, theirs = joined[SEASONS].seasons, other.parts.get(SEASONS, Seasons()).seasons
        new = [season for season in theirs if season[:2] not in {known[:2] for known in own}]
        joined[SEASONS] = Seasons((*own, *new)[:MAX_SEASONS])
    joined = {key: value for key, value in joined.items() if not key.startswith((LEAGUE, SOLO))}
    months: dict[str, list[Entry]] = {}
    for prefix in (LEAGUE, SOLO):
        incoming = [_with_ids(entry, own_ids) for entry in documents.entries(other.parts, prefix)]
        for entry in _matches(documents.entries(here.parts, prefix), incoming):
            months.setdefault(month_key(prefix, entry.day), []).append(entry)
    joined |= {key: Month(tuple(entries)) for key, entries in months.items()}
    named, known_sets = other.preferences.rule_sets, here.preferences.rule_sets
    rule_sets = [*known_sets.items(), *((name, rules) for name, rules in named.items() if name not in known_sets)]
    games = {save.game.id for save in here.saves}
    return Backup(
        here.preferences._replace(rule_sets=dict(rule_sets[:MAX_RULE_SETS])),
        Stats(_standings(here, other), _recent(here.stats.recent, other.stats.recent)),
        (*here.saves, *(save for save in other.saves if save.game.id not in games)),
        other.unreadable,
        joined,
    )


def _people(here: Roster, other: Roster) -> tuple[Roster, dict[str, str]]:
    """Joins two rosters, taking an equal id or name for one person. Also maps the other device's ids to ours."""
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
    known, joined = MatchIndex(here), list(here)
    positions = {entry.id: position for position, entry in enumerate(here)}
    for entry in other:
        if (found := known.find(entry.id)) is None:
            joined.append(entry)
        elif entry.corrections > (own := joined[positions[found]]).corrections:
            joined[positions[found]] = own._replace(corrections=entry.corrections)
    return joined


def _standings(here: Backup, other: Backup) -> tuple[Standing, ...]:
    """Adds the other device's solo matches to our standings. Format 1 kept some matches only as totals, which cannot
    be checked for repeats, so of those the larger total is kept."""
    own, theirs = (documents.entries(backup.parts, SOLO) for backup in (here, other))
    new = _matches(own, theirs)[len(own) :]
    standings = {standing[:2]: standing for standing in here.stats.standings}
    for standing in other.stats.standings:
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
            if _key(entry) == key:
                kept = kept.after(entry.places[0][1])
        best = min(max(kept.best_streak, standing.best_streak), kept.wins)
        standings[key] = kept._replace(best_streak=best, streak=min(standings[key].streak, best))
    return tuple(standings.values())


def _key(entry: Entry) -> tuple[str, str]:
    return entry.game, entry.places[0][0].id


def _only_in_totals(standing: Standing, entries: Sequence[Entry]) -> list[int]:
    """Returns the games, the wins and the sum of places that a standing has beyond the ledger's entries."""
    places = [entry.places[0][1] for entry in entries if _key(entry) == standing[:2]]
    beyond = (standing.games - len(places), standing.wins - places.count(1), standing.place_total - sum(places))
    return [max(0, number) for number in beyond]


def _recent(here: Sequence[Played], other: Sequence[Played]) -> tuple[Played, ...]:
    known = MatchIndex()
    for played in here:
        known.add(ledger.match_id(played.save))
    new = [played for played in other if not known.find(ledger.match_id(played.save))]
    return latest([*here, *new])
