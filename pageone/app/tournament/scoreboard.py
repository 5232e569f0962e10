"""Adds up a tournament as the league does, and draws its scoreboard."""

from functools import partial

from pageone.app.league import ledger, standings_list
from pageone.app.league.months import Entry, Player
from pageone.app.league.standings import Row, standings, with_present_players
from pageone.app.match.saves import Save
from pageone.app.people.roster import Roster
from pageone.app.shell import Router
from pageone.app.shell.routes import PageRoute
from pageone.app.storage.store import Store
from pageone.app.tournament.tournament import TITLE, Tournament
from pageone.app.tournament.venue import Venue
from pageone.app.ui import Node, Ui, h
from pageone.games import GAMES
from pageone.text import Text

SCORING = Text(
    "各試合の順位で1人に勝つごとに1点です。同点なら、1位の多い人が上です。",
    "In each match, a point for each person who finishes behind you. More wins break a tie.",
)


def with_result(tournament: Tournament, save: Save) -> Tournament:
    """Notes a finished match. As in the league, a seat that a CPU mostly played earns nothing."""
    following = tournament.following
    if not following or following.serial != save.serial or not (result := save.record.replay().result()):
        return tournament
    return tournament.finished(save, result.places, ledger.counted_seats(save))


def rows(store: Store, tournament: Tournament, rounds: int | None = None) -> list[Row]:
    """Returns the standings after this many rounds, or after all that have been played."""
    entries = [
        Entry(
            "",
            tournament.day,
            each.game,
            tuple((Player(it.person, it.name, it.face or 0), place) for it, place in each.places),
        )
        for each in tournament.rounds[:rounds]
        if each.places
    ]
    return standings(with_present_players(entries, Roster.load(store)))


def draw(store: Store, ui: Ui, tournament: Tournament) -> Node:
    played = sum(each.is_finished for each in tournament.rounds)
    heading = Text("{title}の得点（{n}/{all}試合）", "{title} points, after {n} of {all}")
    return h(
        "section.box.scoreboard",
        ui.text("h2", heading.fill(title=TITLE, n=played, all=len(tournament.rounds))),
        standings_list.draw(ui, rows(store, tournament), rows(store, tournament, played - 1) if played else None),
        ui.text("p.note", SCORING),
        key="scoreboard",
    )


def go_on_button(router: Router, venue: Venue, ui: Ui) -> Node | None:
    """Deals the following round, or leads to the podium."""
    if following := venue.tournament.following if venue.tournament else None:
        return venue.deal_button(ui, Text("次は{game}", "Next: {game}").fill(game=GAMES[following.game].title))
    show = partial(router.push, PageRoute("tournament"))
    return ui.button("tournament", Text("表彰式へ", "To the podium"), show, "main", "trophy", data_focus=True)
