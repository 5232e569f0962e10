"""Goblin Poker: pitch cards that pair the others, and hope that they miss you."""

from pageone.engine.options import switch
from pageone.games.interface import Game
from pageone.games.shared.loader import loader
from pageone.games.shared.pairs.options import CHIPS, hands_option
from pageone.text import Text

_ORIGINAL = switch(
    "original",
    Text("原作ルール", "Original rules"),
    Text(
        "フォールドは、みんなの前の一番小さい数字を払います。順番は、合計ではなく小さいカードから決めます。",
        "Folding costs the lowest rank in any stack, and the lowest stack is found card by card, not by its sum.",
    ),
)

GAME = Game(
    id="goblin-poker",
    title=Text("ゴブリンポーカー", "Goblin Poker"),
    tagline=Text("いらないカードを、押しつけ合おう", "Pitch cards to pair the other players"),
    players=range(3, 9),
    load=loader(__name__, lesson=True),
    score=CHIPS,
    options=(hands_option(), _ORIGINAL),
    stoppable=True,
    has_odds=True,
    has_scenery=True,
    stacks_matter=True,
)
