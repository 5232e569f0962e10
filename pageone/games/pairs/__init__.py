"""Pairs, the press-your-luck game that the deck was made for."""

from pageone.engine.game import Game, Parts
from pageone.engine.text import Text
from pageone.games.pairs_common.options import POINTS


def _load() -> Parts:
    from pageone.games.pairs import cpu, help, rules, table, text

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
    id="pairs",
    title=Text("ペアーズ", "Pairs"),
    tagline=Text("引く？おりる？ペアができたらアウト", "Take a card or fold, but never pair"),
    players=range(2, 9),
    load=_load,
    score=POINTS,
    hidden_hands=False,
    has_odds=True,
)
