"""The browser, as the app's host."""

from collections.abc import Callable
from itertools import count
from time import monotonic
from typing import Any

import js
from js import document, history, location, navigator
from pyodide.ffi import JsException, create_proxy, to_js

from pageone.app.host import Page
from pageone.app.markup import inner_html
from pageone.app.thought import AFTER_PAINTING
from pageone.browser import dom, motion
from pageone.browser.callbacks import in_background
from pageone.browser.pictures import illustrated
from pageone.browser.sound import Speaker
from pageone.browser.storage import LocalStorage


class BrowserHost:
    def __init__(self) -> None:
        boot = js.pageoneBoot
        self.storage = LocalStorage(boot.storagePrefix)
        self.language: str = boot.browserLanguage
        self.address: str = location.origin + location.pathname
        on_ios = any(device in navigator.userAgent for device in ("iPhone", "iPad")) or (
            "Macintosh" in navigator.userAgent and navigator.maxTouchPoints > 1
        )
        self.in_ios_browser = on_ios and not getattr(navigator, "standalone", False)
        self.run: Callable[[Callable[[], None]], None] = lambda action: action()
        """How an answer that arrives later gets back into the app."""
        self.apply_update: Callable[[], None] = location.reload
        self._size = self._measure()
        self._page: Page | None = None
        self._focus = dom.Focus()
        self._speaker = Speaker()
        self._asked_to_keep = False
        self._file_wanted: tuple[int, Callable[[bytes], None]] | None = None
        # One proxy serves every timer: a proxy for each would have to be freed by hand.
        self._timers: dict[int, Callable[[], None]] = {}
        self._timer_numbers = count()
        self._ring = create_proxy(lambda number: self._timers.pop(number)())

    def later(self, milliseconds: float, action: Callable[[], None]) -> None:
        number = next(self._timer_numbers)
        self._timers[number] = action
        js.setTimeout(self._ring, milliseconds, number)

    def now(self) -> float:
        return monotonic() * 1000

    def today(self) -> str:
        date = js.Date.new()
        return f"{date.getFullYear():04}-{date.getMonth() + 1:02}-{date.getDate():02}"

    def viewport(self) -> tuple[int, int]:
        return self._size

    def resized(self) -> None:
        self._size = self._measure()

    @staticmethod
    def _measure() -> tuple[int, int]:
        return int(js.innerWidth), int(js.innerHeight)

    def paint(self, page: Page) -> None:
        before, self._page = self._page, None  # a painting that fails leaves a document that matches no tree
        root = document.getElementById("app")
        flying = bool(page.flights and page.flight_time) and motion.wanted()
        starts = motion.origins(page.flights) if flying else []
        self._focus.before_painting(page.focus_scope)
        if before:
            dom.patch(root, before.body, page.body)
        else:
            root.innerHTML = illustrated(inner_html(page.body))
        if not before or (before.root, before.screen) != (page.root, page.screen):
            for name, value in page.root.items():
                document.documentElement.setAttribute(name, value)
            document.body.setAttribute("data-screen", page.screen)
            document.title = page.title
        if before and before.focus_scope.partition("/")[0] != page.focus_scope.partition("/")[0]:
            js.scrollTo(0, 0)
            document.getElementById("flights").replaceChildren()
        self._focus.after_painting(page.focus_scope)
        if flying:
            motion.launch(page.flights, starts, page.flight_time)
        self._page = page

    def play_sound(self, name: str) -> None:
        self.later(AFTER_PAINTING, lambda: self._speaker.play(name))

    def remember_place(self, place: str, fragment: str | None, *, replace: bool) -> None:
        try:
            (history.replaceState if replace else history.pushState)(place, "", fragment)
        except JsException:
            return  # Safari limits how often; Back then skips this screen

    def go_back(self) -> None:
        history.back()

    def download(self, name: str, text: str) -> None:
        address = js.URL.createObjectURL(js.Blob.new(to_js([text]), type="application/json"))
        link = document.createElement("a")
        link.href, link.download = address, name
        link.click()
        self.later(60_000, lambda: js.URL.revokeObjectURL(address))

    def pick_file(self, max_bytes: int, chosen: Callable[[bytes], None]) -> None:
        self._file_wanted = max_bytes, chosen
        document.getElementById("file").click()

    async def read_picked_file(self, field: Any) -> None:
        if self._file_wanted and field.files.length:
            max_bytes, chosen = self._file_wanted
            content = (await field.files.item(0).slice(0, max_bytes).arrayBuffer()).to_bytes()
            field.value = ""  # so that the same file can be picked again
            self.run(lambda: chosen(content))

    def copy(self, text: str, done: Callable[[bool], None]) -> None:
        # Begun at once, since Safari allows it only during the tap. An insecure origin has no clipboard.
        writing = navigator.clipboard.writeText(text) if hasattr(navigator, "clipboard") else None

        async def report() -> None:
            try:
                worked = writing is not None and await writing is None
            except JsException:
                worked = False
            self.run(lambda: done(worked))

        in_background(report())

    def print_page(self) -> None:
        js.print()

    def ask_to_keep_storage(self) -> None:
        async def ask() -> None:
            try:
                await navigator.storage.persist()
            except (AttributeError, JsException):
                return  # a request, which any browser may lack or refuse

        if not self._asked_to_keep:
            self._asked_to_keep = True
            in_background(ask())
