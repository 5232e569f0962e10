"""Draws the buttons below the hand, and those beside the player's own seat."""

from functools import partial

from pageone.app.table import hand
from pageone.app.table.frame import TableFrame
from pageone.app.table.move_input import NO_SET_YET, usable
from pageone.app.table.table import Table
from pageone.app.ui import Node, Ui, aria, classed, h, picture
from pageone.display.scene import Scene, TimedButton
from pageone.games.interface import CardSets
from pageone.text import Text, plain


def draw(table: Table, frame: TableFrame, ui: Ui, scene: Scene, moves: tuple[str, ...]) -> Node:
    offered = [control for control in scene.buttons if usable(control, moves)]
    focus = table.input.last_picker if table.input.last_picker in offered else next(iter(offered), None)
    buttons = [
        hand.button(
            ui,
            control,
            table.input,
            moves,
            frame.preferences.setting("odds"),
            focus=control == focus and not table.input.picker,
        )
        for control in scene.buttons
    ]
    if (sets := table.parts.card_sets) and table.input.chosen is not None and moves:
        buttons = [_play_the_chosen(sets, ui, table.input.chosen, moves)]
    if sets and scene.several:
        buttons.append(_several_switch(sets, ui, table, moves))
    follow_ups = [_follow_up(table, ui, button) for button in scene.timed if not button.out_of_turn]
    buttons += follow_ups
    if table.game.has_odds:
        buttons.append(_odds_switch(frame, ui))
    if table.offers_hints and frame.allows_hints:
        ask, is_disabled = (
            frame.hint or table.ask_for_hint,
            not moves or any(button.move in moves for button in scene.timed),
        )
        buttons.append(ui.button("hint", Text("ヒント", "Hint"), ask, "hint", "bulb", aria_disabled=aria(is_disabled)))
    return h(classed("div.buttons", {"with-several": sets and scene.several, "with-call": follow_ups}), *buttons)


def _several_switch(sets: CardSets, ui: Ui, table: Table, moves: tuple[str, ...]) -> Node:
    is_on, is_possible = table.input.chosen is not None, sets.next_cards((), moves)
    words = Text("1枚ずつ", "One card") if is_on else Text("まとめて", "Several")
    return ui.button(
        "several", words, table.toggle_several, "several", aria_pressed=aria(is_on), aria_disabled=aria(not is_possible)
    )


def _odds_switch(frame: TableFrame, ui: Ui) -> Node:
    is_on = frame.preferences.setting("odds")
    toggle = partial(frame.preferences.set, "odds", not is_on)
    sign, words = ui.text("b", plain("%"), aria_hidden="true"), ui.text("span", Text("確率", "Odds"))
    return ui.control("button.button.hint.odds", "odds", toggle, sign, words, aria_pressed=aria(is_on))


def _follow_up(table: Table, ui: Ui, button: TimedButton) -> Node:
    hand_is_open = table.curtain.hand_is_open
    armed = hand_is_open and table.follow_up.armed == table.curtain.viewer
    return h(
        classed("button.button.call", {"suggested": table.script and table.owed}),
        picture("check") if armed else None,
        ui.text("span", button.label),
        type="button",
        data_move=button.move,
        aria_disabled=aria(not (table.owed or (button.can_press_early and hand_is_open))),
        aria_pressed=aria(armed),
        aria_keyshortcuts=button.key,
    )


def beside_the_seat(table: Table, frame: TableFrame, ui: Ui, scene: Scene) -> list[Node]:
    """Draws the hand's sum, and the timed buttons that are pressed out of turn."""
    nodes = []
    if scene.hand_sum is not None and table.curtain.hand_is_open and frame.preferences.setting("hand_sum"):
        nodes.append(ui.text("span.hand-sum", Text("合計 {n}", "Sum {n}").fill(n=scene.hand_sum)))
    return nodes + [
        h(
            "button.button.cry",
            ui.text("span", control.label),
            type="button",
            data_move=control.move,
            aria_disabled=aria(not table.interruptions.is_offered(control)),
            aria_pressed=aria(table.interruptions.is_kept(control)),
            aria_keyshortcuts=control.key,
            key=control.move,
        )
        for control in scene.timed
        if control.out_of_turn
    ]


def _play_the_chosen(sets: CardSets, ui: Ui, chosen: list[str], moves: tuple[str, ...]) -> Node:
    move = sets.move_for(chosen, moves) if len(chosen) > 1 else ""
    words = Text("{n}枚出す", "Play {n}").fill(n=len(chosen)) if chosen else Text("出す", "Play")
    return h(
        "button.button.move",
        ui.text("span.unbroken", words),
        type="button",
        data_move=move or NO_SET_YET,
        aria_disabled=aria(not move),
        key="chosen",
    )
