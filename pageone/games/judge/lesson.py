"""The guided hand: an ordinary deal, picked because all eight of the Judge's cards are turned."""

from pageone.engine.manual import Lesson, Step
from pageone.engine.text import Text
from pageone.games.shared.pairs.help import DECK_PICTURE, THE_DECK

LESSON = Lesson(
    players=3,
    options={"target": 10},
    seed=253,
    deck=DECK_PICTURE,
    introduction=(
        THE_DECK,
        Text("手札を自分の前に出すのが「エントリー」。その合計が点になります。", "To enter a card is to lay it in front of you. You score the sum of your entry."),
        Text("ただし、伏せてある「ジャッジ」の8枚に同じ数字があるとアウトです。", "But a matching rank among the Judge's eight hidden cards puts you out."),
    ),
    steps=(
        Step("enter:5", Text("5は手札に2枚あるから、ジャッジには少ないはず。5をエントリーしよう。", "You hold two of the five 5s, so the Judge may have none. Enter a 5.")),
        Step("enter:7"),
        Step("enter:8"),
        Step("enter:7", Text("違う数字なら追加できるよ。7を出せば、合計12点！", "You may add a different rank. Enter a 7, for a sum of 12.")),
        Step("pass"),
        Step("pass"),
        Step("pass", Text("ゴールの10点には十分だね。「パス」して、審査を待とう。", "That is enough for the goal of 10. Press Pass, and face the Judge.")),
    ),
)  # fmt: skip
