"""What a review concludes from one seat's decisions: the moves to mark, the move to praise, and the share of luck."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from pageone.app.skill.decisions import Decision
from pageone.coach import plain_move
from pageone.engine import END
from pageone.engine.record import Record
from pageone.engine.referee import Referee
from pageone.games.interface import Parts

MOST_MARKS = 3


def worst(parts: Parts[Any], decisions: Sequence[Decision]) -> list[Decision]:
    """Returns the clear mistakes that cost most, the costliest first."""
    mistakes = [decision for decision in decisions if decision.is_mistake(parts)]
    return sorted(mistakes, key=lambda mistake: -mistake.gain)[:MOST_MARKS]


def finest(parts: Parts[Any], decisions: Sequence[Decision]) -> Decision | None:
    """Returns the move to praise: one that matched the advice and clearly gained, preferably a non-obvious one."""

    def merit(decision: Decision) -> tuple[bool, float]:
        return decision.played != plain_move(parts, decision.view), decision.gain

    chosen = [each for each in decisions if each.followed and each.is_own and not each.is_timed]
    return max((each for each in chosen if each.is_clear(parts)), key=merit, default=None)


class Luck(NamedTuple):
    """Splits a result into luck and skill. The result, measured against the table's average, is luck minus cost."""

    result: float
    cost: float
    """The total cost of the moves that differed from the coach's advice. It can exceed what the match was worth."""

    @staticmethod
    def of(result: float, decisions: Sequence[Decision]) -> "Luck":
        return Luck(result, max(0.0, sum(decision.gain for decision in decisions if not decision.followed)))

    @property
    def luck(self) -> float:
        """The part of the result that came from the cards and from how the others played."""
        return self.result + self.cost

    @property
    def share(self) -> float:
        return abs(self.luck) / (abs(self.luck) + self.cost) if self.luck else 0.0


def standings_by_deal(parts: Parts[Any], record: Record) -> list[list[float]]:
    """Returns each seat's place in each deal, from 0 (last) to 1 (first), in a game that has such places."""
    standings = []

    def watch(referee: Referee) -> None:
        if parts.places and referee.events[-1].kind == END:
            places = parts.places(referee.view(0))
            standings.append([(len(places) - place) / (len(places) - 1) for place in places])

    record.catch_up(Referee(record.deal, watch))
    return standings


def lead(parts: Parts[Any], record: Record, seat: int) -> float:
    """Returns how much better the seat did than the table's average, in the unit of the appraisals."""
    if parts.places:
        return sum(deal[seat] - sum(deal) / len(deal) for deal in standings_by_deal(parts, record))
    referee = record.replay()
    result = referee.state.result()
    if parts.coaching.outcome:
        return parts.coaching.outcome(referee.view(seat), result)
    return result.scores[seat] - sum(result.scores) / len(result.scores)
