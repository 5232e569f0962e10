"""Page One, the matching game, with Crazy Eights, Switch, Mau-Mau and ドボン as presets."""

from pageone.games.interface import Game
from pageone.games.page_one import options
from pageone.games.shared.loader import loader
from pageone.text import Text

GAME = Game(
    id="page-one",
    title=Text("ページワン", "Page One"),
    tagline=Text("同じマークか数字を出して、早く上がろう", "Match the suit or rank, and go out first"),
    players=range(2, 9),
    load=loader(__name__, hints="cpu", lesson=True),
    score=Text("{n}点", "{n} {n:point/points}"),
    options=options.OPTIONS,
    presets=options.PRESETS,
    conflict=options.conflict,
    warning=options.warning,
    charts_chances=True,
)
