"""Starboard: lock in your share of the pot, or risk a card to sink those who did."""

from pageone.engine.game import Game, Parts
from pageone.engine.text import Text
from pageone.games.pairs_common.options import CHIPS, hands_option


def _load() -> Parts:
    from pageone.games.starboard import cpu, help, rules, table, text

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
    id="starboard",
    title=Text("スターボード", "Starboard"),
    tagline=Text("ロックしてまつ？めくって勝負？", "Lock and hope, or hit and sink the rest"),
    players=range(2, 8),
    load=_load,
    score=CHIPS,
    options=(hands_option(lambda players: 2 * players),),
    hidden_hands=False,
    stoppable=True,
    has_odds=True,
)
