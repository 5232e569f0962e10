"""A decision that a person has made, beside the coach's advice."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from pageone.coach import Advice
from pageone.engine import View
from pageone.games.interface import Parts

DIGITS = 3
"""Accuracies are rounded as they are stored, so that every screen shows the same figure."""


class Decision(NamedTuple):
    number: int
    """How many moves had been made before it."""
    view: View
    """What the seat could see when it decided."""
    played: str
    advice: Advice
    is_timed: bool = False
    """True under a time limit. Such a move takes no judgement, so it counts only if it was missed."""
    is_own: bool = True
    """False if a hint was asked for, or if a CPU stood in."""

    @property
    def better(self) -> str:
        return self.advice.choice.move

    @property
    def gain(self) -> float:
        return self.advice.gain.mean

    @property
    def followed(self) -> bool:
        return self.played == self.better

    def cost(self, parts: Parts[Any]) -> float:
        """Returns what the move cost, as a multiple of the game's smallest mistake."""
        return 0.0 if self.followed else max(0.0, self.gain) / parts.coaching.least_gain(self.view)

    def is_clear(self, parts: Parts[Any]) -> bool:
        """Says whether the advice is clearly better than the move that it was compared with."""
        return self.advice.gain.is_clear(parts.coaching.least_gain(self.view))

    def is_mistake(self, parts: Parts[Any]) -> bool:
        return not self.followed and self.is_clear(parts)


class Slips(NamedTuple):
    """The mistakes of one kind."""

    times: int
    cost: float


class Grade(NamedTuple):
    """How well one person decided in one match."""

    decisions: int
    accuracy: float
    """From 0 to 1. The advised move scores 1, and the score halves with each smallest mistake that a move costs."""
    slips: dict[str, Slips]
    """The mistakes, by the key of their kind."""

    @staticmethod
    def of(parts: Parts[Any], decisions: Iterable[Decision]) -> "Grade":
        own = [decision for decision in decisions if decision.is_own]
        scores = [0.5 ** decision.cost(parts) for decision in own if not (decision.is_timed and decision.followed)]
        slips: dict[str, Slips] = {}
        for mistake in (decision for decision in own if decision.is_mistake(parts)):
            key = parts.coaching.fault(mistake.advice.choice, mistake.view).key
            times, cost = slips.get(key, Slips(0, 0.0))
            slips[key] = Slips(times + 1, cost + mistake.cost(parts))
        return Grade(len(scores), round(sum(scores) / max(1, len(scores)), DIGITS), slips)
