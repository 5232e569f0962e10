"""The help pages and the guided game of Ghost Town."""

from pageone.display.help import Help, Item, Lesson, Step
from pageone.engine import Options
from pageone.games.shared.pairs.help import DECK_PICTURE, ENDING, EXAMPLE, SETTING_UP, THE_DECK, TIE, chip_rules, manual
from pageone.games.shared.pairs.table import row
from pageone.text import Text


# fmt: off
def pages(players: int, options: Options) -> Help:
    doubled = (
        Text("同じ数字がかぶったら、1枚だけ残して捨てます。", "If a rank shows more than once, one card of it stays and the rest are discarded.")
        if options["keep_duplicate"]
        else Text("同じ数字がかぶったら、その数字は全部捨てます。", "If a rank shows more than once, all its cards are discarded.")
    )
    rules = (
        Item(Text("最初に出すチップ（アンティ）を10枚ずつポットに出し、カードを5枚ずつ配ります。手札は増えません。1枚をこっそり選んで、一斉に見せます。数字が一番小さい人から始めます。3人以上がおすすめです。", "Everyone antes 10 and gets five cards, which are never refilled. Each picks one in secret, and all are shown together; the lowest starts. The game is best with three or more."), SETTING_UP),
        TIE,
        Item(Text("見せたカードを場に並べたものが、みんなのストリートです。比べるために配ったカードは捨てます。", "The picked cards form the street, which everyone shares. Tie-break cards are discarded."), Text("ストリート", "The street")),
        Item(doubled),
        Item(Text("山札から1枚、自分の前（ハウス）に引きます。ハウスかストリートと同じ数字なら、その数のチップを払ってアウト。違う数字なら、その数のチップをポットからもらいます。", "Turn a card into your house, the row in front of you. If it pairs your house or the street, pay its rank and you are out. Otherwise take its rank from the pot."), Text("引く", "Draw")),
        Item(Text("ポットが足りないときは、あるだけもらいます。山札がなくなったら捨て札を混ぜて作り、それもなければ引けません。", "If the pot is short, take what is left. An empty deck is rebuilt from the discards; with none, you cannot draw."), ruling=True),
        Item(Text("チップを2枚払って、ハウスにもストリートにもない数字を、自分のハウスに出します。自分のハウスにある数字なら、同じくチップ2枚で、次の人のハウスに入れられます（その人がまだ持っていないとき）。", "Pay 2 to put a hand card in your house, if its rank is in neither your house nor the street. Or pay 2 to give a card whose rank is in your house to the next player still in, if their house lacks it."), Text("手札を出す", "Play")),
        Item(Text("チップを払わずに、抜けます。抜けた人のハウスは捨てます。手札は見せません。", "Leave the hand for free. Whoever is out discards their house and keeps their hand hidden."), Text("フォールド", "Fold")),
        Item(Text("ストリートが2と5、ハウスが8のとき。9を引けば、チップを9枚もらえます。8を引いたら、8枚払ってアウトです。", "With 2 and 5 in the street and an 8 in your house, drawing a 9 wins 9 chips. Drawing an 8 costs 8 and puts you out."), EXAMPLE, row((2, 5, 8, 8), busting=8)),
        Item(Text("ポットが空になったら終わりです。1人だけ残ったときは、その人がポットを全部もらいます。", "The hand ends when the pot is empty, or when one player is left, who takes it."), ENDING),
        *chip_rules(options["hands"]),
    )
    return manual(_SUMMARY, rules, _TIPS, _ODDS)


_SUMMARY = (
    Text("カードを引くと、みんなの参加料（ポット）から、その数だけチップをもらえます。", "Draw a card, and take its rank in chips from the pot, which everyone paid into."),
    Text("自分の前（ハウス）か場（ストリート）と同じ数字なら、その数を払ってアウト。", "If it pairs your house or the street, you pay it instead and are out."),
    Text("チップ2枚で手札を出せば、引かずにすみます。最後の1人は、残りをもらえます。", "Pay 2 to play a hand card instead of drawing. The last player in takes the rest."),
)
_TIPS = (
    Text("最初の1枚は大きい数字にして、小さいカードを手札に残しましょう。", "Pick a high card for the street, and keep your low ones to play."),
    Text("引いてばかりだと、損をします。危なくなったら手札を出して、ほかの人がアウトになるのを待ちましょう。", "Do not just keep drawing. When it gets risky, play a hand card and let the others go out."),
)
_ODDS = Text("引いたカードが、ハウスかストリートとペアになる確率です。自分に見えていないカードから計算します。", "The chance that a draw pairs your house or the street, counted from the cards that you cannot see.")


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
        Step("pick:10", Text("まず、ストリートに出す1枚をこっそり選びます。10を押しましょう。", "First pick a card for the street, in secret. Tap the 10.")),
        Step("pick:9"),
        Step("pick:10"),
        Step("draw"),
        Step("draw"),
        Step("draw", Text("「引く」を押しましょう。9でなければ、その数だけチップをもらえます。", "Press Draw. Unless it is a 9, you win its rank in chips.")),
        Step("draw"),
        Step("draw"),
        Step("give:5", Text("ハウスにある数字は、次の人に渡せます。5を押して、渡しましょう。", "A rank in your house can go to the next player. Tap the 5 and give it.")),
        Step("give:10"),
        Step("play:3", Text("引くのが危ないときは、チップ2枚で手札を出せます。3を出しましょう。", "When a draw is risky, pay 2 to play a card instead. Play the 3.")),
        Step("play:7"),
        Step("play:8", Text("「フォールド」はただで降りられますが、8を出して粘りましょう！", "Fold is free, but the last one in takes the pot. Play the 8!")),
        Step("fold"),
    ),
)  # fmt: skip
