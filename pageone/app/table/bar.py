"""Draws the bar above the table, and the dialogs that it opens: the menu and the log."""

from functools import partial
from itertools import islice

from pageone.app.config.match_config import MatchConfig
from pageone.app.settings.options import SETTING
from pageone.app.setup.links import rules_route
from pageone.app.shell import Router, reloaded
from pageone.app.shell.routes import PageRoute, ReviewRoute
from pageone.app.table.frame import TableFrame
from pageone.app.table.table import Table
from pageone.app.ui import Dialog, Node, Ui, aria, h, parts
from pageone.display.scene import Scene
from pageone.engine import View
from pageone.text import NOTHING, Text, join, plain


def draw(table: Table, frame: TableFrame, ui: Ui, view: View, scene: Scene) -> Node:
    heading = join([frame.title, scene.progress], plain(" · "))
    latest = next(table.log(view), NOTHING)
    ticker = ui.control(
        "button.ticker",
        "log",
        partial(log, table, frame.router),
        ui.text("small.problem", Text("保存できません", "Cannot save"), role="alert")
        if frame.cannot_save
        else ui.text("small", heading),
        ui.text("span", latest),
    )
    sound = frame.preferences.setting("sound")
    corner = ui.icon_button(
        "mute",
        Text("音を消す", "Mute"),
        partial(frame.preferences.set, "sound", not sound),
        "sound" if sound else "muted",
        aria_pressed=aria(not sound),
    )
    status = None if frame.cannot_save else frame.ticker
    can_hide = table.curtain.needed and table.curtain.hand_is_open and not table.has_open_hands
    return h(
        "div.bar",
        ui.icon_button("menu", Text("メニュー", "Menu"), partial(menu, table, frame), "menu"),
        status or reloaded(ui, frame.router) or ticker,
        reloaded(ui, frame.router, is_small=True) if status else None,
        ui.icon_button("hide-hand", Text("手札を隠す", "Hide my hand"), table.hide_hand, "hidden")
        if can_hide
        else None,
        frame.bar_button,
        frame.corner or corner,
    )


_LOG_LENGTH = 60


def show_rules(table: Table, router: Router) -> None:
    router.push(rules_route(MatchConfig.of(table.game, table.seats, table.rules)))


def menu(table: Table, frame: TableFrame) -> None:
    router = frame.router
    from_a_review = any(isinstance(route, ReviewRoute) for route in router.routes[-2:-1])

    def body(ui: Ui) -> list[Node | None]:
        return [
            ui.button(
                "carry-on",
                Text("試合に戻る", "Back to the game"),
                router.close_dialog,
                "main",
                "play",
                data_focus=True,
            ),
            ui.button("back", Text("振り返りに戻る", "Back to the review"), router.back, "soft", "chart")
            if from_a_review
            else None,
            ui.button("help", Text("ルール", "Rules"), partial(show_rules, table, router), "soft", "book"),
            ui.button(
                "settings", Text("設定", "Settings"), partial(router.push, PageRoute("settings")), "soft", "sliders"
            ),
            parts.option_field(
                ui, SETTING["open_hands"], table.has_open_hands, partial(frame.preferences.set, "open_hands")
            )
            if table.curtain.needed
            else None,
            frame.menu_item(ui),
            ui.button("home", parts.GO_HOME, router.home, "soft", "home"),
            ui.text("p.problem", parts.CANNOT_SAVE) if frame.cannot_save else None,
        ]

    router.open_dialog(Dialog("menu", frame.menu_title, body))


def confirm_stop(table: Table, router: Router) -> None:
    def stop() -> None:
        router.close_dialog()
        table.stop()

    def body(ui: Ui) -> list[Node | None]:
        return [
            ui.text("p", Text("ここまでの成績で順位を決めます。", "The scores as they stand will decide the places.")),
            ui.button("confirm", Text("やめて、結果を見る", "Stop and see the result"), stop, "danger"),
            ui.button("carry-on", Text("続ける", "Play on"), router.close_dialog, "main", data_focus=True),
        ]

    router.open_dialog(Dialog("stop", Text("ここでやめますか？", "Stop here?"), body))


def log(table: Table, router: Router) -> None:
    def body(ui: Ui) -> list[Node | None]:
        lines = islice(table.log(table.view), _LOG_LENGTH)
        return [h("ol.log", *(ui.text("li", line) for line in lines), tabindex=0)]

    router.open_dialog(Dialog("log", Text("これまでのできごと（新しい順）", "What happened, latest first"), body))
