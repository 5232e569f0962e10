"""Ghost Town: draw chips out of the pot while your house fills with danger."""

from functools import cache
from typing import Any

from pageone.engine import Rules, switch
from pageone.games.interface import Feat, Game, Parts
from pageone.games.shared.feats import at_least
from pageone.games.shared.pairs.options import CHIPS, FAMILY, hands_option
from pageone.text import Text


@cache
def load() -> Parts[Any]:
    from pageone.games.ghost_town import cpu, help, rules, table, text, view

    return Parts[view.View](
        Rules(rules.State, view.View, text.refusal),
        strategies=cpu.STRATEGIES,
        appraise=cpu.appraise,
        coaching=text.COACHING,
        name_move=text.name_move,
        scene=table.scene,
        beat=table.beat,
        help=help.pages,
        lesson=help.LESSON,
    )


_FEATS = (
    Feat("prospector", Text("宝掘り", "Prospector"), Text("1ゲームで、ペアにならずに3枚引く", "Draw safely three times in one hand"), at_least(3, "draw")),
)  # fmt: skip

GAME = Game(
    id="ghost-town",
    title=Text("ゴーストタウン", "Ghost Town"),
    tagline=Text("ペアを避けて、ポットのチップを集めよう", "Dodge pairs and empty the pot"),
    players=range(2, 7),
    load=load,
    family=FAMILY,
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
    has_scenery=True,
    has_odds=True,
    stacks_matter=True,
    feats=_FEATS,
)
