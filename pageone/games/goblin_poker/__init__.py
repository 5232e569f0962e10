"""Goblin Poker: pitch cards that pair the others, and hope that they miss you."""

from pageone.engine.game import Game, Parts
from pageone.engine.options import switch
from pageone.engine.text import Text
from pageone.games.pairs_common.options import CHIPS, hands_option


def _load() -> Parts:
    from pageone.games.goblin_poker import cpu, help, rules, table, text

    return Parts(
        rules=rules.State,
        refusal=text.refusal,
        strategies=cpu.STRATEGIES,
        appraise=cpu.appraise,
        explain=text.explain,
        name_move=text.name_move,
        scene=table.scene,
        beat=table.beat,
        help=help.pages,
    )


GAME = Game(
    id="goblin-poker",
    title=Text("ゴブリンポーカー", "Goblin Poker"),
    tagline=Text("いらないカードを、おしつけあおう", "Pitch cards to pair the other players"),
    players=range(3, 9),
    load=_load,
    score=CHIPS,
    options=(hands_option(), switch("original", Text("原作ルール", "Original rules"))),
    stoppable=True,
    has_odds=True,
)
