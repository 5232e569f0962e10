"""The model of the review: steps through a finished match, and judges one player's decisions in the background."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pageone.app.config.seats import names, people
from pageone.app.match.saves import Save
from pageone.app.review import decisions, habits
from pageone.app.review.decisions import Decision, Luck, Retry
from pageone.coach import Work, advise
from pageone.engine import END, Event, View
from pageone.engine.record import Record
from pageone.engine.referee import Referee
from pageone.live.clock import Clock, SlicedTask
from pageone.text import Text


class ReviewStep(NamedTuple):
    moves: int
    """How many moves have been made at this step."""
    closing: bool
    """True if the step shows the table as a deal ended, before the same move started the next deal."""
    scores: tuple[int, ...]


class Review:
    def __init__(self, save: Save, clock: Clock, recent: Sequence[Save] = ()) -> None:
        """Judges the first person's moves. `recent` is searched for habits. Raises BadRecord."""
        self.save, self._clock, self._recent = save, clock, recent
        self.game = save.game
        self.parts = self.game.load()
        self.names = names(save.seats)
        self.positions = list(self._walk())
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
        self.judged = 0
        """How many steps have been judged."""
        self.marks: list[Decision] = []
        """The mistakes that are marked, the costliest first."""
        self.finest: Decision | None = None
        self.luck: Luck | None = None
        """This, `marks` and `finest` are set when the whole match has been judged."""
        self.habit: habits.Habit | None = None
        self.seeks_habit = True
        self._shown, self._retries, self._steered = None, {}, False
        self._judging_task = SlicedTask(self._clock, self._judging(), lambda _: None)

    @property
    def retry(self) -> Retry | None:
        """The second try at this step, if a mistake was marked here."""
        return self._retries.get(self.index)

    @property
    def key_moment(self) -> Decision | None:
        return self.marks[0] if self.marks else self.finest

    def _judging(self) -> Iterator[None]:
        made: list[Decision] = []
        yield from self._judge_the_match(made)
        self.marks, self.finest = decisions.worst(self.game, made), decisions.finest(self.game, made)
        self._retries = {mark.position: Retry(self.parts, mark, self._clock) for mark in self.marks}
        self.luck = Luck.of(self._result, made)
        if self.key_moment and not self._steered:
            self.index = self.key_moment.position
        self._redraw()
        self.habit = yield from habits.costliest(habits.matches_of(self.save, self.seat, self._recent))
        self.seeks_habit = False

    def _redraw(self) -> None:
        self._clock.later(0, lambda: None)

    def _judge_the_match(self, made_so_far: list[Decision]) -> Work[None]:
        self._result = 0.0
        """The seat's result against the table's average, in the unit of the appraisals."""
        record, places_in = self.save.record, self.parts.places
        referee = Referee(record.deal)
        places: list[int] = []

        def watch(referee: Referee) -> None:
            if places_in and referee.events[-1].kind == END:
                places[:] = places_in(referee.view(self.seat))

        referee.watch(watch)
        for index, (made, closing, _) in enumerate(self.positions):
            if closing and places_in:
                standings = [(len(places) - place) / (len(places) - 1) for place in places]
                self.chances[index] = standings[self.seat]
                self._result += standings[self.seat] - sum(standings) / len(standings)
            elif not closing and made < len(record.moves):
                if referee.to_move == self.seat:
                    yield from self._judge_decision(index, referee, record.moves[made], made_so_far)
                record.play_next(referee)
            self.judged = index + 1
            yield None
        if not places_in:
            self._result = _lead(self.positions[-1].scores, record.replay().state.result().places, self.seat)

    def _judge_decision(self, index: int, referee: Referee, played: str, made: list[Decision]) -> Work[None]:
        view, asking, charts_chances = referee.view(self.seat), referee.asking(), bool(self.parts.places)
        if len(view.moves) == 1 and (not charts_chances or index - 1 in self.chances):
            return
        advice = yield from advise(self.parts, view, played)
        if charts_chances:
            self.chances[index] = advice.values[played]
        made.append(
            Decision(
                index, view, played, advice, is_timed=bool(asking and asking.limit and played == asking.limit.move)
            )
        )
        self._redraw()

    def close(self) -> None:
        if self._judging_task:
            self._judging_task.cancel()
        for retry in self._retries.values():
            retry.close()


def _lead(scores: Sequence[int], places: Sequence[int], seat: int) -> float:
    """Returns how much better the seat's score is than the average. In some games a lower score is better."""
    lead = scores[seat] - sum(scores) / len(scores)
    return lead if scores[places.index(1)] >= scores[places.index(max(places))] else -lead
