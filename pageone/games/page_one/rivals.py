"""The ladder of rivals. `cpu/styles.py` says how each of them plays."""

from functools import partial
from typing import Any

from pageone.cpu.strategy import Strategy
from pageone.games.challenges import Ladder, Rival
from pageone.games.page_one import GAME
from pageone.text import Text


def _load_strategy(name: str) -> Strategy[Any]:
    from pageone.games.page_one.cpu.styles import STYLES

    return STYLES[name]


LADDER = Ladder(
    GAME,
    "basic",
    {"games": 3},
    Text("ふたりでページワン。先に2ゲーム勝つと、次のライバルに会えます。くせを見抜きましょう！", "Page One, one to one. Win two games first to meet the next rival, and watch for their habits."),
    (
        Rival(
            "piyo", 7, "easy", Text("やさしい子。", "Kind-hearted."), Text("2やJは、なるべく出しません。", "Avoids playing a 2 or a jack on you."),
            Text("よろしくピヨ！", "Hello, cheep!"), Text("勝っちゃった。ごめんね。", "Oh, I won. Sorry!"), Text("楽しかった！また遊んでね。", "That was fun! Come again."),
            partial(_load_strategy, "piyo"),
        ),
        Rival(
            "pyon", 3, "easy", Text("せっかち。", "Hasty."), Text("8が来ると、すぐに使ってしまいます。", "Spends every 8 at once."),
            Text("早く始めよう！", "Quick, deal!"), Text("ぼくのほうが早かったね！", "Too fast for you!"), Text("急ぎすぎちゃった…", "I was in too much of a hurry…"),
            partial(_load_strategy, "pyon"),
        ),
        Rival(
            "tama", 1, "easy", Text("気まぐれ。", "Fickle."), Text("同じ数字で、すぐマークを変えます。", "Changes suit by rank at every chance."),
            Text("遊んであげる。", "Oh, all right."), Text("今日は気分がよかったの。", "I was in the mood today."), Text("もう昼寝するにゃ。", "Time for my nap anyway."),
            partial(_load_strategy, "tama"),
        ),
        Rival(
            "pochi", 0, "normal", Text("いちず。", "Loyal."), Text("同じマークを、どこまでも続けます。", "Follows the suit for as long as it can."),
            Text("待ってたワン！", "At last! Woof!"), Text("まっすぐが一番だワン！", "Straight ahead wins!"), Text("次も、ここで待ってるワン。", "I will wait right here for you."),
            partial(_load_strategy, "pochi"),
        ),
        Rival(
            "goro", 4, "normal", Text("力持ち。", "Fierce."), Text("2とJを、どんどん出してきます。", "Plays every 2 and jack straight away."),
            Text("かかってこい！", "Bring it on!"), Text("はっはっは、力の勝ちだ！", "Ha! Strength wins!"), Text("まいった。強いな！", "You got me. Well played!"),
            partial(_load_strategy, "goro"),
        ),
        Rival(
            "kero", 5, "normal", Text("我慢強い。", "Patient."), Text("役札を、最後までとっておきます。", "Saves action cards for the end."),
            Text("のんびりいこう。", "No hurry."), Text("待てば、いいことがあるケロ。", "Good things come to those who wait."), Text("待ちすぎたケロ…", "I waited too long…"),
            partial(_load_strategy, "kero"),
        ),
        Rival(
            "kon", 2, "normal", Text("抜け目がない。", "Sly."), Text("あなたが引いたときのマークを狙います。", "Goes for the suit that made you draw."),
            Text("よく見ているよ。", "I am watching."), Text("全部見えていたよ。", "I saw it all coming."), Text("おや、読まれていたか。", "So you saw through me."),
            partial(_load_strategy, "kon"),
        ),
        Rival(
            "pen", 6, "hard", Text("森一番。", "The champion."), Text("出たカードを覚えて、先を読みます。", "Remembers the cards and reads ahead."),
            Text("よく来たね。", "Welcome."), Text("いい勝負だった。またおいで。", "A good match. Come back soon."), Text("まいりました。今日から、きみが森一番だ。", "Well done. You are the champion now."),
            partial(_load_strategy, "pen"),
        ),
    ),
    deciding_score=2,
)  # fmt: skip
