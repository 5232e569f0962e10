"""Every medal and how it is earned, and the designs that medals unlock. A medal's id is stored, so it never changes."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from pageone.app.config.seats import common_level
from pageone.app.daily import deals
from pageone.app.match.saves import Save
from pageone.app.people.marks import DONE, Mark, Progress
from pageone.app.puzzles.course import PUZZLES
from pageone.app.rivals import ladder
from pageone.engine import DEAL, Event, Result, text_hash
from pageone.games import DEFAULT_GAME, GAMES
from pageone.text import Text

MEDALS = "medals"


class Medal(NamedTuple):
    id: str
    group: str
    """The id of a game, or the name of what `counts` counts."""
    name: Text
    how: Text
    goal: int = 0
    """The count that earns it, for a medal that is not a game's."""


_CHAMPION = Text("チャンピオン", "Champion")
_BEAT_HARD = Text("CPUがみんな「つよい」の試合で、ひとりだけ1位になる", "Win outright against hard CPUs")
_DAYS = Text("今日の勝負を{n}日分遊ぶ", "Play the deals of {n} days")
_PUZZLES = Text(f"詰め{DEFAULT_GAME.title.ja}を{{n}}問解く", "Solve {n} puzzles")
_RIVALS = Text("ライバル{n}匹に勝つ", "Beat {n} rivals")
_COUNTED = (
    ("days", 3, Text("はじめの一歩", "Good start"), _DAYS),
    ("days", 30, Text("常連さん", "Regular"), _DAYS),
    ("streak", 7, Text("皆勤賞", "Full week"), Text("カレンダーを{n}日続けて埋める", "Fill {n} days running")),
    ("puzzles", 12, Text("ひらめき", "Bright spark"), _PUZZLES),
    ("puzzles", 36, Text("先読み", "Far-sighted"), _PUZZLES),
    ("puzzles", 72, Text("名人", "Master"), _PUZZLES),
    ("rivals", 4, Text("チャレンジャー", "Challenger"), _RIVALS),
    ("rivals", 8, Text("森の王様", "King of the woods"), _RIVALS),
)

PRIZES = {
    "waves": (0, Text("波", "Waves")),
    "dots": (1, Text("水玉", "Dots")),
    "checks": (5, Text("市松", "Checks")),
    "stars": (10, Text("星空", "Stars")),
    "gold": (18, Text("黄金", "Gold")),
    "green": (0, Text("緑", "Green")),
    "indigo": (3, Text("藍", "Indigo")),
    "plum": (7, Text("梅", "Plum")),
    "tea": (12, Text("ほうじ茶", "Tea")),
    "night": (15, Text("夜空", "Night")),
}


def every_medal() -> list[Medal]:
    return [
        *(Medal(feat.id, game.id, feat.name, feat.how) for game in GAMES.values() for feat in game.feats),
        *(Medal(f"{game}-champion", game, _CHAMPION, _BEAT_HARD) for game in GAMES),
        *(Medal(f"{group}-{n}", group, name, how.fill(n=n), goal=n) for group, n, name, how in _COUNTED),
    ]


def counts(progress: Progress) -> dict[str, int]:
    days, puzzles, rivals = deals.played(progress), progress.done(PUZZLES), ladder.beaten(progress)
    return {"days": len(days), "streak": deals.longest_streak(days), "puzzles": len(puzzles), "rivals": len(rivals)}


def held(progress: Progress, earned_by: str = "") -> list[Medal]:
    """Returns the medals that have been earned: all of them, or only those that one match or puzzle earned."""
    stored = progress.own(MEDALS) if earned_by else progress.marks(MEDALS)
    return [
        medal
        for medal in every_medal()
        if medal.id in stored and (not earned_by or stored[medal.id].score == _hash(earned_by))
    ]


def earned_in(save: Save, events: Sequence[Event], result: Result, seat: int) -> list[str]:
    """Returns the ids of the game's medals that this seat has earned in a finished match."""
    starts = [index for index, event in enumerate(events) if event.kind == DEAL]
    by_deal = [events[start:end] for start, end in pairwise([*starts, len(events)])]
    earned = [feat.id for feat in save.game.feats if any(feat.is_achieved(deal, seat) for deal in by_deal)]
    won_outright = result.winners == [seat] and not save.ended_early
    return [*earned, f"{save.game.id}-champion"] if won_outright and common_level(save.seats) == "hard" else earned


def award(progress: Progress, earned_by: str, earned: Sequence[str] = ()) -> None:
    """Stores these medals, and any whose count has been reached. `earned_by` names the match or the puzzle."""
    counted, known = counts(progress), progress.marks(MEDALS)
    reached = [medal.id for medal in every_medal() if medal.goal and counted[medal.group] >= medal.goal]
    # A medal that the device already has becomes the person's own too, but is not announced as new.
    progress.add(MEDALS, {it: Mark(DONE, score=0 if it in known else _hash(earned_by)) for it in (*earned, *reached)})


def _hash(earned_by: str) -> int:
    return text_hash(earned_by) % 10**9
