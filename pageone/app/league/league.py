"""The seasons, and the model of the league screen: which days and which game are on show, and their standings."""

from datetime import date
from typing import Annotated, NamedTuple

from pageone.app.config.seats import NAME_TOO_LONG, Name, name_is_too_long
from pageone.app.league import ledger
from pageone.app.league.ledger import LEAGUE, Entry
from pageone.app.league.standings import duels, standings
from pageone.app.people.roster import Roster
from pageone.app.shell.routes import Span
from pageone.app.storage.store import Store
from pageone.formats.codec import AtMost, Check, Format, annotate
from pageone.text import Text, quoted

SEASONS = "seasons"
MAX_SEASONS = 100


@annotate(Check(lambda season: season.first <= season.last))
class Season(NamedTuple):
    name: Name
    first: date = date.min
    last: date = date.max
    """`date.max` while the season has no end."""

    def holds(self, day: date) -> bool:
        return self.first <= day <= self.last


@annotate(Format(2))
class Seasons(NamedTuple):
    seasons: Annotated[tuple[Season, ...], AtMost(MAX_SEASONS)] = ()


def load_seasons(store: Store) -> tuple[Season, ...]:
    return (store.load(SEASONS, Seasons) or Seasons()).seasons


def season_on(store: Store, day: date) -> Season | None:
    return next((season for season in reversed(load_seasons(store)) if season.holds(day)), None)


SPANS: dict[Span, Text] = {
    "today": Text("今日", "Today"),
    "season": Text("シーズン", "Season"),
    "all": Text("全部", "All time"),
}
PAGE = 10


class League:
    def __init__(self, store: Store, today: date) -> None:
        self._store, self.today = store, today
        self.season = season_on(store, today)
        self.span: Span = "season" if self.season else "all"
        self.game = self._person = ""
        self.listed = PAGE
        self.reload()

    def reload(self) -> None:
        self.seasons, self.roster = load_seasons(self._store), Roster.load(self._store)
        if self.season not in self.seasons:
            self.season = self.seasons[-1] if self.seasons else None
        days = {"today": Season("", self.today, self.today), "season": self.season, "all": Season("")}[self.span]
        every = ledger.entries(self._store, LEAGUE, days.first, days.last) if days else []
        self.entries = [entry for entry in every if self.game in ("", entry.game)]
        self.rows = standings(self.entries, self.roster)
        self.choose_person(self._person)

    @property
    def title(self) -> Text:
        return quoted(self.season.name) if self.span == "season" and self.season else SPANS[self.span]

    def set_today(self, today: date) -> None:
        if today != self.today:
            self.today = today
            self.reload()

    def choose_span(self, span: Span) -> None:
        self.span, self.listed = span, PAGE
        self.reload()

    def choose_season(self, number: int) -> None:
        self.season = self.seasons[number]
        self.choose_span("season")

    def choose_game(self, game: str) -> None:
        self.game, self.listed = game, PAGE
        self.reload()

    def choose_person(self, person: str) -> None:
        known = [row.player.id for row in self.rows]
        self._person, self.person = person, person if person in known else next(iter(known), "")
        self.duels = duels(self.entries, self.rows, self.person)

    def list_more(self) -> None:
        self.listed += 3 * PAGE

    def correct(self, entry: Entry) -> None:
        """Strikes a match out of the standings, or puts a struck one back."""
        ledger.write(self._store, LEAGUE, entry.corrected())
        self.reload()

    def objection(self, season: Season, replaces: Season | None) -> Text | None:
        if not season.name.strip():
            return Text("名前を入れてください。", "Enter a name.")
        if name_is_too_long(season.name):
            return NAME_TOO_LONG
        if season.last < season.first:
            return Text("終わりの日が、最初の日より前です。", "The last day is before the first.")
        if not replaces and len(self.seasons) >= MAX_SEASONS:
            return Text("シーズンは{n}個までです。", "There can be at most {n} seasons.").fill(n=MAX_SEASONS)
        return None

    def change_season(self, old: Season | None, new: Season | None) -> None:
        """Adds a season (no `old`), changes one, or removes one (no `new`). The matches are not touched."""
        others = [season for season in load_seasons(self._store) if season not in (old, new)]
        listed = sorted([*others, *filter(None, [new])], key=lambda season: season.first)
        self._store.put(SEASONS, Seasons(tuple(listed)))
        self.season = new
        self.choose_span("season")
