"""A match at the table: it unfolds each move beat by beat, lets the CPUs think, and runs the grace time and curtain.

The referee is always ahead of the picture. A move is made and saved at once, and leaves a queue of frames to show.
"""

from collections import deque
from collections.abc import Callable
from typing import Any, NamedTuple, Protocol

from pageone.app.chairs import PERSON, names, people
from pageone.app.host import Clock
from pageone.app.save import UNARMED, Save
from pageone.app.settings import PACES
from pageone.app.stage import Stage
from pageone.app.thought import AFTER_PAINTING, Thought
from pageone.engine.events import END
from pageone.engine.game import View
from pageone.engine.manual import Step
from pageone.engine.record import Record
from pageone.engine.referee import Referee
from pageone.engine.scene import CALL, MISS, Beat, Scene, Summary
from pageone.engine.text import NOTHING
from pageone.engine.thinking import Choice, rng_for

# On a slow device an opponent stops thinking after this many milliseconds.
PATIENCE = 1000
HURRIED_EFFORT = 0.05


class Listener(Protocol):
    def setting(self, key: str) -> Any: ...

    def moved(self, sitting: "Sitting") -> None:
        """There is something new to save."""

    def turn_began(self, sitting: "Sitting") -> None:
        """The table waits for the viewer."""

    def finished(self, sitting: "Sitting") -> None: ...


class Frame(NamedTuple):
    view: View
    beat: Beat
    hand_is_open: bool


