"""Lays out the table: the bar, the seats, the middle, the prompt, the hand and the buttons."""

from functools import partial

from pageone.app.screens import felt, parts
from pageone.app.screens.table import hand, menus, pauses
from pageone.app.screens.table.surroundings import Surroundings
from pageone.app.setup.seats import (
    people,
)
from pageone.app.table.move_input import usable
from pageone.app.table.table import Table
from pageone.app.ui.markup import Node, aria, classed, h, inert, picture
from pageone.app.ui.widgets import Ui
from pageone.engine.game import View
from pageone.engine.scene import CALL, Scene
from pageone.engine.text import NOTHING, Text, join, plain


def draw(table: Table, around: Surroundings, ui: Ui) -> Node:
    view = table.view
    scene = table.scene(view)
    moves = () if table.playback.summary or scene.automatic else table.input.moves(view)
    players = len(scene.seats)
    # The seats turn only for people who pass the device; otherwise everyone keeps their place.
    own = table.curtain.viewer if table.curtain.needed else next(iter(table.people), 0)
    rivals = [_seat(table, ui, view, scene, (own + step) % players) for step in range(1, players)]
    pause = pauses.draw(table, around, ui, view)
    picker = None if pause else hand.picker(ui, table.input, moves, around.preferences.setting("odds"))
    banner = table.effects.banner
    hand_style = "no-hand" if scene.hand is None else "with-hand"
    cloth = [
        h(classed(f"div.rivals.of-{len(rivals)}", {"reversed": scene.direction < 0}), *rivals),
        h(
            "div.centre",
            felt.middle(ui, scene, moves),
            ui.text("div.shout", banner.words, aria_hidden="true", key=banner.serial) if banner else None,
            picker,
        ),
        _prompt(table, ui, view, scene, moves),
        h("div.mine", _seat(table, ui, view, scene, own, "own")),
        _hand(table, around, ui, scene, moves),
    ]
    if pause and not table.playback.summary:
        cloth = [inert(part) for part in cloth if part]
    return h(
        classed("main.table", {hand_style: True, "turning": scene.direction, "settling": table.playback.summary}),
        ui.text("h1.unseen", table.game.title),
        _bar(table, around, ui, view, scene),
        *cloth,
        pause or _buttons(table, around, ui, scene, moves),
        data_scope=f"{pause.key} {len(view.history)}" if pause else "picker" if picker else "",
        key="table",
    )


def _bar(table: Table, around: Surroundings, ui: Ui, view: View, scene: Scene) -> Node:
    heading = join([around.title, scene.progress], plain(" · "))
    latest = next(menus.log_lines(table, view), NOTHING)
    ticker = ui.control(
        "button.ticker",
        "log",
        partial(menus.log, table, around.router),
        ui.text("small.problem", Text("ほぞんできません", "Cannot save"), role="alert")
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
    can_hide = table.curtain.needed and table.curtain.hand_is_open
    if table.script:
        corner = ui.button("skip-lesson", Text("とばす", "Skip"), around.router.home, "quiet")
    return h(
        "div.bar",
        ui.icon_button("menu", Text("メニュー", "Menu"), partial(menus.menu, table, around), "menu"),
        parts.reloaded(ui, around.router) or ticker,
        ui.icon_button("hide-hand", Text("手札をかくす", "Hide my hand"), table.hide_hand, "hidden")
        if can_hide
        else None,
        corner,
    )


def _seat(table: Table, ui: Ui, view: View, scene: Scene, seat: int, style: str = "rival") -> Node:
    bubble, cheer = table.effects.bubbles.get(seat), table.effects.cheers.get(seat)
    return felt.seat(
        ui,
        seat,
        scene.seats[seat],
        table.names[seat],
        ui.text("span.bubble", bubble.words, aria_hidden="true", key=bubble.serial) if bubble else None,
        parts.confetti(cheer) if cheer else None,
        to_move=view.to_move == seat and not table.playback.summary,
        style=style,
    )


def _prompt(table: Table, ui: Ui, view: View, scene: Scene, moves: tuple[str, ...]) -> Node:
    only_watching = all(scene.seats[seat].out for seat in people(table.seats))
    if only_watching and table.pace and not table.playback.pauses and table.match_goes_on:
        return h(
            "div.prompt",
            ui.button("hurry", Text("けっかまでとばす", "Skip to the result"), table.hurry, "soft", "resume"),
        )
    return h(
        classed("div.prompt", {"refused": table.input.refused, "yours": moves}), ui.text("p", table.prompt(view, scene))
    )


def _hand(table: Table, around: Surroundings, ui: Ui, scene: Scene, moves: tuple[str, ...]) -> Node | None:
    if scene.hand is None:
        return None
    rows = hand.rows_for(len(scene.hand), around.viewport)
    cards = hand.cards(ui, scene.hand, table.input, moves, rows, around.preferences.setting("odds"))
    return h(classed("div.hand-space", {"deep": rows == hand.MOST_ROWS}), cards)


def _buttons(table: Table, around: Surroundings, ui: Ui, scene: Scene, moves: tuple[str, ...]) -> Node:
    focus = next((control for control in scene.buttons if usable(control, moves)), None)
    buttons = [
        hand.button(
            ui,
            control,
            table.input,
            moves,
            around.preferences.setting("odds"),
            focus=control is focus and not table.input.picker,
        )
        for control in scene.buttons
    ]
    if scene.call:
        armed = table.call.armed == table.curtain.viewer and table.curtain.hand_is_open
        can_press = table.call_is_owed or (scene.call.armable and table.curtain.hand_is_open)
        buttons.append(
            h(
                classed("button.button.call", {"suggested": table.script and table.call_is_owed}),
                picture("check") if armed else None,
                ui.text("span", scene.call.label),
                type="button",
                data_move=CALL,
                aria_disabled=aria(not can_press),
                aria_pressed=aria(armed),
                aria_keyshortcuts="1",
            )
        )
    if not table.script and table.offers_hints:
        wanted = bool(moves) and CALL not in moves
        buttons.append(
            ui.button(
                "hint", Text("ヒント", "Hint"), table.ask_for_hint, "hint", "bulb", aria_disabled=aria(not wanted)
            )
        )
    return h("div.buttons", *buttons)
