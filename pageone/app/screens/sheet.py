"""The rules in force on one printable page, for playing with real cards."""

from pageone.app.app import App
from pageone.app.markup import Node
from pageone.app.screens import help, parts
from pageone.app.ui import Ui
from pageone.engine.text import Text


def draw(app: App, ui: Ui) -> Node:
    title, pages = help.pages_in_force(app)
    button = ui.button("print", Text("いんさつする", "Print"), app.host.print_page, "main", "print")
    return parts.page(app, ui, title, help.section(app, ui, pages.rules), button)
