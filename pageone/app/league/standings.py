"""Adds up the league. A person gets a point for each other person who finished behind them; CPUs do not count."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pageone.app.config.seats import CHARACTERS
from pageone.app.league.ledger import Entry, Player
from pageone.app.people.roster import Roster
from pageone.engine import places_by
from pageone.text import Text, quoted


class Row(NamedTuple):
    player: Player
    rank: int
    points: int
    wins: int
    matches: int


class Duel(NamedTuple):
    other: Player
    ahead: int
    level: int
    behind: int


def as_now(player: Player, roster: Roster) -> Player:
    person = roster.get(player.id)
    return Player(person.id, person.name, person.face) if person else player


def name_of(player: Player) -> Text:
    return quoted(player.name) if player.name else CHARACTERS[player.face % len(CHARACTERS)]


def standings(entries: Iterable[Entry], roster: Roster) -> list[Row]:
    """Returns the rows ordered by points and then by wins. Matches that were struck out are ignored."""
    players: dict[str, Player] = {}
    totals: dict[str, list[int]] = {}
    for entry in entries:
        if entry.struck:
            continue
        worst_first = sorted([place for _, place in entry.places], reverse=True)
        for player, place in entry.places:
            players[player.id] = player
            total = totals.setdefault(player.id, [0, 0, 0])
            total[0] += worst_first.index(place)
            total[1] += place == 1
            total[2] += 1
    order = sorted(totals, key=lambda each: (-totals[each][0], -totals[each][1]))
    ranks = places_by([(-totals[each][0], -totals[each][1]) for each in order])
    return [Row(as_now(players[each], roster), rank, *totals[each]) for each, rank in zip(order, ranks, strict=True)]


def duels(entries: Iterable[Entry], rows: Sequence[Row], person: str) -> list[Duel]:
    """Counts how often one person has finished ahead of, level with and behind each of the others."""
    tally: Counter[tuple[str, int]] = Counter()
    for entry in entries:
        places = {player.id: place for player, place in entry.places}
        if not entry.struck and (own := places.pop(person, 0)):
            for other, place in places.items():
                tally[other, (own < place) - (own > place)] += 1
    found = [Duel(row.player, *(tally[row.player.id, how] for how in (1, 0, -1))) for row in rows]
    return [duel for duel in found if any(duel[1:])]
