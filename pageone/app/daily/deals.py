"""The deal of the day gives everyone the same cards on one date. This file has its rules, links and stored marks."""

from collections.abc import Collection
from datetime import date, timedelta

from pageone.app.config.match_config import MatchConfig
from pageone.app.match.saves import SLOT_NAMES, DailyDeal, Save
from pageone.app.people.marks import DONE, FIRST_TRY, Mark, Progress
from pageone.engine import BadOptions, Result, mix, shown
from pageone.formats.codec import parse_date
from pageone.games.interface import Game
from pageone.text import Text

STREAK = Text("連続{n}日", "{n}-day streak")
DEAL_OF_THE_DAY = SLOT_NAMES["daily"]
FIRST_DAY = date(2020, 1, 1)
DAYS = "days-"
"""Each year's book of marks is this and the year."""
PUZZLE_DAYS = "puzzle-days-"
"""The same for the days on which the puzzle of the day was solved."""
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


def day_from_link(word: str, today: date) -> date:
    """Reads the value of the key `daily`. Raises BadOptions."""
    day = parse_date(word)
    if not day or day < FIRST_DAY:
        wrong = Text("dailyは、{first}からの日付です: {word}", "daily must be a date from {first} on, unlike {word}.")
        raise BadOptions(wrong.fill(first=str(FIRST_DAY), word=shown(word)))
    if (day - today).days > 1:  # a friend in another time zone may be one day ahead
        too_soon = Text("{date}の勝負は、その日になったら遊べます。", "The deal of {date} opens on that day.")
        raise BadOptions(too_soon.fill(date=str(day)))
    return day


def mark_of(progress: Progress, day: date, game: Game) -> Mark | None:
    """Returns the person's own mark. A day's result is never taken over from the device."""
    return progress.own(f"{DAYS}{day.year}").get(f"{day} {game.id}")


def finished(progress: Progress, day: date, game: Game) -> Mark | None:
    mark = mark_of(progress, day, game)
    return mark if mark and mark.grade >= DONE else None


def devices_result(progress: Progress, day: date, game: Game, today: date) -> Mark | None:
    """Returns, for a member, a past day's result that has no name. It may be theirs from before they had one."""
    mark = progress.devices(f"{DAYS}{day.year}").get(f"{day} {game.id}")
    return mark if mark and mark.grade >= DONE and day < today and not progress.is_the_devices else None


def add_mark(progress: Progress, day: date, game: Game, mark: Mark) -> None:
    progress.add(f"{DAYS}{day.year}", {f"{day} {game.id}": mark})


def note_result(progress: Progress, save: Save, result: Result, seat: int) -> None:
    if isinstance(deal := save.challenge, DailyDeal):
        grade = FIRST_TRY if deal.is_first_try else DONE
        add_mark(progress, deal.day, save.game, Mark(grade, result.places[seat], result.scores[seat]))


def played(progress: Progress, books: str = DAYS) -> set[date]:
    """Returns the days on which the deal of any game has been finished, or those of other such books."""
    names = (name for book in progress.books(books) for name in progress.done(book))
    return {day for name in names if (day := parse_date(name[:10]))}


def streak(days: Collection[date], today: date) -> int:
    """Counts the played days in a row up to today, or up to yesterday if today has not been played yet."""
    last = today if today in days else today - _ONE_DAY
    return next(length for length in range(len(days) + 1) if last - length * _ONE_DAY not in days)


def longest_streak(days: Collection[date]) -> int:
    lengths: dict[int, int] = {}
    for number in sorted(map(date.toordinal, days)):
        lengths[number] = lengths.get(number - 1, 0) + 1
    return max(lengths.values(), default=0)
