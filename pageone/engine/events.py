"""Events record what happens in a match, and who may see it. Animation, the log and the CPUs all read them."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

NOBODY = -1

# The kinds that shared code understands. Every other kind belongs to its game.
DEAL = "deal"  # a game, hand or round begins; `amount` is its number, from 1
END = "end"  # it is over; `by_seat` is each seat's change of score
LOSE = "lose"  # in a game that has one loser, `seat` is that loser, with the score `amount`


class Event(NamedTuple):
    kind: str
    seat: int = NOBODY
    cards: tuple[Any, ...] = ()
    amount: int = 0
    target: int = NOBODY
    detail: str = ""
    by_seat: tuple[int, ...] = ()
    secret: bool = False
    """If True, only `seat` sees `cards`. Every other field is always public."""


CommonFields = tuple[int, int | None, tuple[str, ...], tuple[Event, ...], tuple[int, ...]]


class Sight(NamedTuple):
    """Tells the rules whom a view is for, and what that viewer may see."""

    seat: int
    open_seats: frozenset[int]
    """The seats whose hidden cards are shown: normally the viewer's own, none for a watcher, and all in a review."""
    to_move: int | None = None
    moves: tuple[str, ...] = ()
    """The legal moves, if it is this seat's turn."""
    history: tuple[Event, ...] = ()
    """The events of the whole match so far, without the cards that this viewer may not see."""

    def common_fields(self, scores: Sequence[int]) -> CommonFields:
        """Returns the fields that every view begins with: `seat`, `to_move`, `moves`, `history` and `scores`."""
        return self.seat, self.to_move, self.moves, self.history, tuple(scores)


class Log:
    """Collects the events that the rules report.

    Report each event right after making its change, with the state complete enough to be viewed. `watcher` takes a
    view at that moment, which is how a table shows a move one card at a time.
    """

    def __init__(self, *, muted: bool = False) -> None:
        self.events: list[Event] = []
        self.watcher: Callable[[], None] | None = None
        self._muted = muted
        self._seen: dict[frozenset[int], list[Event]] = {}

    def add(
        self,
        kind: str,
        seat: int = NOBODY,
        cards: tuple[Any, ...] = (),
        amount: int = 0,
        *,
        target: int = NOBODY,
        detail: str = "",
        by_seat: tuple[int, ...] = (),
        secret: bool = False,
    ) -> None:
        if self._muted:
            return
        self.events.append(Event(kind, seat, cards, amount, target, detail, by_seat, secret))
        if self.watcher:
            self.watcher()

    def seen_by(self, open_seats: frozenset[int]) -> tuple[Event, ...]:
        seen = self._seen.setdefault(open_seats, [])
        for event in self.events[len(seen) :]:
            hidden = event.secret and event.seat not in open_seats
            seen.append(event._replace(cards=()) if hidden else event)
        return tuple(seen)


MUTED = Log(muted=True)
"""A log that records nothing, for the states that a CPU plays out in its search."""


def this_deal(history: tuple[Event, ...]) -> tuple[Event, ...]:
    """Returns the events from the start of the latest deal on."""
    for index in range(len(history) - 1, -1, -1):
        if history[index].kind == DEAL:
            return history[index:]
    return history
