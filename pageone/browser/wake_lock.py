"""Keeps the screen on. Safari grants a page's first wake lock only within a tap, so every tap asks until it is held."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, window

from pageone.app.room.network import WakeLock
from pageone.browser.callbacks import in_background, listen

_FIRST_IOS_WITH_IT_IN_APPS = (18, 4)


def _exists() -> bool:
    """An older iPhone's Home Screen app has the interface, but it does nothing there."""
    navigator = window.navigator
    version = re.search(r"(?:iPhone OS |CPU OS |Version/)(\d+)[._](\d+)", navigator.userAgent)
    is_recent = version and (int(version[1]), int(version[2])) >= _FIRST_IOS_WITH_IT_IN_APPS
    return hasattr(navigator, "wakeLock") and bool(is_recent or not getattr(navigator, "standalone", False))


class ScreenLock:
    def __init__(self, changed: Callable[[], None]) -> None:
        self._changed, self._exists = changed, _exists()
        self.state: WakeLock = "works" if self._exists else "missing"
        self._is_wanted = False
        self._lock: Any = None
        listen(document, "click", lambda event: self._ask(in_a_tap=event.isTrusted))
        listen(document, "visibilitychange", lambda event: self._ask())  # hiding releases the lock

    def keep_awake(self, awake: bool) -> None:
        self._is_wanted = awake
        if awake:
            self._ask()
        elif self._is_held:
            self._lock.release()

    @property
    def _is_held(self) -> bool:
        return bool(self._lock) and not self._lock.released

    def _ask(self, *, in_a_tap: bool = False) -> None:
        if self._exists and self._is_wanted and not self._is_held and not document.hidden:
            in_background(self._take(window.navigator.wakeLock.request("screen"), in_a_tap=in_a_tap))

    async def _take(self, request: Any, *, in_a_tap: bool) -> None:
        """A refusal within a tap means that the phone is saving power, or forbids the lock."""
        before, lock = self.state, None
        with suppress(JsException):
            lock = await request
        if lock and (self._is_held or not self._is_wanted):
            lock.release()
        elif lock:
            self._lock = lock
        if lock or self._is_held:
            self.state = "works"
        elif self.state != "missing":
            self.state = "missing" if in_a_tap else "needs a tap"
        if self.state != before:
            self._changed()
