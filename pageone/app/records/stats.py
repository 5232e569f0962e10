"""How the player has fared alone, by game and CPU level, and the latest matches."""

from collections.abc import Sequence
from datetime import date
from typing import Annotated, Literal, NamedTuple

from pageone.app.config.seats import common_level, people
from pageone.app.match.saves import RECENT, RECORDS, Save
from pageone.app.storage.store import Store
from pageone.cpu.strategy import Level
from pageone.formats.codec import AtMost, Between, Check, Format, Key, annotate
from pageone.formats.games import GameId

_Count = Annotated[int, Between(0, 10**9)]
MAX_RECENT = 20
MAX_RECENT_MOVES = 50_000
"""The limit for all recent matches together, so that a few very long ones cannot fill the storage."""


@annotate(Check(lambda it: it.games and it.streak <= it.best_streak <= it.wins <= it.games))
class Standing(NamedTuple):
    game: GameId
    level: Literal[Level, "mixed"]
    games: _Count = 0
    wins: _Count = 0
    streak: _Count = 0
    best_streak: _Count = 0
    place_total: _Count = 0

    def after(self, place: int) -> "Standing":
        streak = self.streak + 1 if place == 1 else 0
        return self._replace(
            games=self.games + 1,
            wins=self.wins + (place == 1),
            streak=streak,
            best_streak=max(streak, self.best_streak),
            place_total=self.place_total + place,
        )


class Played(NamedTuple):
    day: Annotated[date, Key("date"), Check(lambda day: date.min.year < day.year < date.max.year)]
    place: _Count
    """The person's place, or 0 if several people played."""
    save: Save


def latest(matches: Sequence[Played]) -> tuple[Played, ...]:
    """Returns the newest matches that fit within MAX_RECENT and MAX_RECENT_MOVES, the newest first."""
    recent = sorted(matches, key=lambda played: played.day, reverse=True)[:MAX_RECENT]
    while len(recent) > 1 and sum(len(played.save.record.moves) for played in recent) > MAX_RECENT_MOVES:
        recent.pop()
    return tuple(recent)


@annotate(Format(1), Check(lambda stats: len({each[:2] for each in stats.standings}) == len(stats.standings)))
class Stats(NamedTuple):
    standings: tuple[Standing, ...] = ()
    recent: Annotated[tuple[Played, ...], AtMost(MAX_RECENT)] = ()
    """The recent matches, the newest first."""

    @staticmethod
    def load(store: Store) -> "Stats":
        """Joins two keys. RECORDS has the standings and an older release's matches, and RECENT has the rest."""
        shared, own = (store.load(key, Stats) or Stats() for key in (RECORDS, RECENT))
        return Stats(shared.standings, latest([*own.recent, *(old for old in shared.recent if old not in own.recent)]))

    def keep(self, store: Store) -> None:
        earlier = (store.load(RECORDS, Stats) or Stats()).recent
        store.put(RECENT, Stats((), self.recent))
        store.put(RECORDS, Stats(self.standings, earlier))

    @property
    def matches(self) -> int:
        """Counts the known matches. A match among several people is counted only while it is among the recent ones."""
        return sum(standing.games for standing in self.standings) + sum(not played.place for played in self.recent)

    def after(self, save: Save, places: tuple[int, ...], day: date) -> "Stats":
        """Returns the records with this match added. A match among several people changes no standing."""
        first, *others = people(save.seats)
        place = 0 if others else places[first]
        standings = {standing[:2]: standing for standing in self.standings}
        if place:
            key = (save.game.id, common_level(save.seats))
            standings[key] = standings.get(key, Standing(*key)).after(place)
        return Stats(tuple(standings.values()), latest([Played(day, place, save), *self.recent]))
