"""What a game provides for the two ways of playing it alone: a ladder of rivals, and puzzles."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from typing import Any, Literal, NamedTuple, Protocol

from pageone.cpu.strategy import Level, Strategy
from pageone.display.scene import Names, Scene
from pageone.engine import Options
from pageone.engine.record import Record
from pageone.games.interface import Game
from pageone.text import Text


class Rival(NamedTuple):
    id: str
    face: int
    level: Level
    """The nearest CPU level. A release that has no rivals plays a saved match at this level."""
    character: Text
    habit: Text
    """It is told only once the rival has been beaten."""
    greeting: Text
    after_winning: Text
    after_losing: Text
    load_strategy: Callable[[], Strategy[Any]]


class Ladder(NamedTuple):
    """Rivals, from the weakest to the strongest, and the rules of a match against one."""

    game: Game
    preset: str | None
    options: Options
    about: Text
    rivals: tuple[Rival, ...]
    deciding_score: int
    """A match ends as soon as either side has this many points."""


Outcome = Literal["playing", "refuting", "failed", "solved"]
"""`refuting` means that the player can no longer win, and that the remaining moves will show why."""


class OpenPuzzle(Protocol):
    """A puzzle that is being played. It is told every move, and judges the position."""

    record: Record
    """The match up to the puzzle's first position."""
    seat: int
    lesson: Text
    """Says what the solution shows."""

    def follow(self, moves: Sequence[str]) -> None:
        """Takes all the moves of the match so far."""

    def outcome(self) -> Outcome: ...

    def best_move(self) -> str:
        """Returns the best move of whichever seat is to move."""

    def hint(self, names: Names) -> Text:
        """Says what to look at in the present position, without giving the answer."""

    def goal(self) -> Text: ...

    def why_it_failed(self, names: Names) -> Text: ...

    def opened(self, scene: Scene) -> Scene:
        """Adds what a puzzle shows and an ordinary table hides, such as the other hands."""


class PuzzleBook(NamedTuple):
    """Puzzles numbered from 1: a course in grades, and those of the days."""

    game: Game
    title: Text
    rules: Text
    grades: Mapping[Text, Sequence[int]]
    """The numbers in each grade of the course."""
    last: int
    number_of_the_day: Callable[[date], int]
    idea_of: Callable[[int], str]
    """Returns the idea that a puzzle trains, which `Fault.ideas` refers to."""
    open: Callable[[int], OpenPuzzle]

    @property
    def course(self) -> list[int]:
        return [number for numbers in self.grades.values() for number in numbers]
