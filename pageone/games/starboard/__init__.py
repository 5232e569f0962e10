"""Starboard: lock in your share of the pot, or risk a card to sink those who did."""

from pageone.games.interface import Game
from pageone.games.shared.loader import loader
from pageone.games.shared.pairs.options import CHIPS, hands_option
from pageone.text import Text

GAME = Game(
    id="starboard",
    title=Text("スターボード", "Starboard"),
    tagline=Text("ロックして待つ？めくって勝負？", "Lock and hope, or hit and sink the rest"),
    players=range(2, 8),
    load=loader(__name__, lesson=True),
    score=CHIPS,
    options=(hands_option(lambda players: 2 * players),),
    hidden_hands=False,
    stoppable=True,
    has_odds=True,
    has_scenery=True,
)
