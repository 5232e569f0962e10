"""The deal of the day: the same cards for everyone on one date. Links name only the date, so this can never change."""

from collections.abc import Collection
from typing import NamedTuple

from pageone.app.config.match_config import MAIN_GAME, MatchConfig
from pageone.app.setup.dates import day_number, is_date, weekday
from pageone.app.storage import marks
from pageone.app.storage.marks import DAYS, Mark
from pageone.app.storage.store import Store
from pageone.engine.options import Options
from pageone.engine.rng import mix
from pageone.games.interface import Game
from pageone.text import Text

DEAL_OF_THE_DAY = Text("今日の勝負", "Deal of the day")
FIRST_DAY = "2020-01-01"

# From Monday: the name, the players, the preset and the options.
_WEEK: tuple[tuple[Text, int, str, Options], ...] = (
    (Text("きほん", "Basic"), 4, "basic", {"games": 4}),
    (Text("ジョーカー入り", "With joker"), 4, "joker", {"games": 4}),
    (Text("ふたりで勝負", "Head to head"), 2, "basic", {"games": 7}),
    (Text("マウマウ", "Mau-Mau"), 4, "mau-mau", {"games": 9}),
    (Text("スイッチ", "Switch"), 3, "switch", {"games": 5}),
    (Text("もりだくさん", "Loaded"), 4, "loaded", {"games": 3}),
    (Text("早上がり", "First out wins"), 5, "joker", {"games": 8, "first_out_ends": True}),
)
_OTHER_GAMES_PLAYERS = (4, 3, 2, 4, 3, 5, 4)


class Day(NamedTuple):
    """One date's deal, as it is being played."""

    date: str
    is_first_try: bool = False
    friend: tuple[int, int] | None = None
    """The place and the score in the link that led here."""

    @property
    def occasion(self) -> str:
        return " ".join(map(str, ("daily", self.date, int(self.is_first_try), *(self.friend or ()))))

    @staticmethod
    def of(occasion: str) -> "Day | None":
        words = occasion.split()
        if len(words) not in (3, 5) or words[0] != "daily" or not is_date(words[1]):
            return None
        if not all(word.isascii() and word.removeprefix("-").isdigit() for word in words[2:]):
            return None
        return Day(words[1], words[2] == "1", (int(words[3]), int(words[4])) if words[3:] else None)


def seed_of_the_day(date: str) -> int:
    return mix(int(date.replace("-", ""))) >> 32


def deal_of_the_day(game: Game, date: str) -> MatchConfig:
    config = MatchConfig.usual(game).with_level("normal")._replace(seed=seed_of_the_day(date))
    if game is not MAIN_GAME:
        return config.with_players(max(_OTHER_GAMES_PLAYERS[weekday(date)], game.players[0]))
    _, players, preset, options = _WEEK[weekday(date)]
    return config.with_players(players).with_preset(preset).with_options(options)


def theme(game: Game, date: str) -> Text:
    if game is MAIN_GAME:
        return _WEEK[weekday(date)][0]
    return Text("{n}人で勝負", "{n} players").fill(n=deal_of_the_day(game, date).players)


def mark_of(store: Store, date: str, game: str) -> Mark | None:
    return marks.load(store, DAYS + date[:4]).get(f"{date} {game}")


def mark(store: Store, date: str, game: str, earned: Mark) -> None:
    marks.add(store, DAYS + date[:4], {f"{date} {game}": earned})


def played(store: Store) -> set[str]:
    """The dates on which any game's deal has been finished."""
    names = (name for key in store.names(DAYS) for name in marks.done(marks.load(store, key)))
    return {name[:10] for name in names if is_date(name[:10])}


def streak(dates: Collection[str], today: str) -> int:
    """It runs up to today, or to yesterday while today is still to be played."""
    numbers, last = set(map(day_number, dates)), day_number(today)
    last -= last not in numbers
    return next(length for length in range(len(numbers) + 1) if last - length not in numbers)


def longest_streak(dates: Collection[str]) -> int:
    lengths: dict[int, int] = {}
    for number in sorted(map(day_number, dates)):
        lengths[number] = lengths.get(number - 1, 0) + 1
    return max(lengths.values(), default=0)
