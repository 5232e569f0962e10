"""The model of the review: steps through a finished match, and judges one player's decisions in the background."""

from collections.abc import Iterator
from typing import NamedTuple

from pageone.app.config.seats import names, people
from pageone.app.match.saves import Save
from pageone.app.review import verdict
from pageone.app.review.retry import Retry
from pageone.app.review.verdict import Luck
from pageone.app.skill.analyst import Analyst
from pageone.app.skill.decisions import Decision, Grade
from pageone.coach import Work, advise
from pageone.cpu.strategy import Choice
from pageone.engine import END, Event, View
from pageone.engine.record import Record
from pageone.engine.referee import Referee
from pageone.live.clock import Clock, SlicedTask
from pageone.text import Text

_REDRAW_INTERVAL = 300


class ReviewStep(NamedTuple):
    moves: int
    """How many moves have been made at this step."""
    closing: bool
    """True if the step shows the table as a deal ended, before the same move started the next deal."""
    scores: tuple[int, ...]


class Review:
    def __init__(self, save: Save, clock: Clock, analyst: Analyst) -> None:
        """Judges the first person's moves. Raises BadRecord."""
        self.save, self._clock, self._analyst = save, clock, analyst
        self.game = save.game
        self.parts = self.game.load()
        self.names = names(save.seats)
        self.positions = list(self._walk())
        self._steps = {step.moves: index for index, step in enumerate(self.positions) if not step.closing}
        self.index = 0
        self._judging_task: SlicedTask[None] | None = None
        self._retries: dict[int, Retry] = {}
        self._shown: tuple[int, View, tuple[Event, ...]] | None = None
        self.judge(people(save.seats)[0])

    def _walk(self) -> Iterator[ReviewStep]:
        record = self.save.record
        referee = Referee(record.deal)
        scores = Record(record.deal, (), stopped=True).replay().view(0).scores  # before any ante
        yield ReviewStep(0, False, scores)
        for made in range(1, len(record.moves) + 1):
            seen = len(referee.events)
            record.play_next(referee)
            endings = [event for event in referee.events[seen:] if event.kind == END]
            for ending in endings:
                scores = tuple(map(sum, zip(scores, ending.by_seat, strict=True)))
            if endings:
                yield ReviewStep(made, True, scores)
            if referee.to_move is not None:
                yield ReviewStep(made, False, scores)

    def name_of_move(self, index: int) -> Text:
        """Numbers the move that follows a step within its deal, and names the deal if the match has several."""
        has_deals = self.game.has_deals(self.save.record.deal.options)
        ends = [step.moves for step in self.positions[:index] if step.closing and has_deals]
        number = self.positions[index].moves - max(ends, default=0) + 1
        if not has_deals or sum(step.closing for step in self.positions) < 2:
            return Text("{n}手目", "Move {n}").fill(n=number)
        return Text("{deal}ゲーム目の{n}手目", "Deal {deal}, move {n}").fill(deal=len(ends) + 1, n=number)

    def step_of(self, decision: Decision) -> int:
        return self._steps[decision.number]

    def go_to(self, index: int) -> None:
        self.index = max(0, min(index, len(self.positions) - 1))
        self._steered = True

    def picture(self) -> tuple[View, tuple[Event, ...]]:
        """Returns the view of the present step with every hand open, and the events that led to it."""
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
        """The seat's expected place at each step, from 0 (last) to 1 (first)."""
        self.is_charted = False
        self.judged = 0
        """How many moves have been judged."""
        self.marks: list[Decision] = []
        """The mistakes that are marked, the costliest first."""
        self.finest: Decision | None = None
        self.luck: Luck | None = None
        """This, `grade`, `marks` and `finest` are set when the whole match has been judged."""
        self.grade: Grade | None = None
        self.hints: dict[int, Choice] = {}
        """For each marked or praised move, by its number, what the hint says in that position. If the hint gives no
        reason, this is the reason against the move that was played."""
        self._shown, self._retries, self._steered, self._drawn_at = None, {}, False, self._clock.now()
        self._judging_task = SlicedTask(self._clock, self._judging(), None)

    @property
    def retry(self) -> Retry | None:
        """The second try at this step, if a mistake was marked here."""
        return self._retries.get(self.index)

    @property
    def key_moment(self) -> Decision | None:
        return self.marks[0] if self.marks else self.finest

    def _judging(self) -> Iterator[None]:
        made = yield from self._analyst.decisions(self.save, self.seat, self._note_progress)
        marks, finest = verdict.worst(self.parts, made), verdict.finest(self.parts, made)
        for decision in filter(None, (*marks, finest)):
            advice = decision.advice if decision.followed else (yield from advise(self.parts, decision.view))
            self.hints[decision.number] = decision.advice.choice if advice.is_a_toss_up else advice.choice
        self.marks, self.finest, self.grade = marks, finest, Grade.of(self.parts, made)
        self._retries = {self.step_of(mark): Retry(self.parts, mark, self._clock) for mark in marks}
        self.luck = Luck.of(verdict.lead(self.parts, self.save.record, self.seat), made)
        if self.key_moment and not self._steered:
            self.index = self.step_of(self.key_moment)
        self._redraw()
        if self.parts.places:
            self.chances = yield from self._chart()
        self.is_charted = True
        self._redraw()

    def _note_progress(self, moves: int) -> None:
        """Redraws only now and then, since that costs more than to look up a move that is already judged."""
        self.judged = moves
        if self._clock.now() > self._drawn_at + _REDRAW_INTERVAL:
            self._redraw()

    def _redraw(self) -> None:
        self._drawn_at = self._clock.now()
        self._clock.later(0, lambda: None)

    def _chart(self) -> Work[dict[int, float]]:
        record, chances = self.save.record, {}
        referee, standings = Referee(record.deal), iter(verdict.standings_by_deal(self.parts, record))
        for index, (made, closing, _) in enumerate(self.positions):
            if closing:
                chances[index] = next(standings)[self.seat]
            elif made < len(record.moves):
                if referee.to_move == self.seat and (len(referee.legal_moves()) > 1 or index - 1 not in chances):
                    view = referee.view(self.seat)
                    chances[index] = yield from self._analyst.value(self.parts, view, record.moves[made])
                record.play_next(referee)
            yield None
        return chances

    def close(self) -> None:
        if self._judging_task:
            self._judging_task.cancel()
        for retry in self._retries.values():
            retry.close()
