"""Blackstone: turn as many cards as you dare, without collecting two 10s."""

from pageone.engine.game import Game, Parts
from pageone.engine.text import Text
from pageone.games.pairs_common.options import CHIPS, hands_option


def _load() -> Parts:
    from pageone.games.blackstone import cpu, help, rules, table, text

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
    id="blackstone",
    title=Text("ブラックストーン", "Blackstone"),
    tagline=Text("10を2まい引かないように、めくろう", "Turn cards, but never a second 10"),
    players=range(2, 9),
    load=_load,
    score=CHIPS,
    options=(hands_option(),),
    hidden_hands=False,
    stoppable=True,
    has_odds=True,
)
