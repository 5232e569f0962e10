"""The end of a match: places, the score of each game or hand, and totals."""

from collections.abc import Callable
from functools import partial

from pageone.app.context import Context
from pageone.app.daily.deals import Day
from pageone.app.league.ledger import match_id
from pageone.app.league.movement import Movement, calendar, league
from pageone.app.match import launch, ways
from pageone.app.match.saves import Save
from pageone.app.medals.screen import news
from pageone.app.people.roster import Roster
from pageone.app.progress import ladder
from pageone.app.result import scores
from pageone.app.result.result import MatchResult
from pageone.app.rivals.screen import challenge
from pageone.app.setup.setups import way_of
from pageone.app.shell import dialogs, notices, screen
from pageone.app.shell.router import Route
from pageone.app.shell.screen import Screen
from pageone.app.shell.sharing import Sharing
from pageone.app.ui import parts
from pageone.app.ui.markup import Node, h
from pageone.app.ui.widgets import Action, Ui
from pageone.engine.errors import BadRecord
from pageone.text import Text

_NOT_COUNTED = Text("練習なので、記録には残りません。", "This was practice, so it is not counted.")
_RAIN = 24


def open_screen(context: Context, route: Route) -> Screen | None:
    text = route.argument.removeprefix(launch.PRACTICE_RESULT)
    try:
        result = MatchResult.of(Save.from_text(text))
    except BadRecord:
        return None
    practice = text != route.argument
    movement = None if practice else Movement.of(context, result.save)
    ways_on = partial(_ways_on, context, result, practice=practice)
    drawing = partial(draw, context, result, movement, Sharing(context.platform), ways_on, practice=practice)
    return Screen(drawing, faces=result.save.faces)


def _again(context: Context, result: MatchResult, *, practice: bool) -> tuple[Text, Action]:
    """The main button."""
    words, config = Text("もう一度", "Play again"), result.config._replace(seed=None)
    game, rival = config.game, ladder.rival_of(result.save.occasion)
    if practice:
        words, config = Text("本番で遊ぶ", "Play for real"), ways.setups(context).for_game(game)
    elif rival:
        later = ladder.RIVALS[ladder.RIVALS.index(rival) + 1 :]
        if later and result.winners == [0]:
            words, rival = Text("次は{who}と勝負", "Next: {who}").fill(who=later[0].name), later[0]
        return words, partial(challenge, context, rival)
    elif Day.of(result.save.occasion):
        words = Text("別のカードでもう一度", "Again, with new cards")
    config = config._replace(seats=Roster.load(context.store).as_now(config.seats, () if practice else result.save.who))
    return words, partial(
        dialogs.start, context, game, way_of(config.seats), partial(launch.deal, context, config, introduce=False)
    )


def draw(
    context: Context,
    result: MatchResult,
    movement: Movement | None,
    sharing: Sharing,
    ways_on: Callable[[Ui], Node],
    ui: Ui,
    *,
    practice: bool = False,
) -> Node:
    save, config = result.save, result.config
    day = None if practice else Day.of(save.occasion)
    return h(
        "main.page.result",
        _podium(ui, result),
        h(
            "div.notices",
            screen.reloaded(ui, context.router),
            ui.notice("practice", _NOT_COUNTED, tone="news") if practice else None,
            notices.update_offer(context, ui),
            notices.cannot_save(context, ui),
        ),
        scores.draw(ui, result),
        calendar(context, ui, config.game, day) if day else None,
        ways_on(ui),
        league(context, ui, sharing, movement) if movement else None,
        None if practice else news(context, ui, match_id(save)),
        key="result",
    )


def _podium(ui: Ui, result: MatchResult) -> Node:
    config, loser = result.config, result.lone_loser
    rain = h("span.rain", *(h("i", style=f"--piece:{piece}") for piece in range(_RAIN)))
    return h(
        f"header.podium.{'won' if loser is None else 'lost'}",
        rain if loser is None else None,
        ui.text("p", config.game.name_for(config.options)),
        h("div.winners.happy", *map(parts.avatar, result.winners), style=f"--count:{len(result.winners)}"),
        ui.text("h1", result.headline(), id="headline"),
        None if loser is None else h("p.consolation", parts.avatar(loser), ui.text("span", result.consolation())),
        None
        if result.loser is None or result.loser == loser
        else h("p.consolation", parts.avatar(result.loser), ui.text("span", result.defeat())),
        data_game=config.game.id,
    )


def review_button(context: Context, ui: Ui, save: Save, seat: str = "") -> Node:
    review = partial(context.router.push, Route("review", save.record.deal.game.id, seat + save.to_text()))
    return ui.button("review", Text("振り返る", "Review"), review, "soft", "chart")


def _ways_on(context: Context, result: MatchResult, ui: Ui, *, practice: bool) -> Node:
    words, again = _again(context, result, practice=practice)
    share = partial(dialogs.share, context, Text("同じカードを友だちに送る", "Send a friend this deal"), result.config)
    return h(
        "div.after",
        ui.button("start", words, again, "main", "play", data_focus=True, aria_describedby="headline"),
        h(
            "div.row",
            review_button(context, ui, result.save),
            ui.button("share", Text("友だちに送る", "Share deal"), share, "soft", "link"),
            ui.button("home", parts.HOME, partial(launch.leave_result, context, result.save), "soft", "home"),
        ),
    )
