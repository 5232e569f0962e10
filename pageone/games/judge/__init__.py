"""The Judge: enter cards for points, and hope that the Judge holds none of them."""

from functools import cache
from typing import Any

from pageone.engine import Option, Rules
from pageone.games.interface import Feat, Game, Parts
from pageone.games.shared.feats import as_much_as
from pageone.games.shared.pairs.options import FAMILY, POINTS
from pageone.text import Text


def _usual_target(players: int) -> int:
    return 50 if players <= 3 else 40 if players == 4 else 30


@cache
def load() -> Parts[Any]:
    from pageone.games.judge import cpu, help, rules, table, text, view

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
    Feat("acquitted", Text("無罪", "Acquitted"), Text("1ゲームで13点以上とる", "Score 13 or more in one round"), as_much_as(13, "score")),
)  # fmt: skip

GAME = Game(
    id="judge",
    title=Text("ザ・ジャッジ", "The Judge"),
    tagline=Text("審査をくぐり抜けて、点を集めよう", "Enter cards and survive the judging"),
    players=range(2, 7),
    load=load,
    family=FAMILY,
    score=POINTS,
    options=(
        Option(
            "target",
            Text("ゴールの点", "Target"),
            range(10, 201),
            _usual_target,
            lambda n: POINTS.fill(n=n),
            upfront=True,
            about=Text(
                "選ばなければ、人数に合わせて決まります。", "Until you choose, it follows the number of players."
            ),
            offered=(30, 40, 50),
            step=5,
        ),
    ),
    stoppable=True,
    has_scenery=True,
    has_odds=True,
    stacks_matter=True,
    feats=_FEATS,
)
