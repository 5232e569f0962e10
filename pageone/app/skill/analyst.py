"""Judges each decision while the match goes on, so that the accuracy and the review are ready when it ends."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, TypeVar

from pageone.app.config.seats import people
from pageone.app.league.ledger import match_id
from pageone.app.match.saves import Save
from pageone.app.records.stats import Latest, Played
from pageone.app.shell.background import Background
from pageone.app.skill.decisions import Decision, Grade
from pageone.app.skill.history import History
from pageone.app.storage.store import Store
from pageone.coach import Work, advise, value_of
from pageone.engine import View
from pageone.engine.referee import Referee
from pageone.games.interface import Parts

T = TypeVar("T")
_MOST_REMEMBERED = 1000


def _is_the_guided_game(save: Save) -> bool:
    """Its moves are dictated, so they say nothing of the player."""
    lesson, record = save.game.load().lesson, save.record
    return bool(lesson and (record.deal.seed, record.moves) == (lesson.seed, tuple(step.move for step in lesson.steps)))


class Analyst:
    """It works only from the view that a seat had, and nothing that it finds is shown before the match has ended."""

    def __init__(self, store: Store, background: Background) -> None:
        self._store, self._background = store, background
        self._known: dict[tuple[object, View, str], Any] = {}

    def note_move(self, parts: Parts[Any], view: View, move: str) -> None:
        def job() -> Iterator[None]:
            if len(view.moves) > 1:
                yield from self._remembered(advise, parts, view, move)
            if parts.places:
                yield from self.value(parts, view, move)

        self._background.add(job())

    def value(self, parts: Parts[Any], view: View, move: str) -> Work[float]:
        return self._remembered(value_of, parts, view, move)

    def decisions(
        self, save: Save, seat: int, progress: Callable[[int], None] = lambda made: None
    ) -> Work[list[Decision]]:
        """Judges every real choice of one seat. `progress` is told how many moves have been looked at."""
        parts, referee, made = save.game.load(), Referee(save.record.deal), []
        hinted = [number for whose, number in save.hinted if whose == seat]
        last_move, is_dictated = -1, _is_the_guided_game(save)
        for number, move in enumerate(save.record.moves):
            if referee.to_move == seat and not is_dictated:
                if len(referee.legal_moves()) > 1:
                    view, asking = referee.view(seat), referee.asking()
                    advice = yield from self._remembered(advise, parts, view, move)
                    # Where seats pick at once, a hint is noted before the moves of the others.
                    is_own = not (save.is_away(seat, number) or any(last_move < at <= number for at in hinted))
                    made.append(Decision(number, view, move, advice, bool(asking and asking.limit), is_own))
                    progress(number)
                last_move = number
            save.record.play_next(referee)
            yield
        return made

    def grades(self, save: Save) -> dict[int, Grade] | None:
        """Returns the grade of each person at this device in a finished match, or None while that is worked out."""
        if _is_the_guided_game(save):
            return {}
        return self._background.answer((match_id(save), save.record.moves), partial(self._grade, save))

    def catch_up(self) -> None:
        """Grades the latest matches for which the tab was closed too soon."""
        for played in reversed(Latest.load(self._store).matches):
            here = (seat for seat in people(played.save.seats) if seat not in played.elsewhere)
            histories = filter(None, (History.of_seat(self._store, played.save, seat) for seat in here))
            if any(match_id(played.save) not in each.grades for each in histories) and not played.save.fault():
                self.grades(played.save)

    def _grade(self, save: Save) -> Work[dict[int, Grade]]:
        """Also stores the grades, if the match has been counted. Practice has not."""

        def counted() -> Played | None:
            alike = (played for played in Latest.load(self._store).matches if played.save.is_same_match(save))
            return next((played for played in alike if played.save.record.moves == save.record.moves), None)

        grades, played = {}, counted()
        for seat in people(save.seats):
            if played and seat in played.elsewhere:
                continue
            history = History.of_seat(self._store, played.save, seat) if played else None
            if played and history and (stored := history.grades.get(match_id(played.save))):
                grades[seat] = stored
                continue
            grades[seat] = Grade.of(save.game.load(), (yield from self.decisions(save, seat)))
            if played and history and counted():  # the records may have been reset or replaced meanwhile
                history.add(played.day, match_id(played.save), grades[seat])
        return grades

    def _remembered(
        self, work: Callable[[Parts[Any], View, str], Work[T]], parts: Parts[Any], view: View, move: str
    ) -> Work[T]:
        key = work, view, move
        if key not in self._known:
            self._known[key] = yield from work(parts, view, move)
            if len(self._known) > _MOST_REMEMBERED:
                del self._known[next(iter(self._known))]
        answer: T = self._known[key]
        return answer
