"""The settings."""

from functools import partial

from pageone.app.app import App
from pageone.app.markup import Node, h
from pageone.app.screens import form, parts
from pageone.app.settings import SETTINGS
from pageone.app.ui import Ui
from pageone.engine.text import Text


def draw(app: App, ui: Ui) -> Node:
    fields = [
        form.option_field(ui, option, app.setting(option.key), partial(app.change_setting, option.key))
        for option in SETTINGS
    ]
    return parts.page(app, ui, Text("せってい", "Settings"), h("section.box.fields", *fields))
