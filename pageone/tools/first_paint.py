"""Draws the home screen at build time, with the app's own code, so that it can be shown before Python has loaded."""

from types import SimpleNamespace
from typing import Any

from pageone.app.context import Context
from pageone.app.platform import Device
from pageone.app.router import HOME
from pageone.app.screens import home, parts, waiting
from pageone.app.setup.config import MAIN_GAME, MatchConfig
from pageone.app.storage.saves import Save
from pageone.app.storage.store import SAVE
from pageone.app.ui.markup import to_html
from pageone.app.ui.widgets import Ui
from pageone.engine.text import LANGUAGES
from pageone.games import GAMES


def _first_visit() -> Context:
    """With as much of a platform as drawing asks for. It has a save, whose button the boot script can remove."""
    config = MatchConfig.usual(MAIN_GAME)._replace(seed=0)
    storage = {SAVE + MAIN_GAME.id: Save.new(config.deal(), config.seats).to_text()}
    offline = SimpleNamespace(ready=False, update_waiting=False)
    platform: Any = SimpleNamespace(storage=storage, tab_storage={}, history=None, device=Device(), offline=offline)
    platform.today = str  # no date, since the page is built once for every day
    return Context.on(platform, platform)


def templates() -> dict[str, str]:
    """The markup of each, by the id under which the boot script looks for it."""
    markup: dict[str, str] = {}
    for language in LANGUAGES:
        ui = Ui(language)
        nodes = {
            "home": home.open_screen(_first_visit(), HOME).draw(ui),
            "only-once": waiting.only_once(ui),
            "real-browser": parts.real_browser_link(ui, "./"),
            **{f"how-to-{game.id}": waiting.how_to_play(ui, game) for game in GAMES.values()},
        }
        markup |= {f"{name}-{language}": to_html(node) for name, node in nodes.items()}
    return markup
