"""How the player has fared alone, by game and CPU level, and the latest matches."""

from collections.abc import Sequence
from datetime import date
from typing import Annotated, Any, Literal, NamedTuple

from pageone.app.league import ledger
from pageone.app.league.ledger import SOLO
from pageone.app.league.months import MOSTLY_CPU
from pageone.app.match.saves import Save
from pageone.app.storage.store import Store
from pageone.cpu.strategy import LEVELS, Level
from pageone.formats.codec import (
    KEEP_UNKNOWN,
    NOTHING_UNKNOWN,
    OPTIONAL,
    AtMost,
    Between,
    Check,
    Format,
    Key,
    Unknown,
    annotate,
)
from pageone.formats.games import GameId

_Count = Annotated[int, Between(0, 10**9)]
LATEST = "latest"
"""The key of the latest finished matches."""
RECORDS, RECENT = "records", "recent"
"""The keys of the totals and the latest matches of earlier releases. Only an import or a reset changes them now."""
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
    unknown: Unknown = NOTHING_UNKNOWN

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
    elsewhere: Annotated[tuple[int, ...], OPTIONAL] = ()
    """The seats of the people who played on other devices."""
    unknown: Unknown = NOTHING_UNKNOWN


def latest(matches: Sequence[Played]) -> tuple[Played, ...]:
    """Returns the newest matches that fit within MAX_RECENT and MAX_RECENT_MOVES, the newest first."""
    recent = sorted(matches, key=lambda played: played.day, reverse=True)[:MAX_RECENT]
    while len(recent) > 1 and sum(len(played.save.record.moves) for played in recent) > MAX_RECENT_MOVES:
        recent.pop()
    return tuple(recent)


_Recent = Annotated[tuple[Played, ...], AtMost(MAX_RECENT), KEEP_UNKNOWN]


@annotate(Format(3))
class Latest(NamedTuple):
    matches: _Recent = ()
    """The newest first."""
    unknown: Unknown = NOTHING_UNKNOWN

    @staticmethod
    def load(store: Store) -> "Latest":
        return store.load(LATEST, Latest) or Latest()


@annotate(Format(1), Check(lambda stats: len({each[:2] for each in stats.standings}) == len(stats.standings)))
class EarlierRecords(NamedTuple):
    """RECORDS has the standings and the matches of format 1, and RECENT has the matches of format 2."""

    standings: Annotated[tuple[Standing, ...], KEEP_UNKNOWN] = ()
    recent: _Recent = ()
    unknown: Unknown = NOTHING_UNKNOWN

    @staticmethod
    def load(store: Store, key: str) -> "EarlierRecords":
        return store.load(key, EarlierRecords) or EarlierRecords()


def earlier_matches(store: Store) -> list[Played]:
    """Returns the latest matches that earlier releases finished."""
    first, second = (EarlierRecords.load(store, key).recent for key in (RECORDS, RECENT))
    return [*second, *(played for played in first if played not in second)]


def recent_matches(store: Store) -> tuple[Played, ...]:
    own = Latest.load(store).matches
    earlier = (old for old in earlier_matches(store) if not any(old.save.is_same_match(new.save) for new in own))
    return latest([*own, *earlier])


def standings(store: Store) -> list[Standing]:
    """Adds the ledger's matches alone to the totals of earlier releases."""
    totals = {standing[:2]: standing for standing in EarlierRecords.load(store, RECORDS).standings}
    for entry in ledger.entries(store, SOLO):
        level: Any = entry.places[-1][0].id
        if entry.format == 3 and entry.shares[0] != MOSTLY_CPU and level in (*LEVELS, "mixed"):
            key = entry.game, level
            totals[key] = totals.get(key, Standing(*key)).after(entry.places[0][1])
    return list(totals.values())
