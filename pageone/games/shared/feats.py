"""Tests that the games use to describe their medals. Each takes the events of one deal and a seat."""

from collections.abc import Callable, Iterator, Sequence
from itertools import takewhile

from pageone.engine import Event

FeatTest = Callable[[Sequence[Event], int], bool]


def own_events(events: Sequence[Event], seat: int, *kinds: str) -> list[Event]:
    return [event for event in events if event.seat == seat and event.kind in kinds]


def runs(events: Sequence[Event], seat: int, kind: str, *followers: str) -> Iterator[tuple[Event, list[Event]]]:
    """Yields each of the seat's events of this kind, with the events of the `followers` kinds right after it."""
    for index, event in enumerate(events):
        if (event.kind, event.seat) == (kind, seat):
            yield event, list(takewhile(lambda later: later.kind in followers, events[index + 1 :]))


def at_least(times: int, kind: str) -> FeatTest:
    return lambda events, seat: len(own_events(events, seat, kind)) >= times


def as_much_as(amount: int, kind: str) -> FeatTest:
    return lambda events, seat: any(event.amount >= amount for event in own_events(events, seat, kind))
