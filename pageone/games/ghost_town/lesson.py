"""The guided hand: an ordinary deal, picked because the learner draws, gives and plays."""

from pageone.engine.manual import Lesson, Step
from pageone.engine.text import Text
from pageone.games.shared.pairs.help import DECK_PICTURE, THE_DECK

LESSON = Lesson(
    players=3,
    options={"hands": 1},
    seed=23,
    deck=DECK_PICTURE,
    introduction=(
        THE_DECK,
        Text("参加料（アンティ）のチップを「ポット」に集め、カードを引いて取り合います。", "Everyone pays an ante into the pot, and draws cards to win it back."),
        Text("自分の前（ハウス）や、みんなの場（ストリート）と同じ数字を引くとアウトです。", "A card that pairs your own row, the house, or the shared street puts you out."),
    ),
    steps=(
        Step("pick:10", Text("まず、ストリートに出す1枚をこっそり選ぶよ。10を押そう。", "First pick a card for the street, in secret. Tap the 10.")),
        Step("pick:9"),
        Step("pick:10"),
        Step("draw"),
        Step("draw"),
        Step("draw", Text("「引く」を押そう。9でなければ、その数だけチップをもらえるよ。", "Press Draw. Unless it is a 9, you win its rank in chips.")),
        Step("draw"),
        Step("draw"),
        Step("give:5", Text("ハウスにある数字は、次の人に渡せるよ。5を押して、渡そう。", "A rank in your house can go to the next player. Tap the 5 and give it.")),
        Step("give:10"),
        Step("play:3", Text("引くのが危ないときは、チップ2枚で手札を出せるよ。3を出そう。", "When a draw is risky, pay 2 to play a card instead. Play the 3.")),
        Step("play:7"),
        Step("play:8", Text("「フォールド」はただで降りられるけれど、8を出して粘ろう！", "Fold is free, but the last one in takes the pot. Play the 8!")),
        Step("fold"),
    ),
)  # fmt: skip
