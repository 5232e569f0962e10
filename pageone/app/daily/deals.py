"""The deal of the day gives everyone the same cards on one date. This file has its rules, links and stored marks."""

import re
from collections.abc import Collection, Mapping
from datetime import date, timedelta

from pageone.app.config.match_config import MatchConfig
from pageone.app.config.seats import people
from pageone.app.match.saves import SLOT_NAMES, DailyDeal, Save
from pageone.app.shell.routes import DailyRoute
from pageone.app.storage import marks
from pageone.app.storage.marks import DONE, FIRST_TRY, MARKS, Mark
from pageone.app.storage.store import Store
from pageone.engine import BadOptions, Result, mix, shown
from pageone.formats.codec import parse_date
from pageone.games.interface import Game
from pageone.text import Text

DEAL_OF_THE_DAY = SLOT_NAMES["daily"]
FIRST_DAY = date(2020, 1, 1)
DAYS = MARKS + "days-"
"""The prefix of each year's key."""
_ONE_DAY = timedelta(days=1)


def seed_of_the_day(day: date) -> int:
    """Links name only the date, so this must never change."""
    return mix(day.year * 10_000 + day.month * 100 + day.day) >> 32


def deal_of_the_day(game: Game, day: date) -> MatchConfig:
    rules, usual = game.daily_rules[day.weekday()], MatchConfig.usual(game).with_level("normal")
    config = usual.with_players(min(max(rules.players, game.players[0]), game.players[-1]))
    return (
        config.with_preset(rules.preset or usual.preset).with_options(rules.options)._replace(seed=seed_of_the_day(day))
    )


def theme(game: Game, day: date) -> Text:
    name = game.daily_rules[day.weekday()].name
    return name or Text("{n}人で勝負", "{n} players").fill(n=deal_of_the_day(game, day).players)


def route_from_link(game: str, words: Mapping[str, str]) -> DailyRoute:
    """Reads the keys `daily`, `place` and `score`. Raises BadOptions."""
    day, result = parse_date(words["daily"]), f"{words.get('place', '')} {words.get('score', '')}"
    if not day or day < FIRST_DAY:
        wrong = Text("dailyは、{first}からの日付です: {word}", "daily must be a date from {first} on, unlike {word}.")
        raise BadOptions(wrong.fill(first=str(FIRST_DAY), word=shown(words["daily"])))
    if result == " ":
        return DailyRoute(game, day)
    if not re.fullmatch(r"[1-8] -?[0-9]{1,5}", result):
        wrong = Text("placeとscoreが読めません: {word}", "place and score cannot be {word}.")
        raise BadOptions(wrong.fill(word=shown(result)))
    return DailyRoute(game, day, (int(words["place"]), int(words["score"])))


def mark_of(store: Store, day: date, game: Game) -> Mark | None:
    return marks.load(store, f"{DAYS}{day.year}").get(f"{day} {game.id}")


def finished(store: Store, day: date, game: Game) -> Mark | None:
    mark = mark_of(store, day, game)
    return mark if mark and mark.grade >= DONE else None


def add_mark(store: Store, day: date, game: Game, mark: Mark) -> None:
    marks.add(store, f"{DAYS}{day.year}", {f"{day} {game.id}": mark})


def note_result(store: Store, save: Save, result: Result) -> None:
    if isinstance(deal := save.challenge, DailyDeal):
        seat, grade = people(save.seats)[0], FIRST_TRY if deal.is_first_try else DONE
        add_mark(store, deal.day, save.game, Mark(grade, result.places[seat], result.scores[seat]))


def played(store: Store) -> set[date]:
    """Returns the days on which the deal of any game has been finished."""
    return {day for key in store.names(DAYS) for name in marks.done(store, key) if (day := parse_date(name[:10]))}


def streak(days: Collection[date], today: date) -> int:
    """Counts the played days in a row up to today, or up to yesterday if today has not been played yet."""
    last = today if today in days else today - _ONE_DAY
    return next(length for length in range(len(days) + 1) if last - length * _ONE_DAY not in days)


def longest_streak(days: Collection[date]) -> int:
    lengths: dict[int, int] = {}
    for number in sorted(map(date.toordinal, days)):
        lengths[number] = lengths.get(number - 1, 0) + 1
    return max(lengths.values(), default=0)
