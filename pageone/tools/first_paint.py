"""Draws the home screen at build time, with the app's own code, so that it can be shown before Python has loaded."""

from typing import cast

from pageone.app.app import App
from pageone.app.host import Host
from pageone.app.markup import inner_html
from pageone.app.save import Save
from pageone.app.setup import MAIN_GAME, Setup
from pageone.engine.game import Game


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


def home_markup(language: str) -> str:
    return inner_html(_WithResumeButton(cast(Host, _FirstVisit(language))).page().body)
