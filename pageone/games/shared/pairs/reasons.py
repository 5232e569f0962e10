"""Ranking moves by their values, and the reasons that every Pairs game can give."""

from collections.abc import Callable, Generator, Mapping, Sequence
from typing import Any, TypeVar

from pageone.engine.text import percent
from pageone.engine.thinking import Choice, Estimate

Answer = TypeVar("Answer")
Outcome = TypeVar("Outcome")
Fact = tuple[str, dict[str, Any]]

_WORTH_MENTIONING = 0.05
"""The smallest difference in risk that a hint offers as a reason."""
_LEAST_GAIN = 0.05
"""In chips or points."""


def reasoned(
    moves: Sequence[str], move: str, other: str, gain: Estimate, risk: Callable[[str], float], fact: Fact | None = None
) -> Choice:
    """Why `move` beats `other`. Safety is the reason only for the safest of all `moves`, and a greater risk is never
    passed over in silence. `fact` is the game's own reason, if it has one."""
    ours, theirs = risk(move), risk(other)
    facts = {"other": other, "gain": gain.mean, "risk": percent(ours), "other_risk": percent(theirs)}
    facts["more_risk"] = ours - theirs
    if gain.mean < _LEAST_GAIN:
        return Choice(move, "close", facts)
    if fact:
        return Choice(move, fact[0], facts | fact[1])
    if theirs - ours >= _WORTH_MENTIONING and ours <= min(map(risk, moves)):
        return Choice(move, "safer" if ours else "safe", facts)
    is_clear = gain.is_clear(_LEAST_GAIN)
    if ours > theirs and percent(ours) != percent(theirs):
        return Choice(move, "worth-the-risk" if is_clear else "may-pay", facts)
    return Choice(move, "gains" if is_clear else "close", facts)


def best(estimates: Mapping[str, Estimate]) -> str:
    """Of equal moves, the first."""
    return max(estimates, key=lambda move: estimates[move].mean)


def meanwhile(answer: Answer, work: Generator[None, None, Outcome]) -> Generator[Answer, None, Outcome]:
    """Does the work, offering `answer` at each of its pauses."""
    while True:
        try:
            next(work)
        except StopIteration as done:
            outcome: Outcome = done.value
            return outcome
        yield answer
