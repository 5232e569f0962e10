"""Draws the home screen at build time, with the app's own code, so that it can be shown before Python has loaded."""

from types import SimpleNamespace
from typing import Any, cast

from pageone.app.config.match_config import MatchConfig
from pageone.app.match.saves import SLOTS, Save
from pageone.app.screens import Screens
from pageone.app.shell import Device, Screen
from pageone.app.shell.routes import HOME
from pageone.app.storage.store import ScratchStorage
from pageone.app.ui import Node, Ui, h, parts, to_html
from pageone.display.help import Item
from pageone.games import DEFAULT_GAME, GAMES
from pageone.games.interface import Game
from pageone.text import LANGUAGES, Text


def _first_visit() -> Screens:
    """Returns the app of a new device. It has a save, because the boot script can remove a button but not add one."""
    config = MatchConfig.usual(DEFAULT_GAME)._replace(seed=0)
    storage = ScratchStorage({SLOTS["alone"] + DEFAULT_GAME.id: Save.new(config.deal(), config.seats).to_text()})
    offline = SimpleNamespace(ready=False, update_waiting=False)
    platform: Any = SimpleNamespace(storage=storage, tab_storage={}, history=None, device=Device(), offline=offline)
    platform.today = lambda: None  # no date, since the page is built once for every day
    return Screens(platform, platform)


def templates() -> dict[str, str]:
    """Returns the markup that is drawn in advance, by the ids under which the boot script looks for it."""
    markup: dict[str, str] = {}
    for language in LANGUAGES:
        ui = Ui(language)
        nodes = {
            "home": cast(Screen, _first_visit().open(HOME)).draw(ui),
            "only-once": only_once(ui),
            "real-browser": parts.real_browser_link(ui, "./"),
            **{f"how-to-{game.id}": how_to_play(ui, game) for game in GAMES.values()},
        }
        markup |= {f"{name}-{language}": to_html(node) for name, node in nodes.items()}
    return markup


def only_once(ui: Ui) -> Node:
    words = Text("時間がかかるのは、最初の1回だけです。", "This download happens only once, on the first visit.")
    return ui.text("p", words)


def how_to_play(ui: Ui, game: Game) -> Node:
    usual = MatchConfig.usual(game)
    pages = game.load().help(usual.players, usual.options)
    items = [*map(Item, pages.summary)] or pages.while_loading
    pictured = (parts.cards(ui, "div.pictured", item.cards) for item in items if item.cards)
    lines = h("ol", *(ui.text("li", item.text) for item in items))
    return h("section.how-to", ui.text("h2", Text("遊び方", "How to play")), *pictured, lines, tabindex=0)
