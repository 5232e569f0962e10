"""Takes in a link that names a deal of the day, or that carries someone's result."""

from collections.abc import Mapping
from datetime import date

from pageone.app.config.match_config import MatchConfig
from pageone.app.config.seats import people
from pageone.app.daily import boards, deals
from pageone.app.daily.boards import Board
from pageone.app.people.roster import Roster
from pageone.app.result import counting
from pageone.app.setup import links
from pageone.app.shell.routes import DailyRoute
from pageone.app.storage.store import Store
from pageone.engine import BadOptions
from pageone.text import Text

_NEEDS_A_DEAL = Text("結果のリンクには、seedかdailyが必要です。", "A link with a result needs seed or daily.")


def follow_link(
    store: Store, today: date, game: str, config: MatchConfig, words: Mapping[str, str]
) -> DailyRoute | None:
    """Keeps the link's result, and returns the calendar's route if the link names a day. Raises BadOptions."""
    if "daily" in words:
        day = deals.day_from_link(words["daily"], today)
        if row := boards.row_from_link(words, config.game.players[-1]):
            boards.receive(store, boards.key_of_the_day(config.game, day), Board(day), row)
        return DailyRoute(game, day)
    if row := boards.row_from_link(words, config.players):
        if config.seed is None:
            raise BadOptions(_NEEDS_A_DEAL)
        key = boards.key_of_deal(config.deal())
        board = Board(today, links.fragment_for(config))
        board = board.with_first_tries(counting.latest_rows(store, key), Roster.load(store))
        boards.receive(store, key, board, row.played_in(config.seats, people(config.seats)[0]))
    return None
