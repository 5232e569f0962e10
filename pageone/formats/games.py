"""How a stored document refers to a game."""

from typing import Annotated

from pageone.engine import shown
from pageone.formats.codec import Check, Convert, Unfamiliar
from pageone.games import GAMES
from pageone.games.interface import Game
from pageone.text import Text

_UNKNOWN_GAME = Text("{name}というゲームはありません。", "The record is of an unknown game, {name}.")


def _game_named(name: str) -> Game:
    if name not in GAMES:
        raise Unfamiliar(_UNKNOWN_GAME.fill(name=shown(name)))
    return GAMES[name]


StoredGame = Annotated[Game, Convert(str, _game_named, lambda game: game.id)]
GameId = Annotated[str, Check(GAMES.__contains__)]
