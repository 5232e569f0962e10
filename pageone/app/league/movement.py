"""What a finished match has changed: the league, the calendar or the ladder."""

from functools import partial
from typing import NamedTuple

from pageone.app.context import Context
from pageone.app.daily import results
from pageone.app.daily.deals import DEAL_OF_THE_DAY, Day, played, streak
from pageone.app.league import ledger, seasons, standings_list
from pageone.app.league.league import SEASON, SPANS, TODAY
from pageone.app.league.seasons import Season
from pageone.app.league.standings import Row, standings
from pageone.app.match.saves import Save
from pageone.app.people.roster import Roster
from pageone.app.setup.dates import in_words
from pageone.app.shell import notices
from pageone.app.shell.router import Route
from pageone.app.shell.sharing import Sharing
from pageone.app.storage.store import LEAGUE
from pageone.app.ui.markup import Node, h
from pageone.app.ui.widgets import Ui
from pageone.games.interface import Game
from pageone.text import Text, join, plain, quoted


class Movement(NamedTuple):
    """Of the season that the match is in, or else of its day."""

    span: str
    title: Text
    before: list[Row]
    after: list[Row]

    @staticmethod
    def of(context: Context, save: Save) -> "Movement | None":
        store, today = context.store, context.platform.today()
        entry = ledger.find(store, LEAGUE, ledger.match_id(save), today)
        if not entry or entry.struck:
            return None
        season = seasons.current(store, entry.date)
        title = quoted(season.name) if season else SPANS[TODAY] if entry.date == today else in_words(entry.date)
        entries = ledger.entries(store, LEAGUE, season or Season("", entry.date, entry.date))
        if entry not in entries:
            return None
        index, roster = entries.index(entry), Roster.load(store)
        before, after = (standings(entries[:end], roster) for end in (index, index + 1))
        return Movement(SEASON if season else TODAY, title, before, after)


def league(context: Context, ui: Ui, sharing: Sharing, movement: Movement) -> Node:
    go = partial(context.router.push, Route("league", argument=movement.span))
    games = Text("全部のゲーム", "All games")
    return h(
        "section.box",
        ui.text("h2", join([standings_list.LEAGUE, movement.title], Text("・", ": "))),
        standings_list.draw(ui, movement.after, movement.before),
        h(
            "div.row",
            ui.button("league", Text("リーグを見る", "See the league"), go, "soft", "trophy"),
            standings_list.share_button(context, ui, sharing, movement.title, games, movement.after),
        ),
        notices.file_outcome(ui, sharing),
        key="league",
    )


def calendar(context: Context, ui: Ui, game: Game, day: Day) -> Node:
    running = streak(played(context.store), context.platform.today())
    go = partial(context.router.push, Route("daily", game.id, day.occasion))
    return h(
        "section.box",
        ui.text("h2", join([DEAL_OF_THE_DAY, in_words(day.date)], plain(" · "))),
        ui.text("b.streak", Text("連続{n}日", "{n}-day streak").fill(n=running)) if running > 1 else None,
        *results.outcome(context, ui, game, day),
        ui.button("calendar", results.CALENDAR, go, "soft", "calendar"),
        key="day",
    )
