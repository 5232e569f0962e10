"""How one finished match has moved the standings, for the result screen."""

from datetime import date
from functools import partial
from typing import NamedTuple

from pageone.app.league import ledger, standings_list
from pageone.app.league.league import SPANS
from pageone.app.league.ledger import LEAGUE
from pageone.app.league.seasons import season_on
from pageone.app.league.standings import Row, standings, with_present_players
from pageone.app.league.standings_list import EVERY_GAME
from pageone.app.match.saves import Save
from pageone.app.people.roster import Roster
from pageone.app.shell import Notices, Router
from pageone.app.shell.routes import LeagueRoute, Span
from pageone.app.storage.store import Store
from pageone.app.ui import Node, Ui, h, parts
from pageone.text import Text, join, quoted


class Movement(NamedTuple):
    """The standings before and after one match, over the match's season or, if it has none, over its day."""

    span: Span
    title: Text
    before: list[Row]
    after: list[Row]

    @staticmethod
    def of(store: Store, save: Save, today: date) -> "Movement | None":
        entry = ledger.Finder(store).find(save) if ledger.book_of(save) == LEAGUE else None
        if not entry or entry.struck:
            return None
        season, day = season_on(store, entry.day), entry.day
        title = quoted(season.name) if season else SPANS["today"] if day == today else parts.date_in_words(day)
        entries = ledger.entries(store, LEAGUE, *((season.first, season.last) if season else (day, day)))
        if entry not in entries:
            return None
        index, present = entries.index(entry), with_present_players(entries, Roster.load(store))
        before, after = (standings(present[:end]) for end in (index, index + 1))
        return Movement("season" if season else "today", title, before, after)

    def draw(self, router: Router, notices: Notices, today: date, ui: Ui) -> Node:
        go = partial(router.push, LeagueRoute(self.span))
        share = standings_list.share_button(ui, notices.sharing, today, self.title, EVERY_GAME, self.after)
        return h(
            "section.box.movement",
            ui.text("h2", join([standings_list.TITLE, self.title], Text("・", ": "))),
            standings_list.draw(ui, self.after, self.before),
            h("div.row", ui.button("league", Text("リーグを見る", "See the league"), go, "soft", "trophy"), share),
            notices.file_outcome(ui),
            key="league",
        )
