"""Ghost Town: draw chips out of the pot while your house fills with danger."""

from pageone.engine.game import Game, Parts
from pageone.engine.options import switch
from pageone.engine.text import Text
from pageone.games.pairs_common.options import CHIPS, hands_option


def _load() -> Parts:
    from pageone.games.ghost_town import cpu, help, rules, table, text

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
    id="ghost-town",
    title=Text("ゴーストタウン", "Ghost Town"),
    tagline=Text("ペアをさけて、ポットのチップを集めよう", "Dodge pairs and empty the pot"),
    players=range(2, 7),
    load=_load,
    score=CHIPS,
    options=(
        hands_option(),
        switch("keep_duplicate", Text("かぶった数字を1まいのこす", "Keep one of a doubled street rank")),
    ),
    stoppable=True,
    has_odds=True,
)
