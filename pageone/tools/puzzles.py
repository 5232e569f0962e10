"""Finds the puzzles: python -m pageone.tools.puzzles [--harder] [--seed N] [--games N] [--show NUMBER ...]

It prints one series of the table in `puzzles/table.py`. Published numbers never change, so new puzzles are only ever
appended there.
"""

import argparse
from collections.abc import Iterable, Iterator
from itertools import zip_longest
from typing import NamedTuple

from pageone.engine import Rng
from pageone.engine.cards import RANK, SUIT, cards_in
from pageone.engine.referee import Referee
from pageone.games.page_one.puzzles.puzzle import (
    COUNT,
    DAYS,
    HARDER_COURSE,
    IN_A_GRADE,
    OPEN_STOCK,
    Puzzle,
    course_of,
    obvious_moves,
    position_of,
    puzzle_numbered,
    stock_of,
)
from pageone.games.page_one.puzzles.solver import DRAW_TWO, REVERSE, SKIP, WILD, BeyondTheStock, OpenPosition, Solver

MOST_CARDS = 7
LEAST_STOCK = 22
"""A puzzle's stock has at least this many cards, so that no line of play reaches a reshuffle."""
GRADES = (((2, 3), (2,)), ((2,), (3,)), ((3,), (3,)), ((2, 3), (4,)), ((2, 3), (5,)), ((2, 3), (6, 7)))
"""The numbers of players and of turns in each grade."""
DAY_TURNS = (3, 4, 3, 4, 5)
HARDER_SEEDS = 100_000
HARDER_CHOICES = 3
"""A puzzle of the harder series has at least this many cards that can be played first."""


class Find(NamedTuple):
    puzzle: Puzzle
    interest: int
    """Higher for late chances to go wrong, real choices for the defence, a mistake that shows late, and few draws."""


def finds(seeds: Iterable[int], *, harder: bool = False) -> Iterator[Find]:
    """Returns the best puzzle in each of these games that has one."""
    for seed in seeds:
        players = 2 + seed % 2
        found = [find for referee in course_of(players, seed) if (find := judge(referee, seed, harder=harder))]
        if found:
            yield max(found, key=lambda find: (find.puzzle.turns == 1, find.interest))


def judge(referee: Referee, seed: int, *, harder: bool) -> Find | None:
    legal, stock = referee.legal_moves(), stock_of(referee)
    if len(legal) < 2 or {"call", "keep"} & set(legal) or len(stock) < LEAST_STOCK:
        return None
    if harder and len({move.partition(":")[0] for move in legal}) < HARDER_CHOICES:
        return None
    start = position_of(referee, 0)
    held = start.hands[start.turn].bit_count()
    if max(hand.bit_count() for hand in start.hands) > MOST_CARDS:
        return None
    solver = Solver(start.turn, stock[:OPEN_STOCK])
    position = start._replace(turns=held)  # a card at every turn, so that no answer is a lucky draw
    try:
        answers = solver.winning_moves(position)
        rate = _harder_interest if harder else _interest
        if len(answers) != 1 or (interest := rate(solver, position, answers[0])) is None:
            return None
        return Find(
            Puzzle(len(start.hands), seed, len(referee.moves), held, idea(solver, position, *answers)), interest
        )
    except BeyondTheStock:
        return None


def _interest(solver: Solver, position: OpenPosition, answer: str) -> int | None:
    """Scores how interesting a puzzle is, or returns None for a dull one."""
    if position.turns == 1:
        return 0
    obvious = obvious_moves(solver, position)
    if answer in obvious:
        return None
    line = solver.line(position)
    draws = sum(move == "draw" and not at.pending for at, move in line)
    choices = sum(len(solver.moves(at)) > 1 for at, _ in line if at.turn != solver.seat)
    if position.turns > 2 and not choices:  # a defence that only watches
        return None
    lateness = min(solver.length(solver.after(position, move)) for move in obvious)
    cards = len({move.partition(":")[0] for move in solver.moves(position)})
    if cards == 1 and position.turns > 3:  # four suits can simply be tried
        return None
    return 3 * solver.traps(position) + min(choices, 3) + min(lateness, 6) // 2 + cards - draws


def _harder_interest(solver: Solver, position: OpenPosition, answer: str) -> int | None:
    """The natural move may be right here, but then a later one must be a real decision too."""
    traps, line = solver.traps(position), solver.line(position)
    choices = sum(len(solver.moves(at)) > 1 for at, _ in line if at.turn != solver.seat)
    if position.pending or not choices or (traps < 2 and answer in obvious_moves(solver, position)):
        return None
    return 3 * traps + min(choices, 3) - sum(move == "draw" and not at.pending for at, move in line)


def idea(solver: Solver, position: OpenPosition, answer: str) -> str:
    card = answer.partition(":")[0]
    ranks = {RANK.get(move.partition(":")[0]) for move in solver.moves(position)}
    if position.pending:
        return "answer"
    mistake = solver.after(position, _likely_mistake(solver, position))
    if mistake.pending and any(at.pending and at.turn == solver.seat for at, _ in solver.line(mistake)[:3]):
        return "shield"
    if RANK[card] == WILD:
        return "name" if ranks == {WILD} else "eight"
    if by_rank := {DRAW_TWO: "two", SKIP: "skip", REVERSE: "reverse" if len(position.hands) > 2 else "queen"}.get(
        RANK[card]
    ):
        return by_rank
    if SUIT[card] != position.suit:
        return "rank"
    return "keep" if WILD in ranks else "wait" if ranks & {DRAW_TWO, SKIP} else "order"


