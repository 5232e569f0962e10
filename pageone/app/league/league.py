"""The model of the league screen: which days and game are on show, and what they add up to."""

from pageone.app.config.seats import NAME_TOO_LONG, name_is_too_long
from pageone.app.league import ledger, seasons
from pageone.app.league.ledger import Entry
from pageone.app.league.seasons import MAX_SEASONS, Season
from pageone.app.league.standings import duels, standings
from pageone.app.people.roster import Roster
from pageone.app.result.counting import catch_up
from pageone.app.setup.dates import is_date
from pageone.app.storage.store import LEAGUE, SEASONS, Store
from pageone.text import Text, quoted

TODAY, SEASON, ALL_TIME = "today", "season", "all"
SPANS = {TODAY: Text("今日", "Today"), SEASON: Text("シーズン", "Season"), ALL_TIME: Text("全部", "All time")}
PAGE = 10


class League:
    def __init__(self, store: Store, today: str) -> None:
        self._store, self.today = store, today
        self.season = seasons.current(store, today)
        self.span = SEASON if self.season else ALL_TIME
        self.game = self._person = ""
        self.listed = PAGE
        self.reload()

    def reload(self) -> None:
        catch_up(self._store)
        self.seasons, self.roster = seasons.load(self._store), Roster.load(self._store)
        if self.season not in self.seasons:
            self.season = self.seasons[-1] if self.seasons else None
        days = {TODAY: Season("", self.today, self.today), SEASON: self.season, ALL_TIME: Season("")}[self.span]
        every = ledger.entries(self._store, LEAGUE, days) if days else []
        self.entries = [entry for entry in every if self.game in ("", entry.game)]
        self.rows = standings(self.entries, self.roster)
        self.choose_person(self._person)

    @property
    def title(self) -> Text:
        return quoted(self.season.name) if self.span == SEASON and self.season else SPANS[self.span]

    def set_today(self, today: str) -> None:
        if today != self.today:
            self.today = today
            self.reload()

    def choose_span(self, span: str) -> None:
        self.span, self.listed = span, PAGE
        self.reload()

    def choose_season(self, number: int) -> None:
        self.season = self.seasons[number]
        self.choose_span(SEASON)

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
        """Strikes a match out, or puts it back."""
        ledger.write(self._store, LEAGUE, entry.corrected())
        self.reload()

    def objection(self, season: Season, replaces: Season | None) -> Text | None:
        if not season.name.strip():
            return Text("名前を入れてください。", "Enter a name.")
        if name_is_too_long(season.name):
            return NAME_TOO_LONG
        if not (is_date(season.first) and is_date(season.last)):
            return Text("日付を入れてください。", "Enter a date.")
        if season.last < season.first:
            return Text("終わりの日が、最初の日より前です。", "The last day is before the first.")
        if not replaces and len(self.seasons) >= MAX_SEASONS:
            return Text("シーズンは{n}個までです。", "There can be at most {n} seasons.").fill(n=MAX_SEASONS)
        return None

    def change_season(self, old: Season | None, new: Season | None) -> None:
        """Adds, changes or removes one. No match is touched."""
        others = [season for season in seasons.load(self._store) if season not in (old, new)]
        listed = sorted([*others, *filter(None, [new])], key=lambda season: season.first)
        self._store.put(SEASONS, seasons.to_data(listed))
        self.season = new
        self.choose_span(SEASON)
