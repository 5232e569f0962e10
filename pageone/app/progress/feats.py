"""Feats that show in the events of one game, hand or round."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, takewhile

from pageone.engine.events import DEAL, Event

Feat = Callable[[Sequence[Event], int], bool]
"""Whether the seat did it."""


def deals(events: Sequence[Event]) -> list[list[Event]]:
    found: list[list[Event]] = []
    for event in events:
        if event.kind == DEAL or not found:
            found.append([])
        found[-1].append(event)
    return found


def _own(events: Sequence[Event], seat: int, *kinds: str) -> list[Event]:
    return [event for event in events if event.seat == seat and event.kind in kinds]


def _went_out_first(events: Sequence[Event], seat: int) -> bool:
    return any(event.amount == 1 for event in _own(events, seat, "out"))


def _runs(events: Sequence[Event], seat: int, kind: str, *followers: str) -> Iterator[tuple[Event, list[Event]]]:
    """Each of the seat's events of a kind, with the events of those other kinds that come straight after it."""
    for index, event in enumerate(events):
        if (event.kind, event.seat) == (kind, seat):
            yield event, list(takewhile(lambda later: later.kind in followers, events[index + 1 :]))


def at_least(times: int, kind: str) -> Feat:
    return lambda events, seat: len(_own(events, seat, kind)) >= times


def as_much_as(amount: int, kind: str) -> Feat:
    return lambda events, seat: any(event.amount >= amount for event in _own(events, seat, kind))


def won_without_drawing(events: Sequence[Event], seat: int) -> bool:
    return _went_out_first(events, seat) and not _own(events, seat, "draw", "penalty")


def won_after_drawing_six(events: Sequence[Event], seat: int) -> bool:
    return _went_out_first(events, seat) and sum(each.amount for each in _own(events, seat, "draw", "penalty")) >= 6


def took_three_tricks_running(events: Sequence[Event], seat: int) -> bool:
    takers = groupby(event.seat for event in events if event.kind == "trick")
    return any(taker == seat and len(list(run)) >= 3 for taker, run in takers)


def survived_turning_ten(events: Sequence[Event], seat: int) -> bool:
    turns = _runs(events, seat, "declare", "turn", "stone")
    return any(len(turned) >= declared.amount >= 10 for declared, turned in turns)


def sank_three(events: Sequence[Event], seat: int) -> bool:
    return any(len(sunk) >= 3 for _, sunk in _runs(events, seat, "hit", "sunk"))
