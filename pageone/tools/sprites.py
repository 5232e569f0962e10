"""The sprite sheet: the drawings in static/art and each game's folder, and the card faces laid out from them."""

import re
from collections.abc import Sequence
from functools import cache

from pageone.engine.cards import CARDS, JOKER, RANK, SUIT
from pageone.tools.places import PACKAGE, STATIC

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


@cache
def _outlines() -> dict[str, str]:
    drawing = (STATIC / "art/cards.svg").read_text(encoding="utf-8")
    return dict(re.findall(r'id="suit-(.)"[^>]*><path d="([^"]+)"', drawing))


def _pip(suit: str, x: float, y: float, size: float, *, inverted: bool = False) -> str:
    """The outline itself: a browser builds a `use` far more slowly, and the deck has some four hundred pips."""
    scale = size / 20 * (-1 if inverted else 1)
    return f'<path d="{_outlines()[suit]}" transform="translate({x} {y}) scale({scale:g})" fill="currentColor"/>'


def _numeral(rank: str, x: float, y: float, size: int, widest: float) -> str:
    squeeze = f' textLength="{widest:g}" lengthAdjust="spacingAndGlyphs"' if rank == "10" else ""
    return (
        f'<text x="{x}" y="{y}" font-size="{size}" font-weight="800" text-anchor="middle" fill="currentColor"{squeeze}>'
        f"{rank}</text>"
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
    return _BLANK + middle + index + far_index


def _pairs(rank: int) -> str:
    band = '<path d="M5 62Q50 48 95 62V129a6 6 0 0 1-6 6H11a6 6 0 0 1-6-6Z" fill="currentColor" opacity=".16"/>'
    motif = f'<use href="#motif-{rank}" x="16" y="63" width="68" height="68"/>'
    return _BLANK + band + motif + _numeral(str(rank), 27 if rank == 10 else 22, 47, 52, 44)


def sprite_sheet() -> str:
    faces = {card: _french(card) for card in CARDS} | {str(rank): _pairs(rank) for rank in range(1, 11)}
    symbols = [f'<symbol id="card-{name}" viewBox="0 0 100 140">{face}</symbol>' for name, face in faces.items()]
    for path in (*sorted((STATIC / "art").glob("*.svg")), *sorted((PACKAGE / "games").glob("*/tile.svg"))):
        symbols.append(re.sub(r"</?svg[^>]*>|<!--.*?-->|\n\s*", "", path.read_text(encoding="utf-8"), flags=re.DOTALL))
    # A browser lays out even unused symbols unless they are hidden, but a hidden pattern paints nothing.
    parts = re.split(r"(<pattern.*?</pattern>)", "".join(symbols))
    patterns, drawings = "".join(parts[1::2]), "".join(parts[::2])
    return f'<svg id="sprites" aria-hidden="true">{patterns}<g display="none">{drawings}</g></svg>'
