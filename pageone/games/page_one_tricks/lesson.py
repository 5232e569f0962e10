"""The guided hand: an ordinary deal, picked because it has a draw, the joker and the call in five tricks."""

from pageone.engine.manual import Lesson, Step
from pageone.engine.text import Text

LESSON = Lesson(
    players=3,
    options={},
    seed=11352,
    introduction=(
        Text("同じマークを1枚ずつ出して、強さを比べます。強い順に、ジョーカー、A、K、Q…2です。", "Everyone plays a card of the same suit. The joker is highest, then A, K, Q and down to 2."),
        Text("先に手札をなくした人の勝ちです。", "The first to empty their hand wins."),
    ),
    steps=(
        Step("10D"),
        Step("4D", Text("最初の人と同じマークを出すよ。♦4を押そう。", "Follow the suit that was led. Tap the 4♦.")),
        Step("AD"),
        Step("JC"),
        Step("2C"),
        Step("8C", Text("一番強いカードを出した人から、次が始まるよ。今度は♣8を出そう。", "Whoever played highest leads next. Follow with the 8♣.")),
        Step("JH"),
        Step("call"),
        Step("draw"),
        Step("7H"),
        Step("draw", Text("♥がないね。そんなときは「引く」を押そう。", "You have no ♥, so press Draw.")),
        Step("JK", Text("ジョーカーはいつでも出せて、一番強いよ。出そう！", "The joker can always be played, and beats everything. Play it!")),
        Step("QS", Text("勝ったので、好きなカードを出せるよ。強い♠Qにしよう。", "You took the trick, so lead any card. The Q♠ is strong.")),
        Step("call", Text("残り1枚！「ページワン！」を押そう。忘れると5枚引くよ。", "One card left! Press “Page One!” If you forget, you draw five.")),
        Step("draw"),
        Step("draw"),
        Step("3S"),
        Step("9S"),
        Step("call"),
        Step("6D", Text("最後の♦6を出せば、上がりだよ！", "Lead your last card, the 6♦, and you are out!")),
    ),
)  # fmt: skip
