"""The help of Ghost Town."""

from pageone.engine.manual import Help, Item
from pageone.engine.options import Options
from pageone.engine.text import Text
from pageone.games.shared.pairs.help import ENDING, EXAMPLE, SETTING_UP, TIE, chip_rules, manual
from pageone.games.shared.pairs.table import row


# fmt: off
def pages(players: int, options: Options) -> Help:
    doubled = (
        Text("同じ数字がかぶったら、1まいだけのこして捨てます。", "If a rank shows more than once, one card of it stays and the rest are discarded.")
        if options["keep_duplicate"]
        else Text("同じ数字がかぶったら、その数字はぜんぶ捨てます。", "If a rank shows more than once, all its cards are discarded.")
    )
    rules = (
        Item(Text("はじめに出すチップ（アンティ）を10まいずつポットに出し、カードを5まいずつ配ります。手札はふえません。1まいをこっそりえらんで、いっせいに見せます。数字がいちばん小さい人からはじめます。3人以上がおすすめです。", "Everyone antes 10 and gets five cards, which are never refilled. Each picks one in secret, and all are shown together; the lowest starts. The game is best with three or more."), SETTING_UP),
        TIE,
        Item(Text("見せたカードをまん中にならべたものが、みんなのストリートです。くらべるために配ったカードは捨てます。", "The picked cards form the street, which everyone shares. Tie-break cards are discarded."), Text("ストリート", "The street")),
        Item(doubled),
        Item(Text("山札から1まい、自分の前（ハウス）に引きます。ハウスかストリートと同じ数字なら、その数のチップをはらってアウト。ちがう数字なら、その数のチップをポットからもらいます。", "Turn a card into your house, the row in front of you. If it pairs your house or the street, pay its rank and you are out. Otherwise take its rank from the pot."), Text("引く", "Draw")),
        Item(Text("ポットがたりないときは、あるだけもらいます。山札がなくなったら捨て札をまぜて作り、それもなければ引けません。", "If the pot is short, take what is left. An empty deck is rebuilt from the discards; with none, you cannot draw."), ruling=True),
        Item(Text("チップを2まいはらって、ハウスにもストリートにもない数字を、自分のハウスに出します。自分のハウスにある数字なら、同じくチップ2まいで、次の人のハウスに入れられます（その人がまだ持っていないとき）。", "Pay 2 to put a hand card in your house, if its rank is in neither your house nor the street. Or pay 2 to give a card whose rank is in your house to the next player still in, if their house lacks it."), Text("手札を出す", "Play")),
        Item(Text("チップをはらわずに、ぬけます。ぬけた人のハウスは捨てます。手札は見せません。", "Leave the hand for free. Whoever is out discards their house and keeps their hand hidden."), Text("フォールド", "Fold")),
        Item(Text("ストリートが2と5、ハウスが8のとき。9を引けば、チップを9まいもらえます。8を引いたら、8まいはらってアウトです。", "With 2 and 5 in the street and an 8 in your house, drawing a 9 wins 9 chips. Drawing an 8 costs 8 and puts you out."), EXAMPLE, row((2, 5, 8, 8), busting=8)),
        Item(Text("ポットがからっぽになったら終わりです。1人だけのこったときは、その人がポットをぜんぶもらいます。", "The hand ends when the pot is empty, or when one player is left, who takes it."), ENDING),
        *chip_rules(options["hands"]),
    )
    return manual(_SUMMARY, rules, _TIPS, _ODDS)


_SUMMARY = (
    Text("カードを引くと、みんなの参加料（ポット）から、その数だけチップをもらえます。", "Draw a card, and take its rank in chips from the pot, which everyone paid into."),
    Text("自分の前（ハウス）かまん中（ストリート）と同じ数字なら、その数をはらってアウト。", "If it pairs your house or the street, you pay it instead and are out."),
    Text("チップ2まいで手札を出せば、引かずにすみます。さいごの1人は、のこりをもらえます。", "Pay 2 to play a hand card instead of drawing. The last player in takes the rest."),
)
_TIPS = (
    Text("はじめの1まいは大きい数字にして、小さいカードを手札にのこそう。", "Pick a high card for the street, and keep your low ones to play."),
    Text("引いてばかりだと、そんをするよ。あぶなくなったら手札を出して、ほかの人がアウトになるのをまとう。", "Do not just keep drawing. When it gets risky, play a hand card and let the others go out."),
)
_ODDS = Text("引いたカードが、ハウスかストリートとペアになるかくりつです。自分に見えていないカードから計算します。", "The chance that a draw pairs your house or the street, counted from the cards that you cannot see.")
