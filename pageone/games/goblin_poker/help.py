"""The help pages and the guided game of Goblin Poker."""

from pageone.display.help import Help, Item, Lesson, Step
from pageone.engine import Options
from pageone.games.shared.pairs import help as shared
from pageone.games.shared.pairs.table import row
from pageone.text import Text


# fmt: off
def pages(players: int, options: Options) -> Help:
    if options["original"]:
        folding = Text("残っている人みんなの前から、一番小さい数字を探し、その数だけチップを払って、抜けます。", "Pay the lowest rank in any stack still in, and leave the hand with your cards face down.")
        lowest = Item(Text("小さいカードから1枚ずつ比べます。途中まで同じなら、カードの多いほうを「小さい」とします（2・3・6は2・3より小さい）。", "Compare the stacks card by card from the lowest. A further card is lower than none, so 2-3-6 is below 2-3."), _LOWEST)
    else:
        folding = Text("自分の前の一番小さい数字と同じ数だけ、チップを払って、抜けます。", "Pay the lowest rank in your own stack, and leave the hand with your cards face down.")
        lowest = Item(Text("自分の前に並んだカードの合計で比べます。合計が同じなら、小さいカードから1枚ずつ比べます。", "The lowest stack has the smallest sum. Equal sums are compared card by card from the lowest."), _LOWEST, ruling=True)
    rules = (
        Item(Text("最初に出すチップ（アンティ）を1枚ずつポットに出し、カードを6枚ずつ配ります。1枚をこっそり選び、一斉に自分の前に表向きで置きます。数字が一番小さい人から始めます。", "Everyone antes 1 and gets six cards. Each picks one in secret; all are shown together, and begin the face-up stacks. The lowest starts."), shared.SETTING_UP),
        shared.TIE,
        Item(Text("比べるために配ったカードは、自分の前に残ります。ペアになるカードなら、捨てて配り直します。", "Tie-break cards stay in your stack. One that would pair is discarded and replaced."), ruling=True),
        shared.TIE_BY_LOT,
        Item(Text("自分の番に、手札を1枚、場に伏せて出します。", "On your turn, put a hand card face down in the middle."), Text("ピッチ", "Pitch")),
        Item(folding, Text("フォールド", "Fold")),
        Item(Text("全員の番が終わったら、場のカードを混ぜて、数字が一番小さい人（「数字の比べ方」で決めます）から左へ1枚ずつ配ります。ペアになった人は、その数のチップを払って抜けます。", "When all have chosen, shuffle the pitched cards and deal one to each stack, going left from the lowest. Whoever pairs pays that rank and leaves."), Text("配る", "The deal")),
        Item(Text("自分の前に3と7があるとき、7が来たら、チップを7枚払ってアウト。自分がピッチしたカードが、戻ってくることもあります。", "With a 3 and a 7 in your stack, a 7 costs 7 chips and puts you out. It might even be the card that you pitched."), shared.EXAMPLE, row((3, 7, 7), busting=7)),
        lowest,
        Item(Text("配る前と次のピッチの前に、残っている人で毎回比べ直し、数字が一番小さい人から始めます。まったく同じなら、最初と同じように1枚ずつ配り、そのカードで決めます。", "The lowest stack is found afresh among those still in, before each deal and each round, and starts it. Identical stacks get tie-break cards, which alone decide."), ruling=True),
        Item(Text("1人だけになったら、ピッチの途中でも、配る途中でも、すぐにその人がポットをもらいます。手札がなくなったら、残った人で分けます。", "The moment one player is left, even in mid-round or mid-deal, they take the pot. If the hands run out, those still in share it."), shared.ENDING, ruling=True),
        *shared.chip_rules(options["hands"]),
    )
    return shared.manual(_SUMMARY, rules, _TIPS, _ODDS)


_LOWEST = Text("数字の比べ方", "The lowest stack")
_SUMMARY = (
    Text("みんなが手札を1枚ずつ伏せて出し（ピッチ）、混ぜて配ります。", "Everyone pitches a card face down, and the cards are shuffled and dealt back."),
    Text("自分の前のカードとペアになったら、その数のチップを払ってアウト。", "If the card you get pairs your stack, you pay its rank and are out."),
    Text("最後まで残ると、みんなが払ったチップ（ポット）をもらえます。危ないときは、降りられます（フォールド）。", "Outlast the others to win the pot, or fold when it looks bad."),
)
_TIPS = (
    Text("最初の1枚は、小さい数字にしましょう。ペアになりにくくなります。", "Begin your stack with a low card, which is hard to pair."),
    Text("相手の前にあって、自分の前にない数字をピッチしましょう。", "Pitch ranks that are in the other stacks and not in yours."),
)
_ODDS = Text("そのカードをピッチしたとき、自分に来るカードがペアになる確率です。ほかの人はみんな、でたらめにピッチするとして計算します。ねらわれると、もっと危なくなります。", "The chance that the card due to you pairs your stack after that pitch, if all the others pitch at random. Players who aim at you make it higher.")


LESSON = Lesson(
    players=3,
    options={"hands": 1},
    seed=76,
    deck=shared.DECK_PICTURE,
    introduction=(
        shared.THE_DECK,
        Text("手札を伏せて出すのが「ピッチ」。混ぜて配られ、ペアになった人はアウトです。", "Everyone pitches a card face down. They are shuffled and dealt, and a pair puts you out."),
        Text("最後の1人が、参加料（アンティ）などを集めた「ポット」をもらいます。", "The last one in wins the pot: everyone's stake, the ante, and all that was paid."),
    ),
    steps=(
        Step("pick:5", Text("まず、自分の前に置く1枚を選びます。ペアになりにくい5にしましょう。", "First pick a card to begin your stack. The 5 is the hardest to pair.")),
        Step("pick:3"),
        Step("pick:9"),
        Step("pitch:9"),
        Step("pitch:10"),
        Step("pitch:9", Text("相手の前に9があります。9をピッチして、ペアをねらいましょう。", "A rival has a 9 showing. Pitch your 9, and hope that it lands there.")),
        Step("pitch:8"),
        Step("pitch:10", Text("危ないときは「フォールド」で降りられます。今は10をピッチ！", "You can Fold when it looks bad. But your rival shows a 10: pitch yours!")),
    ),
)  # fmt: skip
