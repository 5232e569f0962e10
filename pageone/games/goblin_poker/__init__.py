"""Goblin Poker: pitch cards that pair the others, and hope that they miss you."""

from pageone.engine.game import Game
from pageone.engine.options import switch
from pageone.engine.text import Text
from pageone.games.shared.loader import loader
from pageone.games.shared.pairs.options import CHIPS, hands_option

GAME = Game(
    id="goblin-poker",
    title=Text("ゴブリンポーカー", "Goblin Poker"),
    tagline=Text("いらないカードを、おしつけあおう", "Pitch cards to pair the other players"),
    players=range(3, 9),
    load=loader(__name__),
    score=CHIPS,
    options=(hands_option(), switch("original", Text("原作ルール", "Original rules"))),
    stoppable=True,
    has_odds=True,
)
