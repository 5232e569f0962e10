"""Weighing moves by trial: deal the unseen cards at random, play on, and repeat.

Every move is tried on the same deals, so that luck cancels when they are compared. Work is counted in units of about
a microsecond of CPython, from what each trial says it cost, never from a clock.
"""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from operator import mul, sub
from typing import Generic, NamedTuple, TypeVar

from pageone.engine.thinking import Estimate

Move = TypeVar("Move", bound=Hashable)
Trial = Callable[[Sequence[Move]], tuple[Sequence[float], float]]
"""Deals once. Returns what each of these moves comes to, and the work that it took."""

WORK = 36_000
"""What one decision usually spends at effort 1."""
_SLICE = 600
_FIRST_CUT = 24
_CUT_ERRORS = 2.5
"""A move that trails the leader by this many standard errors gets no more trials."""


class Verdict(NamedTuple, Generic[Move]):
    ranking: Sequence[Move]
    """The move to make comes first, and the runner-up second."""
    reason: str
    """`trials` if the move did best, `close` if another did better only within the noise, and `odds` or `preferred`
    if it stands for what was thought of it beforehand."""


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
        """One more deal, and on until either total is reached. Pauses after each slice of work."""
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
        """A run of equal results proves nothing, so where results can differ by `span`, the error is never less than
        one such result would move the mean."""
        return {
            move: Estimate(self.mean(move), max(_error(values), span / (len(values) + 1)))
            for move, values in self.results.items()
        }

    def lead(self, leader: Move, other: Move) -> float:
        """How far one move is ahead of another on the same deals, in standard errors."""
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
    """Every move gets the same number of trials."""
    trials = Trials(moves, trial)
    for _ in trials.run(WORK * effort):
        yield trials.estimates(span)
    yield trials.estimates(span)


def choose_by_trial(
    moves: Sequence[Move], trial: Trial[Move], effort: float, loyalty: float = 0.0
) -> Iterator[Verdict[Move]]:
    """For cheap trials: drops a move once it clearly trails.

    `moves` come in the order that simple odds suggest. Only a lead of `loyalty` errors unseats the first.
    """
    verdict = Verdict(moves, "odds")
    yield verdict
    trials, next_cut = Trials(moves, trial), _FIRST_CUT
    dropped: list[Move] = []
    while len(trials.running) > 1 and trials.spent < WORK * effort:
        for _ in trials.run(WORK * effort, next_cut):
            yield verdict
        if trials.deals < _FIRST_CUT:
            break
        next_cut += next_cut // 2
        ranking = sorted(trials.running, key=lambda move: -trials.mean(move))
        leads = {move: trials.lead(ranking[0], move) for move in ranking[1:]}
        verdict = Verdict(ranking + dropped, "trials")
        if leads.get(moves[0], loyalty) < loyalty:
            verdict = Verdict([moves[0], *(move for move in verdict.ranking if move != moves[0])], "close")
        beaten = [move for move, lead in leads.items() if lead > _CUT_ERRORS]
        dropped = beaten + dropped
        trials.running = [move for move in trials.running if move not in beaten]
    yield verdict


def choose_by_halving(
    moves: Sequence[Move], trial: Trial[Move], effort: float, head_starts: Mapping[Move, float]
) -> Iterator[Verdict[Move]]:
    """For costly trials with results from 0 to 1: drops the worse half of the moves, round by round, so that most of
    the work goes to the best two."""
    trials = Trials(moves, trial)

    def rank() -> Verdict[Move]:
        trials.running.sort(key=lambda move: -trials.mean(move) - head_starts.get(move, 0))
        others = trials.estimates(span=1)
        mean, error = others.pop(trials.running[0])
        if all(mean > other.mean for other in others.values()):
            return Verdict(tuple(trials.running), "trials")
        level = all(other.mean - mean < error + other.error for other in others.values())
        return Verdict(tuple(trials.running), "close" if level and trials.deals else "preferred")

    rounds = (len(moves) - 1).bit_length()
    verdict = rank()
    for _ in range(rounds if effort else 0):
        for _ in trials.run(trials.spent + WORK * effort / rounds):
            yield verdict
        verdict = rank()
        del trials.running[max(2, (len(trials.running) + 1) // 2) :]
    yield verdict
