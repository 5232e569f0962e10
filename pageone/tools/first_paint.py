"""Draws the home screen at build time, with the app's own code, so that it can be shown before Python has loaded."""

from typing import cast

from pageone.app.app import App
from pageone.app.host import Host
from pageone.app.markup import inner_html, to_html
from pageone.app.save import Save
from pageone.app.screens import parts, waiting
from pageone.app.setup import MAIN_GAME, Setup
from pageone.app.ui import Ui
from pageone.engine.game import Game
from pageone.engine.text import LANGUAGES
from pageone.games import GAMES


class _FirstVisit:
    """As much of a host and its storage as drawing the home screen asks for."""

    in_ios_browser = False

    def __init__(self, language: str) -> None:
        self.language = language
        self.storage = self

    def get(self, key: str) -> None:
        return None


class _WithResumeButton(App):
    """The boot script removes the button where there is no save."""

    def saved(self, game: Game) -> Save | None:
        if game is not MAIN_GAME:
            return None
        setup = Setup.usual(MAIN_GAME)._replace(seed=0)
        return Save.new(setup.deal(), setup.chairs)


def templates() -> dict[str, str]:
    """The markup of each, by the id under which the boot script looks for it."""
    markup: dict[str, str] = {}
    for language in LANGUAGES:
        ui = Ui(language)
        nodes = {"only-once": waiting.only_once(ui), "real-browser": parts.real_browser_link(ui, "./")}
        nodes |= {f"how-to-{game.id}": waiting.how_to_play(ui, game) for game in GAMES.values()}
        markup |= {f"{name}-{language}": to_html(node) for name, node in nodes.items()}
        markup[f"home-{language}"] = inner_html(_WithResumeButton(cast(Host, _FirstVisit(language))).page().body)
    return markup
