"""Draws a scene's seats and the middle of the table, for the live table and the review alike."""

from collections.abc import Sequence

from pageone.app.ui import Child, Node, Ui, aria, classed, escape, h, leaf, parts, picture
from pageone.display.scene import BACK, Area, Scene, Seat, Tag
from pageone.text import Text, plain

_HELD = Text("手札{n}枚", "{n} {n:card/cards} in hand")
_CHIPS = Text("チップ{n}枚", "{n} {n:chip/chips}")
_POINTS = Text("{n}点", "{n} {n:point/points}")
_PENALTY = Text("失点{n}", "{n} penalty {n:point/points}")
_MOST_IN_A_ROW = 12
_MOST_UNCROWDED = 5
_MOST_IN_A_FAN = 8


def _figure(ui: Ui, icon: str, number: int, words: Text) -> Node:
    digits = leaf("b", escape(str(number).replace("-", "−")))
    return h("span.figure", picture(icon), digits, role="img", aria_label=ui.label(words.fill(n=number)), key=icon)


def _tags(ui: Ui, selector: str, tags: Sequence[Tag]) -> list[Node]:
    return [ui.text(f"{selector}.{tag.tone}", tag.text, key=tag.text.en) for tag in tags]


def seat(
    ui: Ui,
    number: int,
    shown: Seat,
    name: Text,
    *extras: Child,
    to_move: bool,
    style: str = "",
    bubble: Node | None = None,
) -> Node:
    """Draws one seat. `style` adds CSS classes, joined by dots. `own` and `roomy` seats show full-size cards."""
    figures = (
        ("held", shown.held, _HELD),
        ("chip", shown.chips, _CHIPS),
        ("star", shown.points, _POINTS),
        ("penalty", shown.penalty, _PENALTY),
    )
    styles = set(style.split("."))
    plate = h(
        "div.plate",
        parts.avatar(number),
        ui.text("span.name", name),
        h("span.figures", *(_figure(ui, icon, value, words) for icon, value, words in figures if value is not None)),
        h(classed("span.tags", {"two-tags": len(shown.tags) > 1}), *_tags(ui, "span.tag", shown.tags)),
        ui.text("span.unseen", Text("この人の番", "to move")) if to_move else None,
        bubble,
    )
    return h(
        classed(f"div.seat.{style}", {"to-move": to_move, "out": shown.out}),
        plate,
        _fan(shown.held) if shown.held is not None and "rival" in styles else None,
        parts.cards(ui, "div.laid", shown.cards, parts.card if styles & {"own", "roomy"} else parts.small_card)
        if shown.cards
        else None,
        *extras,
        role="group",
        aria_label=ui.label(name),
        data_place=number,
        key=number,
    )


def _fan(held: int) -> Node:
    backs = min(held, _MOST_IN_A_FAN)
    return h("span.fan", *(h("i", style=f"--turn:{card - (backs - 1) / 2}") for card in range(backs)))


def middle(ui: Ui, scene: Scene, moves: tuple[str, ...] | None) -> Node:
    """Draws the middle of the table. If `moves` is None, nothing in it can be tapped."""
    arrow = None
    if scene.direction:
        words = Text("時計回り", "clockwise") if scene.direction > 0 else Text("反時計回り", "anticlockwise")
        arrow = h("div.direction", picture("turning"), role="img", aria_label=ui.label(words))
    areas = [_area(ui, area, moves) for area in scene.areas]
    signs = h("div.signs", *_tags(ui, "span.sign", scene.signs)) if scene.signs or scene.direction else None
    styles = {
        "turning": scene.direction,
        "reversed": scene.direction < 0,
        "with-line-up": any(area.kind == "row" for area in scene.areas),
        "with-required-suit": any(sign.tone == "required" for sign in scene.signs),
    }
    return h(classed("div.middle", styles), arrow, *areas, signs)


def _area(ui: Ui, area: Area, moves: tuple[str, ...] | None) -> Node:
    if area.kind == "stock":
        content = h("span.cards", parts.card(BACK) if area.amount != 0 else None)
    elif area.kind == "pot":
        chips = min(6, (max(0, area.amount or 0) + 2) // 3)
        content = h("span.cards", *(picture("chip", "icon.piled") for _ in range(chips)))
    elif area.kind == "strip":
        content = parts.cards(ui, "span.laid", area.cards, parts.small_card)
    elif area.kind == "pile":
        top = ui.label(parts.face_name(area.cards[-1])) if area.cards else None
        stacked = (parts.card(face, key=face.card or None) for face in area.cards)
        content = h("span.cards", *stacked, role="img" if top else None, aria_label=top)
    else:
        selector = classed("span.cards", {"crowded": len(area.cards) > _MOST_UNCROWDED})
        content = parts.cards(ui, selector, area.cards[-_MOST_IN_A_ROW:], lambda face: h("span.slot", parts.card(face)))
    caption = h(
        "span.caption", ui.text("span", area.label), None if area.amount is None else ui.text("b", plain(area.amount))
    )
    selector = f"area.{'line-up' if area.kind == 'row' else area.kind}"
    if not area.move or moves is None:
        return h(f"div.{selector}", content, caption, data_place=area.key, key=area.key)
    return h(
        f"button.{selector}",
        content,
        caption,
        type="button",
        data_move=area.move,
        aria_disabled=aria(area.move not in moves),
        tabindex=-1,  # the button below the hand does the same
        data_place=area.key,
        key=area.key,
    )
