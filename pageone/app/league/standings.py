"""Adds up the league. A person gets a point for each other person who finished behind them; CPUs do not count."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache, partial
from typing import NamedTuple

from pageone.app.config.faces import CHARACTERS, drawable
from pageone.app.config.names import told_apart
from pageone.app.config.seats import guest_name, is_guest
from pageone.app.league.months import Entry, Player
from pageone.app.people.roster import Roster
from pageone.engine import places_by
from pageone.text import Text, quoted


class Row(NamedTuple):
    player: Player
    rank: int
    points: int
    wins: int
    matches: int
    name: Text


class Duel(NamedTuple):
    other: Row
    ahead: int
    level: int
    behind: int


def with_present_players(entries: Iterable[Entry], roster: Roster) -> list[Entry]:
    """Gives each player the id, name and face under which they are shown now."""

    @cache
    def as_now(players: tuple[Player, ...]) -> list[Player]:
        apart = roster.keeping_apart([player.id for player in players])
        return [*map(present, players)] if apart == roster else [_as_now(apart, player) for player in players]

    present = cache(partial(_as_now, roster))
    found = []
    for entry in entries:
        players, places = zip(*entry.places, strict=True)
        found.append(entry._replace(places=tuple(zip(as_now(players), places, strict=True))))
    return found


def _as_now(roster: Roster, player: Player) -> Player:
    person = roster.get(player.id)
    return Player(person.id, person.name, person.portrait) if person else player._replace(face=drawable(player.face))


def names_of(players: Sequence[Player]) -> list[Text]:
    """A player without a name has the animal of their seat as their face, which gives the guest's number."""
    called = [quoted(each.name) if each.name else guest_name(each.face % len(CHARACTERS)) for each in players]
    return told_apart(called, [player.id for player in players])


def standings(entries: Sequence[Entry]) -> list[Row]:
    """Returns the rows ordered by points and then by wins. Matches that were struck out are ignored.

    A guest has a row only if they played in the last of these matches, because nobody can tell who an earlier one was.
    """
    players: dict[str, Player] = {}
    totals: dict[str, list[int]] = {}
    counted = [entry for entry in entries if not entry.struck]
    for entry in counted:
        worst_first = sorted([place for _, place in entry.earned], reverse=True)
        for player, place in entry.earned:
            players[player.id] = player
            total = totals.setdefault(player.id, [0, 0, 0])
            total[0] += worst_first.index(place)
            total[1] += place == 1
            total[2] += 1
    latest = {player.id for entry in counted[-1:] for player, _ in entry.places}
    listed = [each for each in totals if each in latest or not is_guest(each)]
    order = sorted(listed, key=lambda each: (-totals[each][0], -totals[each][1]))
    ranks = places_by([(-totals[each][0], -totals[each][1]) for each in order])
    called = names_of([players[each] for each in order])
    return [
        Row(players[each], rank, totals[each][0], totals[each][1], totals[each][2], name)
        for each, rank, name in zip(order, ranks, called, strict=True)
    ]


def duels(entries: Iterable[Entry], rows: Sequence[Row], person: str) -> list[Duel]:
    """Counts how often one person has finished ahead of, level with and behind each of the others."""
    tally: Counter[tuple[str, int]] = Counter()
    for entry in entries:
        places = {player.id: place for player, place in entry.earned}
        if not entry.struck and (own := places.pop(person, 0)):
            for other, place in places.items():
                tally[other, (own < place) - (own > place)] += 1
    found = [Duel(row, *(tally[row.player.id, how] for how in (1, 0, -1))) for row in rows]
    return [duel for duel in found if any(duel[1:])]
