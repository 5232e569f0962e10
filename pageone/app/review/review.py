"""A finished match with all hands open, and a judgement of one player's decisions on what they could know then."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple, cast

from pageone.app.setup.seats import names, people
from pageone.app.storage.saves import Save
from pageone.engine.events import END, Event
from pageone.engine.game import View
from pageone.engine.record import Record
from pageone.engine.referee import Referee
from pageone.engine.thinking import Estimate, rng_for
from pageone.live.clock import Clock
from pageone.live.sliced_task import SlicedTask

MOST_MARKS = 3
# The best of several noisy estimates is flattered, so a gap must be this many standard errors wide.
CERTAINTY = 3.0
_SEED = 0


class Position(NamedTuple):
    moves: int
    """How many have been made."""
    closing: bool
    """The table as a game or hand ended, before the same move dealt the next."""
    scores: tuple[int, ...]


class Mark(NamedTuple):
    position: int
    played: str
    better: str
    gain: float


def better_move(estimates: Mapping[str, Estimate], played: str, least: float) -> tuple[str, float] | None:
    """A move that beats the one played by at least `least`, and by more than the sampling noise."""
    actual = estimates[played]
    gains = {
        move: gain
        for move, estimate in estimates.items()
        if (gain := estimate.mean - actual.mean) > max(least, CERTAINTY * (estimate.error**2 + actual.error**2) ** 0.5)
    }
    return max(gains.items(), key=lambda item: item[1], default=None)


class Review:
    def __init__(self, save: Save, clock: Clock) -> None:
        """Raises BadRecord."""
        self.save, self._clock = save, clock
        self.game = save.record.deal.game
        self.parts = self.game.load()
        self.names = names(save.seats)
        self.positions = list(self._walk())
        self.index = 0
        self._judging_task: SlicedTask[None] | None = None
        self._shown: tuple[int, View, tuple[Event, ...]] | None = None
        self.judge(people(save.seats)[0])

    def _walk(self) -> Iterator[Position]:
        record = self.save.record
        referee = Referee(record.deal)
        scores = Record(record.deal, (), stopped=True).replay().view(0).scores  # before any ante
        yield Position(0, False, scores)
        for made in range(1, len(record.moves) + 1):
            seen = len(referee.events)
            record.play_next(referee)
            endings = [event for event in referee.events[seen:] if event.kind == END]
            for ending in endings:
                scores = tuple(map(sum, zip(scores, ending.by_seat, strict=True)))
            if endings:
                yield Position(made, True, scores)
            if referee.to_move is not None:
                yield Position(made, False, scores)

    def go_to(self, index: int) -> None:
        self.index = max(0, min(index, len(self.positions) - 1))

    def picture(self) -> tuple[View, tuple[Event, ...]]:
        """The table at this position with every hand open, and the events that led to it."""
        if not self._shown or self._shown[0] != self.index:
            made, closing, _ = self.positions[self.index]
            everyone = frozenset(range(len(self.names)))
            referee = self.save.record.first(max(0, made - 1)).replay()
            seen = len(referee.events) if made else 0
            closings: list[View] = []

            def watch(referee: Referee) -> None:
                if referee.events[-1].kind == END:
                    closings.append(referee.view(self.seat, everyone))

            referee.watch(watch)
            self.save.record.first(made).catch_up(referee)
            view = closings[0] if closing else referee.view(self.seat, everyone)
            if closings and not closing:
                seen = len(closings[-1].history)
            self._shown = self.index, view, view.history[seen:]
        return self._shown[1:]

    def judge(self, seat: int) -> None:
        self.close()
        self.seat = seat
        self.chances: dict[int, float] = {}
        """By position, from 0 (last) to 1 (first)."""
        self._mistakes: list[Mark] = []
        self.judged = 0
        """How many positions are done."""
        self._shown = None
        self._judging_task = SlicedTask(self._clock, self._judging(), lambda _: None)

    @property
    def marks(self) -> list[Mark]:
        return sorted(sorted(self._mistakes, key=lambda mark: -mark.gain)[:MOST_MARKS])

    def _judging(self) -> Iterator[None]:
        record, charts_chances = self.save.record, self.game.charts_chances
        referee = Referee(record.deal)
        places: list[int] = []

        def watch(referee: Referee) -> None:
            if referee.events[-1].kind == END:
                places[:] = cast(Any, referee.view(self.seat)).places

        referee.watch(watch if charts_chances else None)
        for index, (made, closing, _) in enumerate(self.positions):
            if closing and charts_chances:
                self.chances[index] = (record.deal.players - places[self.seat]) / (record.deal.players - 1)
            elif not closing and made < len(record.moves):
                if referee.to_move == self.seat:
                    yield from self._judge_decision(index, referee.view(self.seat), record.moves[made])
                    self._clock.later(0, lambda: None)  # shows the progress
                record.play_next(referee)
            self.judged = index + 1
            yield None

    def _judge_decision(self, index: int, view: View, played: str) -> Iterator[None]:
        charts_chances = self.game.charts_chances
        if len(view.moves) == 1 and (not charts_chances or index - 1 in self.chances):
            return
        estimates: Mapping[str, Estimate] = {}
        for estimates in self.parts.appraise(view, rng_for(_SEED, view), 1.0):  # noqa: B007
            yield None
        if charts_chances:
            self.chances[index] = estimates[played].mean
        if found := better_move(estimates, played, least=0.02 if charts_chances else 0.1):
            self._mistakes.append(Mark(index, played, *found))

    def close(self) -> None:
        if self._judging_task:
            self._judging_task.cancel()
