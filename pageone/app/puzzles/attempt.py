"""One attempt at a puzzle. It is an ordinary match at the ordinary table, whose CPUs play the puzzle's best defence."""

from collections.abc import Iterator
from functools import partial

from pageone.app.config.faces import CHARACTERS
from pageone.app.config.seats import SeatConfig, faces
from pageone.app.match.host import LocalSeats, MatchHost, Pacing
from pageone.app.match.saves import Save
from pageone.app.people.marks import DONE, FIRST_TRY, TRIED, Mark, Progress
from pageone.app.puzzles.course import PUZZLES
from pageone.app.settings.options import Setting
from pageone.app.storage.store import Store
from pageone.app.table.options import TableOptions
from pageone.app.table.phase import Phase
from pageone.app.ui import Action
from pageone.cpu.strategy import Choice
from pageone.display.scene import Scene
from pageone.engine import Rng, View
from pageone.games import load_puzzles
from pageone.games.challenges import Outcome
from pageone.live.clock import Clock
from pageone.text import NOTHING


class Attempt:
    def __init__(
        self, number: int, progress: Progress, store: Store, setting: Setting, clock: Clock, on_solved: Action
    ) -> None:
        self.number, self._progress, self._on_solved = number, progress, on_solved
        self.puzzle = puzzle = load_puzzles().open(number)
        players = puzzle.record.deal.players
        animals = [(seat - puzzle.seat) % players for seat in range(players)]
        player = progress.player._replace(name="", face=progress.player.face or 0)
        seats = tuple(SeatConfig("hard", CHARACTERS[face].ja) if face else player for face in animals)
        self.faces = faces(seats)
        self._host = MatchHost(Save(puzzle.record, seats, 0), clock, strategy=self._defend)
        connect = partial(self._host.connect, sees_all=True)
        self.seats = LocalSeats([puzzle.seat], seats, connect, store, setting, recap=False)
        earlier = len(self.seats.clients[puzzle.seat].view.history)
        options = TableOptions(miss="by the next card", adjust_scene=self._opened, excerpt_from=earlier)
        self.table = self.seats.open_table(clock, options)
        self.hints = 0
        """How many hints were asked for. The first says what to look at, and the second highlights the move."""
        self.is_first_solution = self._is_marked = False

    @property
    def outcome(self) -> Outcome:
        self.puzzle.follow(self._host.master.record.moves)
        return self.puzzle.outcome()

    @property
    def has_its_star(self) -> bool:
        return self._progress.marks(PUZZLES).get(str(self.number), Mark(TRIED)).grade == FIRST_TRY

    @property
    def has_begun(self) -> bool:
        return self._host.master.record != self.puzzle.record

    def ask_for_hint(self) -> None:
        if self.table.phase is not Phase.TURN or self.table.owed:
            return
        self.hints += 1
        self.table.input.remark = NOTHING
        self._mark(TRIED)

    def update(self, in_front: bool) -> None:
        table = self.table
        table.set_in_front(in_front)
        self._host.update(lambda: Pacing(False, False) if self.outcome == "failed" else Pacing.of(table))
        outcome = self.outcome
        if outcome != "playing" and not self._is_marked:
            self._is_marked = True
            self._mark_solved() if outcome == "solved" else self._mark(TRIED)
        if outcome == "failed" and table.has_caught_up:
            table.close()
        if outcome == "playing" and self.hints > 1 and table.phase is Phase.TURN:
            table.input.suggest(self.puzzle.best_move(), table.scene(table.view))

    def close(self) -> None:
        self.table.close()
        self._host.close()

    def _defend(self, view: View, rng: Rng, effort: float) -> Iterator[Choice]:
        self.puzzle.follow(self._host.master.record.moves)
        yield Choice(self.puzzle.best_move(), "solved")

    def _opened(self, scene: Scene, view: View) -> Scene:
        """After a mistake the table also plays the player's best moves, to show that none of them helps."""
        if self.outcome == "refuting" and view.moves:
            scene = scene._replace(automatic=self.puzzle.best_move())
        return self.puzzle.opened(scene)

    def _mark_solved(self) -> None:
        earlier = self._progress.own(PUZZLES).get(str(self.number))
        self.is_first_solution = not earlier or earlier.grade == TRIED
        self._mark(DONE if earlier else FIRST_TRY)
        self._on_solved()

    def _mark(self, grade: int) -> None:
        self._progress.add(PUZZLES, {str(self.number): Mark(grade)})
