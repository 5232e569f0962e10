"""Compares one seat's decisions with the coach's advice, and lets the player try a wrong one again."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from pageone.coach import Advice, in_slices, plain_move, weigh
from pageone.engine import View
from pageone.games.interface import Game, Parts
from pageone.live.clock import Clock, SlicedTask

MOST_MARKS = 3


def least_gain(game: Game) -> float:
    """Returns the smallest gain worth mentioning, in the unit of the game's appraisals."""
    return 0.05 if game.load().places else 0.2


class Decision(NamedTuple):
    position: int
    view: View
    """What the seat could see when it decided."""
    played: str
    advice: Advice
    is_timed: bool = False
    """True for a move under a time limit, which tests attention and not judgement."""

    @property
    def better(self) -> str:
        return self.advice.choice.move

    @property
    def gain(self) -> float:
        return self.advice.gain.mean

    @property
    def followed(self) -> bool:
        return self.played == self.better

    def is_mistake(self, game: Game) -> bool:
        return not self.followed and self.advice.gain.is_clear(least_gain(game))


def worst(game: Game, decisions: Sequence[Decision]) -> list[Decision]:
    """Returns the clear mistakes that cost most, the costliest first."""
    mistakes = [decision for decision in decisions if decision.is_mistake(game)]
    return sorted(mistakes, key=lambda mistake: -mistake.gain)[:MOST_MARKS]


def finest(game: Game, decisions: Sequence[Decision]) -> Decision | None:
    """Returns the move to praise: one that matched the advice and clearly gained, preferably a non-obvious one."""

    def merit(decision: Decision) -> tuple[bool, float]:
        return decision.played != plain_move(game.load(), decision.view), decision.gain

    chosen = [each for each in decisions if each.followed and not each.is_timed]
    return max((each for each in chosen if each.advice.gain.is_clear(least_gain(game))), key=merit, default=None)


class Luck(NamedTuple):
    """Splits a result into luck and skill. The result, measured against the table's average, is luck minus cost."""

    result: float
    cost: float
    """The total cost of the moves that differed from the coach's advice."""

    @staticmethod
    def of(result: float, decisions: Sequence[Decision]) -> "Luck":
        return Luck(result, max(0.0, sum(decision.gain for decision in decisions if not decision.followed)))

    @property
    def luck(self) -> float:
        """The part of the result that came from the cards and from how the others played."""
        return self.result + self.cost

    @property
    def share(self) -> float:
        return abs(self.luck) / (abs(self.luck) + self.cost) if self.cost else 1.0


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
