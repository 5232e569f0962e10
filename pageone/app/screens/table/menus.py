"""The dialogs of the table. Any dialog pauses it."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from pageone.app.router import Route, Router
from pageone.app.screens import parts
from pageone.app.screens.table.surroundings import Surroundings
from pageone.app.setup.config import MatchConfig
from pageone.app.table.table import Table
from pageone.app.ui.markup import Node, h
from pageone.app.ui.widgets import Dialog, Ui
from pageone.engine.game import View
from pageone.engine.text import NOTHING, Text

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
