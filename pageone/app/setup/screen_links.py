"""Links that open a screen: `#puzzle=17` and `#daily=2026-01-31&game=judge&place=2&score=40`."""

import re
import unicodedata
from typing import NamedTuple
from urllib.parse import unquote

from pageone.app.daily.deals import FIRST_DAY, Day
from pageone.app.setup.dates import is_date
from pageone.app.setup.links import MAX_LENGTH
from pageone.engine.errors import BadOptions, shown
from pageone.games.interface import Game
from pageone.text import Text

_PAIR = re.compile(r"(?<=[#?&;])(puzzle|daily|place|score)=([^&#?]*)")
_SENTENCE_ENDS = ".,;:!/)]>'\"。、」』】…"


class ScreenLink(NamedTuple):
    screen: str
    """Empty if the link names none."""
    argument: str
    rest: str
    """What is left for `links.parse`."""


def parse(link: str) -> ScreenLink:
    """Raises BadOptions. The screen itself refuses a puzzle or a day that does not exist yet."""
    tidy = unicodedata.normalize("NFKC", unquote(link)).lower()
    tidy = "".join(c for c in tidy if unicodedata.category(c)[0] not in "CZ")
    words = {key: word.rstrip(_SENTENCE_ENDS) for key, word in _PAIR.findall(tidy)}
    if len(link) > MAX_LENGTH or not words.keys() & {"puzzle", "daily"}:
        return ScreenLink("", "", link)
    rest = _PAIR.sub("", tidy)
    if "puzzle" in words:
        return ScreenLink("puzzle", words["puzzle"], rest)
    date, result = words["daily"], f"{words.get('place', '')} {words.get('score', '')}"
    if not is_date(date) or date < FIRST_DAY:
        wrong = Text("dailyは、{first}からの日付です: {word}", "daily must be a date from {first} on, unlike {word}.")
        raise BadOptions(wrong.fill(first=FIRST_DAY, word=shown(date)))
    if result != " " and not re.fullmatch(r"[1-8] -?[0-9]{1,5}", result):
        wrong = Text("placeとscoreが読めません: {word}", "place and score cannot be {word}.")
        raise BadOptions(wrong.fill(word=shown(result)))
    return ScreenLink("daily", f"{Day(date).occasion} {result}".strip(), rest)


def for_a_day(game: Game, date: str, place: int, score: int) -> str:
    """It holds no card and no move."""
    return f"#daily={date}&game={game.id}&place={place}&score={score}"
