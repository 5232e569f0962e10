"""Tells a press that was meant for what is on show from one that was meant for the picture before."""

from typing import Literal, NamedTuple

from pageone.display.scene import CALL, SHOUTS

DOUBLE_PRESS = 300
"""Milliseconds. Presses in one place that follow each other sooner than this are one run."""
LONGEST_RUN = 1000
REACTION = 250
"""Nobody answers a picture sooner than this after it has come up."""
SAME_PLACE = 24


class Gesture(NamedTuple):
    device: Literal["touch", "mouse", "key", "program"] = "program"
    time: float = 0
    place: tuple[float, float] | str = ""
    """Where the finger was, or which key."""
    clicks: int = 1
    """The system's own count of a double click."""


class Picture(NamedTuple):
    """What gives the controls their meaning."""

    scope: str
    """The screen, and whatever is open over it."""
    number: int = 0
    """Of the move that the table shows."""
    settled: bool = True


class _Press(NamedTuple):
    control: str
    picture: Picture
    time: float


class SlipGuard:
    def __init__(self) -> None:
        self.picture = Picture("")
        self._came_up = -float("inf")
        self._at_touch_down: Picture | None = None
        self._last_gesture = Gesture()
        self._heeded = _Press("", self.picture, 0)
        self._ignored_one = False

    def show(self, picture: Picture, unasked_at: float | None) -> None:
        """`unasked_at` is the time, if it was not a press that brought the picture."""
        if picture.scope != self.picture.scope:
            self._came_up = unasked_at if unasked_at is not None and self.picture.scope else -float("inf")
        self.picture = picture

    def touch_down(self) -> None:
        """A finger, a button or a key has gone down. The press that follows is meant for this picture."""
        self._at_touch_down = self.picture

    def break_run(self) -> None:
        """The player has moved the focus, so the next press is deliberate."""
        self._last_gesture, self._came_up = Gesture(), -float("inf")

    def admits(self, control: str, gesture: Gesture, *, is_move: bool) -> bool:
        def differs(other: Picture) -> bool:
            return other != self.picture if is_move else other.scope != self.picture.scope

        meant, self._at_touch_down = self._at_touch_down, None
        in_a_run, self._last_gesture = self._continues_a_run(gesture), gesture
        if gesture.device == "program" or control in (
            CALL,
            *SHOUTS,
        ):  # a needless call costs nothing
            slip = False
        elif meant and differs(meant):
            slip = True
        elif in_a_run:
            slip = (control != self._heeded.control or differs(self._heeded.picture)) and not self._insists(control)
        else:
            slip = gesture.device != "mouse" and gesture.time - self._came_up < REACTION
        self._ignored_one = slip or (in_a_run and self._ignored_one)
        if not slip:
            self._heeded = _Press(control, self.picture, gesture.time)
        return not slip

    def _continues_a_run(self, gesture: Gesture) -> bool:
        last = self._last_gesture
        if gesture.clicks > 1:
            return True
        if gesture.device != last.device or gesture.device == "mouse":
            return False
        if gesture.time - last.time >= DOUBLE_PRESS or gesture.time - self._heeded.time >= LONGEST_RUN:
            return False
        if isinstance(gesture.place, str) or isinstance(last.place, str):
            return gesture.place == last.place
        return all(abs(now - then) < SAME_PLACE for now, then in zip(gesture.place, last.place, strict=True))

    def _insists(self, control: str) -> bool:
        """Someone who goes on pressing means it, if it is the same move and nothing else has happened since."""
        first, picture, _ = self._heeded
        return self._ignored_one and control == first and self.picture == picture._replace(number=picture.number + 1)
