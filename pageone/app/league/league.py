"""The model of the league screen: which days and which game are on show, and their standings."""

from datetime import date

from pageone.app.config.names import name_problem
from pageone.app.league import ledger, seasons
from pageone.app.league.ledger import LEAGUE
from pageone.app.league.months import Entry
from pageone.app.league.seasons import MAX_SEASONS, Season, load_seasons, season_on
from pageone.app.league.standings import duels, standings, with_present_players
from pageone.app.people.roster import Roster
from pageone.app.shell.routes import Span
from pageone.app.storage.store import Store
from pageone.text import Text, quoted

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
        self.seasons = load_seasons(self._store)
        if self.season not in self.seasons:
            self.season = self.seasons[-1] if self.seasons else None
        days = {"today": Season("", self.today, self.today), "season": self.season, "all": Season("")}[self.span]
        every = ledger.entries(self._store, LEAGUE, days.first, days.last) if days else []
        chosen = (entry for entry in every if self.game in ("", entry.game))
        self.entries = with_present_players(chosen, Roster.load(self._store))
        self.rows = standings(self.entries)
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
        if stored := ledger.Finder(self._store).by_id(entry.id):
            ledger.write(self._store, LEAGUE, stored.corrected())
        self.reload()

    def objection(self, season: Season, replaces: Season | None) -> Text | None:
        if problem := name_problem(season.name):
            return problem
        if season.last < season.first:
            return Text("終わりの日が最初の日より前です。", "The last day is before the first.")
        if not replaces and len(self.seasons) >= MAX_SEASONS:
            return Text("シーズンは{n}個までです。", "There can be at most {n} seasons.").fill(n=MAX_SEASONS)
        return None

    def change_season(self, old: Season | None, new: Season | None) -> None:
        seasons.change(self._store, old, new)
        self.season = next((season for season in load_seasons(self._store) if new and season[:3] == new[:3]), None)
        self.choose_span("season")
