"""One listener for each kind of event, for the life of the page. Listeners on single elements would leak."""

from functools import partial
from typing import Any

import js
from js import document, location

from pageone.app.app import App
from pageone.browser.callbacks import in_background, listen
from pageone.browser.host import BrowserHost
from pageone.engine.scene import CALL

# A card that shows fewer pixels than this is too easy to miss, so the first tap only lifts it.
_NARROW = 24
_DOUBLE_TAP = 300  # milliseconds
# Controls that stay where they are, and that people press again at once on purpose.
_REPEATABLE = "[aria-pressed], [aria-checked], [aria-expanded], .stepper *"
_STEPS = {"ArrowLeft": -1, "ArrowUp": -1, "ArrowRight": 1, "ArrowDown": 1}


class Listeners:
    def __init__(self, app: App, host: BrowserHost) -> None:
        self._app, self._host = app, host
        self._acted = self._touched_twice = self._ignored_one = False
        self._last_move = ("", 0)
        """The last control that was heeded, and how many moves the match has with that one made."""
        self._last_touch = (0.0, 0.0, 0.0)
        listen(document, "touchend", self._touch)
        listen(document, "click", self._click)
        listen(document, "keydown", self._key)
        listen(document, "input", self._input)
        listen(document, "compositionend", self._input)
        listen(document, "visibilitychange", self._visibility)
        listen(
            document.getElementById("file"), "change", lambda event: in_background(host.read_picked_file(event.target))
        )
        listen(document.getElementById("flights"), "animationend", lambda event: event.target.remove())
        listen(js.window, "resize", lambda event: app.run(host.resized))
        listen(js.window, "storage", lambda event: app.run(app.storage_changed))
        listen(js.window, "popstate", self._history)

    def _click(self, event: Any) -> None:
        control = event.target.closest("[data-move], [data-action]")
        if not control:
            return
        move, action = control.getAttribute("data-move"), control.getAttribute("data-action")
        if self._is_a_slip(event, move):
            return
        self._last_move = move or "", self._app.moves_made + 1
        if move:
            by_pointer = event.detail > 0
            self._acted = self._app.tap(move, narrow=by_pointer and _is_narrow(control))
        else:
            self._acted = not control.matches(_REPEATABLE)
            self._app.press(action, control.getAttribute("data-value") or "")

    def _is_a_slip(self, event: Any, move: str) -> bool:
        """The second half of a double tap lands on whatever the first half has put under the finger.

        Someone who goes on tapping means it, as long as it is the same move and nothing has happened since.
        """
        in_a_run, self._touched_twice = event.detail > 1 or self._touched_twice, False
        insists = self._ignored_one and (move, self._app.moves_made) == self._last_move
        self._ignored_one = in_a_run and self._acted and move != CALL
        return self._ignored_one and not insists

    def _touch(self, event: Any) -> None:
        """Not every phone counts taps in `detail`."""
        finger = event.changedTouches.item(0)
        (then, x, y), self._last_touch = self._last_touch, (event.timeStamp, finger.clientX, finger.clientY)
        near = abs(finger.clientX - x) < _NARROW and abs(finger.clientY - y) < _NARROW
        self._touched_twice = near and event.timeStamp - then < _DOUBLE_TAP

    def _input(self, event: Any) -> None:
        field = event.target.getAttribute("data-field")
        if field and not getattr(event, "isComposing", False):
            self._app.enter(field, event.target.value)

    def _key(self, event: Any) -> None:
        key, target = getattr(event, "key", ""), event.target
        if event.ctrlKey or event.metaKey or event.altKey:
            return
        typing = target.tagName in ("INPUT", "TEXTAREA", "SELECT")
        if key == "Escape" and not event.isComposing:
            self._app.escape()
        elif typing:
            if key == "Enter" and not event.isComposing and (action := target.getAttribute("data-enter")):
                event.preventDefault()
                self._app.press(action)
        elif key in ("Enter", " ") and event.repeat:
            event.preventDefault()  # a key held down makes one move
        elif key in ("1", "１") or (key == "Process" and event.code == "Digit1") or event.code == "Numpad1":
            self._app.tap(CALL)
        elif key in ("?", "？"):
            self._app.show_keys()
        elif key in _STEPS and _move_focus(_STEPS[key], usable_only=key in ("ArrowUp", "ArrowDown")):
            event.preventDefault()

    def _visibility(self, event: Any) -> None:
        self._app.run(partial(setattr, self._app, "hidden", document.hidden))

    def _history(self, event: Any) -> None:
        """An entry without our state is a link that was typed or followed."""
        if isinstance(event.state, str):
            self._app.run(partial(self._app.return_to, event.state))
        else:
            self._app.run(partial(self._app.open_link, location.hash))


def _is_narrow(control: Any) -> bool:
    covering = control.nextElementSibling
    if not control.classList.contains("held") or not covering:
        return False
    shown: float = covering.getBoundingClientRect().x - control.getBoundingClientRect().x
    return 0 < shown < _NARROW - 0.1


def _move_focus(step: int, *, usable_only: bool) -> bool:
    table = document.querySelector(".table:not([inert])")
    if not table:
        return False
    panel = table.querySelector("[role=dialog]")
    controls = list(
        panel.querySelectorAll("button")
        if panel
        else table.querySelectorAll(".prompt button, .hand button, .buttons button")
    )
    start = controls.index(document.activeElement) if document.activeElement in controls else min(0, -step)
    for distance in range(1, len(controls) + 1):
        control = controls[(start + step * distance) % len(controls)]
        if not usable_only or control.getAttribute("aria-disabled") != "true":
            control.focus()
            break
    return True
