"""Installs the service worker, and reports whether the site would open offline and whether a new release waits."""

from collections.abc import Callable
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, window

from pageone.app.shell import Newest
from pageone.browser.callbacks import in_background, listen


class Offline:
    def __init__(self, changed: Callable[[], None]) -> None:
        self.ready = self.update_waiting = False
        self.newest: Newest = "looking"
        self._changed = changed
        self._registration: Any = None
        self._release: str = document.documentElement.getAttribute("data-release")

    async def install(self) -> None:
        try:
            workers = window.navigator.serviceWorker
            self._registration = await workers.register("sw.js")
        except (AttributeError, JsException):
            self._registration = None  # the game plays without one, though only online
        if not self._registration:
            self._note_newest("unknown")
            return
        listen(workers, "message", self._hear)
        workers.startMessages()
        listen(self._registration, "updatefound", self._follow)
        listen(document, "visibilitychange", self._came_back)
        listen(window, "online", self._came_back)
        listen(window, "focus", self._ask_the_workers)
        self._follow()
        self.check()

    def check(self) -> None:
        if self._registration:
            self._ask_the_workers()
            in_background(self._look_for_update())

    def _ask_the_workers(self, event: Any = None) -> None:
        """Asks each service worker to repair its cache if needed, and to report whether the cache is complete."""
        for worker in filter(None, (self._registration.active, self._registration.waiting)):
            worker.postMessage("check")

    def apply_update(self, link: str = "") -> None:
        def reload(event: Any = None) -> None:
            if link:
                window.history.replaceState("", "", link)
            window.location.reload()

        if not self._registration.waiting:  # another tab has already let it in
            reload()
            return
        listen(window.navigator.serviceWorker, "controllerchange", reload)
        self._registration.waiting.postMessage("take over")

    def _hear(self, event: Any) -> None:
        worker, answer, before = event.source, event.data, (self.ready, self.update_waiting)
        if worker == self._registration.active:
            self.ready = answer.complete
        elif worker == self._registration.waiting and answer.release != self._release:
            self.update_waiting = answer.complete
        elif worker == self._registration.waiting and answer.complete:
            worker.postMessage("take over")  # the old cache was emptied, so this page is already the new release
        if (self.ready, self.update_waiting) != before:
            self._changed()

    def _follow(self, event: Any = None) -> None:
        if worker := self._registration.installing or self._registration.waiting:
            listen(worker, "statechange", self._ask_the_workers)

    def _came_back(self, event: Any) -> None:
        if not document.hidden:
            self.check()

    async def _look_for_update(self) -> None:
        """Checks for a new release. Browsers check only on navigation, and an installed app may stay open for weeks."""
        registration = self._registration
        try:
            await registration.update()
        except JsException:
            self._note_newest("unknown")
        else:
            is_coming = registration.active and (registration.installing or registration.waiting)
            self._note_newest("another" if is_coming else "this")

    def _note_newest(self, newest: Newest) -> None:
        if newest != self.newest:
            self.newest = newest
            self._changed()
