"""Trick-taking Page One, the other game of that name."""

from pageone.engine.game import Game, Parts
from pageone.engine.text import Text
from pageone.games.page_one import options


def _load() -> Parts:
    from pageone.games.page_one.text import name_move
    from pageone.games.page_one_tricks import cpu, help, hints, rules, table, text

    return Parts(
        rules=rules.State,
        refusal=text.refusal,
        strategies=cpu.STRATEGIES,
        appraise=cpu.appraise,
        explain=hints.explain,
        name_move=name_move,
        scene=table.scene,
        beat=table.beat,
        help=help.pages,
    )


GAME = Game(
    id="page-one-tricks",
    title=Text("ページワン（トリック式）", "Trick-taking Page One"),
    tagline=Text("同じマークで、強さくらべ", "Follow suit; the highest card leads next"),
    players=range(2, 6),
    load=_load,
    score=Text("{n}点", "{n} {n:point/points}"),
    options=(options.GAMES, options.PENALTY),
    charts_chances=True,
)
