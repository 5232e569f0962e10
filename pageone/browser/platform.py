"""Implements the app's `Platform` in the browser."""

import asyncio
from collections.abc import Awaitable, Callable
from datetime import date
from functools import cache
from itertools import count
from time import monotonic
from typing import TYPE_CHECKING, Any, TypeVar

from pyodide.ffi import JsException
from pyscript import document, fetch, window
from pyscript.ffi import create_proxy, to_js

from pageone.app.app import FLIGHT_TIME
from pageone.app.shell import Device, Shared
from pageone.browser.callbacks import in_background
from pageone.browser.dom import Painter
from pageone.browser.offline import Offline
from pageone.browser.sound import Speaker
from pageone.browser.storage import BrowserHistory, WebStorage
from pageone.browser.voice import Voice
from pageone.live.clock import AFTER_PAINTING

if TYPE_CHECKING:
    from pageone.app.room.network import Network

T = TypeVar("T")
navigator = window.navigator


def _file_to_share(name: str, text: str) -> Any:
    """Wraps the text as a .txt file, because Chrome refuses to share a .json file."""
    return to_js({"files": [window.File.new(to_js([text]), name.replace(".json", ".txt"), type="text/plain")]})


def _device(boot: Any) -> Device:
    agent: str = navigator.userAgent
    return Device(
        language=boot.browserLanguage,
        address=window.location.origin + window.location.pathname,
        on_ios="iPhone" in agent or "iPad" in agent or ("Macintosh" in agent and navigator.maxTouchPoints > 1),
        installed=bool(getattr(navigator, "standalone", False)),
        in_line=boot.inLine,
        shares_links=bool(getattr(navigator, "share", None)),
        shares_files=bool(getattr(navigator, "canShare", None) and navigator.canShare(_file_to_share("a.json", "{}"))),
    )


