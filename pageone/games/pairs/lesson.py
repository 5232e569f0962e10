"""The guided hand: an ordinary deal, picked because its rounds are short and one calls for a fold."""

from pageone.engine.manual import Lesson, Step
from pageone.engine.text import Text
from pageone.games.shared.pairs.help import DECK_PICTURE, THE_DECK

LESSON = Lesson(
    players=2,
    options={},
    seed=1449,
    deck=DECK_PICTURE,
    introduction=(
        THE_DECK,
        Text("同じ数字が2枚そろうと「ペア」で失点。先に31点になった人の負けです。", "Two of a rank are a pair, which costs points. The first to reach 31 loses."),
    ),
    steps=(
        Step("hit"),
        Step("hit", Text("「ヒット」で1枚引こう。10が来なければセーフだよ。", "Press Hit to take a card. Anything but a 10 is safe.")),
        Step("hit"),
        Step("hit", Text("4は4枚しかないから、ペアになりにくいよ。「ヒット」！", "There are only four 4s, so a pair is unlikely. Hit!")),
        Step("hit"),
        Step("fold", Text("10が来たら10点！「フォールド」で降りれば、場で一番小さい3点ですむよ。", "A 10 would cost 10! Fold instead, for the lowest card in sight: 3.")),
        Step("hit", Text("今は、フォールドしても8点。それなら「ヒット」しよう。", "Folding would cost 8 now, as much as a pair. So hit.")),
        Step("hit"),
        Step("hit"),
        Step("hit", Text("相手は24点。31点まであと少しだよ。「ヒット」！", "Your rival has 24, and 31 loses. Hit!")),
        Step("hit"),
        Step("hit", Text("4と6なら、まだ大丈夫そう。もう一度「ヒット」！", "A 4 and a 6 are still fairly safe. Hit again!")),
        Step("hit"),
    ),
)  # fmt: skip
