"""Finds a player's habit: the kind of mistake that has cost them most in their recent matches of one game."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from pageone.app.config.seats import people
from pageone.app.match.saves import Save
from pageone.app.review.decisions import Decision
from pageone.coach import Work, best_move, weigh
from pageone.cpu.strategy import Fault
from pageone.engine import View
from pageone.engine.referee import Referee

MOST_DECISIONS = 200
"""Limits the work. Judging one decision takes a tenth of a second in the slowest game."""
_TWICE = 2


class Habit(NamedTuple):
    fault: Fault
    times: int
    matches: int
    """How many matches were examined."""
    share: float
    """This habit's share of the cost of all clear mistakes."""


def matches_of(save: Save, seat: int, recent: Sequence[Save]) -> list[tuple[Save, int]]:
    """Returns this person's recent matches of this game, each with their seat."""
    person, game = save.seats[seat].person, save.game.id
    seats = ((other, [at for at in people(other.seats) if other.seats[at].person == person]) for other in recent)
    return [(other, found[0]) for other, found in seats if len(found) == 1 and other.game.id == game]


def _choices(matches: Sequence[tuple[Save, int]]) -> Iterator[tuple[int, View, str]]:
    """Yields each real choice as the index of its match, the seat's view, and the move that was made."""
    for number, (save, seat) in enumerate(matches):
        if save.fault():
            continue
        referee = Referee(save.record.deal)
        for move in save.record.moves:
            if referee.to_move == seat and len(referee.legal_moves()) > 1:
                yield number, referee.view(seat), move
            save.record.play_next(referee)


def costliest(matches: Sequence[tuple[Save, int]]) -> Work[Habit | None]:
    """Returns the costliest kind of mistake among those that were made in at least two matches."""
    costs: dict[Fault, float] = {}
    times, seen_in, looked_at = Counter[Fault](), set[tuple[Fault, int]](), set[int]()
    for number, view, played in islice(_choices(matches), MOST_DECISIONS):
        game = matches[number][0].game
        parts = game.load()
        looked_at.add(number)
        choice = yield from best_move(parts, view)
        if choice.move == played:
            continue
        decision = Decision(0, view, played, (yield from weigh(parts, view, choice, played)))
        if decision.is_mistake(game):
            fault = parts.coaching.fault(decision.advice.choice, view)
            costs[fault] = costs.get(fault, 0) + decision.gain
            times[fault] += 1
            seen_in.add((fault, number))
    spread = Counter(fault for fault, _ in seen_in)
    habitual = max((fault for fault in costs if spread[fault] >= _TWICE), key=costs.__getitem__, default=None)
    return habitual and Habit(habitual, times[habitual], len(looked_at), costs[habitual] / sum(costs.values()))
