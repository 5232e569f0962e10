"""The bar above the table: the menu, the latest event, and small switches."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from pageone.app.config.match_config import MatchConfig
from pageone.app.shell import screen
from pageone.app.shell.router import Route, Router
from pageone.app.table.frame import Surroundings
from pageone.app.table.table import Table
from pageone.app.ui import parts
from pageone.app.ui.markup import Node, aria, h
from pageone.app.ui.widgets import Dialog, Ui
from pageone.display.scene import Scene
from pageone.engine.rules import View
from pageone.text import NOTHING, Text, join, plain


def draw(table: Table, around: Surroundings, ui: Ui, view: View, scene: Scene) -> Node:
    heading = join([around.title, scene.progress], plain(" · "))
    latest = next(log_lines(table, view), NOTHING)
    ticker = ui.control(
        "button.ticker",
        "log",
        partial(log, table, around.router),
        ui.text("small.problem", Text("保存できません", "Cannot save"), role="alert")
        if around.cannot_save
        else ui.text("small", heading),
        ui.text("span", latest),
    )
    sound = around.preferences.setting("sound")
    corner = ui.icon_button(
        "mute",
        Text("音を消す", "Mute"),
        partial(around.preferences.set, "sound", not sound),
        "sound" if sound else "muted",
        aria_pressed=aria(not sound),
    )
    room = around.room
    if room and room.trouble:
        ticker = ui.button("room-lobby", room.trouble, room.open_lobby, "trouble")
    stamps = room.choose_a_stamp if room else None
    can_hide = table.curtain.needed and table.curtain.hand_is_open
    if table.script:
        corner = ui.button("skip-lesson", Text("飛ばす", "Skip"), around.router.home, "quiet")
    return h(
        "div.bar",
        ui.icon_button("menu", Text("メニュー", "Menu"), partial(menu, table, around), "menu"),
        screen.reloaded(ui, around.router) or ticker,
        ui.icon_button("hide-hand", Text("手札を隠す", "Hide my hand"), table.hide_hand, "hidden")
        if can_hide
        else None,
        ui.icon_button("stamps", Text("ひとこと", "Say something"), stamps, "smile") if stamps else None,
        corner,
    )


_LOG_LENGTH = 60


def show_rules(table: Table, router: Router) -> None:
    router.show_rules("help", MatchConfig.of(table.game, table.seats, table.options))


def menu(table: Table, around: Surroundings) -> None:
    router = around.router
    from_a_review = [route.screen for route in router.routes[-2:-1]] == ["review"]

    def body(ui: Ui) -> list[Node | None]:
        return [
            ui.button(
                "carry-on",
                Text("ゲームに戻る", "Back to the game"),
                router.close_dialog,
                "main",
                "play",
                data_focus=True,
            ),
            ui.button("back", Text("振り返りに戻る", "Back to the review"), router.back, "soft", "chart")
            if from_a_review
            else None,
            ui.button("help", Text("ルール", "Rules"), partial(show_rules, table, router), "soft", "book"),
            ui.button("settings", Text("設定", "Settings"), partial(router.push, Route("settings")), "soft", "sliders"),
            ui.button("room-lobby", Text("部屋", "The room"), around.room.open_lobby, "soft", "people")
            if around.room
            else None,
            ui.button("home", parts.HOME, router.home, "soft", "home"),
            ui.text("p.problem", parts.CANNOT_SAVE) if around.cannot_save else None,
        ]

    router.open_dialog(Dialog("menu", Text("メニュー", "Menu") if around.room else Text("ひと休み", "Paused"), body))


def confirm_stop(table: Table, router: Router) -> None:
    def stop() -> None:
        router.close_dialog()
        table.stop()

    def body(ui: Ui) -> list[Node | None]:
        return [
            ui.text(
                "p", Text("ここまでの成績で、順位を決めます。", "The scores as they stand will decide the places.")
            ),
            ui.button("confirm", Text("やめて、結果を見る", "Stop and see the result"), stop, "danger"),
            ui.button("carry-on", Text("続ける", "Play on"), router.close_dialog, "main", data_focus=True),
        ]

    router.open_dialog(Dialog("stop", Text("ここでやめますか？", "Stop here?"), body))


def log_lines(table: Table, view: View) -> Iterator[Text]:
    """The latest first."""
    lines = (table.parts.beat(event, view, table.names).text for event in reversed(view.history))
    return (line for line in lines if line != NOTHING)


def log(table: Table, router: Router) -> None:
    def body(ui: Ui) -> list[Node | None]:
        lines = islice(log_lines(table, table.view), _LOG_LENGTH)
        return [h("ol.log", *(ui.text("li", line) for line in lines), tabindex=0)]

    router.open_dialog(Dialog("log", Text("これまでのできごと（新しい順）", "What happened, latest first"), body))
