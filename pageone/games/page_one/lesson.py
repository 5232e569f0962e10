"""The guided first game: an ordinary deal, picked because it meets every rule in a dozen turns."""

from pageone.engine.manual import Lesson, Step
from pageone.engine.text import Text

LESSON = Lesson(
    players=3,
    options={"hand_size": 7, "first_out_ends": True},
    seed=14781,
    steps=(
        Step("5D", Text("台札と同じマークのカードを出せるよ。♦5を押してみよう。", "You can play a card of the top card's suit. Tap the 5♦.")),
        Step("5C"),
        Step("3C"),
        Step("3H", Text("マークが違っても、同じ数字なら出せるよ。♥3を出そう。", "The same rank fits too, in any suit. Play the 3♥.")),
        Step("5H"),
        Step("AH"),
        Step("JH", Text("Jは、次の人を飛ばすよ。♥Jを出そう。", "A jack skips the next player. Play the J♥.")),
        Step("KH"),
        Step("8D:C", Text("8はどの台札にも出せて、マークを選べるよ。♦8で♣にしよう。", "An 8 fits on anything and names a suit. Play the 8♦ and pick ♣.")),
        Step("draw"),
        Step("keep"),
        Step("6C"),
        Step("QC", Text("Qは、回る向きを逆にするよ。♣Qを出そう。", "A queen reverses the direction. Play the Q♣.")),
        Step("10C"),
        Step("10H"),
        Step("draw", Text("出せるカードがないね。そんなときは「引く」を押そう。", "Nothing fits this time, so press Draw.")),
        Step("2H", Text("引いた♥2は、すぐ出せるよ。2は、次の人に2枚引かせるよ。", "The 2♥ that you drew fits. A 2 makes the next player draw two.")),
        Step("draw"),
        Step("draw"),
        Step("keep"),
        Step("2S", Text("♠2を出そう。手札が残り1枚になるよ。", "Play the 2♠. That will leave you one card.")),
        Step("call", Text("残り1枚！「ページワン！」を押そう。忘れると5枚引くよ。", "One card left! Press “Page One!” If you forget, you draw five.")),
        Step("draw"),
        Step("6S"),
        Step("AS", Text("最後の♠Aを出せば、上がりだよ！", "Play your last card, the A♠, and you are out!")),
    ),
)  # fmt: skip
