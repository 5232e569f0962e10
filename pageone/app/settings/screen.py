"""The settings screen."""

from functools import partial

from pageone.app.settings.options import SETTING
from pageone.app.settings.preferences import StoredPreferences
from pageone.app.shell import Router, page
from pageone.app.ui import Node, Ui, h, parts
from pageone.text import Text


def draw(router: Router, preferences: StoredPreferences, ui: Ui) -> Node:
    fields = [
        parts.option_field(ui, option, preferences.setting(key), partial(preferences.set, key))
        for key, option in SETTING.items()
    ]
    return page(router, ui, Text("設定", "Settings"), h("section.box.fields", *fields))
