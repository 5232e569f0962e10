"""Every puzzle is proved by a search of the real rules, which shares nothing with the solver."""

import hashlib
from copy import deepcopy
from datetime import date

import pytest

from pageone.engine.events import MUTED, Sight
from pageone.engine.rng import Rng
from pageone.games.page_one.puzzles.puzzle import (
    COUNT,
    COURSE,
    FIRST_SERIES,
    HARDER_COURSE,
    OPEN_STOCK,
    number_of_the_day,
    obvious_moves,
    open_view,
    position_of,
    puzzle_numbered,
    stock_of,
)
from pageone.games.page_one.puzzles.solver import Solver
from pageone.tools import puzzles as finder
from tests.family import answer_to, start_of
from tests.games.page_one.rules_of_thumb import RULES, chance_of_the_first_move

NUMBERS = range(1, COUNT + 1)
HARDER = NUMBERS[FIRST_SERIES:]


def after(state, move):
    """With the call made, if the move owes one."""
    state = deepcopy(state, {id(state.log): MUTED, id(state.house): state.house})
    state.play(move)
    if state.to_move is not None and "call" in state.legal_moves():
        state.play("call")
    return state


def goes_out_first(state, seat, turns):
    counts = state.view(Sight(seat, frozenset())).counts
    if state.to_move is None or counts[seat] > turns:
        return counts[seat] == 0
    if state.to_move != seat:
        return all(goes_out_first(after(state, move), seat, turns) for move in state.legal_moves())
    return any(wins_with(state, move, turns) for move in state.legal_moves())


def wins_with(state, move, turns):
    seat, later = state.to_move, after(state, move)
    same_turn = later.to_move == seat and "keep" in later.legal_moves()
    return goes_out_first(later, seat, turns - (not same_turn))


def first_moves_that_win(puzzle):
    state = puzzle.referee().state
    return [move for move in state.legal_moves() if wins_with(state, move, puzzle.turns)]


def is_quick(number):
    return number <= 60 or number % 25 == 0


@pytest.mark.parametrize("number", [n if is_quick(n) else pytest.param(n, marks=pytest.mark.slow) for n in NUMBERS])
def test_the_answer_wins_against_any_defence_and_no_other_first_move_does(number):
    assert first_moves_that_win(puzzle_numbered(number)) == [answer_to(number)]


def test_the_proof_fails_with_a_turn_less():
    puzzle = puzzle_numbered(17)
    assert first_moves_that_win(puzzle._replace(turns=puzzle.turns - 1)) == []


def test_in_the_first_series_the_obvious_move_loses_and_no_answer_needs_a_card_that_is_face_down():
    for number in NUMBERS[1:]:
        solver, position = start_of(number)
        stock = stock_of(puzzle_numbered(number).referee())
        (answer,) = Solver(solver.seat, stock[:OPEN_STOCK]).winning_moves(position)
        assert number in HARDER or answer not in obvious_moves(solver, position), number


def test_no_rule_of_thumb_finds_even_the_first_move_of_more_than_half_of_the_harder_series():
    shares = shares_found(HARDER)
    assert max(shares.values()) <= 0.5, shares
    assert shares["prefer the obvious move"] > 0.15, "the natural move must sometimes be right"


def test_the_rules_of_thumb_do_crack_the_first_series():
    assert shares_found(range(2, FIRST_SERIES + 1))["avoid the obvious move"] > 0.5


def shares_found(numbers):
    starts = list(map(start_of, numbers))
    return {
        name: sum(chance_of_the_first_move(rule, *start) for start in starts) / len(starts)
        for name, rule in RULES.items()
    }


def test_the_solver_offers_the_moves_of_the_real_rules_along_any_line():
    rng = Rng(1)
    for number in NUMBERS:
        referee, (solver, position) = puzzle_numbered(number).referee(), start_of(number)
        while solver.outcome(position) is None:
            if "call" in referee.legal_moves():
                referee.play("call")
            assert (referee.to_move, sorted(referee.legal_moves())) == (position.turn, sorted(solver.moves(position)))
            referee.play(move := rng.choice(referee.legal_moves()))
            position = solver.after(position, move)


@pytest.mark.parametrize(
    ("numbers", "expected"), [(range(1, 439), "c8b1bebabe10ab29"), (range(439, 829), "07914e8f4be84d19")]
)
def test_a_number_never_changes_its_puzzle(numbers, expected):
    digest = hashlib.sha256()
    for number in numbers:
        puzzle = puzzle_numbered(number)
        referee = puzzle.referee()
        top = open_view(referee, 0).top
        digest.update(repr((tuple(position_of(referee, puzzle.turns)), top, stock_of(referee)[:OPEN_STOCK])).encode())
    assert digest.hexdigest()[:16] == expected


def test_the_course_never_gets_shorter_and_every_day_has_its_own_puzzle():
    turns = [puzzle_numbered(number).turns for number in range(1, COURSE + 1)]
    assert (turns, turns[0], turns[-1]) == (sorted(turns), 1, 7)
    months = list(enumerate((31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31), 1))
    for year, numbers in ((2024, NUMBERS[COURSE:FIRST_SERIES]), (2028, HARDER[len(HARDER_COURSE) :])):
        assert [number_of_the_day(date(year, month, day + 1)) for month, n in months for day in range(n)] == [*numbers]
    assert (number_of_the_day(date(2026, 12, 31)), number_of_the_day(date(2027, 1, 1))) == (438, 463)
    assert len({puzzle_numbered(number).seed for number in NUMBERS}) == len(NUMBERS)


@pytest.mark.parametrize(("numbers", "harder"), [(NUMBERS[:FIRST_SERIES:5], False), (HARDER[::5], True)])
def test_the_tool_finds_the_published_puzzles_from_their_seeds(numbers, harder):
    published = [puzzle_numbered(number) for number in numbers]
    assert [find.puzzle for find in finder.finds((puzzle.seed for puzzle in published), harder=harder)] == published
