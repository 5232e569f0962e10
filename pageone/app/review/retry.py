"""Trying a marked position again, before the answer is shown. Nothing of it is kept."""

from pageone.app.review.decisions import Decision
from pageone.engine.coach import Advice, in_slices, weigh
from pageone.engine.game import Parts
from pageone.live.clock import Clock
from pageone.live.sliced_task import SlicedTask

MOST_OFFERED = 8


class Retry:
    def __init__(self, parts: Parts, decision: Decision, clock: Clock) -> None:
        self._parts, self.decision, self._clock = parts, decision, clock
        self.is_open = False
        """The moves are on offer."""
        self.answered = False
        self.tried = ""
        self.verdict: Advice | None = None
        """On the move tried, once it is known."""
        self._task: SlicedTask[Advice | None] | None = None

    @property
    def moves(self) -> list[str]:
        """In the table's order. Of very many, the first few and the last."""
        view, distinct = self.decision.view, self._parts.distinct(self.decision.view.moves)
        some = (*distinct[: MOST_OFFERED - 1], distinct[-1])
        return [move for move in view.moves if move in (*some, self.decision.played, self.decision.better)]

    def open(self) -> None:
        self.is_open = True

    def show_answer(self) -> None:
        self.close()
        self.answered, self.tried = True, ""

    def attempt(self, move: str) -> None:
        self.close()
        self.tried, self.verdict, self.answered = move, None, move == self.decision.better
        if not self.answered:
            work = weigh(self._parts, self.decision.view, self.decision.advice.choice, move)
            self._task = SlicedTask(self._clock, in_slices(work), self._judged)

    def _judged(self, verdict: Advice | None) -> None:
        self.verdict = verdict

    def close(self) -> None:
        if self._task:
            self._task.cancel()
