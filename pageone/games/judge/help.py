"""The help of The Judge."""

from pageone.engine.manual import Help, Item
from pageone.engine.options import Options
from pageone.engine.text import Text
from pageone.games.shared.pairs.help import EXAMPLE, SETTING_UP, STOPPING, manual
from pageone.games.shared.pairs.table import faces


# fmt: off
def pages(players: int, options: Options) -> Help:
    summary = (
        Text("手札から、ちがう数字のカードを1枚ずつ前に出します（エントリー）。", "Enter cards from your hand one at a time, each of a different rank."),
        Text("ジャッジの8まいをめくります。同じ数字を出していた人はアウト。", "Then the Judge turns eight cards, and a matching rank puts you out."),
        Text("のこったら、出した数字の合計が点になります。{n}点をめざします。", "Survivors score the sum of their entry. The target is {n}.").fill(n=options["target"]),
    )
    rules = (
        Item(Text("毎回ぜんぶまぜて7まいずつ配り、ジャッジとして8まいをふせます。はじめのラウンドは、くじで決めた親からです。", "Shuffle all the cards for each round. Deal seven to each player, and eight face down as the Judge. The dealer, chosen by lot, starts the first round."), SETTING_UP),
        Item(Text("はじめの番は、かならず1まいを表向きに出します。次の番からは、もう1まい出すか、パスします。同じ数字は2まい出せません。パスしたら、もう出せません。みんながパスするまでつづけます。", "On your first turn you must enter a card face up. After that, add a card of a new rank, or pass for the rest of the round. Go on until everyone has passed."), Text("エントリー", "Entering")),
        Item(Text("ジャッジのカードを1まいずつめくります。その数字を出していた人は、同時にアウトです。8まいめくるか、のこりが1人以下になったら、そこで終わりです。", "Turn the Judge's cards one by one. Everyone who entered that rank is out at the same moment. Stop after the eighth card, or as soon as at most one player is left."), Text("審査", "Judging")),
        Item(Text("2・5・7を出して、のこれば14点。とちゅうでジャッジから2か5か7が出たら、0点です。", "An entry of 2, 5 and 7 scores 14 if it survives, and nothing if the Judge turns any of those ranks."), EXAMPLE, faces((2, 5, 7))),
        Item(Text("のこった人は、出した数字の合計が点になります。そのラウンドでいちばん点を取った人が、次のラウンドをはじめます。だれものこらなければ、同じ人からやりなおします。", "Each survivor scores the sum of their entry, and the round's top scorer starts the next. If nobody survives, the same player starts again."), Text("点数", "Scoring")),
        Item(Text("いちばんが2人以上なら、いまのラウンドをはじめた人から左へ数えて、近い人がはじめます（はじめた人も数えます）。", "Of tied top scorers, the first going left starts, counting from the previous starter."), ruling=True),
        Item(Text("ラウンドが終わったとき、{n}点以上の人がいれば、点がいちばん多い人の勝ちです。同点ならつづけます。100ラウンドで決まらなければ、点の多い人の勝ちで、同点は同じ順位です。", "After each round, the highest total wins if it is {n} or more; a tie at the top plays on. After 100 rounds the highest total wins anyway, and ties share.").fill(n=options["target"]), Text("勝ち負け", "Winning"), ruling=True),
        STOPPING,
    )
    return manual(summary, rules, _TIPS, _ODDS)


_TIPS = (
    Text("大きい数字ほど、ジャッジから出やすいよ。いちばん大きいカードにとびつかないで。", "The Judge probably holds the high ranks, so do not just reach for your biggest card."),
    Text("手札や場にたくさん見えている数字は、ジャッジから出にくいよ。", "A rank is safer the more of its cards you can see, in your hand or on the table."),
    Text("さいごの1人になれば審査は終わり。8まいぜんぶをよけなくても、点は取れるよ。", "Judging stops at the last survivor, so you often need not dodge all eight cards."),
)
_ODDS = Text("そのカードを出したとき（パスなら、いまのままで）、ジャッジの8まいに同じ数字があるかくりつです。審査がとちゅうで終われば助かるので、本当にアウトになるかくりつは、これより小さくなります。", "The chance that any of the Judge's eight cards matches your entry, with that card added or, on Pass, as it stands. Judging may stop early, so you go out less often than this.")
