"""The settings."""

from functools import partial

from pageone.app.context import Context, Screen
from pageone.app.router import Route, Router
from pageone.app.screens import parts
from pageone.app.settings import SETTINGS
from pageone.app.storage.preferences import StoredPreferences
from pageone.app.ui.markup import Node, h
from pageone.app.ui.widgets import Ui
from pageone.engine.text import Text


def open_screen(context: Context, route: Route) -> Screen:
    return Screen(partial(draw, context.router, context.preferences))


def draw(router: Router, preferences: StoredPreferences, ui: Ui) -> Node:
    fields = [
        parts.option_field(ui, option, preferences.setting(option.key), partial(preferences.set, option.key))
        for option in SETTINGS
    ]
    return parts.page(router, ui, Text("設定", "Settings"), h("section.box.fields", *fields))
