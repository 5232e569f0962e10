"""Ghost Town: draw chips out of the pot while your house fills with danger."""

from pageone.engine.options import switch
from pageone.games.interface import Game
from pageone.games.shared.loader import loader
from pageone.games.shared.pairs.options import CHIPS, hands_option
from pageone.text import Text

GAME = Game(
    id="ghost-town",
    title=Text("ゴーストタウン", "Ghost Town"),
    tagline=Text("ペアを避けて、ポットのチップを集めよう", "Dodge pairs and empty the pot"),
    players=range(2, 7),
    load=loader(__name__, lesson=True),
    score=CHIPS,
    options=(
        hands_option(),
        switch(
            "keep_duplicate",
            Text("かぶった数字を1枚残す", "Keep one of a doubled street rank"),
            Text(
                "「なし」なら、最初にかぶった数字は、全部捨てます。",
                "Otherwise a rank that is picked twice leaves the street altogether.",
            ),
        ),
    ),
    stoppable=True,
    has_odds=True,
    has_scenery=True,
    stacks_matter=True,
)
