"""Draws a deal's board, best result first."""

from collections.abc import Iterable

from pageone.app.config.seats import KINDS
from pageone.app.daily.boards import Board, Row
from pageone.app.people.roster import Roster
from pageone.app.storage.store import Store
from pageone.app.ui import Node, Ui, h, parts
from pageone.games.interface import Game
from pageone.text import NOTHING, Text, join, quoted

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


def of_a_deal(store: Store, ui: Ui, game: Game, board: Board) -> Node | None:
    """Names each row's seat and CPU level wherever the rows differ in them."""
    rows, roster = board.shown, Roster.load(store)
    has_seats, has_levels = len({row.seat for row in rows}) > 1, len({row.level for row in rows}) > 1

    def line(row: Row) -> Line:
        who, place, score = line_of(row, roster)
        seat = Text("席{n}", "seat {n}").fill(n=row.seat + 1) if has_seats else NOTHING
        how = join([seat, KINDS[row.level] if has_levels and row.level else NOTHING], Text("・", ", "))
        return who if how == NOTHING else Text("{who}（{how}）", "{who} ({how})").fill(who=who, how=how), place, score

    return listed(ui, game, map(line, rows))


def box(store: Store, ui: Ui, game: Game, key: str | None) -> Node | None:
    """Draws the board that is stored under this key, once a link has brought someone else's result."""
    board = store.load(key, Board) if key else None
    if not board or not board.from_links:
        return None
    return h("section.box.deal-board", ui.text("h2", SAME_CARDS), of_a_deal(store, ui, game, board), key="board")
