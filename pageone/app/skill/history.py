"""Keeps each person's latest grades in one game, as marks, so that they are exported and merged like any others."""

import re
from datetime import date

from pageone.app.config.seats import SeatConfig, people
from pageone.app.match.saves import Save
from pageone.app.people.marks import DONE, Mark, Progress
from pageone.app.people.roster import Roster
from pageone.app.skill.decisions import Grade, Slips
from pageone.app.storage.store import Store
from pageone.games.interface import Game

MOST_KEPT = 40
_THOUSANDTHS = 1000
"""Marks hold whole numbers. This scale is part of the stored format, so it must not change."""


class History:
    """A match's mark is named by its day, its number in that day and its id. A kind of mistake adds its key to that."""

    def __init__(self, store: Store, player: SeatConfig, game: Game) -> None:
        self._progress, self._book = Progress(store, player), f"grades-{game.id}"

    @staticmethod
    def of_seat(store: Store, save: Save, seat: int) -> "History | None":
        """Returns None for a guest in company, since nothing tells one guest from the next."""
        taken = save.seats[seat]
        is_known = Roster.load(store).get(taken.person) or people(save.seats) == [seat]
        return History(store, taken, save.game) if is_known else None

    @property
    def grades(self) -> dict[str, Grade]:
        """The grades by the id of their match, the earliest first."""
        grades: dict[str, Grade] = {}
        for name, (_, count, thousandths) in sorted(self._progress.own(self._book).items()):
            match name.split():
                case [_, _, match]:
                    grades[match] = Grade(count, thousandths / _THOUSANDTHS, {})
                case [_, _, match, fault] if match in grades:
                    grades[match].slips[fault] = Slips(count, thousandths / _THOUSANDTHS)
        return grades

    def add(self, day: date, match: str, grade: Grade) -> None:
        if not (grade.decisions or grade.slips):
            return
        known = self._progress.own(self._book)
        numbers = [int(found[1]) for name in known if (found := re.match(f"{day} ([0-9]+) ", name))]
        name = f"{day} {max(numbers, default=0) + 1:03} {match}"
        marks = {name: Mark(DONE, grade.decisions, round(_THOUSANDTHS * grade.accuracy))}
        for key, (times, cost) in grade.slips.items():
            marks[f"{name} {key}"] = Mark(DONE, times, round(_THOUSANDTHS * cost))
        self._progress.add(self._book, marks)
        matches = sorted(each for each in (*known, name) if each.count(" ") == 2)
        oldest_kept = matches[-MOST_KEPT:][0]
        self._progress.remove(self._book, {each for each in known if each < oldest_kept})
