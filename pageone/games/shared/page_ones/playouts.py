"""Judging moves by playing sampled deals to the end, in either Page One."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from random import Random
from typing import Any

from pageone.cpu.strategy import Choice, Estimate
from pageone.cpu.trials import WORK, Trial, appraise_by_trial, choose_by_halving
from pageone.engine import Rng
from pageone.games.shared.page_ones.hidden import Chance
from pageone.games.shared.page_ones.rules import CALL, SHOUTS

Sample = Callable[[str], tuple[float, int]]
"""Plays one sampled deal out after a move. Returns the seat's place from 0 (last) to 1 (first), and the turns taken."""

SETTING_UP = 12
"""The work of starting a playout, measured in turns."""


def forced(moves: Sequence[str]) -> Choice | None:
    """Returns the move if there is nothing to think about: a call, a shout, or the only legal move."""
    if CALL in moves:
        return Choice(CALL, "call")
    if moves[0] in SHOUTS:
        return Choice(moves[0], moves[0])
    return Choice(moves[0], "only") if len(moves) == 1 else None


def fast_chance(rng: Rng) -> Chance:
    """Returns Python's own `random`, which is ten times as fast as `Rng` and is the same in every Python version."""
    return Random(rng.bits()).random


def standing(keys: Sequence[Any], seat: int) -> float:
    """Returns the seat's place from 0 (last) to 1 (first). The lowest key is first, and ties share the better place."""
    ahead: int = sum(key < keys[seat] for key in keys)
    return 1 - ahead / (len(keys) - 1)


def _trial(samples: Iterator[Sample]) -> Trial[str]:
    def trial(moves: Sequence[str]) -> tuple[Sequence[float], float]:
        standings, turns = zip(*map(next(samples), moves), strict=True)
        return standings, sum(turns) + SETTING_UP * len(moves)

    return trial


def choices(
    moves: Sequence[str], samples: Iterator[Sample], turns: float, head_starts: Mapping[str, float]
) -> Iterator[Choice]:
    for move in choose_by_halving(moves, _trial(samples), turns / WORK, head_starts):
        yield Choice(move, "tried")


def appraisals(moves: Sequence[str], samples: Iterator[Sample], turns: float) -> Iterator[Mapping[str, Estimate]]:
    return appraise_by_trial(moves, _trial(samples), turns / WORK, span=1)
