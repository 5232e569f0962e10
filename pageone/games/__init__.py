"""Every game, in the order of the home screen. A new game is one folder and one entry here."""

from collections.abc import Mapping
from types import MappingProxyType

from pageone.engine.errors import BadOptions, shown
from pageone.games import blackstone, ghost_town, goblin_poker, judge, page_one, page_one_tricks, pairs, starboard
from pageone.games.interface import Game
from pageone.text import Text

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

GAMES: Mapping[str, Game] = MappingProxyType({game.id: game for game in _LIST})


def find_game(name: object) -> Game:
    if not isinstance(name, str) or name not in GAMES:
        unknown = Text(
            "{name}というゲームはありません。選べるもの: {known}", "There is no game {name}. Known games: {known}."
        )
        raise BadOptions(unknown.fill(name=shown(name), known=", ".join(GAMES)))
    return GAMES[name]
