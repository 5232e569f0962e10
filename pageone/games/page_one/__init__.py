"""Page One, the matching game, with Crazy Eights, Switch and Mau-Mau as presets."""

from pageone.engine.game import Game, Parts
from pageone.engine.text import Text
from pageone.games.page_one import options


def _load() -> Parts:
    from pageone.games.page_one import cpu, help, lesson, rules, table, text

    return Parts(
        rules=rules.State,
        refusal=text.refusal,
        strategies=cpu.STRATEGIES,
        appraise=cpu.appraise,
        explain=cpu.explain,
        name_move=text.name_move,
        scene=table.scene,
        beat=table.beat,
        help=help.pages,
        lesson=lesson.LESSON,
    )


GAME = Game(
    id="page-one",
    title=Text("ページワン", "Page One"),
    tagline=Text("同じマークか数字を出して、はやく上がろう", "Match the suit or rank, and go out first"),
    players=range(2, 6),
    load=_load,
    score=Text("{n}点", "{n} {n:point/points}"),
    options=options.OPTIONS,
    presets=options.PRESETS,
    contradiction=options.contradiction,
    warning=options.warning,
    charts_chances=True,
)
