"""The list of standings, and the button that sends it as a picture."""

from collections.abc import Sequence

from pageone.app.context import Context
from pageone.app.league import picture
from pageone.app.league.standings import Row, name_of
from pageone.app.setup.config import MAIN_GAME
from pageone.app.sharing import Sharing
from pageone.app.ui.faces import portrait
from pageone.app.ui.markup import Node, h
from pageone.app.ui.widgets import Ui
from pageone.engine.text import Text, join, plain

LEAGUE = Text("リーグ", "League")


def draw(ui: Ui, rows: Sequence[Row], before: Sequence[Row] | None = None) -> Node:
    """With `before`, each row also says how it has moved."""
    earlier = {row.player.id: row for row in before or ()}
    return h(
        "ol.standings",
        *(
            h(
                f"li.{'first' if row.rank == 1 else ''}",
                h("span.place", ui.text("span", plain(row.rank))),
                portrait(row.player.face),
                h(
                    "span.words",
                    ui.text("b.name", name_of(row.player)),
                    ui.text("small", picture.TALLY.fill(matches=row.matches, wins=row.wins)),
                ),
                None if before is None else _movement(ui, row, earlier.get(row.player.id)),
                ui.text("b.points", picture.POINTS.fill(n=row.points)),
                data_person=row.player.id,
                data_points=row.points,
                key=row.player.id,
            )
            for row in rows
        ),
    )


def _movement(ui: Ui, row: Row, was: Row | None) -> Node:
    gained, climbed = row.points - (was.points if was else 0), was.rank - row.rank if was else 0
    words = Text("{n}つアップ", "up {n}") if climbed > 0 else Text("{n}つダウン", "down {n}")
    return h(
        "span.moved",
        ui.text("span.tag.gold", plain(f"+{gained}")) if gained else None,
        ui.text(f"span.tag.{'good' if climbed > 0 else ''}", words.fill(n=abs(climbed))) if climbed else None,
    )


def share_button(context: Context, ui: Ui, sharing: Sharing, title: Text, games: Text, rows: Sequence[Row]) -> Node:
    def share() -> None:
        today = context.platform.today()
        heading, subtitle = join([LEAGUE, title], Text("・", ": ")), join([games, plain(today)], plain(" · "))
        sharing.save_picture(
            f"pageone-{today}.png", picture.draw(heading, subtitle, MAIN_GAME.title, rows, ui.language)
        )

    return ui.button("share-standings", Text("画像にして送る", "Share a picture"), share, "soft", "upload")
