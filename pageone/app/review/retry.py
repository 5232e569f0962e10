"""Lets the player try a marked position again."""

from typing import Any

from pageone.app.skill.decisions import Decision
from pageone.coach import Advice, in_slices, weigh
from pageone.games.interface import Parts
from pageone.live.clock import Clock, SlicedTask

MOST_OFFERED = 8


class Retry:
    def __init__(self, parts: Parts[Any], decision: Decision, clock: Clock) -> None:
        self._parts, self.decision, self._clock = parts, decision, clock
        self.is_open = False
        """True while the moves are shown for the player to try."""
        self.answered = False
        self.tried = ""
        self.verdict: Advice | None = None
        """The coach's judgement of the move that was tried, once it has been worked out."""
        self._task: SlicedTask[Advice | None] | None = None

    @property
    def moves(self) -> list[str]:
        """The moves to offer, in the table's order. If there are very many, it keeps the first few and the last."""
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
