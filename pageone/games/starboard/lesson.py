"""The guided hand: an ordinary deal, picked because one lock is sunk and another wins."""

from pageone.engine.manual import Lesson, Step
from pageone.engine.text import Text
from pageone.games.shared.pairs.help import DECK_PICTURE, THE_DECK

LESSON = Lesson(
    players=4,
    options={"hands": 1},
    seed=404,
    deck=DECK_PICTURE,
    introduction=(
        THE_DECK,
        Text("参加料（アンティ）のチップを「ポット」に集め、最後まで残った人がもらいます。", "Everyone pays a chip, the ante, into the pot. Those who last win it."),
        Text("「ロック」すればめくらずにすみますが、だれかのヒットが成功するとアウトです。", "Lock, and you turn no more cards; but anyone's safe hit then puts you out."),
    ),
    steps=(
        Step("hit", Text("「ヒット」で1枚めくろう。場の5か4が出たらアウトだよ。", "Press Hit to turn a card. A 5 or a 4 would pair, and put you out.")),
        Step("lock"),
        Step("hit"),
        Step("hit"),
        Step("lock", Text("場が4枚になって危ないね。「ロック」して、相手の失敗を待とう。", "Four ranks make a hit risky. Press Lock, and let your rival try.")),
        Step("hit"),
    ),
)  # fmt: skip
