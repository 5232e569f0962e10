"""A puzzle is a position from a real game, given by a seed and a number of moves by a fixed careless player."""

from collections.abc import Iterator
from datetime import date
from typing import Any, NamedTuple, cast

from pageone.engine import Deal, Rng, mix
from pageone.engine.cards import RANK, SUIT, mask_of
from pageone.engine.referee import Referee
from pageone.games.page_one import GAME
from pageone.games.page_one.puzzles.solver import DRAW_TWO, REVERSE, SKIP, WILD, OpenPosition, Solver
from pageone.games.page_one.puzzles.table import TABLE
from pageone.games.page_one.view import View
from pageone.games.shared.page_ones.rules import CALL

OPEN_STOCK = 6
"""How many cards of the stock are shown. No puzzle's answer depends on the cards below them."""
_RULES_VERSION = 1


class Puzzle(NamedTuple):
    players: int
    seed: int
    moves_made: int
    turns: int
    idea: str

    def referee(self) -> Referee:
        return next(each for each in course_of(self.players, self.seed) if len(each.moves) == self.moves_made)


def course_of(players: int, seed: int) -> Iterator[Referee]:
    """Plays a careless game, yielding the same referee before each move. Changing this would change every puzzle."""
    deal = Deal.checked(GAME, players, seed, "basic", {"first_out_ends": True})
    referee, rng = Referee(deal._replace(rules_version=_RULES_VERSION)), Rng(mix(seed, players))
    while referee.to_move is not None:
        yield referee
        legal = sorted(referee.legal_moves())
        plays = [move for move in legal if move.partition(":")[0] in RANK]
        plain = [move for move in plays if RANK[move.partition(":")[0]] not in (WILD, DRAW_TWO, SKIP, REVERSE)]
        # Holding action cards back leaves more of them for the ending.
        referee.play(CALL if CALL in legal else rng.choice(plain if plain and rng.below(4) else plays or legal))


def open_view(referee: Referee, seat: int) -> View:
    return cast(View, referee.view(seat, frozenset(range(referee.deal.players))))


def stock_of(referee: Referee) -> list[str]:
    """Returns the stock's cards, beginning with the top one."""
    return list(reversed(cast(Any, referee.state).stock))


def position_of(referee: Referee, turns: int) -> OpenPosition:
    """Converts the referee's position, which must be at the start of a turn, for the solver."""
    assert referee.to_move is not None
    view = open_view(referee, referee.to_move)
    hands, suit = tuple(map(mask_of, view.hands)), view.named or SUIT[view.top]
    return OpenPosition(hands, view.seat, view.direction, RANK[view.top], suit, view.pending, "", 0, turns)


def obvious_moves(solver: Solver, position: OpenPosition) -> list[str]:
    """Returns the moves made without thinking: save wild cards, go for the longest suit, and attack in a tie."""

    def appeal(move: str) -> tuple[int, int, bool]:
        card = move.partition(":")[0]
        if card not in RANK:
            return 0, 0, False
        after = solver.after(position, move)
        suit = mask_of(other for other in RANK if SUIT[other] == after.suit and RANK[other] != WILD)
        return 1 + (RANK[card] != WILD), (after.hands[position.turn] & suit).bit_count(), RANK[card] in (DRAW_TWO, SKIP)

    moves = solver.moves(position)
    most = max(map(appeal, moves))
    return [move for move in moves if appeal(move) == most]


IN_A_GRADE = 12
COURSE = 6 * IN_A_GRADE
DAYS = 366
FIRST_SERIES = COURSE + DAYS
HARDER_COURSE = range(FIRST_SERIES + 1, FIRST_SERIES + 2 * IN_A_GRADE + 1)
COUNT = HARDER_COURSE[-1] + DAYS
HARDER_DAYS_FROM = date(2027, 1, 1)


def puzzle_numbered(number: int) -> Puzzle:
    """Returns a puzzle by its number, from 1 to COUNT."""
    players, seed, moves_made, turns, idea = TABLE.splitlines()[number - 1].split()
    return Puzzle(int(players), int(seed), int(moves_made), int(turns), idea)


def number_of_the_day(day: date) -> int:
    """Counts the days as in a leap year, so that a date has the same puzzle in every year of its series."""
    before_the_days = COURSE if day < HARDER_DAYS_FROM else HARDER_COURSE[-1]
    return before_the_days + (day.replace(year=2024) - date(2023, 12, 31)).days
