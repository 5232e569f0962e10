"""Weighing moves by trial: deal the unseen cards at random, play on, and repeat.

Every move is tried on the same deals, so that luck cancels when they are compared. Work is counted in units of about
a microsecond of CPython, from what each trial says it costs, never from a clock.
"""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from operator import mul, sub
from typing import Generic, NamedTuple, TypeVar

from pageone.engine.thinking import Estimate, Tally

Move = TypeVar("Move", bound=Hashable)

WORK = 36_000
"""What one decision may spend at effort 1."""
_SLICE = 700
_FIRST_CUT = 24
_CUT_ERRORS = 2.5
"""A move that trails the leader by this many standard errors gets no more trials."""


class Trial(NamedTuple, Generic[Move]):
    run: Callable[[Sequence[Move]], Sequence[float]]
    """Deals once, and says what each of these moves comes to."""
    deal_cost: float
    move_cost: float

    def cost(self, moves: int) -> float:
        return self.deal_cost + moves * self.move_cost


class Verdict(NamedTuple, Generic[Move]):
    ranking: Sequence[Move]
    """The move to make comes first, and the runner-up second."""
    reason: str
    """`odds` before any trial, `trials` if the move did best, `close` if another did better only within the noise."""


def appraise_by_trial(moves: Sequence[Move], trial: Trial[Move], effort: float) -> Iterator[Mapping[Move, Estimate]]:
    tallies = [Tally() for _ in moves]
    cost = trial.cost(len(moves)) + len(moves) / 2
    deals = max(2, int(WORK * effort / cost))
    deals_a_slice = max(1, int(_SLICE / cost))
    for done in range(1, deals + 1):
        for tally, value in zip(tallies, trial.run(moves), strict=True):
            tally.add(value)
        if done == deals or done % deals_a_slice == 0:
            yield {move: tally.estimate() for move, tally in zip(moves, tallies, strict=True)}


def choose_by_trial(
    moves: Sequence[Move], trial: Trial[Move], effort: float, loyalty: float = 0.0
) -> Iterator[Verdict[Move]]:
    """`moves` come in the order that simple odds suggest. Only a lead of `loyalty` errors unseats the first."""
    verdict = Verdict(moves, "odds")
    yield verdict
    results: dict[Move, list[float]] = {move: [] for move in moves}
    dropped: list[Move] = []
    spent, next_slice, deals, next_cut = 0.0, _SLICE, 0, _FIRST_CUT
    while len(results) > 1 and spent < WORK * effort:
        for values, value in zip(results.values(), trial.run(list(results)), strict=True):
            values.append(value)
        deals += 1
        spent += trial.cost(len(results))
        if deals == next_cut or (spent >= WORK * effort and deals >= _FIRST_CUT):
            next_cut += next_cut // 2
            ranking = sorted(results, key=lambda move: -sum(results[move]))
            leads = {move: _lead(results[ranking[0]], results[move]) for move in ranking[1:]}
            verdict = Verdict(ranking + dropped, "trials")
            if leads.get(moves[0], loyalty) < loyalty:
                verdict = Verdict([moves[0], *(move for move in verdict.ranking if move != moves[0])], "close")
            beaten = [move for move, lead in leads.items() if lead > _CUT_ERRORS]
            dropped = beaten + dropped
            results = {move: values for move, values in results.items() if move not in beaten}
        if spent >= next_slice:
            next_slice = int(spent) + _SLICE
            yield verdict
    yield verdict


def _lead(leader: Sequence[float], other: Sequence[float]) -> float:
    """How far one move is ahead of another on the same deals, in standard errors."""
    gaps = list(map(sub, leader, other))
    total = sum(gaps)
    spread: float = sum(map(mul, gaps, gaps)) - total * total / len(gaps)
    if spread < 1e-12:
        return float("inf") if total > 0 else 0.0
    return float(total / spread**0.5)
