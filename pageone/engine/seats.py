"""Who is next, and who came first."""

from collections.abc import Sequence
from typing import Any, NamedTuple


class Result(NamedTuple):
    places: tuple[int, ...]
    """By seat, from 1. Tied seats share the better place."""
    scores: tuple[int, ...]
    """By seat: place points, chips or points."""


def next_seat(seat: int, still_in: Sequence[object], direction: int = 1) -> int:
    """The first seat after `seat` whose entry is true; `seat` itself if there is no other."""
    players = len(still_in)
    for step in range(1, players):
        candidate = (seat + step * direction) % players
        if still_in[candidate]:
            return candidate
    return seat


def places_by(keys: Sequence[Any]) -> tuple[int, ...]:
    """Places with the lowest key first. Places after a tie are skipped: 1, 2, 2, 4."""
    return tuple(1 + sum(other < key for other in keys) for key in keys)


def highest_wins(scores: Sequence[int]) -> Result:
    return Result(places_by([-score for score in scores]), tuple(scores))
