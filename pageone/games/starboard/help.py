"""The help pages and the guided game of Starboard."""

from pageone.display.help import Help, Item, Lesson, Step
from pageone.engine import Options
from pageone.games.shared.pairs.help import DECK_PICTURE, ENDING, EXAMPLE, SETTING_UP, THE_DECK, chip_rules, manual
from pageone.games.shared.pairs.table import row
from pageone.text import Text


# fmt: off
def pages(players: int, options: Options) -> Help:
    rules = (
        Item(Text("最初に出すチップ（アンティ）を1枚ずつポットに出します。違う数字が2つ出るまで、場にカードをめくります（同じ数字は捨てます）。スタートの人はくじで決め、1ゲームごとに左へ移ります。", "Everyone antes 1. Turn cards into the middle until it shows two different ranks, discarding repeats. The start marker is placed by lot, and moves left each hand."), SETTING_UP),
        Item(Text("チップを1枚払って、1枚めくります。場と同じ数字なら、そのカードを捨てて自分がアウト。違う数字なら場に並べて、ロック中の人がみんなアウトです。自分には、また番が来ます。", "Pay 1 and turn a card. If it pairs the middle, it is discarded and you are out. Otherwise it joins the middle, every locked player is out, and you will have another turn."), Text("ヒット", "Hit")),
        Item(Text("チップは払いません。ロックしたら、もう番は来ません。取り消しもできません。", "Locking is free, but final: you take no more turns in this hand."), Text("ロック", "Lock")),
        Item(Text("場が4と9のとき、9をめくったら自分がアウト。4でも9でもなければ、ロック中の人がアウトです。", "With a 4 and a 9 in the middle, turning a 9 puts you out. Anything but a 4 or a 9 puts the locked players out."), EXAMPLE, row((4, 9, 9), busting=9)),
        Item(Text("残った人がみんなロックしたら、ポットを分けます。1人だけになったら、その人がもらいます。ほかの人がみんなロックしていても、最後の人はヒットかロックかを選べます。", "When everyone still in has locked, they share the pot; a lone survivor takes it all. The last undecided player still gets to choose while a locked rival is in."), ENDING),
        *chip_rules(options["hands"]),
    )
    return manual(_SUMMARY, rules, _TIPS, _ODDS)


_SUMMARY = (
    Text("ヒットは、チップ1枚で1枚めくります。場と同じ数字ならアウト。", "A hit costs a chip and turns a card. If it pairs the middle, you are out."),
    Text("ロックは、めくらずに待ちます。でも、だれかのヒットがセーフだとアウト。", "Or lock and wait, but then anyone's safe hit puts you out."),
    Text("最後まで残った人で、みんなが払ったチップ（ポット）を分けます。", "Those who last share the pot: all the chips that were paid."),
)
_TIPS = (
    Text("すぐロックしてばかりだと、損をします。場が小さい数字ばかりだと、ヒットでアウトにされやすくなります。", "Do not always lock at once: while the middle is low, a hit will probably sink you."),
    Text("枚数より数字を見ましょう。場の合計が大きいほど、ヒットは危なくなります。", "Look at the ranks, not the number of cards: the higher their sum, the riskier a hit."),
)
_ODDS = Text("ヒットしたときに、場と同じ数字が出る確率です。", "The chance that a hit pairs the middle.")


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
        Step("hit", Text("「ヒット」で1枚めくりましょう。場の5か4が出たらアウトです。", "Press Hit to turn a card. A 5 or a 4 would pair, and put you out.")),
        Step("lock"),
        Step("hit"),
        Step("hit"),
        Step("lock", Text("場が4枚になって危なくなりました。「ロック」して、相手の失敗を待ちましょう。", "Four ranks make a hit risky. Press Lock, and let your rival try.")),
        Step("hit"),
    ),
)  # fmt: skip
