"""The help pages and the guided game of The Judge."""

from pageone.display.help import Help, Item, Lesson, Step
from pageone.engine import Options
from pageone.games.shared.pairs.help import DECK_PICTURE, EXAMPLE, SETTING_UP, STOPPING, THE_DECK, manual
from pageone.games.shared.pairs.table import faces
from pageone.text import Text


# fmt: off
def pages(players: int, options: Options) -> Help:
    summary = (
        Text("手札から、違う数字のカードを1枚ずつ前に出します（エントリー）。", "Enter cards from your hand one at a time, each of a different rank."),
        Text("ジャッジの8枚をめくります。同じ数字を出していた人はアウト。", "Then the Judge turns eight cards, and a matching rank puts you out."),
        Text("残ったら、出した数字の合計が点になります。{n}点を目指します。", "Survivors score the sum of their entry. The target is {n}.").fill(n=options["target"]),
    )
    rules = (
        Item(Text("ゲームごとに全部を混ぜて7枚ずつ配り、ジャッジとして8枚を伏せます。最初のゲームは、くじで決めた親からです。", "Shuffle all the cards for each round. Deal seven to each player, and eight face down as the Judge. The dealer, chosen by lot, starts the first round."), SETTING_UP),
        Item(Text("最初の番は、必ず1枚を表向きに出します。次の番からは、もう1枚出すか、パスします。同じ数字は2枚出せません。パスしたら、もう出せません。みんながパスするまで続けます。", "On your first turn you must enter a card face up. After that, add a card of a new rank, or pass for the rest of the round. Go on until everyone has passed."), Text("エントリー", "Entering")),
        Item(Text("ジャッジのカードを1枚ずつめくります。その数字を出していた人は、同時にアウトです。8枚めくるか、残りが1人以下になったら、そこで終わりです。", "Turn the Judge's cards one by one. Everyone who entered that rank is out at the same moment. Stop after the eighth card, or as soon as at most one player is left."), Text("審査", "Judging")),
        Item(Text("2・5・7を出して、残れば14点。途中でジャッジから2か5か7が出たら、0点です。", "An entry of 2, 5 and 7 scores 14 if it survives, and nothing if the Judge turns any of those ranks."), EXAMPLE, faces((2, 5, 7))),
        Item(Text("残った人は、出した数字の合計が点になります。そのゲームで一番点を取った人が、次のゲームを始めます。だれも残らなければ、同じ人からやり直します。", "Each survivor scores the sum of their entry, and the round's top scorer starts the next. If nobody survives, the same player starts again."), Text("点数", "Scoring")),
        Item(Text("トップが2人以上なら、今のゲームを始めた人から左へ数えて、近い人が始めます（始めた人も数えます）。", "Of tied top scorers, the first going left starts, counting from the previous starter."), ruling=True),
        Item(Text("ゲームが終わったとき、{n}点以上の人がいれば、点が一番多い人の勝ちです。同点なら続けます。100ゲームで決まらなければ、点の多い人の勝ちで、同点は同じ順位です。", "After each round, the highest total wins if it is {n} or more; a tie at the top plays on. After 100 rounds the highest total wins anyway, and ties share.").fill(n=options["target"]), Text("勝ち負け", "Winning"), ruling=True),
        STOPPING,
    )
    return manual(summary, rules, _TIPS, _ODDS)


_TIPS = (
    Text("大きい数字ほど、ジャッジから出やすくなります。一番大きいカードには注意しましょう。", "The Judge probably holds the high ranks, so do not just reach for your biggest card."),
    Text("手札や場にたくさん見えている数字は、ジャッジから出にくくなります。", "A rank is safer the more of its cards you can see, in your hand or on the table."),
    Text("最後の1人になれば審査は終わり。8枚全部をよけなくても、点は取れます。", "Judging stops at the last survivor, so you often need not dodge all eight cards."),
)
_ODDS = Text("そのカードを出したとき（パスなら、今のままで）、ジャッジの8枚に同じ数字がある確率です。審査が途中で終われば助かるので、本当にアウトになる確率は、これより小さくなります。", "The chance that any of the Judge's eight cards matches your entry, with that card added or, on Pass, as it stands. Judging may stop early, so you go out less often than this.")


LESSON = Lesson(
    players=3,
    options={"target": 10},
    seed=253,
    deck=DECK_PICTURE,
    introduction=(
        THE_DECK,
        Text("手札を自分の前に出すのが「エントリー」。その合計が点になります。", "To enter a card is to lay it in front of you. You score the sum of your entry."),
        Text("ただし、伏せてある「ジャッジ」の8枚に同じ数字があるとアウトです。", "But a matching rank among the Judge's eight hidden cards puts you out."),
    ),
    steps=(
        Step("enter:5", Text("5は手札に2枚あるので、ジャッジには少ないはずです。5をエントリーしましょう。", "You hold two of the five 5s, so the Judge may have none. Enter a 5.")),
        Step("enter:7"),
        Step("enter:8"),
        Step("enter:7", Text("違う数字なら追加できます。7を出せば、合計12点！", "You may add a different rank. Enter a 7, for a sum of 12.")),
        Step("pass"),
        Step("pass"),
        Step("pass", Text("ゴールの10点には十分です。「パス」して、審査を待ちましょう。", "That is enough for the goal of 10. Press Pass, and face the Judge.")),
    ),
)  # fmt: skip
