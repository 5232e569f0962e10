"""Trick-taking Page One, the other game of that name."""

from pageone.games.interface import Game
from pageone.games.shared.loader import loader
from pageone.games.shared.page_ones import options
from pageone.text import Text

GAME = Game(
    id="page-one-tricks",
    title=Text("ページワン（トリック式）", "Trick-taking Page One"),
    tagline=Text("同じマークで、強さ比べ", "Follow suit; the highest card leads next"),
    players=range(2, 7),
    load=loader(__name__, hints="hints", lesson=True),
    score=Text("{n}点", "{n} {n:point/points}"),
    options=(options.GAMES, options.PENALTY),
    charts_chances=True,
)
