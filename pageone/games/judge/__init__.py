"""The Judge: enter cards for points, and hope that the Judge holds none of them."""

from pageone.engine.game import Game, Parts
from pageone.engine.options import Option
from pageone.engine.text import Text
from pageone.games.pairs_common.options import POINTS


def _usual_target(players: int) -> int:
    return 50 if players <= 3 else 40 if players == 4 else 30


def _load() -> Parts:
    from pageone.games.judge import cpu, help, rules, table, text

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
    id="judge",
    title=Text("ザ・ジャッジ", "The Judge"),
    tagline=Text("審査をくぐりぬけて、点を集めよう", "Enter cards and survive the judging"),
    players=range(2, 7),
    load=_load,
    score=POINTS,
    options=(
        Option(
            "target",
            Text("ゴールの点", "Target"),
            range(10, 201),
            _usual_target,
            lambda n: POINTS.fill(n=n),
            upfront=True,
        ),
    ),
    has_odds=True,
)