def _likely_mistake(solver: Solver, position: OpenPosition) -> str:
    moves = (*obvious_moves(solver, position), *solver.moves(position))
    return next((move for move in moves if not solver.wins(solver.after(position, move))), moves[0])


def varied(pool: Iterable[Find], count: int) -> list[Find]:
    """Picks puzzles by taking the best remaining one of each idea in turn."""
    by_idea: dict[str, list[Find]] = {}
    for find in sorted(pool, key=lambda find: -find.interest):
        by_idea.setdefault(find.puzzle.idea, []).append(find)
    chosen = [find for row in zip_longest(*by_idea.values()) for find in row if find][:count]
    if len(chosen) < count:
        raise SystemExit(f"Only {len(chosen)} of {count} puzzles of one kind were found. Give more --games.")
    return chosen


def selection(pool: list[Find]) -> list[Puzzle]:
    """Picks the course, and then one puzzle for each day of a leap year."""
    chosen = varied((find for find in pool if find.puzzle.turns == 1), 1)
    for grade, (players, turns) in enumerate(GRADES, 1):
        fitting = [find for find in pool if find.puzzle.players in players and find.puzzle.turns in turns]
        picked = varied(fitting, grade * IN_A_GRADE - len(chosen))
        chosen += sorted(picked, key=lambda find: (find.puzzle.turns, _length(find.puzzle)))
    wanted = [DAY_TURNS[day % len(DAY_TURNS)] for day in range(DAYS)]
    spare = [find for find in pool if find not in chosen]
    by_turns = {n: varied((find for find in spare if find.puzzle.turns == n), wanted.count(n)) for n in set(wanted)}
    for turns_, listed in by_turns.items():
        Rng(turns_).shuffle(listed)
    return [find.puzzle for find in (*chosen, *(by_turns[turns_].pop() for turns_ in wanted))]


def harder_selection(pool: list[Find]) -> list[Puzzle]:
    """Picks the harder course, and then one puzzle for each day of a leap year. In a third the obvious move wins."""
    short = [find for find in pool if find.puzzle.turns < MOST_CARDS]
    natural = [find for find in short if _is_natural(find.puzzle)]
    course: list[Puzzle] = []
    days: list[Puzzle] = []
    for finds_, thirds in ((natural, 1), ([find for find in short if find not in natural], 2)):
        in_course = thirds * len(HARDER_COURSE) // 3
        picked = [find.puzzle for find in varied(finds_, in_course + thirds * DAYS // 3)]
        course += picked[:: len(picked) // in_course][:in_course]
        days += [puzzle for puzzle in picked if puzzle not in course]
    Rng(DAYS).shuffle(days)
    return sorted(course, key=lambda puzzle: (puzzle.turns, _length(puzzle))) + days


def _is_natural(puzzle: Puzzle) -> bool:
    solver, position = start_of(puzzle)
    return solver.best(position) in obvious_moves(solver, position)


def _length(puzzle: Puzzle) -> int:
    solver, position = start_of(puzzle)
    return len(solver.line(position))


def start_of(puzzle: Puzzle) -> tuple[Solver, OpenPosition]:
    referee = puzzle.referee()
    position = position_of(referee, puzzle.turns)
    return Solver(position.turn, stock_of(referee)), position


def describe(puzzle: Puzzle) -> str:
    solver, position = start_of(puzzle)
    order = [(position.turn + step * position.direction) % puzzle.players for step in range(puzzle.players)]

    def moves(start: OpenPosition) -> str:
        return " ".join(move if at.turn == solver.seat else f"({move})" for at, move in solver.line(start))

    mistake = _likely_mistake(solver, position)
    return (
        f"{puzzle.idea}, {puzzle.turns} turns, seed {puzzle.seed}: on {position.rank}{position.suit}"
        f"{f' +{position.pending}' * bool(position.pending)}, "
        + " | ".join(" ".join(cards_in(position.hands[seat])) for seat in order)
        + f"\n  answer: {moves(position)}\n  mistake: {mistake} {moves(solver.after(position, mistake))}"
    )


DROPPED: frozenset[int] = frozenset({12344, 13264, 19473, 26934, 28924})
"""The seeds of puzzles that passed every test and were dull, or too like a neighbour. The choice is model-labelled."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--harder", action="store_true", help="the second series, which begins at later seeds")
    parser.add_argument("--seed", type=int, default=0, help="that of the first game")
    parser.add_argument("--games", type=int, default=30_000)
    numbers = range(1, COUNT + 1)
    parser.add_argument("--show", type=int, nargs="+", choices=numbers, metavar="NUMBER", help="print these, solved")
    arguments = parser.parse_args()
    for number in arguments.show or ():
        print(number, describe(puzzle_numbered(number)))
    if not arguments.show:
        first = arguments.seed + HARDER_SEEDS * arguments.harder
        seeds = (seed for seed in range(first, first + arguments.games) if seed not in DROPPED)
        pool = list(finds(seeds, harder=arguments.harder))
        for puzzle in harder_selection(pool) if arguments.harder else selection(pool):
            print(*puzzle)


if __name__ == "__main__":
    main()
