"""Judging moves by playing sampled deals to the end, in either Page One."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from random import Random
from typing import Any

from pageone.engine.rng import Rng
from pageone.engine.scene import CALL
from pageone.engine.thinking import Choice, Estimate, Tally
from pageone.games.page_one.hidden import Chance

Trial = Callable[[str], tuple[float, int]]
"""Plays one sampled deal out after a move: the seat's standing from 0 to 1, and the turns that it took."""

TURNS_PER_SLICE = 600
SETTING_UP = 12
"""What starting a playout costs, in turns."""


def forced(moves: Sequence[str]) -> Choice | None:
    """The move, where there is nothing to try."""
    if CALL in moves:
        return Choice(CALL, "call")
    return Choice(moves[0], "only") if len(moves) == 1 else None


def fast_chance(rng: Rng) -> Chance:
    """Python keeps this one method the same in every version, and it is ten times as fast as ours."""
    return Random(rng.bits()).random


def standing(keys: Sequence[Any], seat: int) -> float:
    """From 0 (last) to 1 (first), with the lowest key first. A tie shares the better place, as it does in the rules."""
    ahead: int = sum(key < keys[seat] for key in keys)
    return 1 - ahead / (len(keys) - 1)


class Race:
    """Tries every move on the same sampled deals. Work is counted in turns played, never in time."""

    def __init__(self, moves: Sequence[str], trials: Iterator[Trial]) -> None:
        self.running = list(moves)
        self.tallies = {move: Tally() for move in moves}
        self._trials = trials
        self._unrested = 0

    def run(self, turns: float) -> Iterator[None]:
        """At least one deal. Pauses after each slice of work."""
        for trial in self._trials:
            for move in self.running:
                value, took = trial(move)
                self.tallies[move].add(value)
                turns -= took + SETTING_UP
                self._unrested += took + SETTING_UP
                if self._unrested >= TURNS_PER_SLICE:
                    self._unrested = 0
                    yield
            if turns <= 0:
                return

    def narrow(self, head_starts: Mapping[str, float], turns: float) -> Iterator[Choice]:
        """Drop the worse half of the moves, round by round, so that most of the work goes to the best two."""

        def rank() -> Choice:
            self.running.sort(key=lambda move: -self.mean(move) - head_starts.get(move, 0))
            best, runner_up = self.running[:2]
            return Choice(best, self._verdict(best), {"runner_up": runner_up})

        rounds = (len(self.running) - 1).bit_length()
        choice = rank()
        for _ in range(rounds if turns else 0):
            for _ in self.run(turns / rounds):
                yield choice
            choice = rank()
            del self.running[max(2, (len(self.running) + 1) // 2) :]
        yield choice

    def _verdict(self, move: str) -> str:
        """What can truthfully be said of the move's trials."""
        others = dict(self.estimates())
        mean, error = others.pop(move)
        if all(mean > other.mean for other in others.values()):
            return "trials"
        level = all(other.mean - mean < error + other.error for other in others.values())
        return "close" if level and self.tallies[move].count else "preferred"

    def mean(self, move: str) -> float:
        return self.tallies[move].estimate().mean

    def estimates(self) -> Mapping[str, Estimate]:
        return {move: _cautious(tally) for move, tally in self.tallies.items()}


def _cautious(tally: Tally) -> Estimate:
    """A run of equal results proves nothing, so the error is never less than one other result would move the mean."""
    mean, error = tally.estimate()
    return Estimate(mean, max(error, 1 / (tally.count + 1)))


def appraisals(moves: Sequence[str], trials: Iterator[Trial], turns: float) -> Iterator[Mapping[str, Estimate]]:
    """Every move gets the same number of trials."""
    race = Race(moves, trials)
    for _ in race.run(turns):
        yield race.estimates()
    yield race.estimates()
