"""Trick-taking Page One, the other game of that name."""

from collections.abc import Sequence
from functools import cache
from itertools import groupby
from typing import Any

from pageone.engine import Event, Rules
from pageone.games.interface import Coaching, Feat, Game, Parts
from pageone.games.shared.page_ones import options
from pageone.games.shared.page_ones.options import FAMILY
from pageone.text import Text


@cache
def load() -> Parts[Any]:
    from pageone.games.page_one_tricks import cpu, help, hints, rules, table, text, view
    from pageone.games.shared.page_ones import advice

    return Parts[view.View](
        Rules(rules.State, view.View, text.refusal),
        strategies=cpu.STRATEGIES,
        appraise=cpu.appraise,
        coaching=Coaching(hints.justify, hints.fault, advice.worth, hints.explain, advice.least_gain, hints.FAULTS),
        name_move=text.name_move,
        scene=table.scene,
        beat=table.beat,
        help=help.pages,
        lesson=help.LESSON,
        places=lambda view: view.places,
    )


def _took_three_tricks_running(events: Sequence[Event], seat: int) -> bool:
    takers = groupby(event.seat for event in events if event.kind == "trick")
    return any(taker == seat and len(list(run)) >= 3 for taker, run in takers)


_FEATS = (
    Feat("three-tricks", Text("ひとり舞台", "Hat trick"), Text("3回続けてトリックをとる", "Take three tricks running"), _took_three_tricks_running),
)  # fmt: skip

GAME = Game(
    id="page-one-tricks",
    title=Text("ページワン（トリック式）", "Trick-taking Page One"),
    tagline=Text("同じマークで、強さ比べ", "Follow suit; the highest card leads next"),
    players=range(2, 7),
    load=load,
    family=FAMILY,
    score=Text("{n}点", "{n} {n:point/points}"),
    options=(options.GAMES, options.PENALTY),
    feats=_FEATS,
    keys=(options.CALL_KEY,),
)
