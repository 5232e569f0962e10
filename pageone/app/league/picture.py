"""The standings as a picture to send, in SVG of the plain shapes that the platform can turn into a PNG."""

from collections.abc import Sequence

from pageone.app.league.standings import Row, name_of
from pageone.app.ui.markup import escape
from pageone.engine.text import Text, plain, unquoted

POINTS = Text("{n}点", "{n} {n:pt/pts}")
TALLY = Text("{matches}回・{wins}勝", "{matches} played, {wins} won")
MOST_ROWS = 12
_WIDTH, _HEAD, _ROW, _FOOT = 1080, 230, 136, 90
_INK, _LIGHT = "#33283a", "#fffdf7"


def draw(title: Text, subtitle: Text, footer: Text, rows: Sequence[Row], language: str) -> str:
    def text(words: Text, x: int, y: int, size: int, fill: str, anchor: str, widest: int) -> str:
        return (
            f'<text x="{x}" y="{y}" font-size="{size}" fill="{fill}" text-anchor="{anchor}" data-widest="{widest}">'
            f"{escape(unquoted(words.say(language)))}</text>"
        )

    rows = rows[:MOST_ROWS]
    height = _HEAD + _ROW * len(rows) + _FOOT
    shapes = [
        f'<rect width="{_WIDTH}" height="{height}" fill="#17694f"/>',
        text(title, _WIDTH // 2, 110, 76, _LIGHT, "middle", 980),
        text(subtitle, _WIDTH // 2, 180, 38, "#e6f4ed", "middle", 980),
        text(footer, _WIDTH // 2, height - 38, 34, "#e6f4ed", "middle", 980),
    ]
    for number, row in enumerate(rows):
        top = _HEAD + _ROW * number
        ground = "#ffc83d" if row.rank == 1 else _LIGHT
        shapes += [
            f'<rect x="40" y="{top}" width="1000" height="120" rx="28" fill="{ground}"/>',
            text(plain(row.rank), 100, top + 82, 60, _INK, "middle", 90),
            f'<use href="#avatar-{row.player.face}" x="160" y="{top + 12}" width="96" height="96"/>',
            text(name_of(row.player), 280, top + 60, 50, _INK, "start", 480),
            text(TALLY.fill(matches=row.matches, wins=row.wins), 280, top + 102, 30, _INK, "start", 480),
            text(POINTS.fill(n=row.points), 1005, top + 82, 60, _INK, "end", 230),
        ]
    return f'<svg xmlns="http://www.w3.org/2000/svg" width="{_WIDTH}" height="{height}">{"".join(shapes)}</svg>'