class Sitting:
    def __init__(self, save: Save, clock: Clock, listener: Listener, script: tuple[Step, ...] = ()) -> None:
        """Begins paused. Raises BadRecord."""
        self._clock, self._listener = clock, listener
        self.game = save.record.deal.game
        self.chairs = save.chairs
        self.names = names(save.chairs)
        self.cpu_seed = save.cpu_seed
        self.armed = save.armed
        self.script = script
        self.stage = Stage(save.chairs)
        self.viewer = self.first_person = people(save.chairs)[0]
        self.is_solo = len(people(save.chairs)) == 1
        self.has_curtain = self.game.hidden_hands and not self.is_solo
        self.hand_is_open = not self.has_curtain
        self.curtain = False
        self.summary: Summary | None = None
        self.hurrying = False
        self._paused = True
        self._holding = False
        self._epoch = 0
        self._frames: deque[Frame] = deque()
        self._frame: Frame | None = None
        self._thought: Thought[Choice] | None = None
        self._cpu_move = ""
        self._load(save)

    def _load(self, save: Save) -> None:
        """Replay in silence, except for a fresh deal or a last move whose summary is still to be seen."""
        record = save.record
        if not record.moves:
            self.referee = Referee(record.deal, self._capture)
        else:
            self.referee = record.first(len(record.moves) - 1).replay()
            self.referee.watch(self._capture)
        record.catch_up(self.referee)
        if record.moves or record.stopped:
            pauses = [index for index, frame in enumerate(self._frames) if frame.beat.summary]
            waiting = pauses[-save.pauses :] if save.pauses else []
            self._frames = deque(list(self._frames)[waiting[0] :] if waiting else ())
        self._frame = self._frames[0] if self._frames else None

    def save(self) -> Save:
        over = self.referee.to_move is None
        return Save(Record.of(self.referee), self.chairs, self.cpu_seed, self.armed, self.pauses, over)

    # What there is to see

    @property
    def view(self) -> View:
        """The picture on the table, which may lag behind `present_view`."""
        return self._frame.view if self._frame else self.present_view()

    def present_view(self) -> View:
        return self._view_from(self.referee)

    def scene(self, view: View) -> Scene:
        return self.referee.parts.scene(view, self.names)

    @property
    def pace(self) -> float:
        return 0 if self.hurrying else PACES[self._listener.setting("pace")]

    @property
    def pauses(self) -> int:
        """How many summaries are on show or still to come."""
        return bool(self.summary) + sum(bool(frame.beat.summary) for frame in self._frames)

    @property
    def has_cards_to_show(self) -> bool:
        return any(frame.view.history[-1].cards for frame in self._frames)

    @property
    def is_over(self) -> bool:
        return self.referee.to_move is None and not self.pauses

    @property
    def viewer_may_move(self) -> bool:
        return self.referee.to_move == self.viewer and self.hand_is_open and not self.pauses and not self._paused

    @property
    def call_is_owed(self) -> bool:
        return self.viewer_may_move and CALL in self.referee.legal_moves()

    @property
    def step(self) -> Step | None:
        """The move that a guided game wants next."""
        made = len(self.referee.moves)
        return self.script[made] if made < len(self.script) else None

    def _view_from(self, referee: Referee) -> View:
        return referee.view(self.viewer, None if self.hand_is_open else frozenset())

    def _capture(self, referee: Referee) -> None:
        if referee.events[-1].kind == END or referee.to_move != self.viewer:
            self._close_hand()
        view = self._view_from(referee)
        self._frames.append(Frame(view, referee.parts.beat(view.history[-1], view, self.names), self.hand_is_open))

    def _close_hand(self) -> None:
        self.hand_is_open = not self.has_curtain

    # What people do

    def play(self, move: str) -> None:
        """The viewer's move, which need not wait for the picture."""
        self._pass_over_frames()
        self._move(move)

    def catch_up(self) -> None:
        self._pass_over_frames()
        self._advance()

    def _pass_over_frames(self) -> None:
        """They go unshown, but not unsaid."""
        while self._frames:
            frame = self._frames.popleft()
            self.stage.say(frame.beat.text, secret=frame.view.history[-1].secret)

    def press_call(self) -> None:
        if self.call_is_owed:
            self.play(CALL)
            return
        call = self.scene(self.present_view()).call
        if call and call.armable and self.hand_is_open and self.armed != self.viewer:
            self.armed = self.viewer
            self.stage.sound = "good"
            self._listener.moved(self)

    def go_on(self) -> None:
        """From a summary or the curtain."""
        if self.curtain:
            self.curtain, self.hand_is_open = False, True
        self.summary = None
        self._listener.moved(self)
        self._advance()

    def stop(self) -> None:
        self.referee.stop()
        self._frames.clear()
        self._forget_thought()
        self.go_on()

    def hurry(self) -> None:
        """Someone who is out need not watch the rest."""
        self.hurrying = True
        self._advance()

    def set_paused(self, paused: bool) -> None:
        """A grace time that a pause interrupts starts afresh."""
        if paused != self._paused:
            self._paused = paused
            if paused:
                self.stage.clear()
                self._forget_thought()
            self._advance()

    # What happens by itself

    def _move(self, move: str) -> None:
        self._forget_thought()
        armed_hand = self._armed_hand()
        self.referee.play(move)
        if CALL in self.referee.legal_moves() and self.referee.to_move == self.armed:
            self.referee.play(CALL)
        if self._armed_hand() != armed_hand:
            self.armed = UNARMED
        self._listener.moved(self)
        self._advance()

    def _armed_hand(self) -> list[str]:
        if self.armed == UNARMED:
            return []
        return [card.face.card for card in self.scene(self.referee.view(self.armed)).hand or ()]

    def _advance(self) -> None:
        """Show the next frame, or else let the next seat move. Any earlier timer is void from here on."""
        self._epoch += 1
        self._holding = False
        if self._paused or self.summary:
            return
        self._start_thinking()
        while self._frames:
            self._frame = frame = self._frames.popleft()
            if not frame.hand_is_open:
                self.stage.forget_secrets()
            self.stage.show(frame.beat, frame.view.history[-1])
            if frame.beat.summary:
                self.summary, self.hurrying = frame.beat.summary, False
                return
            # At any pace, a heckle must be seen before the curtain hides it.
            pace = self.pace or (self.has_curtain and frame.beat.heckle != NOTHING)
            if pace and frame.beat.hold and (self._frames or not self._viewer_decides()):
                if not self._frames and self.referee.to_move is not None:
                    self._settle_picture()
                self._holding = True
                self._after(frame.beat.hold * pace, self._advance)
                return
        self._settle_picture()
        self._let_next_seat_move()

    def _settle_picture(self) -> None:
        if self.referee.to_move != self.viewer:
            self._close_hand()
        if not self.hand_is_open:
            self.stage.forget_secrets()
        self._frame = None

    def _viewer_decides(self) -> bool:
        return self.viewer_may_move and not self.scene(self.present_view()).automatic

    def _let_next_seat_move(self) -> None:
        seat = self.referee.to_move
        if seat is None:
            self._listener.finished(self)
        elif self.chairs[seat].kind != PERSON:
            if step := self.step:
                self._after(0, lambda: self._move(step.move))
            elif self._cpu_move:
                self._move(self._cpu_move)
        elif not self.hand_is_open:
            self.viewer, self.curtain = seat, True
            self.stage.clear_table()
        else:
            self.viewer = seat
            self._await_viewer()

    def _await_viewer(self) -> None:
        automatic = self.scene(self.present_view()).automatic
        if automatic:
            self._after(600 * self.pace, lambda: self._move(automatic))
        elif self.call_is_owed and self._listener.setting("auto_call"):
            self._after(400 * self.pace, lambda: self._move(CALL))
        elif self.call_is_owed and not self.script:
            self._after(1000 * self._listener.setting("grace"), lambda: self._move(MISS))
        else:
            self._listener.turn_began(self)

    def _start_thinking(self) -> None:
        """A CPU thinks while the last move is still being shown."""
        seat = self.referee.to_move
        if seat is None or self.chairs[seat].kind == PERSON or self._thought or self.step:
            return
        view = self.referee.view(seat)
        strategy = self.referee.parts.strategies[self.chairs[seat].kind]
        answers = strategy(view, rng_for(self.cpu_seed, view), HURRIED_EFFORT if self.hurrying else 1.0)
        self._thought = Thought(self._clock, answers, self._decided, PATIENCE, AFTER_PAINTING if self.pace else 0)

    def _decided(self, choice: Choice) -> None:
        self._cpu_move = choice.move
        if not self._holding:
            self._advance()

    def _forget_thought(self) -> None:
        if self._thought:
            self._thought.cancel()
        self._thought, self._cpu_move = None, ""

    def _after(self, milliseconds: float, action: Callable[[], None]) -> None:
        epoch = self._epoch
        self._clock.later(milliseconds, lambda: action() if epoch == self._epoch else None)
