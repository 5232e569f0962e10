"""Puts a page into the document, with its focus and its flights."""

from collections.abc import Sequence

from pyscript import document, window

from pageone.app.platform import Page
from pageone.app.ui.markup import inner_html
from pageone.browser import dom, motion
from pageone.browser.pictures import illustrated
from pageone.engine.scene import Flight


class Painter:
    def __init__(self) -> None:
        self._page: Page | None = None
        self._focus = dom.Focus()

    def paint(self, page: Page, flights: Sequence[Flight], flight_time: float) -> None:
        before, self._page = self._page, None  # a painting that fails leaves a document that matches no tree
        root = document.getElementById("app")
        flying = bool(flights and flight_time) and motion.wanted()
        starts = motion.origins(flights) if flying else []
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
            window.scrollTo(0, 0)
            document.getElementById("flights").replaceChildren()
        self._focus.after_painting(page.focus_scope)
        if flying:
            motion.launch(flights, starts, flight_time)
        self._page = page
