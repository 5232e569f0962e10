"""The ladder of rivals. `cpu/styles.py` says how each of them plays."""

from functools import partial
from typing import Any

from pageone.cpu.strategy import Level, Strategy
from pageone.games.challenges import Ladder, Rival
from pageone.games.page_one import GAME
from pageone.text import Text


def _load_strategy(name: str) -> Strategy[Any]:
    from pageone.games.page_one.cpu.styles import STYLES

    return STYLES[name]


def _rival(name: str, face: int, level: Level, ja: str, en: str) -> Rival:
    return Rival(name, face, level, Text(ja, en), partial(_load_strategy, name))


LADDER = Ladder(
    GAME,
    "basic",
    {"games": 3},
    Text("ふたりでページワンの3ゲーム勝負。勝つと、次のライバルに会えます。くせを見抜きましょう！", "Three games of Page One, one to one. Win to meet the next rival, and watch for their habits."),
    (
        _rival("piyo", 7, "easy", "やさしい子。2やJは、なるべく出しません。", "Kind-hearted. Avoids playing a 2 or a jack on you."),
        _rival("pyon", 3, "easy", "せっかち。8が来ると、すぐに使ってしまいます。", "Hasty. Spends every 8 at once."),
        _rival("tama", 1, "easy", "気まぐれ。同じ数字で、すぐマークを変えます。", "Fickle. Changes suit by rank at every chance."),
        _rival("pochi", 0, "normal", "いちず。同じマークを、どこまでも続けます。", "Loyal. Follows the suit for as long as it can."),
        _rival("goro", 4, "normal", "力持ち。2とJを、どんどん出してきます。", "Fierce. Plays every 2 and jack straight away."),
        _rival("kero", 5, "normal", "我慢強い。役札を、最後までとっておきます。", "Patient. Saves action cards for the end."),
        _rival("kon", 2, "normal", "抜け目がない。あなたが引いたときのマークを狙います。", "Sly. Goes for the suit that made you draw."),
        _rival("pen", 6, "hard", "森一番。出たカードを覚えて、先を読みます。", "The champion. Remembers the cards and reads ahead."),
    ),
)  # fmt: skip
