"""The list of games. This is the only shared file that names a particular game."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import TYPE_CHECKING

from pageone.engine import BadOptions, shown
from pageone.games import blackstone, ghost_town, goblin_poker, judge, page_one, page_one_tricks, pairs, starboard
from pageone.games.interface import Game
from pageone.text import Text

if TYPE_CHECKING:
    from pageone.games.challenges import Ladder, PuzzleBook

_LIST = (
    page_one.GAME,
    page_one_tricks.GAME,
    pairs.GAME,
    blackstone.GAME,
    starboard.GAME,
    ghost_town.GAME,
    judge.GAME,
    goblin_poker.GAME,
)

_BY_ID = {game.id: game for game in _LIST}
GAMES: Mapping[str, Game] = MappingProxyType(_BY_ID)
"""Every game, in the order of the home screen."""
DEFAULT_GAME = page_one.GAME
"""The game that the site is named after. It opens when a link names no game, and it has the rivals and puzzles."""


def find_game(name: object) -> Game:
    if not isinstance(name, str) or name not in GAMES:
        unknown = Text(
            "{name}というゲームはありません。選べるもの: {known}", "There is no game {name}. Known games: {known}."
        )
        raise BadOptions(unknown.fill(name=shown(name), known=", ".join(GAMES)))
    return GAMES[name]


def load_ladder() -> "Ladder":
    from pageone.games.page_one.rivals import LADDER

    return LADDER


def load_puzzles() -> "PuzzleBook":
    from pageone.games.page_one.puzzles.book import BOOK

    return BOOK
