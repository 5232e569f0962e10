"""How the player has fared, by game and CPU level, and the latest matches."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from pageone.app.config.seats import common_level, people
from pageone.app.match.saves import Save
from pageone.app.storage.store import RECENT, RECORDS, Store
from pageone.cpu.strategy import LEVELS
from pageone.formats.json_text import bad_field, field, list_field, out_of_range, version
from pageone.games import GAMES

FORMAT = 1
MAX_RECENT = 20
MAX_RECENT_MOVES = 50_000
"""In all, so that a few marathon matches cannot fill the browser's storage."""
_MAX_COUNT = 10**9


class Standing(NamedTuple):
    game: str
    level: str
    """A CPU level, or "mixed"."""
    games: int = 0
    wins: int = 0
    streak: int = 0
    best_streak: int = 0
    place_total: int = 0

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
    date: str
    place: int
    """0 if several people played."""
    save: Save


def latest(matches: Sequence[Played]) -> tuple[Played, ...]:
    """As many as are kept."""
    recent = sorted(matches, key=lambda played: played.date, reverse=True)[:MAX_RECENT]
    while len(recent) > 1 and sum(len(played.save.record.moves) for played in recent) > MAX_RECENT_MOVES:
        recent.pop()
    return tuple(recent)


class Stats(NamedTuple):
    standings: tuple[Standing, ...] = ()
    recent: tuple[Played, ...] = ()
    """The latest first."""

    @staticmethod
    def load(store: Store) -> "Stats":
        """RECORDS has the standings, and the matches that an older release has finished. RECENT has the others."""
        shared, own = (store.load(key, Stats.from_data) or Stats() for key in (RECORDS, RECENT))
        return Stats(shared.standings, latest([*own.recent, *(old for old in shared.recent if old not in own.recent)]))

    def keep(self, store: Store) -> None:
        earlier = (store.load(RECORDS, Stats.from_data) or Stats()).recent
        store.put(RECENT, Stats((), self.recent).to_data())
        store.put(RECORDS, Stats(self.standings, earlier).to_data())

    @property
    def matches(self) -> int:
        """A match among several people is in no standing, and is known only while it is recent."""
        return sum(standing.games for standing in self.standings) + sum(not played.place for played in self.recent)

    def after(self, save: Save, places: tuple[int, ...], date: str) -> "Stats":
        """A match among several people is listed, but belongs to nobody's standing."""
        first, *others = people(save.seats)
        place = 0 if others else places[first]
        standings = {standing[:2]: standing for standing in self.standings}
        if place:
            key = (save.record.deal.game.id, common_level(save.seats))
            standings[key] = standings.get(key, Standing(*key)).after(place)
        return Stats(tuple(standings.values()), latest([Played(date, place, save), *self.recent]))

    def to_data(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "standings": [standing._asdict() for standing in self.standings],
            "recent": [{"date": date, "place": place, "save": save.to_data()} for date, place, save in self.recent],
        }

    @staticmethod
    def from_data(document: object) -> "Stats":
        version(document, "format", FORMAT)
        recent = list_field(document, "recent", MAX_RECENT)
        standings = tuple(map(_standing, field(document, "standings", list)))
        if len({standing[:2] for standing in standings}) < len(standings):
            raise bad_field("standings", [standing[:2] for standing in standings])
        return Stats(standings, tuple(map(_played, recent)))


def _count(document: object, name: str) -> int:
    count = field(document, name, int)
    if not 0 <= count <= _MAX_COUNT:
        raise out_of_range(name, count, 0, _MAX_COUNT)
    return count


def _standing(document: object) -> Standing:
    game, level = field(document, "game", str), field(document, "level", str)
    if game not in GAMES or level not in (*LEVELS, "mixed"):
        raise bad_field("standings", f"{game}/{level}")
    standing = Standing(game, level, *(_count(document, name) for name in Standing._fields[2:]))
    if not standing.streak <= standing.best_streak <= standing.wins <= standing.games or not standing.games:
        raise bad_field("standings", standing[2:])
    return standing


def _played(document: object) -> Played:
    date = field(document, "date", str)
    if len(date) != len("2026-01-31") or not (date.isascii() and date.replace("-", "").isdigit()):
        raise bad_field("date", date)
    return Played(date, _count(document, "place"), Save.from_data(field(document, "save", dict)))
