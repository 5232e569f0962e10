"""The end of a match: places, the score of each game or hand, and totals."""

from functools import partial

from pageone.app.context import Context, Screen
from pageone.app.match import launch, ways
from pageone.app.review.result import MatchResult
from pageone.app.router import Route
from pageone.app.screens import dialogs, notices, parts, scores
from pageone.app.storage.saves import Save
from pageone.app.storage.setups import way_of
from pageone.app.ui.markup import Node, h
from pageone.app.ui.widgets import Ui
from pageone.engine.errors import BadRecord
from pageone.engine.text import Text


def open_screen(context: Context, route: Route) -> Screen | None:
    text = route.argument.removeprefix(launch.PRACTICE_RESULT)
    try:
        result = MatchResult.of(Save.from_text(text))
    except BadRecord:
        return None
    return Screen(partial(draw, context, result, practice=text != route.argument), faces=result.save.faces)


def draw(context: Context, result: MatchResult, ui: Ui, *, practice: bool) -> Node:
    save, config = result.save, result.config
    words, next_config = Text("もう一度", "Play again"), config._replace(seed=None)
    if practice:
        words, next_config = (
            Text("ほんばんであそぶ", "Play for real"),
            ways.setups(context).for_game(config.game),
        )
    again = partial(
        dialogs.start,
        context,
        config.game,
        way_of(next_config.seats),
        partial(launch.deal, context, next_config, introduce=False),
    )
    review = partial(context.router.push, Route("review", config.game.id, save.to_text()))
    share = partial(dialogs.share, context, Text("同じカードを友だちに送る", "Send a friend this deal"), config)
    confetti = parts.confetti(0) if result.lone_loser is None else None
    return h(
        "main.page.result",
        h(
            "header.podium",
            h("div.winners", *map(parts.avatar, result.winners[:4]), confetti),
            ui.text("h1", result.headline(), id="headline"),
            ui.text("p", config.game.title),
        ),
        h(
            "div.notices",
            parts.reloaded(ui, context.router),
            notices.update_offer(context, ui),
            notices.cannot_save(context, ui),
        ),
        scores.draw(ui, result),
        h(
            "div.after",
            ui.button("start", words, again, "main", "play", data_focus=True, aria_describedby="headline"),
            h(
                "div.row",
                ui.button("review", Text("ふりかえる", "Review"), review, "soft", "chart"),
                ui.button("share", Text("友だちに送る", "Share deal"), share, "soft", "link"),
                ui.button("home", parts.HOME, partial(launch.leave_result, context, save), "soft", "home"),
            ),
        ),
        key="result",
    )
