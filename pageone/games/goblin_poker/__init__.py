"""Goblin Poker: pitch cards that pair the others, and hope that they miss you."""

from functools import cache
from typing import Any

from pageone.engine import Rules, switch
from pageone.games.interface import Feat, Game, Parts
from pageone.games.shared.feats import at_least
from pageone.games.shared.pairs.options import CHIPS, FAMILY, hands_option
from pageone.text import Text

_ORIGINAL = switch(
    "original",
    Text("原作ルール", "Original rules"),
    Text(
        "フォールドは、みんなの前の一番小さい数字を払います。順番は、合計ではなく小さいカードから決めます。",
        "Folding costs the lowest rank in any stack, and the lowest stack is found card by card, not by its sum.",
    ),
)


@cache
def load() -> Parts[Any]:
    from pageone.games.goblin_poker import cpu, help, rules, table, text, view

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
    Feat("charmed", Text("不死身", "Charmed life"), Text("1ゲームで、ペアにならずに5枚もらう", "Be dealt five cards in one hand without pairing"), at_least(5, "gift")),
)  # fmt: skip

GAME = Game(
    id="goblin-poker",
    title=Text("ゴブリンポーカー", "Goblin Poker"),
    tagline=Text("いらないカードを、押しつけ合おう", "Pitch cards to pair the other players"),
    players=range(3, 9),
    load=load,
    family=FAMILY,
    score=CHIPS,
    options=(hands_option(), _ORIGINAL),
    stoppable=True,
    has_scenery=True,
    has_odds=True,
    stacks_matter=True,
    feats=_FEATS,
)
