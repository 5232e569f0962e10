"""Passes the browser's events to the app. It listens on the document, since listeners on elements would leak."""

from typing import Any

from pyscript import document, window

from pageone.app.app import App
from pageone.app.ui.double_taps import Gesture
from pageone.browser import storage
from pageone.browser.callbacks import in_background, listen
from pageone.browser.platform import BrowserPlatform

# A card that shows fewer pixels than this is too easy to miss, so the first tap only lifts it.
_NARROW = 24
_STEPS = {"ArrowLeft": -1, "ArrowUp": -1, "ArrowRight": 1, "ArrowDown": 1}
_FULL_WIDTH = str.maketrans("０１２３４５６７８９", "0123456789")
_COMPOSING = 229
"""Safari sends the key that ends a kanji conversion after the conversion has ended, marked only by this code."""


class Listeners:
    def __init__(self, app: App, platform: BrowserPlatform) -> None:
        self._app, self._platform = app, platform
        self._gesture: Gesture | None = None
        """The touch or key press that will cause the next click."""
        file = document.getElementById("file")
        listen(document, "pointerdown", self._pointer_down)
        listen(document, "touchend", self._touch)
        listen(document, "click", self._click)
        listen(document, "keydown", self._key)
        listen(document, "input", self._input)
        listen(document, "compositionend", self._input)
        listen(document, "visibilitychange", self._visibility)
        listen(file, "change", lambda event: in_background(platform.read_picked_file(file)))
        listen(document.getElementById("flights"), "animationend", lambda event: event.target.remove())
        listen(window, "resize", lambda event: app.run(platform.measure))
        listen(window, "storage", lambda event: app.storage_changed())
        listen(window, "popstate", lambda event: app.went_to(storage.link(), storage.state()))

    def _time_of(self, event: Any) -> float:
        """Returns when the event happened on the app's clock, which is in the past if a drawing held it up."""
        return float(self._platform.now() - (window.performance.now() - event.timeStamp))

    def _pointer_down(self, event: Any) -> None:
        self._gesture = None
        self._app.double_taps.touch_down()

    def _touch(self, event: Any) -> None:
        """Notes the time and place of a touch, because not every phone counts repeated taps in a click's `detail`."""
        finger = event.changedTouches.item(0)
        self._gesture = Gesture("touch", self._time_of(event), (finger.clientX, finger.clientY))

    def _click(self, event: Any) -> None:
        gesture, self._gesture = self._gesture, None
        control = event.target.closest("[data-move], [data-action]")
        if not control:
            return
        clicks = event.detail
        if gesture:
            gesture = gesture._replace(clicks=clicks)
        elif clicks:
            gesture = Gesture("mouse", self._time_of(event), clicks=clicks)
        else:  # a screen reader, or a script
            gesture = Gesture("key", self._time_of(event), "click") if event.isTrusted else Gesture()
        self._platform.speaker.wake()
        self._platform.voice.wake()
        if move := control.getAttribute("data-move"):
            self._app.tap(move, gesture, narrow=bool(clicks) and _is_narrow(control))
        else:
            self._app.press(control.getAttribute("data-action"), control.getAttribute("data-value") or "", gesture)

    def _input(self, event: Any) -> None:
        field = event.target.getAttribute("data-field")
        if field and not getattr(event, "isComposing", False):
            self._app.enter(field, event.target.value)

    def _key(self, event: Any) -> None:
        key, target, app = getattr(event, "key", ""), event.target, self._app
        typing = target.tagName in ("INPUT", "TEXTAREA", "SELECT")
        converting = getattr(event, "isComposing", False) or getattr(event, "keyCode", 0) == _COMPOSING
        if not key or event.ctrlKey or event.metaKey or event.altKey or (typing and converting):
            return
        if key in ("Enter", "Escape") or (key == " " and not typing):
            self._confirm_or_cancel(event, Gesture("key", self._time_of(event), key))
            return
        self._gesture = None
        app.double_taps.break_run()
        if typing:
            return
        digit = event.code[-1:] if key == "Process" or event.code.startswith("Numpad") else key
        if digit.isdigit():
            app.press_key(digit.translate(_FULL_WIDTH))
        elif key in ("?", "？"):
            app.show_keys()
        elif key in _STEPS and _move_focus(_STEPS[key], usable_only=key in ("ArrowUp", "ArrowDown")):
            event.preventDefault()

    def _confirm_or_cancel(self, event: Any, gesture: Gesture) -> None:
        if event.repeat:
            event.preventDefault()  # a key held down is one press
            return
        self._app.double_taps.touch_down()
        if gesture.place == "Escape":
            self._app.escape(gesture)
        elif action := event.target.getAttribute("data-enter"):
            event.preventDefault()
            self._app.press(action, gesture=gesture)
        else:
            self._gesture = gesture

    def _visibility(self, event: Any) -> None:
        self._platform.speaker.page_was_hidden()
        self._app.set_hidden(document.hidden)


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
        else table.querySelectorAll(".prompt button, .mine button, .hand button, .buttons button")
    )
    start = controls.index(document.activeElement) if document.activeElement in controls else min(0, -step)
    for distance in range(1, len(controls) + 1):
        control = controls[(start + step * distance) % len(controls)]
        if not usable_only or control.getAttribute("aria-disabled") != "true":
            control.focus()
            break
    return True
