"""X."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol, cast

from pageone.engine.events import Event, Sight


class Result(NamedTuple):
    places: tuple[int, ...]
    """By seat, from 1. Tied seats share the better place."""
    scores: tuple[int, ...]
    """By seat: place points, chips or points."""


class View(Protocol):
    """What one seat may know: an immutable value, with these fields and those of its game."""

    @property
    def seat(self) -> int: ...
    @property
    def to_move(self) -> int | None: ...
    @property
    def moves(self) -> tuple[str, ...]: ...
    @property
    def history(self) -> tuple[Event, ...]: ...
    @property
    def scores(self) -> tuple[int, ...]: ...


class State(Protocol):
    """A whole match, secrets included. It runs from one deal into the next by itself."""

    @property
    def to_move(self) -> int | None: ...

    def start(self) -> None:
        """Deal for the first time."""

    def legal_moves(self) -> tuple[str, ...]:
        """Asked only while there is a seat to move."""

    def why_not(self, move: str) -> str:
        """A code for why any other string is not legal now, from what the seat to move knows."""

    def play(self, move: str) -> None:
        """Make a move that is known to be legal."""

    def stop(self) -> None:
        """End the match, undoing the unfinished deal."""

    def result(self) -> Result:
        """Asked only when the match is over."""

    def view(self, sight: Sight) -> View: ...


def view_with(view: View, **fields: object) -> View:
    changed: View = cast(Any, view)._replace(**fields)
    return changed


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
