"""The licences, inside the game: in a Home Screen app, a link to the file would leave no way back."""

from functools import partial

from pageone.app.context import Context, Screen
from pageone.app.router import Route, Router
from pageone.app.screens import parts
from pageone.app.ui.markup import Node, escape, leaf
from pageone.app.ui.widgets import Ui
from pageone.engine.text import Text


class Licences:
    def __init__(self, context: Context) -> None:
        self.text: str | None = ""
        """None if it could not be fetched."""
        context.platform.fetch_text("NOTICES.txt", self._arrived)

    def _arrived(self, text: str | None) -> None:
        self.text = text


def open_screen(context: Context, route: Route) -> Screen:
    return Screen(partial(draw, context.router, Licences(context)))


def draw(router: Router, licences: Licences, ui: Ui) -> Node:
    if licences.text is None:
        failed = Text(
            "読み込めませんでした。インターネットにつながっているか、確かめてください。",
            "They could not be loaded. Check your connection.",
        )
        content = ui.text("p.problem", failed, role="alert")
    else:
        content = leaf("pre.box", escape(licences.text), lang="en")
    return parts.page(router, ui, Text("ライセンス", "Licences"), content)
