"""Every medal, and how many of them unlock each card back and tablecloth. An id is stored, so it never changes."""

from typing import NamedTuple

from pageone.app.progress import feats
from pageone.app.progress.feats import Feat
from pageone.games import GAMES
from pageone.text import Text


class Medal(NamedTuple):
    id: str
    group: str
    """A game's id, or what is counted."""
    name: Text
    how: Text
    feat: Feat | None = None
    goal: int = 0


def champion(game: str) -> str:
    return f"{game}-champion"


_FEATS = (
    Medal("no-draw", "page-one", Text("ストレート", "Straight run"), Text("1枚も引かずに、一番に上がる", "Go out first without drawing a card"), feats.won_without_drawing),
    Medal("comeback", "page-one", Text("大逆転", "Comeback"), Text("6枚以上引いたのに、一番に上がる", "Go out first after drawing six cards or more"), feats.won_after_drawing_six),
    Medal("payback", "page-one", Text("お返し", "Payback"), Text("引かせるカードを返して、+6以上にする", "Answer a draw card and make it +6 or more"), feats.as_much_as(6, "attack")),
    Medal("three-tricks", "page-one-tricks", Text("ひとり舞台", "Hat trick"), Text("3回続けてトリックをとる", "Take three tricks running"), feats.took_three_tricks_running),
    Medal("tightrope", "pairs", Text("綱渡り", "Tightrope"), Text("1ラウンドに、ペアにならずに3枚引く", "Hit safely three times in one round"), feats.at_least(3, "hit")),
    Medal("nerve", "blackstone", Text("度胸", "Nerve"), Text("一度に10枚以上めくって、アウトにならない", "Declare ten or more, and survive"), feats.survived_turning_ten),
    Medal("broadside", "starboard", Text("大波", "Broadside"), Text("1回のヒットで、3人をアウトにする", "Put three players out with one hit"), feats.sank_three),
    Medal("prospector", "ghost-town", Text("宝掘り", "Prospector"), Text("1回の勝負で、ペアにならずに3枚引く", "Draw safely three times in one hand"), feats.at_least(3, "draw")),
    Medal("acquitted", "judge", Text("無罪", "Acquitted"), Text("1ラウンドで13点以上とる", "Score 13 or more in one round"), feats.as_much_as(13, "score")),
    Medal("charmed", "goblin-poker", Text("不死身", "Charmed life"), Text("1回の勝負で、ペアにならずに5枚もらう", "Be dealt five cards in one hand without pairing"), feats.at_least(5, "gift")),
)  # fmt: skip
_CHAMPION = Text("チャンピオン", "Champion")
_BEAT_HARD = Text("CPUがみんな「つよい」のゲームで、ひとりだけ1位になる", "Win outright against hard CPUs")
_DAYS = Text("今日の勝負を{n}日分遊ぶ", "Play the deals of {n} days")
_PUZZLES = Text("詰めページワンを{n}問解く", "Solve {n} puzzles")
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
MEDALS = (
    *_FEATS,
    *(Medal(champion(game), game, _CHAMPION, _BEAT_HARD) for game in GAMES),
    *(Medal(f"{group}-{n}", group, name, how.fill(n=n), goal=n) for group, n, name, how in _COUNTED),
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
