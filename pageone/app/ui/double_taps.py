"""Ignores accidental presses: the second half of a double tap, and a press meant for what was on show before."""

from typing import Literal, NamedTuple

DOUBLE_PRESS = 300
"""Presses in one place that follow each other within this many milliseconds belong to one run of presses."""
LONGEST_RUN = 1000
REACTION = 250
"""Nobody can react to a new panel in fewer milliseconds than this, so an earlier press was not meant for it."""
SAME_PLACE = 24


class Gesture(NamedTuple):
    device: Literal["touch", "mouse", "key", "program"] = "program"
    time: float = 0
    place: tuple[float, float] | str = ""
    """The position of the finger, or the name of the key."""
    clicks: int = 1
    """The browser's own count of the clicks in a double click."""


class Shown(NamedTuple):
    """Identifies what is on show. When it changes, a press in the same place may mean something else."""

    scope: str
    """The screen, and any dialog or panel over it."""
    number: int = 0
    """The number of the move that the table shows."""
    settled: bool = True


class _Press(NamedTuple):
    control: str
    shown: Shown
    time: float


class DoubleTapFilter:
    def __init__(self) -> None:
        self.shown = Shown("")
        self._came_up = -float("inf")
        self._at_touch_down: Shown | None = None
        self._last_gesture = Gesture()
        self._accepted = _Press("", self.shown, 0)
        self._ignored_one = False

    def show(self, shown: Shown, unasked_at: float | None) -> None:
        """Notes what has been drawn. `unasked_at` is the time, if it appeared by itself and not because of a press."""
        if shown.scope != self.shown.scope:
            self._came_up = unasked_at if unasked_at is not None and self.shown.scope else -float("inf")
        self.shown = shown

    def touch_down(self) -> None:
        """Notes what is on show as a finger, button or key goes down, since the coming press is meant for that."""
        self._at_touch_down = self.shown

    def break_run(self) -> None:
        """Notes that the player has moved the focus, so that the next press counts as deliberate."""
        self._last_gesture, self._came_up = Gesture(), -float("inf")

    def admits(self, control: str, gesture: Gesture, *, is_move: bool, is_harmless: bool = False) -> bool:
        def differs(other: Shown) -> bool:
            return other != self.shown if is_move else other.scope != self.shown.scope

        meant, self._at_touch_down = self._at_touch_down, None
        in_a_run, self._last_gesture = self._continues_a_run(gesture), gesture
        if gesture.device == "program" or is_harmless:
            is_accident = False
        elif meant and differs(meant):
            is_accident = True
        elif in_a_run:
            is_accident = (control != self._accepted.control or differs(self._accepted.shown)) and not self._insists(
                control
            )
        else:
            is_accident = gesture.device != "mouse" and gesture.time - self._came_up < REACTION
        self._ignored_one = is_accident or (in_a_run and self._ignored_one)
        if not is_accident:
            self._accepted = _Press(control, self.shown, gesture.time)
        return not is_accident

    def _continues_a_run(self, gesture: Gesture) -> bool:
        last = self._last_gesture
        if gesture.clicks > 1:
            return True
        if gesture.device != last.device or gesture.device == "mouse":
            return False
        if gesture.time - last.time >= DOUBLE_PRESS or gesture.time - self._accepted.time >= LONGEST_RUN:
            return False
        if isinstance(gesture.place, str) or isinstance(last.place, str):
            return gesture.place == last.place
        return all(abs(now - then) < SAME_PLACE for now, then in zip(gesture.place, last.place, strict=True))

    def _insists(self, control: str) -> bool:
        """Says whether the player keeps pressing the same move, with nothing else in between, and so must mean it."""
        first, shown, _ = self._accepted
        return self._ignored_one and control == first and self.shown == shown._replace(number=shown.number + 1)
