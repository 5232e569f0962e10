"""Pairs, the press-your-luck game that the deck was made for."""

from functools import cache
from typing import Any

from pageone.engine import Rules, switch
from pageone.games.interface import Feat, Game, Parts
from pageone.games.shared.feats import at_least
from pageone.games.shared.pairs.options import FAMILY, POINTS
from pageone.text import Text


@cache
def load() -> Parts[Any]:
    from pageone.games.pairs import cpu, help, rules, table, text, view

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


_CONTINUOUS = Text("連続ペアーズ", "Continuous Pairs")
_FEATS = (
    Feat("tightrope", Text("綱渡り", "Tightrope"), Text("1ゲームで、ペアにならずに3枚引く", "Hit safely three times in one round"), at_least(3, "hit")),
)  # fmt: skip

GAME = Game(
    id="pairs",
    title=Text("ペアーズ", "Pairs"),
    tagline=Text("引く？降りる？ペアができたらアウト", "Take a card or fold, but never pair"),
    players=range(2, 9),
    load=load,
    family=FAMILY,
    score=POINTS,
    options=(
        switch(
            "continuous",
            _CONTINUOUS,
            Text(
                "配り直しません。点を取った人だけが、自分のカードを捨てます。",
                "No rounds: only whoever scores discards their cards.",
            ),
        ),
    ),
    hidden_hands=False,
    stoppable=True,
    has_scenery=True,
    has_odds=True,
    stacks_matter=True,
    variant_name=lambda options: _CONTINUOUS if options.get("continuous") else None,
    has_deals=lambda options: not options["continuous"],
    feats=_FEATS,
)
