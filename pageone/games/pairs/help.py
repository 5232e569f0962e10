"""The help pages and the guided game of Pairs."""

from pageone.display.help import Help, Item, Lesson, Step
from pageone.engine import Options
from pageone.games.pairs.rules import losing_score
from pageone.games.shared.pairs.help import DECK_PICTURE, EXAMPLE, SETTING_UP, STOPPING, THE_DECK, TIE, manual
from pageone.games.shared.pairs.table import row
from pageone.text import Text


# fmt: off
def pages(players: int, options: Options) -> Help:
    limit, continuous = losing_score(players), options["continuous"]
    summary = (
        Text("自分の番に、1枚引く（ヒット）か、降りる（フォールド）かを選びます。", "On your turn, take a card (hit) or give up your cards (fold)."),
        _SCORING_ON if continuous else Text("ペアになったらその数字が、降りたら場の一番小さい数字が、失点になります。", "A pair scores its rank; a fold scores the lowest card on the table."),
        Text("失点が{n}点以上になった人の負けです。", "Points are bad: the first to reach {n} loses.").fill(n=limit),
    )
    rules = (
        Item(Text("山札を混ぜたら、5枚を見ないで捨てます。1枚ずつ表向きに配り、数字が一番小さい人から始めます。", "After every shuffle, discard five cards unseen. Deal everyone one card face up; the lowest starts."), SETTING_UP),
        TIE,
        Item(Text("比べるために配ったカードは、自分の前に残ります。ペアになるカードなら、捨てて配り直します。", "Tie-break cards stay in your stack. One that would pair is discarded and replaced.")),
        Item(Text("1枚引いて、自分の前に並べます。同じ数字がもうあったらペアで、その数字が失点になります。", "Take a card into your stack. If you already have that rank, you keep the card as points."), Text("ヒット", "Hit")),
        _FOLDING_ON if continuous else Item(Text("みんなの前にあるカードのうち、一番小さい1枚を取ります。その数字が失点になります。", "Take the lowest card in anybody's stack as points."), Text("フォールド", "Fold")),
        Item(Text("3と8があるときに8を引くと、ペアで8点。引かずに降りていれば、多くても3点でした。", "With a 3 and an 8, another 8 costs 8 points. Folding would have cost 3 at most."), EXAMPLE, row((3, 8, 8), busting=8)),
        _GOING_ON if continuous else Item(Text("だれかが点を取ったら、並んだカードを捨てて配り直します。点のカードは山札に戻しません。山札がなくなったら、捨て札を混ぜて作り直します。", "As soon as anyone scores, the stacks are discarded and a new round is dealt. Point cards stay out of play, and the deck is rebuilt from the discards only when it is empty."), Text("ゲームの終わり", "The end of a round")),
        Item(Text("5枚捨てると山札がなくなるときは、1枚残します。引けるカードがなければフォールドだけ。比べるために配れるカードがなければ、くじで決めます。", "Fewer than five are discarded if that would leave no deck. With no card to take you must fold, and a tie that no card can break is decided by chance."), ruling=True),
        Item(Text("{players}人のときは、最初に{n}点以上になった1人が負けです。ほかの人は、点の少ない順です。", "With {players} players, the first to reach {n} points is the one loser. The others rank by fewest points.").fill(players=players, n=limit), Text("勝ち負け", "Winning")),
        *(() if continuous else (STOPPING,)),
    )
    return manual(summary, rules, _TIPS, _ODDS, variant=False)


_SCORING_ON = Text("ペアになったらその数字が、降りたら場から取った1枚が、失点になります。", "A pair scores its rank; a fold scores any one card on the table.")
_FOLDING_ON = Item(Text("みんなの前にあるカードから、好きな1枚を点として取ります。その数字が自分の前にあれば自分のを、なければ左隣から順に見て一番近い人のを取ります。", "Take any card in play as points: your own if you have that rank, or else the first to your left."), Text("フォールド", "Fold"), ruling=True)
_GOING_ON = Item(Text("配り直しはありません。点を取った人だけが自分のカードを捨てて、次の人の番になります。カードがない人は、必ずヒットします。点のカードは山札に戻しません。", "There are no rounds. Whoever scores discards only their own cards, and the turn passes on. With no cards you must hit. Point cards stay out of play."), Text("連続ペアーズ", "Continuous Pairs"))
_TIPS = (
    Text("ヒットばかりだと、損をします。大きい数字が並んで、場に小さいカードがあるなら、降りましょう。", "Do not hit every time. Fold when your stack is high and a low card is on the table."),
    Text("枚数より数字を見ましょう。1・2・3の3枚は、10の1枚より安全です。", "Look at the ranks, not the number of cards: 1, 2 and 3 together are safer than a lone 10."),
)
_ODDS = Text("ヒットしたときにペアになる確率です。まだ見えていないカードから計算します。", "The chance that a hit pairs your stack, counted from the cards that nobody has seen.")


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
        Step("hit", Text("「ヒット」で1枚引きましょう。10が来なければセーフです。", "Press Hit to take a card. Anything but a 10 is safe.")),
        Step("hit"),
        Step("hit", Text("4は4枚しかないので、ペアになりにくい数字です。「ヒット」！", "There are only four 4s, so a pair is unlikely. Hit!")),
        Step("hit"),
        Step("fold", Text("10が来たら10点！「フォールド」で降りれば、場で一番小さい3点ですみます。", "A 10 would cost 10! Fold instead, for the lowest card in sight: 3.")),
        Step("hit", Text("今はフォールドしても8点。それなら「ヒット」しましょう。", "Folding would cost 8 now, as much as a pair. So hit.")),
        Step("hit"),
        Step("hit"),
        Step("hit", Text("相手は24点。31点まであと少しです。「ヒット」！", "Your rival has 24, and 31 loses. Hit!")),
        Step("hit"),
        Step("hit", Text("4と6なら、まだ大丈夫そうです。もう一度「ヒット」！", "A 4 and a 6 are still fairly safe. Hit again!")),
        Step("hit"),
    ),
)  # fmt: skip
