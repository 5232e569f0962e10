"""Real finished matches among named people, and the answers to puzzles."""

from datetime import date
from functools import cache

from pageone.app.config.match_config import MatchConfig
from pageone.app.config.seats import PERSON, SeatConfig
from pageone.app.league import ledger
from pageone.app.league.league import SEASONS, Season, Seasons
from pageone.app.league.ledger import LEAGUE
from pageone.app.match.saves import Save
from pageone.app.people.roster import Roster
from pageone.app.result.counting import count_match
from pageone.engine.record import Record
from pageone.engine.referee import Referee
from pageone.engine.rng import Rng
from pageone.games import GAMES
from pageone.games.page_one.puzzles.puzzle import position_of, puzzle_numbered, stock_of
from pageone.games.page_one.puzzles.solver import Solver
from tests.positions import sensible


def played_out(config):
    referee = Referee(config.deal())
    while referee.to_move is not None:
        referee.play(sensible(referee))
    return Save.new(referee.deal, config.seats)._replace(record=Record.of(referee), finished=True)


@cache
def finished_among(names, seed, game="page-one"):
    seats = tuple(SeatConfig(PERSON, name) for name in names)
    save = played_out(MatchConfig.usual(GAMES[game])._replace(seats=seats, seed=seed))
    return save._replace(who=Roster().identify(seats), serial=1)


def add_history(store, today, names):
    """A season with a few matches. Returns the last."""
    saves = [finished_among(names, seed, game) for seed, game in enumerate(["page-one", "judge", "pairs", "page-one"])]
    Roster().with_those_in(saves[0].seats).keep(store)
    store.put(SEASONS, Seasons((Season(names[0], today),)))
    for save in saves:
        count_match(store, save, today)
    return saves[-1]


def heavy_years(matches, players):
    """The league's documents for ten years of invented results, by key."""
    rng, games, months = Rng(1), list(GAMES), {}
    family = [ledger.Player(f"{n:012x}", f"なまえ{n}", 8 + n) for n in range(12)]
    for number in range(matches):
        year, month = divmod(120 * number // matches, 12)
        rng.shuffle(family)
        day = date(2016 + year, month + 1, 1 + number % 28)
        places = tuple((player, place) for place, player in enumerate(family[:players], 1))
        entry = ledger.Entry(f"{rng.bits():016x}"[:9], day, rng.choice(games), places)
        months.setdefault(ledger.month_key(LEAGUE, day), []).append(entry)
    return {key: ledger.Month(tuple(entries)) for key, entries in months.items()}


def start_of(number):
    puzzle = puzzle_numbered(number)
    referee = puzzle.referee()
    position = position_of(referee, puzzle.turns)
    return Solver(position.turn, stock_of(referee)), position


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
