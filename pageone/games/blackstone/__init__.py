"""Blackstone: turn as many cards as you dare, without collecting two 10s."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from pageone.engine import Event, Rules
from pageone.games.interface import Feat, Game, Parts
from pageone.games.shared.feats import runs
from pageone.games.shared.pairs.options import CHIPS, FAMILY, hands_option
from pageone.text import Text


@cache
def load() -> Parts[Any]:
    from pageone.games.blackstone import cpu, help, rules, table, text, view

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


def _survived_turning_ten(events: Sequence[Event], seat: int) -> bool:
    turns = runs(events, seat, "declare", "turn", "stone")
    return any(len(turned) >= declared.amount >= 10 for declared, turned in turns)


_FEATS = (
    Feat("nerve", Text("度胸", "Nerve"), Text("一度に10枚以上めくって、アウトにならない", "Declare ten or more, and survive"), _survived_turning_ten),
)  # fmt: skip

GAME = Game(
    id="blackstone",
    title=Text("ブラックストーン", "Blackstone"),
    tagline=Text("10を2枚引かないように、めくろう", "Turn cards, but never a second 10"),
    players=range(2, 9),
    load=load,
    family=FAMILY,
    score=CHIPS,
    options=(hands_option(),),
    hidden_hands=False,
    stoppable=True,
    has_scenery=True,
    has_odds=True,
    stacks_matter=True,
    feats=_FEATS,
)
