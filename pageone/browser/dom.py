"""Paints a page: brings the document up to date, and looks after the keyboard focus and the scroll position."""

from collections.abc import Sequence
from typing import Any

from pyscript import document, window

from pageone.app.shell import Page
from pageone.app.shell.routes import HomeRoute
from pageone.app.ui import inner_html
from pageone.browser import motion
from pageone.browser.patch import Patch
from pageone.browser.pictures import illustrated
from pageone.display.scene import Flight

# In order of preference, when the focused element is gone or the scope is new.
_FOCUS_CANDIDATES = ('[data-focus=""]', "[data-focus]", '.held[tabindex="0"]', ".buttons button", "button")


class Focus:
    """Moves the focus to a usable control when a screen, a dialog or a decision of the player's begins."""

    def __init__(self) -> None:
        self._scope = ""
        self._opener: Any = None
        self._turn: str | None = None
        """Identifies the decision that the player faces, if there is one."""

    def before_painting(self, scope: str) -> None:
        if self._scope.endswith("/") and scope != self._scope:
            self._opener = document.activeElement if scope.startswith(self._scope) else None

    def after_painting(self, scope: str) -> None:
        first, changed, self._scope = not self._scope, scope != self._scope, scope
        prompt = document.querySelector(".prompt.yours")
        before, self._turn = self._turn, f"{prompt.getAttribute('data-turn')}" if prompt else None
        idle = "body, .hand *, .buttons *, .mine *, .stock" if self._turn not in (None, before) else "body"
        if first or not (changed or document.activeElement.matches(idle)):
            return
        if changed and scope.endswith("/"):
            opener, self._opener = self._opener, None
            if opener and opener.isConnected and opener != document.body:
                opener.focus()
                return
        within = (
            document.querySelector("#app [aria-modal]")
            or document.querySelector("#app [role=dialog]")
            or document.getElementById("app")
        )
        for selector in _FOCUS_CANDIDATES:
            if target := within.querySelector(selector):
                target.focus(preventScroll=True)
                return


class Places:
    """Remembers where each screen beneath the present one was scrolled to, and which of its buttons had the focus."""

    def __init__(self) -> None:
        self._left: dict[tuple[object, ...], tuple[float, str]] = {}
        window.history.scrollRestoration = "manual"

    def leave(self, path: tuple[object, ...], going_to: tuple[object, ...]) -> None:
        focused = document.activeElement
        names = [name for name in ("data-action", "data-value") if focused.hasAttribute(name)]
        button = "".join(f'[{name}="{window.CSS.escape(focused.getAttribute(name))}"]' for name in names)
        if path != going_to:
            self._left[path] = window.scrollY, button
        self._left = {kept: place for kept, place in self._left.items() if going_to[: len(kept)] == kept}

    def forget_home(self) -> None:
        """After a match, home opens at its top, where the way to continue is."""
        self._left = {path: place for path, place in self._left.items() if not isinstance(path[-1], HomeRoute)}

    def arrive(self, path: tuple[object, ...]) -> None:
        top, button = self._left.pop(path, (0, ""))
        window.scrollTo(0, top)
        if button and (target := document.querySelector(f"#app .page {button}")):
            target.focus(preventScroll=True)


class Painter:
    def __init__(self) -> None:
        self._page: Page | None = None
        self._focus, self._places = Focus(), Places()

    def paint(self, page: Page, flights: Sequence[Flight], flight_time: float) -> None:
        before, self._page = self._page, None  # a painting that fails leaves a document that matches no tree
        root = document.getElementById("app")
        flying = bool(flights and flight_time) and motion.wanted()
        starts = motion.origins(flights) if flying else []
        self._focus.before_painting(page.focus_scope)
        is_elsewhere = before and (before.path, before.screen) != (page.path, page.screen)
        if before and is_elsewhere:
            self._places.leave(before.path, page.path)
            if page.screen == "table":
                self._places.forget_home()
        if before:
            Patch(root, before.body, page.body).apply()
        else:
            root.innerHTML = illustrated(inner_html(page.body))
        for name, value in page.root.items():
            if not before or before.root[name] != value:  # setting `lang` restyles the whole page
                document.documentElement.setAttribute(name, value)
        if not before or (before.screen, before.title) != (page.screen, page.title):
            document.body.setAttribute("data-screen", page.screen)
            document.title = page.title
        self._focus.after_painting(page.focus_scope)
        if is_elsewhere:
            self._places.arrive(page.path)
            document.getElementById("flights").replaceChildren()
        if flying:
            motion.launch(flights, starts, flight_time)
        self._page = page