class BrowserPlatform:
    def __init__(self) -> None:
        boot = window.pageoneBoot
        self.storage = WebStorage("localStorage", boot.storagePrefix)
        # What a tab keeps for a reload need not be read by another release.
        release = document.documentElement.getAttribute("data-release")
        self.tab_storage = WebStorage("sessionStorage", f"{boot.storagePrefix}{release}:")
        self.history = BrowserHistory()
        self.device = _device(boot)
        self.run: Callable[[Callable[[], None]], None] = lambda action: action()
        """Runs a callback inside the app's loop. `start` sets it to `App.run`."""
        self.offline = Offline(lambda: self.run(lambda: None))
        self.speaker, self.voice = Speaker(), Voice(lambda: self.run(lambda: None))
        self.paint = Painter().paint
        self._asked_to_keep = False
        self._picture: tuple[str, asyncio.Future[Any]] | None = None
        self._file_wanted: tuple[int, Callable[[bytes], None]] | None = None
        # One proxy serves every timer: a proxy for each would have to be freed by hand.
        self._timers: dict[int, Callable[[], None]] = {}
        self._timer_numbers = count()
        self._ring = create_proxy(lambda number: self._timers.pop(number)())
        self.measure()

    @cache  # noqa: B019 - there is one platform, for the life of the page
    def network(self) -> "Network":
        from pageone.browser.network import BrowserNetwork

        return BrowserNetwork(self.run, self.later)

    def later(self, milliseconds: float, action: Callable[[], None]) -> None:
        number = next(self._timer_numbers)
        self._timers[number] = action
        window.setTimeout(self._ring, milliseconds, number)

    def when_idle(self, action: Callable[[], None]) -> None:
        """Waits for a card to land. Safari has no `requestIdleCallback`."""
        self.later(FLIGHT_TIME + AFTER_PAINTING, action)

    def now(self) -> float:
        return monotonic() * 1000

    def today(self) -> date:
        """Asks the browser, since Pyodide's own time zone is fixed when the page starts."""
        now = window.Date.new()
        return date(now.getFullYear(), now.getMonth() + 1, now.getDate())

    def watch_the_date(self, shown: date | None = None) -> None:
        """Redraws when the local day changes. It looks each minute, since timers stand still while a phone sleeps."""
        today, time = self.today(), window.Date.new()
        if shown and today != shown:
            self.run(lambda: None)
        self.later(60_000 - 1000 * time.getSeconds() - time.getMilliseconds(), lambda: self.watch_the_date(today))

    def viewport(self) -> tuple[int, int]:
        return self._size

    def measure(self) -> None:
        self._size = int(window.innerWidth), int(window.innerHeight)

    def play_sound(self, name: str) -> None:
        self.later(AFTER_PAINTING, lambda: self.speaker.play(name))

    def has_voice(self, language: str) -> bool:
        return bool(self.voice.find(language))

    def speak(self, words: str, language: str) -> None:
        self.voice.speak(words, language)

    # Safari allows sharing and copying only during the tap, so each is begun at once and awaited afterwards.

    def share_link(self, link: str, done: Callable[[Shared], None], words: str = "") -> None:
        self._answer(_outcome(navigator.share(to_js({"url": link} | ({"text": words} if words else {})))), done)

    def share_file(self, name: str, text: str, done: Callable[[Shared], None]) -> None:
        self._answer(_outcome(navigator.share(_file_to_share(name, text))), done)

    def prepare_picture(self, svg: str) -> "asyncio.Future[Any]":
        from pageone.browser.png import png_of

        if not self._picture or self._picture[0] != svg:
            self._picture = svg, asyncio.ensure_future(png_of(svg))
        return self._picture[1]

    def _with_picture(self, name: str, svg: str, use: Callable[[Any], None]) -> None:
        """Uses the file at once if it is ready, which is still within the tap."""

        def hand_over(drawn: "asyncio.Future[Any]") -> None:
            use(window.File.new(to_js([drawn.result()]), name, type="image/png"))

        drawing = self.prepare_picture(svg)
        hand_over(drawing) if drawing.done() else drawing.add_done_callback(hand_over)

    def share_picture(self, name: str, svg: str, done: Callable[[Shared], None]) -> None:
        self._with_picture(
            name, svg, lambda file: self._answer(_outcome(navigator.share(to_js({"files": [file]}))), done)
        )

    def copy(self, text: str, done: Callable[[bool], None]) -> None:
        if hasattr(navigator, "clipboard"):  # an insecure origin has none
            self._answer(_outcome(navigator.clipboard.writeText(text)), lambda how: done(how == "shared"))
        else:
            done(False)

    def download(self, name: str, text: str) -> None:
        self._download(name, window.Blob.new(to_js([text]), type="application/json"))

    def download_picture(self, name: str, svg: str) -> None:
        self._with_picture(name, svg, lambda file: self._download(name, file))

    def _download(self, name: str, content: Any) -> None:
        address = window.URL.createObjectURL(content)
        link = document.createElement("a")
        link.href, link.download = address, name
        link.click()
        self.later(60_000, lambda: window.URL.revokeObjectURL(address))

    def pick_file(self, max_bytes: int, chosen: Callable[[bytes], None]) -> None:
        self._file_wanted = max_bytes, chosen
        document.getElementById("file").click()

    async def read_picked_file(self, field: Any) -> None:
        if self._file_wanted and field.files.length:
            max_bytes, chosen = self._file_wanted
            content = (await field.files.item(0).slice(0, max_bytes).arrayBuffer()).to_bytes()
            field.value = ""  # so that the same file can be picked again
            self.run(lambda: chosen(content))

    def fetch_text(self, path: str, done: Callable[[str | None], None]) -> None:
        async def read() -> str | None:
            try:
                response = await fetch(path)
                return str(await response.text()) if response.ok else None
            except JsException:
                return None

        self._answer(read(), done)

    def print_page(self) -> None:
        window.print()

    def ask_to_keep_storage(self) -> None:
        """Firefox is never asked, because it would put a popup over the deal. Other browsers decide silently."""
        if (
            "Firefox/" not in navigator.userAgent
            and not self._asked_to_keep
            and hasattr(getattr(navigator, "storage", None), "persist")
        ):
            self._asked_to_keep = True
            self._answer(_outcome(navigator.storage.persist()), lambda how: None)  # any browser may refuse

    def _answer(self, work: Awaitable[T], done: Callable[[T], None]) -> None:
        async def wait() -> None:
            answer = await work
            self.run(lambda: done(answer))

        in_background(wait())


async def _outcome(promise: Awaitable[object]) -> Shared:
    try:
        await promise
    except JsException as error:
        return "cancelled" if getattr(error, "name", "") == "AbortError" else "failed"
    return "shared"
