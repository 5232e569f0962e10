"""The rules in force on one printable page, for playing with real cards."""

from functools import partial

from pageone.app.context import Context, Screen
from pageone.app.router import Route
from pageone.app.screens import help, notices, parts
from pageone.app.setup import links
from pageone.app.setup.config import MatchConfig
from pageone.app.ui.markup import Node
from pageone.app.ui.widgets import Ui
from pageone.engine.text import Text


def open_screen(context: Context, route: Route) -> Screen:
    return Screen(partial(draw, context, help.rules_of(route)))


def draw(context: Context, config: MatchConfig, ui: Ui) -> Node:
    title, pages = help.pages_for(config)
    button = notices.real_browser_offer(context, ui, links.fragment_for(config)) or ui.button(
        "print", Text("印刷する", "Print"), context.platform.print_page, "main", "print"
    )
    return parts.page(context.router, ui, title, help.section(context.router, ui, pages.rules), button)
