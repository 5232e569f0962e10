"""Starboard: lock in your share of the pot, or risk a card to sink those who did."""

from functools import cache
from typing import Any

from pageone.engine import Rules
from pageone.games.interface import Feat, Game, Parts
from pageone.games.shared.feats import runs
from pageone.games.shared.pairs.options import CHIPS, FAMILY, hands_option
from pageone.text import Text


@cache
def load() -> Parts[Any]:
    from pageone.games.starboard import cpu, help, rules, table, text, view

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
    Feat("broadside", Text("大波", "Broadside"), Text("1回のヒットで、3人をアウトにする", "Put three players out with one hit"), lambda events, seat: any(len(sunk) >= 3 for _, sunk in runs(events, seat, "hit", "sunk"))),
)  # fmt: skip

GAME = Game(
    id="starboard",
    title=Text("スターボード", "Starboard"),
    tagline=Text("ロックして待つ？めくって勝負？", "Lock and hope, or hit and sink the rest"),
    players=range(2, 8),
    load=load,
    family=FAMILY,
    score=CHIPS,
    options=(hands_option(lambda players: 2 * players),),
    hidden_hands=False,
    stoppable=True,
    has_scenery=True,
    has_odds=True,
    feats=_FEATS,
)
