"""The guided hand: an ordinary deal, picked because both of the learner's pitches find their mark."""

from pageone.engine.manual import Lesson, Step
from pageone.engine.text import Text
from pageone.games.shared.pairs.help import DECK_PICTURE, THE_DECK

LESSON = Lesson(
    players=3,
    options={"hands": 1},
    seed=76,
    deck=DECK_PICTURE,
    introduction=(
        THE_DECK,
        Text("手札を伏せて出すのが「ピッチ」。混ぜて配られ、ペアになった人はアウトです。", "Everyone pitches a card face down. They are shuffled and dealt, and a pair puts you out."),
        Text("最後の1人が、参加料（アンティ）などを集めた「ポット」をもらいます。", "The last one in wins the pot: everyone's stake, the ante, and all that was paid."),
    ),
    steps=(
        Step("pick:5", Text("まず、自分の前に置く1枚を選ぶよ。ペアになりにくい5にしよう。", "First pick a card to begin your stack. The 5 is the hardest to pair.")),
        Step("pick:3"),
        Step("pick:9"),
        Step("pitch:9"),
        Step("pitch:10"),
        Step("pitch:9", Text("相手の前に9があるね。9をピッチして、ペアをねらおう。", "A rival has a 9 showing. Pitch your 9, and hope that it lands there.")),
        Step("pitch:8"),
        Step("pitch:10", Text("危ないときは「フォールド」で降りられるよ。今は10をピッチ！", "You can Fold when it looks bad. But your rival shows a 10: pitch yours!")),
    ),
)  # fmt: skip
