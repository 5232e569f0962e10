"""Draws a deal's board, best result first."""

from collections.abc import Iterable

from pageone.app.daily.boards import Board, Row
from pageone.app.people.roster import Roster
from pageone.app.storage.store import Store
from pageone.app.ui import Node, Ui, h, parts
from pageone.games.interface import Game
from pageone.text import Text, join, quoted

SAME_CARDS = Text("同じカードで勝負", "On the same cards")
Line = tuple[Text, int, int]
"""A name, a place and a score."""


def in_short(game: Game, place: int, score: int) -> Text:
    return join([parts.PLACE.fill(n=place), game.score.fill(n=score)], Text("・", ", "))


def line_of(row: Row, roster: Roster) -> Line:
    member = roster.get(row.person) if row.person else None
    nameless = Text("友だち", "Your friend") if row.person is None else Text("あなた", "You")
    name = member.name if member else row.name.strip()
    return quoted(name) if name else nameless, row.place, row.score


def listed(ui: Ui, game: Game, lines: Iterable[Line]) -> Node | None:
    rows = [
        h("li", ui.text("span", who), ui.text("b", in_short(game, place, score)))
        for who, place, score in sorted(lines, key=lambda line: line[1])
    ]
    return h("ul.compared", *rows) if rows else None


def box(store: Store, ui: Ui, game: Game, key: str | None) -> Node | None:
    """Draws the board that is stored under this key, once a link has brought someone else's result."""
    board = store.load(key, Board) if key else None
    if not board or not board.from_links:
        return None
    lines = (line_of(row, Roster.load(store)) for row in board.rows)
    return h("section.box.deal-board", ui.text("h2", SAME_CARDS), listed(ui, game, lines), key="board")
