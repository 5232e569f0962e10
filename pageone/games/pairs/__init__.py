"""Pairs, the press-your-luck game that the deck was made for."""

from pageone.engine.options import switch
from pageone.games.interface import Game
from pageone.games.shared.loader import loader
from pageone.games.shared.pairs.options import POINTS
from pageone.text import Text

GAME = Game(
    id="pairs",
    title=Text("ペアーズ", "Pairs"),
    tagline=Text("引く？降りる？ペアができたらアウト", "Take a card or fold, but never pair"),
    players=range(2, 9),
    load=loader(__name__, lesson=True),
    score=POINTS,
    options=(
        switch(
            "continuous",
            Text("連続ペアーズ", "Continuous Pairs"),
            Text(
                "配り直しません。点を取った人だけが、自分のカードを捨てます。",
                "No rounds: only whoever scores discards their cards.",
            ),
        ),
    ),
    hidden_hands=False,
    stoppable=True,
    has_odds=True,
    has_scenery=True,
    stacks_matter=True,
)
