"""The puzzles by number: a course in six grades, and then one for each day of the year."""

from pageone.games.page_one.puzzles.puzzle import Puzzle
from pageone.games.page_one.puzzles.table import TABLE

IN_A_GRADE = 12
COURSE = 6 * IN_A_GRADE
DAYS = 366
COUNT = COURSE + DAYS
_MONTHS = (31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)


def puzzle(number: int) -> Puzzle:
    """From 1 to COUNT."""
    players, seed, moves_made, turns, idea = TABLE.splitlines()[number - 1].split()
    return Puzzle(int(players), int(seed), int(moves_made), int(turns), idea)


def number_of_the_day(date: str) -> int:
    return COURSE + sum(_MONTHS[: int(date[5:7]) - 1]) + int(date[8:])
