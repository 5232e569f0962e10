"""Opens a saved match at the table."""

from functools import partial

from pageone.app.context import Context
from pageone.app.daily.deals import DEAL_OF_THE_DAY
from pageone.app.match import launch
from pageone.app.match.local_match import LocalMatch
from pageone.app.match.saves import Save
from pageone.app.shell.router import Route
from pageone.app.shell.screen import Screen
from pageone.app.table import layout
from pageone.app.table.frame import Surroundings
from pageone.app.ui.markup import Node
from pageone.app.ui.widgets import Dialog, Ui
from pageone.engine.errors import BadRecord
from pageone.formats import json_text
from pageone.games.interface import Game
from pageone.text import Text


def open_screen(context: Context, route: Route) -> Screen | None:
    store, key = launch.save_slot(context, route)
    save = store.load(key, Save.from_data)
    if not save:
        return None
    try:
        match = LocalMatch(context, route, save)
    except BadRecord as error:
        store.mark_damaged(key, error)
        context.router.home()
        context.router.push(Route("home", route.game))  # where the damage is explained
        return None
    game = match.table.game
    title = (
        Text("練習", "Practice")
        if match.practice
        else DEAL_OF_THE_DAY
        if match.is_deal_of_the_day
        else match.table.title(save.rules_name)
    )
    overtaken, told = _overtaken(context, game, launch.slot_of(route)), False

    def update(in_front: bool) -> None:
        nonlocal told
        match.update(in_front)
        if match.autosave.overtaken and context.router.route == route and context.router.dialog is not overtaken:
            # Back from that dialog leaves the table, as closing it does.
            context.router.home() if told else context.router.open_dialog(overtaken)
            told = True

    def draw(ui: Ui) -> Node:
        around = Surroundings(
            context.router, context.preferences, title, context.platform.viewport(), context.store.failing
        )
        return layout.draw(match.table, around, ui)

    def bug_report() -> str:
        return json_text.write(match.save().record.to_data())

    return Screen(
        draw, update, match.close, match.autosave.check_other_tabs, match.table, bug_report, save.faces, match.setting
    )


def _overtaken(context: Context, game: Game, slot: str) -> Dialog:
    def body(ui: Ui) -> list[Node | None]:
        why = Text(
            "このタブは古くなったので、何も保存していません。", "This tab is out of date, so it has saved nothing."
        )
        words = Text("新しいほうの続きから", "Continue from the newer save")
        return [ui.text("p", why), ui.button("resume", words, partial(launch.resume, context, game, slot), "main")]

    return Dialog(
        "overtaken",
        Text("別のタブでゲームが進んでいます", "The game went on in another tab"),
        body,
        context.router.home,
    )
