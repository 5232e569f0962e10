"""Real finished matches among named people, and the answers to puzzles."""

from datetime import date
from functools import cache

from pageone.app.config.match_config import MatchConfig
from pageone.app.league.ledger import LEAGUE
from pageone.app.league.months import Entry, Month, Player
from pageone.app.league.seasons import SEASONS, Season, Seasons
from pageone.app.match.saves import Save
from pageone.app.people.person import Person
from pageone.app.people.roster import Roster
from pageone.app.result.counting import count_match
from pageone.engine.record import Record
from pageone.engine.referee import Referee
from pageone.engine.rng import Rng, text_hash
from pageone.games import GAMES
from pageone.games.page_one.puzzles.puzzle import puzzle_numbered
from pageone.tools import puzzles
from tests.positions import sensible


def played_out(config):
    referee = Referee(config.deal())
    while referee.to_move is not None:
        referee.play(sensible(referee))
    return Save.new(referee.deal, config.seats)._replace(record=Record.of(referee), finished=True)


def member(name, number=0):
    """A person whose id is the same in every test."""
    return Person(f"{text_hash(name):016x}"[:14], name, 8 + number)


def add_members(store, names):
    roster = Roster.load(store)
    for number, name in enumerate(names):
        roster = roster.with_entry(member(name, number))
    roster.keep(store)


@cache
def finished_among(names, seed, game="page-one"):
    seats = tuple(member(name, number).seat for number, name in enumerate(names))
    return played_out(MatchConfig.usual(GAMES[game])._replace(seats=seats, seed=seed))._replace(serial=1)


def add_history(store, today, names):
    """A season with a few matches. Returns the last."""
    saves = [finished_among(names, seed, game) for seed, game in enumerate(["page-one", "judge", "pairs", "page-one"])]
    add_members(store, names)
    store.put(SEASONS, Seasons((Season(names[0], today),)))
    for save in saves:
        count_match(store, save, today)
    return saves[-1]


def heavy_years(matches, players):
    """The league's documents for ten years of invented results, by key."""
    rng, games, months = Rng(1), list(GAMES), {}
    family = [Player(f"{n:014x}", f"なまえ{n}", 8 + n) for n in range(12)]
    for number in range(matches):
        year, month = divmod(120 * number // matches, 12)
        rng.shuffle(family)
        day = date(2016 + year, month + 1, 1 + number % 28)
        places = tuple((player, place) for place, player in enumerate(family[:players], 1))
        entry = Entry(f"{rng.bits():016x}"[:8], day, rng.choice(games), places)
        months.setdefault(LEAGUE.key(entry), []).append(entry)
    return {key: Month(tuple(entries)) for key, entries in months.items()}


def start_of(number):
    return puzzles.start_of(puzzle_numbered(number))


def answer_to(number):
    solver, position = start_of(number)
    return solver.best(position)


def mistake_in(number):
    solver, position = start_of(number)
    return next(move for move in solver.moves(position) if move != answer_to(number))


def solution(number):
    """The player's moves against the best defence, without the call."""
    solver, position = start_of(number)
    return [move for at, move in solver.line(position) if at.turn == solver.seat]
