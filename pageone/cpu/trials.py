"""Compares moves by Monte Carlo trials: deal the unseen cards at random, play on, and repeat.

Every move is tried on the same deals, so luck cancels out. Each trial reports its own work, in units of about a
microsecond of CPython. No clock is read, so results repeat.
"""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from operator import mul, sub
from typing import Generic, TypeVar

from pageone.cpu.strategy import Estimate

Move = TypeVar("Move", bound=Hashable)
Trial = Callable[[Sequence[Move]], tuple[Sequence[float], float]]
"""Deals the unseen cards once. Returns the outcome of each of the given moves, and the work that it took."""

WORK = 36_000
"""The work that one decision usually takes at effort 1."""
_SLICE = 600
_FIRST_CUT = 24
_CUT_ERRORS = 2.5
"""A move that trails the leader by this many standard errors gets no more trials."""


def at_fixed_cost(run: Callable[[Sequence[Move]], Sequence[float]], deal_cost: float, move_cost: float) -> Trial[Move]:
    return lambda moves: (run(moves), deal_cost + len(moves) * move_cost)


class Trials(Generic[Move]):
    """The results so far of each move, and which moves are still being tried."""

    def __init__(self, moves: Sequence[Move], trial: Trial[Move]) -> None:
        self.running = list(moves)
        self.results: dict[Move, list[float]] = {move: [] for move in moves}
        self.deals = 0
        self.spent = self._rested = 0.0
        self._trial = trial

    def run(self, work: float, most_deals: float = float("inf")) -> Iterator[None]:
        """Runs trials, at least one, until the total work or number of deals is reached. It yields at intervals."""
        results = [self.results[move] for move in self.running]
        while True:
            values, cost = self._trial(self.running)
            for result, value in zip(results, values, strict=True):
                result.append(value)
            self.deals += 1
            self.spent += cost
            if self.spent >= self._rested + _SLICE:
                self._rested = self.spent
                yield
            if self.spent >= work or self.deals >= most_deals:
                return

    def mean(self, move: Move) -> float:
        return sum(self.results[move]) / max(1, len(self.results[move]))

    def estimates(self, span: float = 0) -> dict[Move, Estimate]:
        """Returns each move's mean and error. `span` is how far two results can differ, and sets a lower limit on
        the error, since a few equal results prove nothing."""
        return {
            move: Estimate(self.mean(move), max(_error(values), span / (len(values) + 1)))
            for move, values in self.results.items()
        }

    def lead(self, leader: Move, other: Move) -> float:
        """Returns how far one move is ahead of another on the same deals, in standard errors."""
        gaps = list(map(sub, self.results[leader], self.results[other]))
        total, spread = sum(gaps), _spread(gaps)
        if spread < 1e-12:
            return float("inf") if total > 0 else 0.0
        return float(total / spread**0.5)


def _spread(values: Sequence[float]) -> float:
    total = sum(values)
    return float(sum(map(mul, values, values)) - total * total / len(values))


def _error(values: Sequence[float]) -> float:
    count = len(values)
    return float((max(0.0, _spread(values)) / (count - 1) / count) ** 0.5) if count > 1 else float("inf")


def appraise_by_trial(
    moves: Sequence[Move], trial: Trial[Move], effort: float, span: float = 0
) -> Iterator[Mapping[Move, Estimate]]:
    """Estimates the value of every move, giving each the same number of trials."""
    trials = Trials(moves, trial)
    for _ in trials.run(WORK * effort):
        yield trials.estimates(span)
    yield trials.estimates(span)


def choose_by_trial(moves: Sequence[Move], trial: Trial[Move], effort: float, loyalty: float = 0.0) -> Iterator[Move]:
    """Chooses a move by many cheap trials, dropping each move once it clearly trails. The first of `moves` is kept
    unless another leads it by `loyalty` standard errors."""
    chosen = moves[0]
    yield chosen
    trials, next_cut = Trials(moves, trial), _FIRST_CUT
    while len(trials.running) > 1 and trials.spent < WORK * effort:
        for _ in trials.run(WORK * effort, next_cut):
            yield chosen
        if trials.deals < _FIRST_CUT:
            break
        next_cut += next_cut // 2
        leader = max(trials.running, key=trials.mean)
        leads = {move: trials.lead(leader, move) for move in trials.running if move != leader}
        chosen = moves[0] if leads.get(moves[0], loyalty) < loyalty else leader
        trials.running = [move for move in trials.running if leads.get(move, 0) <= _CUT_ERRORS]
    yield chosen


def choose_by_halving(
    moves: Sequence[Move], trial: Trial[Move], effort: float, head_starts: Mapping[Move, float]
) -> Iterator[Move]:
    """Chooses a move by few costly trials. Each round drops the worse half, so the best two get most of the work."""
    trials = Trials(moves, trial)

    def rank() -> None:
        trials.running.sort(key=lambda move: -trials.mean(move) - head_starts.get(move, 0))

    rounds = (len(moves) - 1).bit_length()
    rank()
    for _ in range(rounds if effort else 0):
        for _ in trials.run(trials.spent + WORK * effort / rounds):
            yield trials.running[0]
        rank()
        del trials.running[max(2, (len(trials.running) + 1) // 2) :]
    yield trials.running[0]
