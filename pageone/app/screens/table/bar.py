"""The bar above the table: the menu, the latest event, and small switches."""

from functools import partial

from pageone.app.screens import parts
from pageone.app.screens.table import menus
from pageone.app.screens.table.surroundings import Surroundings
from pageone.app.table.table import Table
from pageone.app.ui.markup import Node, aria, h
from pageone.app.ui.widgets import Ui
from pageone.engine.game import View
from pageone.engine.scene import Scene
from pageone.engine.text import NOTHING, Text, join, plain


def draw(table: Table, around: Surroundings, ui: Ui, view: View, scene: Scene) -> Node:
    heading = join([around.title, scene.progress], plain(" · "))
    latest = next(menus.log_lines(table, view), NOTHING)
    ticker = ui.control(
        "button.ticker",
        "log",
        partial(menus.log, table, around.router),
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
        ui.icon_button("menu", Text("メニュー", "Menu"), partial(menus.menu, table, around), "menu"),
        parts.reloaded(ui, around.router) or ticker,
        ui.icon_button("hide-hand", Text("手札を隠す", "Hide my hand"), table.hide_hand, "hidden")
        if can_hide
        else None,
        ui.icon_button("stamps", Text("ひとこと", "Say something"), stamps, "smile") if stamps else None,
        corner,
    )
