"""Blackstone: turn as many cards as you dare, without collecting two 10s."""

from pageone.games.interface import Game
from pageone.games.shared.loader import loader
from pageone.games.shared.pairs.options import CHIPS, hands_option
from pageone.text import Text

GAME = Game(
    id="blackstone",
    title=Text("ブラックストーン", "Blackstone"),
    tagline=Text("10を2枚引かないように、めくろう", "Turn cards, but never a second 10"),
    players=range(2, 9),
    load=loader(__name__, lesson=True),
    score=CHIPS,
    options=(hands_option(),),
    hidden_hands=False,
    stoppable=True,
    has_odds=True,
    has_scenery=True,
)
