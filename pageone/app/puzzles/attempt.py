"""One try at a puzzle. Every move goes through the referee; the solver only judges the player and picks the defence."""

from collections.abc import Callable

from pageone.app.config.seats import CHARACTERS
from pageone.app.settings.options import PACES, Setting
from pageone.display.scene import CALL, MISS, Flight
from pageone.games.page_one.puzzles.puzzle import Puzzle, open_view, position_of, stock_of
from pageone.games.page_one.puzzles.solver import Solver
from pageone.live.clock import Clock, Timer
from pageone.text import NOTHING, Text, join

PLAYING, REFUTING, FAILED, SOLVED = "playing", "refuting", "failed", "solved"
_BEAT = 1000


class Attempt:
    def __init__(self, puzzle: Puzzle, clock: Clock, setting: Setting, ended: Callable[[bool], None]) -> None:
        """`ended` is told once whether it was solved: at the last card, or at the first mistake."""
        self._referee, self._setting, self._ended = puzzle.referee(), setting, ended
        self.position = position_of(self._referee, puzzle.turns)
        self.seat = self.position.turn
        self._solver, self._timer = Solver(self.seat, stock_of(self._referee)), Timer(clock)
        self.faces = tuple((seat - self.seat) % puzzle.players for seat in range(puzzle.players))
        self.names = [CHARACTERS[face] if face else Text("あなた", "You") for face in self.faces]
        self.outcome = PLAYING
        self.picking = ""
        """The wild card that waits for its suit."""
        self.remark = NOTHING
        self.story: list[Text] = []
        self.forgot_the_call = False
        self._flights: list[Flight] = []
        self._sound = ""
        self.view = open_view(self._referee, self.seat)

    @property
    def stock(self) -> list[str]:
        return stock_of(self._referee)

    @property
    def moves(self) -> tuple[str, ...]:
        """Those that the player can make now."""
        if self.outcome != PLAYING or self._referee.to_move != self.seat or self.view.moves == ("keep",):
            return ()
        return tuple(move for move in self.view.moves if move != MISS)

    @property
    def answer(self) -> str:
        """On the player's turn."""
        return CALL if CALL in self.moves else self._solver.best(self.position)

    # As a table

    @property
    def picture(self) -> tuple[int, bool]:
        return len(self._referee.moves), True

    @property
    def pace(self) -> float:
        return PACES[self._setting("pace")]

    def speech(self) -> list[tuple[int, Text]]:
        return list(enumerate(self.story))

    def take_effects(self) -> tuple[tuple[Flight, ...], str]:
        effects = tuple(self._flights), self._sound
        self._flights, self._sound = [], ""
        return effects

    def tap(self, move: str, *, narrow: bool = False) -> None:
        """The call has no time limit: it is missed only by reaching for the last card first."""
        self.picking, self.remark = "", NOTHING
        if move in self.moves:
            self._choose(move)
        elif any(legal.startswith(move + ":") for legal in self.moves):
            self.picking = move
        elif CALL in self.moves and move in self.view.hand:
            self.forgot_the_call = True
            self._play(MISS)
            self._end(FAILED)
        elif self.moves:
            self.remark = self._referee.refusal(move)

    def cancel_picking(self) -> None:
        self.picking = ""

    def close(self) -> None:
        self._timer.cancel()

    def _choose(self, move: str) -> None:
        self._play(move)
        if not self._solver.wins(self.position):
            self._end(REFUTING)
        self._go_on()

    def _go_on(self) -> None:
        if CALL in self.moves:
            if self._setting("auto_call"):
                self._timer.start(_BEAT * self.pace / 2, lambda: self.tap(CALL))
        elif (over := self._solver.outcome(self.position)) is not None:
            self._end(SOLVED if over else FAILED)
        elif not self.moves:
            self._timer.start(_BEAT * self.pace, self._reply)

    def _reply(self) -> None:
        """The defence; and after a mistake the player's best moves too, to show that nothing helps."""
        self._play(CALL if CALL in self._referee.legal_moves() else self._solver.best(self.position))
        self._go_on()

    def _play(self, move: str) -> None:
        referee, told = self._referee, len(self._referee.events)
        self._timer.cancel()
        referee.play(move)
        if move not in (CALL, MISS):
            self.position = self._solver.after(self.position, move)
        self.view = open_view(referee, self.seat)
        beats = [referee.parts.beat(event, self.view, self.names) for event in referee.events[told:]]
        self.story.append(join(beat.text for beat in beats[:2]))
        self._flights += [flight for beat in beats for flight in beat.flights]
        self._sound = next((beat.sound for beat in reversed(beats) if beat.sound), "")

    def _end(self, outcome: str) -> None:
        was_playing, self.outcome = self.outcome == PLAYING, outcome
        if was_playing:
            self._ended(outcome == SOLVED)
