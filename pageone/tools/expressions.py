"""Adds the moods to every face's drawing. A face holds them all, and CSS variables choose the one that shows."""

import re
from xml.etree.ElementTree import Element, fromstring

_INK = "#33283a"
_LINE = f'fill="none" stroke="{_INK}" stroke-width="1.6" stroke-linecap="round" stroke-linejoin="round"'
_DROP = 'q-3.2 4.6 0 5.6 3.2-1 0-5.6" fill="#4aa8f0" stroke="#fff" stroke-width=".5"/>'


def add_moods(face: Element) -> None:
    """Adds the moods to one face. Its eyes are its first group of two dark circles, and its mouth is the last dark
    line."""
    parent, eyes = next(
        (parent, child)
        for parent in face.iter()
        for child in parent
        if child.get("fill") == _INK and [part.tag for part in child] == ["circle", "circle"]
    )
    (left, y), (right, _) = ((float(eye.attrib["cx"]), float(eye.attrib["cy"])) for eye in eyes)
    glints = [child for child in parent if len(child) and all(part.get("r") == ".7" for part in child)]
    mouths = [child for child in parent if child.get("stroke") == _INK and child.get("d", "").count("M") == 1][-1:]
    for calm in (eyes, *glints, *mouths):
        calm.set("style", "display:var(--calm,inline)")
    mouth = float(re.findall(r"[\d.]+", mouths[0].attrib["d"])[1]) if mouths else None
    for mood, drawing in _moods(left, right, y, mouth).items():
        parent.append(fromstring(f'<g style="display:var(--{mood},none)">{drawing}</g>'))


def _moods(left: float, right: float, y: float, mouth: float | None) -> dict[str, str]:
    def both(shape: str, rise: float = 0) -> str:
        return f'<path d="M{left - 2.6:g} {y + rise:g}{shape}M{right - 2.6:g} {y + rise:g}{shape}" {_LINE}/>'

    wide = "".join(
        f'<circle cx="{x:g}" cy="{y:g}" r="{r}" {paint}/>'
        for x in (left, right)
        for r, paint in ((3.4, f'fill="#fff" stroke="{_INK}"'), (1.2, f'fill="{_INK}"'))
    )
    open_eye = f'<circle cx="{left:g}" cy="{y:g}" r="2.1" fill="{_INK}"/>'
    wink = f'{open_eye}<path d="M{right + 2.4:g} {y - 2:g}l-4.4 2 4.4 2" {_LINE}/>'
    moods = {
        "happy": both("q2.6-4.4 5.2 0", 1),
        "shocked": f'{wide}<path d="M{right + 7:g} {y - 10:g}{_DROP}',
        "sad": f'{both("q2.6 3 5.2 0")}<path d="M{left - 2:g} {y + 2:g}{_DROP}',
        "sly": wink,
    }
    if mouth is None:  # a beak stays as it is
        return moods
    return {
        "happy": f'{moods["happy"]}<path d="M19.5 {mouth - 0.5:g}h9q-.5 6-4.5 6t-4.5-6" fill="#b8333b"/>',
        "shocked": f'{moods["shocked"]}<ellipse cx="24" cy="{mouth + 2.6:g}" rx="2.6" ry="3.2" fill="#7d1019"/>',
        "sad": f'{moods["sad"]}<path d="M21 {mouth + 3:g}q3-3 6 0" {_LINE}/>',
        "sly": f'{moods["sly"]}<path d="M21 {mouth + 1.5:g}q4.5 2 7.5-2.2" {_LINE}/>',
    }
