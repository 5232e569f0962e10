"""The sprite sheet: the drawings in static/art and each game's folder, and the card faces laid out from them."""

import re
from collections.abc import Collection, Mapping, Sequence
from xml.etree.ElementTree import Element, fromstring, tostring

from pageone.engine.cards import CARDS, JOKER, RANK, SUIT
from pageone.tools import PACKAGE, STATIC
from pageone.tools.expressions import add_moods

# A card is 100 by 140. The index stays within the left 32 and the top 58, which is what shows in a crowded hand.
_LEFT, _CENTRE, _RIGHT = 39, 54, 69
_TOP, _MIDDLE, _BOTTOM = 30, 70, 110
_CORNERS = [(x, y) for x in (_LEFT, _RIGHT) for y in (_TOP, _BOTTOM)]
_SIX = [*_CORNERS, (_LEFT, _MIDDLE), (_RIGHT, _MIDDLE)]
_EIGHT_AROUND = [*_CORNERS, *((x, y) for x in (_LEFT, _RIGHT) for y in (57, 83))]
_PIPS: dict[str, Sequence[tuple[float, float]]] = {
    "2": [(_CENTRE, _TOP), (_CENTRE, _BOTTOM)],
    "3": [(_CENTRE, _TOP), (_CENTRE, _MIDDLE), (_CENTRE, _BOTTOM)],
    "4": _CORNERS,
    "5": [*_CORNERS, (_CENTRE, _MIDDLE)],
    "6": _SIX,
    "7": [*_SIX, (_CENTRE, 50)],
    "8": [*_SIX, (_CENTRE, 50), (_CENTRE, 90)],
    "9": [*_EIGHT_AROUND, (_CENTRE, _MIDDLE)],
    "10": [*_EIGHT_AROUND, (_CENTRE, 43.5), (_CENTRE, 96.5)],
}
_BLANK = '<use href="#blank"/>'


def _pip(suit: str, x: float, y: float, size: float, *, inverted: bool = False) -> str:
    turned = f' transform="rotate(180 {x} {y})"' if inverted else ""
    return f'<use href="#suit-{suit}" x="{x - size / 2}" y="{y - size / 2}" width="{size}" height="{size}"{turned}/>'


def _numeral(rank: str, x: float, y: float, size: int, widest: float) -> str:
    squeeze = f' textLength="{widest:g}" lengthAdjust="spacingAndGlyphs"' if rank == "10" else ""
    return (
        f'<text x="{x}" y="{y}" font-size="{size}" font-weight="800" text-anchor="middle" fill="currentColor"{squeeze}>'
        f"{rank}</text>"
    )


def _either_index(usual: str, beside: str, large: str) -> str:
    """CSS variables choose between the usual face and the one with a large index, and can narrow that index."""
    return (
        f'<g style="display:var(--usual-index,inline)">{usual}</g><g style="display:var(--large-index,none)">{beside}'
        f'<g style="transform:scaleX(var(--index-width,1))">{large}</g></g>'
    )


def _french(card: str) -> str:
    rank, suit = RANK[card], SUIT[card]
    if card == JOKER:
        return _BLANK + '<use href="#joker"/>'
    index = _numeral(rank, 17, 30, 29, 25) + _pip(suit, 17, 46, 19)
    far_index = f'<g transform="translate(100 140) scale(-.6)">{index}</g>'
    if rank in _PIPS:
        size = 24 if rank in "23" else 19
        middle = "".join(_pip(suit, x + 1, y, size, inverted=y > _MIDDLE) for x, y in _PIPS[rank])
    elif rank == "A":
        middle = _pip(suit, 54, 74, 52)
    else:
        middle = f'<use href="#court-{rank}"/><g color="#fffdf7">{_pip(suit, 57, 111, 13)}</g>'
    large = _numeral(rank, 26, 54, 60, 42) + _pip(suit, 26, 82, 40)
    return _BLANK + _either_index(middle + index + far_index, _pip(suit, 70, 110, 46), large)


def _pairs(rank: int) -> str:
    band = '<path d="M5 62Q50 48 95 62V129a6 6 0 0 1-6 6H11a6 6 0 0 1-6-6Z" fill="currentColor" opacity=".16"/>'
    motif = f'<use href="#motif-{rank}" x="16" y="63" width="68" height="68"/>'
    usual, large = _numeral(str(rank), 27 if rank == 10 else 22, 47, 52, 44), _numeral(str(rank), 34, 72, 84, 58)
    return (
        _BLANK
        + band
        + _either_index(motif + usual, f'<use href="#motif-{rank}" x="46" y="86" width="44" height="44"/>', large)
    )


def drawings(tag: str) -> dict[str, str]:
    """Returns the markup of each `symbol`, or of each `pattern`, by its id."""
    faces = {card: _french(card) for card in CARDS} | {str(rank): _pairs(rank) for rank in range(1, 11)}
    sources = [f'<symbol id="card-{name}" viewBox="0 0 100 140">{face}</symbol>' for name, face in faces.items()]
    for path in (*sorted((STATIC / "art").glob("*.svg")), *sorted((PACKAGE / "games").glob("*/tile.svg"))):
        sources.append(re.sub(r"</?svg[^>]*>|\n\s*", "", path.read_text(encoding="utf-8")))
    by_id = {drawing.attrib["id"]: drawing for drawing in fromstring(f"<svg>{''.join(sources)}</svg>")}
    whole = {name: _spelled_out(drawing, by_id) for name, drawing in by_id.items() if drawing.tag == tag}
    for name, drawing in whole.items():
        if name.startswith("avatar-"):
            add_moods(drawing)
    return {name: tostring(drawing, encoding="unicode") for name, drawing in whole.items()}


def sprite_sheet(names: Collection[str]) -> str:
    """With these symbols to begin with; `pageone.browser.pictures` adds the others."""
    patterns = "".join(drawings("pattern").values())
    symbols = "".join(symbol for name, symbol in drawings("symbol").items() if name in names)
    # A browser lays out even unused symbols unless they are hidden, but a hidden pattern paints nothing.
    return f'<svg id="sprites" aria-hidden="true">{patterns}<g id="symbols" display="none">{symbols}</g></svg>'


def _spelled_out(element: Element, by_id: Mapping[str, Element]) -> Element:
    """Returns a copy with each `use` replaced by what it draws, so that the drawing needs no other one."""
    if element.tag != "use":
        copy = Element(element.tag, element.attrib)
        copy.text = element.text
        copy.extend(_spelled_out(child, by_id) for child in element)
        return copy
    attributes = dict(element.attrib)
    drawing = _spelled_out(by_id[attributes.pop("href").removeprefix("#")], by_id)
    del drawing.attrib["id"]
    x, y, width, height = (float(attributes.pop(name, 0)) for name in ("x", "y", "width", "height"))
    scale = 1.0
    if drawing.tag == "symbol":
        left, top, wide, high = map(float, drawing.attrib.pop("viewBox").split())
        scale = min(width / wide, height / high)
        x, y = x + width / 2 - (left + wide / 2) * scale, y + height / 2 - (top + high / 2) * scale
        drawing.tag = "g"
    if len(drawing) == 1 and not drawing.attrib and "transform" not in drawing[0].attrib:
        drawing = drawing[0]
    if (x, y, scale) != (0, 0, 1):
        attributes["transform"] = f"{attributes.get('transform', '')} translate({x:g} {y:g}) scale({scale:g})".strip()
    drawing.attrib = attributes | drawing.attrib
    return drawing
