"""Draws the viewer's hand, a move's button, and the picker that offers a card's choices."""

from pageone.app.table.move_input import MoveInput, usable
from pageone.app.ui import Child, Node, Ui, aria, classed, h, parts
from pageone.display.scene import Control, HandCard
from pageone.games.interface import CardSets
from pageone.text import COMMA, NOTHING, Text, join, percent, plain

MOST_ROWS = 3
_NARROWEST_TABLE = 300
_ODDS = Text("アウト {chance}", "bust {chance}")


def is_tight(cards: int, viewport: tuple[int, int]) -> bool:
    """Says whether so little of each card shows that a large index must be narrowed."""
    return cards > (7 if viewport[0] < 700 else 12 if viewport[1] >= 500 else 8)


def rows_for(cards: int, viewport: tuple[int, int]) -> int:
    """Returns the fewest rows in which every card's corner can still be read and tapped. CSS does the exact layout."""
    width, height = max(viewport[0], _NARROWEST_TABLE), viewport[1]
    if width > height and height < 500:
        width -= 346  # the seat and the buttons stand beside the hand
    roomy = width >= 700
    widest_card, corner = (120, 40) if roomy else (width // 4 if height >= 500 else 78, 25)
    most_rows = MOST_ROWS
    if height < 360:
        widest_card, most_rows = 50, 2
    in_one_row = max(1, (min(width, 1000) - 16 - widest_card) // corner + 1)
    return max(1, min(most_rows, -(-cards // in_one_row)))


def _odds(control: Control, show_odds: bool) -> Text:
    return _ODDS.fill(chance=percent(control.bust)) if show_odds and control.bust is not None else NOTHING


def _move_control(
    selector: str,
    control: Control,
    turn: MoveInput,
    moves: tuple[str, ...],
    *children: Child,
    **more: str | int | bool | None,
) -> Node:
    suggested = "suggested" if moves and turn.points_at(control) else ""
    return h(
        f"{selector}.{suggested}",
        *children,
        type="button",
        data_move=control.move,
        aria_disabled=aria(not usable(control, moves)),
        **more,
    )


def cards(
    ui: Ui,
    held: tuple[HandCard, ...],
    turn: MoveInput,
    sets: CardSets | None,
    moves: tuple[str, ...],
    rows: int,
    show_odds: bool,
) -> Node:
    chosen = turn.chosen if moves else None
    if sets and chosen is not None:
        moves = (*chosen, *sets.next_cards(chosen, moves))
    columns = max(1, -(-len(held) // rows))
    first = next((index for index, card in enumerate(held) if usable(card.control, moves)), 0)
    seen: dict[str, int] = {}
    drawn = []
    for index, (face, control) in enumerate(held):
        seen[face.card] = seen.get(face.card, 0) + 1
        row, column = divmod(index, columns)
        odds = _odds(control, show_odds)
        order = _place_among(chosen or [], face.card, seen[face.card])
        lifted = control.move == turn.lifted and control != turn.picker
        short_odds = plain(percent(control.bust or 0)) if odds != NOTHING else NOTHING
        note = join([control.price, short_odds], plain(" "))
        if sets and chosen and order:
            is_labelled = order == len(chosen) > 1 and sets.last_card_label != NOTHING
            note = sets.last_card_label if is_labelled else plain(order)
        drawn.append(
            _move_control(
                classed("button.held", {"lifted": lifted, "chosen": order or control == turn.picker}),
                control,
                turn,
                moves,
                parts.card(face),
                ui.text("span.price", note) if note != NOTHING and usable(control, moves) else None,
                aria_label=ui.label(
                    join([parts.face_name(face), control.price, odds, note if order else NOTHING], COMMA)
                ),
                aria_pressed=None if chosen is None else aria(order),
                style=f"--row:{row};--column:{column};--in-row:{min(columns, len(held) - row * columns)}",
                tabindex=0 if index == first else -1,
                data_focus=index == first and not turn.picker and usable(control, moves),
                key=f"{face.card}/{seen[face.card]}",
            )
        )
    return h(
        f"div.hand.{'choosing' if moves else ''}",
        *drawn,
        role="toolbar",
        aria_label=ui.label(Text("手札", "Your hand")),
        style=f"--rows:{rows};--columns:{columns}",
    )


def _place_among(chosen: list[str], card: str, copy: int) -> int:
    """Returns the position of this copy of the card among the chosen ones, from 1, or 0 if it is not chosen."""
    places = [place for place, other in enumerate(chosen, 1) if other == card]
    return places[copy - 1] if copy <= len(places) else 0


def button(ui: Ui, control: Control, turn: MoveInput, moves: tuple[str, ...], show_odds: bool, *, focus: bool) -> Node:
    odds = _odds(control, show_odds)
    return _move_control(
        "button.button.move",
        control,
        turn,
        moves,
        h(
            "span.label",
            parts.cards(ui, "span.pictured", (control.card,)) if control.card else ui.sentence("span", control.label),
            ui.text("b", control.price) if control.price != NOTHING else None,
        ),
        ui.text("small", odds) if odds != NOTHING and usable(control, moves) else None,
        data_focus=focus,
        key=control.move,  # so that the focus does not stay on a button whose meaning has changed
    )


def picker(ui: Ui, turn: MoveInput, moves: tuple[str, ...], show_odds: bool) -> Node | None:
    """Draws the open picker."""
    control = turn.picker
    if not control:
        return None
    offered = [choice for choice in control.choices if choice.move in moves]
    buttons = [button(ui, choice, turn, moves, show_odds, focus=choice is offered[0]) for choice in offered]
    return h(
        f"div.picker.{'many' if len(offered) > 4 else 'few'}",
        h("div.options", *buttons),
        ui.icon_button("cancel", Text("やめる", "Cancel"), turn.close_picker, "close"),
        role="dialog",
        aria_label=ui.label(control.heading),
    )
