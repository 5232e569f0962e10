"""The deal of the day: the same cards for everyone on one date."""

from pageone.app.setup.config import MatchConfig
from pageone.engine.game import Game
from pageone.engine.rng import mix
from pageone.engine.text import Text

DEAL_OF_THE_DAY = Text("きょうの勝負", "Deal of the day")


def seed_of_the_day(date: str) -> int:
    return mix(int(date.replace("-", ""))) >> 32


def deal_of_the_day(game: Game, date: str) -> MatchConfig:
    return MatchConfig.usual(game).with_level("normal")._replace(seed=seed_of_the_day(date))
