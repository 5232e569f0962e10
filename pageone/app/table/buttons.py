"""The buttons below the hand, and those beside the player's own seat."""

from functools import partial

from pageone.app.table import hand
from pageone.app.table.frame import Surroundings
from pageone.app.table.move_input import usable
from pageone.app.table.table import Table
from pageone.app.ui.markup import Node, aria, classed, h, picture
from pageone.app.ui.widgets import Ui
from pageone.display.scene import CALL, CATCH, DOBON, TOGETHER, Scene
from pageone.games.page_one import selection
from pageone.text import Text

_NO_SET = Text("今は、まとめて出せるカードがありません。", "No cards can be played together now.")
_KEYS = {CATCH: "2", DOBON: "3"}


def draw(table: Table, around: Surroundings, ui: Ui, scene: Scene, moves: tuple[str, ...]) -> Node:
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
    if table.input.chosen is not None and moves:
        buttons = [_play_the_chosen(table, ui, table.input.chosen, moves)]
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
    if not table.script and table.offers_hints and (not around.room or around.room.hints):
        wanted = bool(moves) and CALL not in moves
        buttons.append(
            ui.button(
                "hint", Text("ヒント", "Hint"), table.ask_for_hint, "hint", "bulb", aria_disabled=aria(not wanted)
            )
        )
    return h("div.buttons", *buttons)


def beside_the_seat(table: Table, around: Surroundings, ui: Ui, scene: Scene, moves: tuple[str, ...]) -> list[Node]:
    """Like the call, a shout looks the same whether or not it is due."""
    nodes = []
    if scene.hand_sum is not None and table.curtain.hand_is_open and around.preferences.setting("hand_sum"):
        nodes.append(ui.text("span.hand-sum", Text("合計 {n}", "Sum {n}").fill(n=scene.hand_sum)))
    if scene.several:
        choosing, possible = table.input.chosen is not None, selection.sets_among(moves)
        toggle = table.input.toggle_several if possible else partial(table.input.refuse, _NO_SET)
        words = Text("1枚ずつ", "One card") if choosing else Text("まとめて", "Several")
        nodes.append(
            ui.button(
                "several", words, toggle, "several", aria_pressed=aria(choosing), aria_disabled=aria(not possible)
            )
        )
    return nodes + [
        ui.text(
            "button.button.cry",
            control.label,
            type="button",
            data_move=control.move,
            aria_disabled=aria(table.shouts.chance != control.move),
            aria_keyshortcuts=_KEYS[control.move],
            key=control.move,
        )
        for control in scene.shouts
    ]


def _play_the_chosen(table: Table, ui: Ui, chosen: list[str], moves: tuple[str, ...]) -> Node:
    move = selection.move_for(chosen, moves) if len(chosen) > 1 else ""
    words = Text("{n}枚出す", "Play {n}").fill(n=len(chosen)) if chosen else Text("出す", "Play")
    return ui.text(
        "button.button.move",
        words,
        type="button",
        data_move=move or TOGETHER,
        aria_disabled=aria(not move),
        key="chosen",
    )
