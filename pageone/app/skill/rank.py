"""Turns a person's latest grades into a rank, a trend and the habit to work on."""

from bisect import bisect
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from pageone.app.skill.decisions import DIGITS, Grade
from pageone.cpu.strategy import Fault
from pageone.text import Text

WINDOW = 20
"""Only this many of the latest matches count."""
LEAST_MATCHES = 3
_LEAST_DECISIONS, _LEAST_FOR_A_DAN = 20, 100
_FIRST_KYU = 9
_RANKS = (
    *(Text(f"{n}級", f"{n} kyu") for n in range(10, 0, -1)),
    *(Text(name, f"{n} dan") for n, name in enumerate(("初段", "二段", "三段"), 1)),
)
_STEPS = (60, 67, 72, 76, 80, 83, 86, 89, 92, 95, 97, 99)
"""The accuracy, in percent, that each rank after the first takes."""
_OFTEN_IN_ONE_MATCH = 3


def accuracy(grades: Sequence[Grade]) -> float:
    """Returns the accuracy over all the decisions of these matches."""
    total = sum(grade.decisions * grade.accuracy for grade in grades)
    return round(total / max(1, sum(grade.decisions for grade in grades)), DIGITS)


def rank(grades: Sequence[Grade]) -> Text | None:
    """Returns None until there are enough matches and decisions."""
    counted = [grade for grade in grades[-WINDOW:] if grade.decisions]
    decisions = sum(grade.decisions for grade in counted)
    if len(counted) < LEAST_MATCHES or decisions < _LEAST_DECISIONS:
        return None
    reached = bisect(_STEPS, round(100 * accuracy(counted)))
    return _RANKS[reached if decisions >= _LEAST_FOR_A_DAN else min(reached, _FIRST_KYU)]


class Trend(NamedTuple):
    matches: int
    before: float
    now: float
    """The accuracy of the latest `matches`. `before` is that of as many before them."""


def trend(grades: Sequence[Grade]) -> Trend | None:
    counted = [grade for grade in grades if grade.decisions]
    half = min(WINDOW, len(counted) // 2)
    if half < LEAST_MATCHES:
        return None
    return Trend(half, accuracy(counted[-2 * half : -half]), accuracy(counted[-half:]))


class Habit(NamedTuple):
    fault: Fault
    times: int
    matches: int
    """How many matches were examined."""
    share: float
    """This habit's share of the cost of all mistakes."""


def habit(grades: Sequence[Grade], faults: Sequence[Fault]) -> Habit | None:
    """Returns the costliest kind of mistake among those that came up in two matches, or three times in one."""
    recent, times, matches = grades[-WINDOW:], Counter[str](), Counter[str]()
    costs: dict[str, float] = {}
    for key, slips in (each for grade in recent for each in grade.slips.items()):
        times[key] += slips.times
        matches[key] += 1
        costs[key] = costs.get(key, 0) + slips.cost
    repeated = (fault for fault in faults if matches[fault.key] > 1 or times[fault.key] >= _OFTEN_IN_ONE_MATCH)
    worst = max(repeated, key=lambda fault: costs[fault.key], default=None)
    return worst and Habit(worst, times[worst.key], len(recent), costs[worst.key] / (sum(costs.values()) or 1))
