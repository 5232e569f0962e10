"""What the boot script shows during a long download. The build draws these into the page."""

from pageone.app.screens import parts
from pageone.app.setup.config import MatchConfig
from pageone.app.ui.markup import Node, h
from pageone.app.ui.widgets import Ui
from pageone.engine.game import Game
from pageone.engine.scene import Face
from pageone.engine.text import Text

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
