"""The help pages and the guided game of Blackstone."""

from pageone.display.help import Help, Item, Lesson, Step
from pageone.engine import Options
from pageone.games.shared.pairs import help as shared
from pageone.games.shared.pairs.table import row
from pageone.text import Text


# fmt: off
def pages(players: int, options: Options) -> Help:
    rules = (
        Item(Text("最初に出すチップ（アンティ）5枚を、自分の前に置きます。カードを1枚ずつ表向きに配り、数字が一番小さい人から始めます。10は自分の前に残し、ほかは場に集めます。", "Set an ante of 5 in front of you, outside the pot. Deal everyone one card face up; the lowest starts. 10s stay where they are, and all other cards go to the middle."), shared.SETTING_UP),
        shared.TIE,
        Item(Text("このときのペアは、アウトになりません。10が2枚以上来た人は、1枚だけ残して山札に混ぜます。", "Pairs in a tie-break do no harm. Anyone with several 10s keeps one, and the rest are shuffled back.")),
        shared.TIE_BY_LOT,
        Item(Text("めくる枚数を言って、1枚ずつめくります。1枚以上で、前に言われた数より少なくはできません。10は自分の前に、ほかは場に置きます。", "Declare a number, at least 1 and no lower than the last one declared, and turn that many cards one by one. A 10 stays in front of you; other cards go to the middle."), Text("ヒット", "Hit")),
        Item(Text("山札より多い数は言えません。山札が足りないときのヒットは、残り全部です。", "You cannot declare more than the deck holds. If it holds fewer than the minimum, a hit turns all of it."), ruling=True),
        Item(Text("アンティと、場の枚数の半分（切り上げ）のチップを払って、抜けます。持っていた10は、山札に戻しません。", "Pay your ante and a chip for every two middle cards, rounding up, and leave the hand. Your 10 stays out of the deck."), Text("フォールド", "Fold")),
        Item(Text("2枚目の10が出たらアウト。アンティと、場の枚数分のチップを払います。残った人はアンティを取り戻し、ポットを分けます。フォールドで1人になったときは、その人がポットをもらいます。", "A second 10 ends the hand at once: you pay your ante and a chip for each middle card. Those still in take back their antes and share the pot. If folds leave one player, that player takes it."), shared.ENDING),
        Item(Text("場が3枚のときに2枚目の10が出たら、チップを5＋3で8枚払います。フォールドなら、5＋2で7枚でした。", "With three cards in the middle, a second 10 costs 5 + 3 = 8 chips. Folding would have cost 5 + 2 = 7."), shared.EXAMPLE, row((4, 7, 9, 10, 10), busting=10)),
        *shared.chip_rules(options["hands"]),
    )
    return shared.manual(_SUMMARY, rules, _TIPS, _ODDS)


_SUMMARY = (
    Text("枚数を言って、カードをめくります（ヒット）。前の人より少なくはできません。", "Say how many cards you will turn, no fewer than the last player."),
    Text("10が2枚そろったらアウト。参加料（アンティ）と、場の枚数分のチップを払います。", "A second 10 puts you out: you pay your stake, the ante, and a chip for each middle card."),
    Text("払われたチップ（ポット）は、残った人で分けます。少なめに払って降りる（フォールド）こともできます。", "Those left share what was paid, the pot. You may fold for a smaller price."),
)
_TIPS = (
    Text("迷ったら、一番少ない枚数でヒットしましょう。", "When in doubt, declare the minimum."),
    Text("2人だけでポットが空のとき、自分だけが10を持っていたら、たいていフォールドが得です。", "Between two players with an empty pot, it usually pays to fold when only you hold a 10."),
    Text("3人以上なら、枚数を増やして、10を持っている人をフォールドさせる手もあります。", "With three or more, raising the number can scare those who hold a 10 into folding."),
)
_ODDS = Text("その枚数をめくったときに、10が2枚そろう確率です。", "The chance that turning that many cards leaves you with two 10s.")


LESSON = Lesson(
    players=3,
    options={"hands": 1},
    seed=23,
    deck=shared.DECK_PICTURE,
    introduction=(
        shared.THE_DECK,
        Text("10が2枚そろったらアウト。参加料（アンティ）と、場の枚数分のチップを払います。", "Two 10s put you out: you pay your stake, the ante, and a chip for each middle card."),
        Text("払ったチップは「ポット」にたまり、残った人がもらいます。", "Chips that are paid go into the pot, for those who stay in."),
    ),
    steps=(
        Step("hit:1"),
        Step("hit:2", Text("カードをめくるのが「ヒット」。「枚数を選ぶ」で2枚にしましょう。", "To hit is to turn cards. Press Hit more, and pick 2.")),
        Step("fold"),
        Step("hit:2"),
        Step("hit:2", Text("前の人より少なくはできません。「2枚ヒット」を押しましょう。", "You cannot turn fewer than the last player. Press Hit 2.")),
        Step("hit:2"),
        Step("hit:2", Text("「フォールド」なら安く降りられますが、まだ10がないので「2枚ヒット」！", "Fold is a cheaper way out than a bust, but you hold no 10. Hit 2!")),
        Step("hit:2"),
    ),
)  # fmt: skip
