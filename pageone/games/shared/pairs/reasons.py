"""From the values of moves to a choice, with the reasons that every Pairs game can give."""

from collections.abc import Generator, Mapping, Sequence
from typing import TypeVar

from pageone.engine.text import percent
from pageone.engine.thinking import Choice, Estimate

Answer = TypeVar("Answer")
Outcome = TypeVar("Outcome")

_WORTH_MENTIONING = 0.05
"""The smallest difference in risk that a hint offers as a reason."""


def reasoned(ranking: Sequence[str], risks: Mapping[str, float], otherwise: str) -> Choice:
    """The first move of `ranking`, credited to its safety only if it is clearly safer than the runner-up."""
    if len(ranking) == 1:
        return Choice(ranking[0], "only")
    move, other = ranking[:2]
    risk, other_risk = risks.get(move, 0.0), risks.get(other, 0.0)
    if other_risk - risk < _WORTH_MENTIONING:
        return Choice(move, otherwise, {"other": other})
    facts = {"other": other, "risk": percent(risk), "other_risk": percent(other_risk)}
    return Choice(move, "safer" if risk else "safe", facts)


def best_first(values: Mapping[str, float]) -> list[str]:
    """Equal moves keep their order."""
    return sorted(values, key=lambda move: -values[move])


def means(estimates: Mapping[str, Estimate]) -> dict[str, float]:
    return {move: estimate.mean for move, estimate in estimates.items()}


def meanwhile(answer: Answer, work: Generator[None, None, Outcome]) -> Generator[Answer, None, Outcome]:
    """Does the work, offering `answer` at each of its pauses."""
    while True:
        try:
            next(work)
        except StopIteration as done:
            outcome: Outcome = done.value
            return outcome
        yield answer
