"""The help of Goblin Poker."""

from pageone.engine.manual import Help, Item
from pageone.engine.options import Options
from pageone.engine.text import Text
from pageone.games.shared.pairs.help import ENDING, EXAMPLE, SETTING_UP, TIE, TIE_BY_LOT, chip_rules, manual
from pageone.games.shared.pairs.table import row


# fmt: off
def pages(players: int, options: Options) -> Help:
    if options["original"]:
        folding = Text("のこっている人みんなの前から、いちばん小さい数字をさがし、その数だけチップをはらって、ぬけます。", "Pay the lowest rank in any stack still in, and leave the hand with your cards face down.")
        lowest = Item(Text("小さいカードから1まいずつくらべます。とちゅうまで同じなら、カードの多いほうを「小さい」とします（2・3・6は2・3より小さい）。", "Compare the stacks card by card from the lowest. A further card is lower than none, so 2-3-6 is below 2-3."), _LOWEST)
    else:
        folding = Text("自分の前のいちばん小さい数字と同じ数だけ、チップをはらって、ぬけます。", "Pay the lowest rank in your own stack, and leave the hand with your cards face down.")
        lowest = Item(Text("自分の前にならんだカードの合計でくらべます。合計が同じなら、小さいカードから1まいずつくらべます。", "The lowest stack has the smallest sum. Equal sums are compared card by card from the lowest."), _LOWEST, ruling=True)
    rules = (
        Item(Text("はじめに出すチップ（アンティ）を1まいずつポットに出し、カードを6まいずつ配ります。1まいをこっそりえらび、いっせいに自分の前に表向きでおきます。数字がいちばん小さい人からはじめます。", "Everyone antes 1 and gets six cards. Each picks one in secret; all are shown together, and begin the face-up stacks. The lowest starts."), SETTING_UP),
        TIE,
        Item(Text("くらべるために配ったカードは、自分の前にのこります。ペアになるカードなら、捨てて配りなおします。", "Tie-break cards stay in your stack. One that would pair is discarded and replaced."), ruling=True),
        TIE_BY_LOT,
        Item(Text("自分の番に、手札を1まい、まん中にふせて出します。", "On your turn, put a hand card face down in the middle."), Text("ピッチ", "Pitch")),
        Item(folding, Text("フォールド", "Fold")),
        Item(Text("ひとまわりしたら、まん中のカードをまぜて、数字がいちばん小さい人（「数字のくらべかた」で決めます）から左へ1まいずつ配ります。ペアになった人は、その数のチップをはらってぬけます。", "When all have chosen, shuffle the pitched cards and deal one to each stack, going left from the lowest. Whoever pairs pays that rank and leaves."), Text("配る", "The deal")),
        Item(Text("自分の前に3と7があるとき、7が来たら、チップを7まいはらってアウト。自分がピッチしたカードが、もどってくることもあります。", "With a 3 and a 7 in your stack, a 7 costs 7 chips and puts you out. It might even be the card that you pitched."), EXAMPLE, row((3, 7, 7), busting=7)),
        lowest,
        Item(Text("配る前と次のひとまわりの前に、のこっている人で毎回くらべなおし、数字がいちばん小さい人からはじめます。まったく同じなら、はじめと同じように1まいずつ配り、そのカードで決めます。", "The lowest stack is found afresh among those still in, before each deal and each round, and starts it. Identical stacks get tie-break cards, which alone decide."), ruling=True),
        Item(Text("1人だけになったら、ピッチのとちゅうでも、配るとちゅうでも、すぐにその人がポットをもらいます。手札がなくなったら、のこった人で分けます。", "The moment one player is left, even in mid-round or mid-deal, they take the pot. If the hands run out, those still in share it."), ENDING, ruling=True),
        *chip_rules(options["hands"]),
    )
    return manual(_SUMMARY, rules, _TIPS, _ODDS)


_LOWEST = Text("数字のくらべかた", "The lowest stack")
_SUMMARY = (
    Text("みんなが手札を1まいずつふせて出し（ピッチ）、まぜて配ります。", "Everyone pitches a card face down, and the cards are shuffled and dealt back."),
    Text("自分の前のカードとペアになったら、その数のチップをはらってアウト。", "If the card you get pairs your stack, you pay its rank and are out."),
    Text("最後まで残ると、みんなが払ったチップ（ポット）をもらえます。あぶないときは、おりられます（フォールド）。", "Outlast the others to win the pot, or fold when it looks bad."),
)
_TIPS = (
    Text("はじめの1まいは、小さい数字にしよう。ペアになりにくいよ。", "Begin your stack with a low card, which is hard to pair."),
    Text("相手の前にあって、自分の前にない数字をピッチしよう。", "Pitch ranks that are in the other stacks and not in yours."),
)
_ODDS = Text("そのカードをピッチしたとき、自分に来るカードがペアになるかくりつです。ほかの人はみんな、でたらめにピッチするとして計算します。ねらわれると、もっとあぶなくなります。", "The chance that the card due to you pairs your stack after that pitch, if all the others pitch at random. Players who aim at you make it higher.")
