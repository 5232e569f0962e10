"""Draws the home screen at build time, with the app's own code, so that it can be shown before Python has loaded."""

from types import SimpleNamespace
from typing import Any

from pageone.app.config.match_config import MAIN_GAME, MatchConfig
from pageone.app.context import Context
from pageone.app.home import screen
from pageone.app.match.saves import Save
from pageone.app.shell.platform import Device
from pageone.app.shell.router import HOME
from pageone.app.storage.store import SAVE
from pageone.app.ui import parts
from pageone.app.ui.markup import Node, h, to_html
from pageone.app.ui.widgets import Ui
from pageone.display.scene import Face
from pageone.games import GAMES
from pageone.games.interface import Game
from pageone.text import LANGUAGES, Text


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
            "home": screen.open_screen(_first_visit(), HOME).draw(ui),
            "only-once": only_once(ui),
            "real-browser": parts.real_browser_link(ui, "./"),
            **{f"how-to-{game.id}": how_to_play(ui, game) for game in GAMES.values()},
        }
        markup |= {f"{name}-{language}": to_html(node) for name, node in nodes.items()}
    return markup


# Page One deals with no introduction, so its help has no summary to use here.
_PAGE_ONE = (
    Text("台札と同じマークか、同じ数字のカードを出します。", "Play a card of the top card's suit or rank."),
    Text("出せないときは、1枚引きます。", "If nothing fits, draw one."),
    Text(
        "残り1枚で「ページワン！」。先に手札をなくした人の勝ちです。",
        "At one card, call “Page One!” The first to play every card wins.",
    ),
)
_A_RUN = tuple(map(Face, ("5H", "KH", "KS", "3S")))


def only_once(ui: Ui) -> Node:
    words = Text("時間がかかるのは、最初の1回だけです。", "This download happens only once, on the first visit.")
    return ui.text("p", words)


def how_to_play(ui: Ui, game: Game) -> Node:
    usual = MatchConfig.usual(game)
    summary = game.load().help(usual.players, usual.options).summary
    return h(
        "section.how-to",
        ui.text("h2", Text("遊び方", "How to play")),
        None if summary else parts.cards(ui, "div.pictured", _A_RUN),
        h("ol", *(ui.text("li", line) for line in summary or _PAGE_ONE)),
        tabindex=0,
    )
