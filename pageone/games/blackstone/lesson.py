"""The guided hand: an ordinary deal, picked because it shows a raise, a fold and a bust."""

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
        Text("10が2枚そろったらアウト。参加料（アンティ）と、場の枚数分のチップを払います。", "Two 10s put you out: you pay your stake, the ante, and a chip for each middle card."),
        Text("払ったチップは「ポット」にたまり、残った人がもらいます。", "Chips that are paid go into the pot, for those who stay in."),
    ),
    steps=(
        Step("hit:1"),
        Step("hit:2", Text("カードをめくるのが「ヒット」。「枚数を選ぶ」で2枚にしよう。", "To hit is to turn cards. Press Hit more, and pick 2.")),
        Step("fold"),
        Step("hit:2"),
        Step("hit:2", Text("前の人より少なくはできないよ。「2枚ヒット」を押そう。", "You cannot turn fewer than the last player. Press Hit 2.")),
        Step("hit:2"),
        Step("hit:2", Text("「フォールド」なら安く降りられるけれど、まだ10がないから「2枚ヒット」！", "Fold is a cheaper way out than a bust, but you hold no 10. Hit 2!")),
        Step("hit:2"),
    ),
)  # fmt: skip
