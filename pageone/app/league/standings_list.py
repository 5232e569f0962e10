"""Draws the standings: as a list on the page, and as an SVG picture to share."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from pageone.app.league.months import MOSTLY_CPU, SOME_CPU
from pageone.app.league.standings import Row
from pageone.app.shell import Sharing
from pageone.app.ui import Node, Ui, escape, h
from pageone.app.ui.parts import portrait
from pageone.games import DEFAULT_GAME
from pageone.text import Text, join, plain, unquoted

TITLE = Text("リーグ", "League")
EVERY_GAME = Text("全部のゲーム", "All games")


POINTS = Text("{n}点", "{n} {n:pt/pts}")
TALLY = Text("{matches}試合・{wins}勝", "{matches} played, {wins} won")
ENDED_EARLY = Text("途中で終了", "Ended early")
CPU_SHARES = {
    SOME_CPU: Text("（一部はCPUが代理）", "(a CPU played some)"),
    MOSTLY_CPU: Text("（CPUが代理・数えません）", "(a CPU played most; not counted)"),
}
MOST_ROWS = 12
_WIDTH, _HEAD, _ROW, _FOOT = 1080, 230, 136, 90
_INK, _LIGHT = "#33283a", "#fffdf7"


def draw(ui: Ui, rows: Sequence[Row], before: Sequence[Row] | None = None) -> Node:
    """Draws the list. If the standings from `before` a match are given, each row also shows how it has moved."""
    earlier = {row.player.id: row for row in before or ()}

    def item(row: Row) -> Node:
        tally = ui.text("small", TALLY.fill(matches=row.matches, wins=row.wins))
        moved = None if before is None else _movement(ui, row, earlier.get(row.player.id))
        return h(
            f"li.{'first' if row.rank == 1 else ''}",
            h("span.place", ui.text("span", plain(row.rank))),
            portrait(row.player.face),
            h("span.words", ui.text("b.name", row.name), tally, moved),
            ui.text("b.points", POINTS.fill(n=row.points)),
            data_person=row.player.id,
            data_points=row.points,
            key=row.player.id,
        )

    return h("ol.standings", *map(item, rows))


def _movement(ui: Ui, row: Row, was: Row | None) -> Node:
    gained, climbed = row.points - (was.points if was else 0), was.rank - row.rank if was else 0
    words = Text("{n}つアップ", "up {n}") if climbed > 0 else Text("{n}つダウン", "down {n}")
    return h(
        "span.moved",
        ui.text("span.tag.gold", plain(f"+{gained}")) if gained else None,
        ui.text(f"span.tag.{'good' if climbed > 0 else ''}", words.fill(n=abs(climbed))) if climbed else None,
    )


def share_button(ui: Ui, sharing: Sharing, today: date, title: Text, games: Text, rows: Sequence[Row]) -> Node:
    heading, subtitle = join([TITLE, title], Text("・", ": ")), join([games, plain(today)], plain(" · "))
    ui.picture_to_share = svg = picture_of(heading, subtitle, DEFAULT_GAME.title, rows, ui.language)
    share = partial(sharing.save_picture, f"pageone-{today}.png", svg)
    return ui.button("share-standings", Text("画像にして送る", "Share a picture"), share, "soft", "upload")


def picture_of(title: Text, subtitle: Text, footer: Text, rows: Sequence[Row], language: str) -> str:
    def text(words: Text, x: int, y: int, size: int, fill: str, anchor: str, widest: int) -> str:
        return (
            f'<text x="{x}" y="{y}" font-size="{size}" fill="{fill}" text-anchor="{anchor}" data-widest="{widest}">'
            f"{escape(unquoted(words.say(language)))}</text>"
        )

    rows = rows[:MOST_ROWS]
    height = _HEAD + _ROW * len(rows) + _FOOT
    shapes = [
        '<clipPath id="round"><circle cx="48" cy="48" r="48"/></clipPath>',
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
            f'<g transform="translate(160 {top + 12})" clip-path="url(#round)">',
            f'<use href="#avatar-{row.player.face}" width="96" height="96"/></g>',
            text(row.name, 280, top + 60, 50, _INK, "start", 480),
            text(TALLY.fill(matches=row.matches, wins=row.wins), 280, top + 102, 30, _INK, "start", 480),
            text(POINTS.fill(n=row.points), 1005, top + 82, 60, _INK, "end", 230),
        ]
    return f'<svg xmlns="http://www.w3.org/2000/svg" width="{_WIDTH}" height="{height}">{"".join(shapes)}</svg>'
