"""The ladder of rivals."""

from functools import partial

from pageone.app.config.match_config import MAIN_GAME
from pageone.app.context import Context
from pageone.app.match import launch, occasions
from pageone.app.progress import ladder
from pageone.app.progress.ladder import Rival
from pageone.app.shell import dialogs, notices, screen
from pageone.app.shell.router import Route
from pageone.app.shell.screen import Screen
from pageone.app.shell.sharing import Sharing
from pageone.app.storage import marks
from pageone.app.storage.store import LADDER
from pageone.app.ui.markup import Node, h
from pageone.app.ui.parts import portrait
from pageone.app.ui.widgets import Ui
from pageone.text import Text

RIVALS = Text("ライバル", "Rivals")


def open_screen(context: Context, route: Route) -> Screen:
    return Screen(partial(draw, context, Sharing(context.platform)))


def challenge(context: Context, rival: Rival) -> None:
    if _under_way(context) == rival and launch.has_unfinished_match(context, MAIN_GAME, LADDER):
        launch.resume(context, MAIN_GAME, LADDER)
        return
    config = rival.match_with(occasions.challenger(context, MAIN_GAME))
    dialogs.start(context, MAIN_GAME, LADDER, partial(launch.deal, context, config, occasion=f"{LADDER} {rival.id}"))


def _under_way(context: Context) -> Rival | None:
    save = launch.saved(context, MAIN_GAME, LADDER)
    return ladder.rival_of(save.occasion) if save and not save.finished else None


def draw(context: Context, sharing: Sharing, ui: Ui) -> Node:
    beaten = marks.done(marks.load(context.store, marks.RIVALS))
    about = Text(
        "ふたりでページワンの3回勝負。勝つと、次のライバルに会えます。くせを見抜こう！",
        "Three games of Page One, one to one. Win to meet the next rival, and watch for their habits.",
    )
    rungs = [
        _rung(context, ui, rival, beaten=rival.id in beaten, is_open=rung < ladder.reached(beaten))
        for rung, rival in enumerate(ladder.RIVALS)
    ]
    damage = notices.damage(context, ui, sharing, marks.RIVALS, Text("ライバルの記録", "ladder"))
    return screen.page(context.router, ui, RIVALS, damage, ui.text("p", about), h("ol.rungs", *rungs))


def _rung(context: Context, ui: Ui, rival: Rival, *, beaten: bool, is_open: bool) -> Node:
    words = (
        Text("続きから", "Continue")
        if _under_way(context) == rival
        else Text("もう一度", "Play again")
        if beaten
        else Text("勝負する", "Challenge")
    )
    button = ui.button(
        "rival", words, partial(challenge, context, rival), "soft" if beaten else "main", "play", rival.id
    )
    return h(
        f"li.box.{'' if is_open else 'locked'}",
        portrait(rival.face),
        h(
            "span.words",
            h(
                "span.facts",
                ui.text("h2", rival.name),
                ui.text("span.tag.gold", Text("勝った！", "Beaten")) if beaten else None,
            ),
            ui.text("span.note", rival.style),
        ),
        button if is_open else None,
        key=rival.id,
    )
