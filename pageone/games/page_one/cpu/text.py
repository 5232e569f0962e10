"""The coach's sentences: a hint for each reason, in which `{do}` is the move, and the kinds of mistake."""

from pageone.cpu.strategy import Fault
from pageone.text import Text

HINTS = {
    "out": Text("これで上がれるので、{do}。", "It is your last play, so {do}."),
    "catch": Text("かけ声を言い忘れた人がいるので、{do}。", "Somebody has missed the call, so {do}."),
    "dobon": Text("手札の合計が台札と同じなので、{do}。", "Your hand adds up to the top card, so {do}"),
    "several": Text("一度に{n}枚減らせるので、{do}。", "It sheds {n} cards at once, so {do}."),
    "dobon-wait": Text("残りの合計が{n}になって、ドボンをねらえるので、{do}。", "It leaves a sum of {n}, ready for a dobon, so {do}."),
    "sure": Text("相手が何を持っていても先に上がれるので、{do}。", "You can go out first whatever your opponent holds, so {do}."),
    "circles": Text("同じことのくり返しになっているので、{do}。", "The same card keeps coming back to you, so {do}."),
    "answer": Text("返せば{n}枚引かずにすむので、{do}。", "Answering saves you from drawing {n}, so {do}."),
    "shed": Text("手札を{n}枚減らせるので、{do}。", "It gets rid of {n} {n:card/cards}, so {do}."),
    "stop-them": Text("次の人は残り{n}枚なので、邪魔をするために{do}。", "The next player is down to {n} {n:card/cards}, so hold them up: {do}."),
    "turn-away": Text("次の人は残り{n}枚なので、向きを変えるために{do}。", "The next player is down to {n} {n:card/cards}, so {do} to turn play away from them."),
    "again": Text("続けてもう1枚出せるので、{do}。", "You get to play another card at once, so {do}."),
    "save-wild": Text("{other}は困ったときのためにとっておいて、{do}。", "Save {other} for when you are stuck, and {do}."),
    "lacks": Text("{seat}は{suit}で引いたので、{do}。", "{seat} drew on {suit}, so {do}."),
    "long-suit": Text("{suit}があと{n}枚あるので、{do}。", "You hold {n} more {n:card/cards} in {suit}, so {do}."),
    "long-suit-and-wild": Text("{suit}がワイルドのほかにあと{n}枚あるので、{do}。", "Besides wild cards, you hold {n} more in {suit}, so {do}."),
    "their-suit": Text("{suit}は{seat}が選んだマークなので、それはさけて{do}。", "{seat} chose {suit}, so avoid it and {do}."),
    "attack": Text("次の人に+{n}をぶつけられるので、{do}。", "It sends +{n} to the next player, so {do}."),
    "shield": Text("{other}は返すときのためにとっておいて、{do}。", "Keep {other} as a shield, and {do}."),
    "save-skip": Text("スキップの{other}はあとにとっておいて、{do}。", "Keep {other} for a later skip, and {do}."),
    "scarce": Text("次に出せるカードが、ほかの人と山札に{n}枚だけ（「{instead}」だと{other_n}枚）なので、{do}。", "Only {n} hidden {n:card fits/cards fit} it, against {other_n} after “{instead}”, so {do}."),
    "unmatched": Text("次に出せるカードを、ほかの人は持っていないので、{do}。", "Nobody else holds a card that fits it, so {do}."),
    "pair": Text("同じ数字でマークを変えられる{other}はとっておいて、{do}。", "Keep {other}, which shares its rank with another of your cards, and {do}."),
    "flexible": Text("残る手札で合わせられるカードが多くなるので、{do}。", "The cards you keep will match more of what may come, so {do}."),
    "better-hand": Text("「{instead}」より上がりやすい手札が残るので、{do}。", "It leaves you a better hand than “{instead}”, so {do}."),
    "better-top": Text("「{instead}」より都合のよい台札になるので、{do}。", "It leaves a better card on top than “{instead}”, so {do}."),
    "timely": Text("この役札は今使うとよくきくので、{do}。", "This is the moment for its effect, so {do}."),
    "points": Text("残ると{n}点になるカードなので、{do}。", "It would count {n} against you at the end, so {do}."),
}  # fmt: skip

_FAULTS = (
    Fault("shout", Text("声を出すチャンスを見逃しました。", "A chance to shout went by."), Text("チャンスを見逃す", "Missing a shout")),
    Fault("answer", Text("引かずにすむ方法がありました。", "There was a way not to take the penalty."), Text("引かせるカードを返さない", "Not answering draw cards"), ("answer",)),
    Fault("drew", Text("手札を減らすチャンスでした。", "It passed up a chance to shed."), Text("出せるのに出さない", "Not playing a card that fits"), ("order",)),
    Fault("hasty", Text("このカードは、あとのほうが役に立ちました。", "That card was worth more later."), Text("出せるカードをすぐ出す", "Playing whatever fits at once"), ("wait", "shield")),
    Fault("several", Text("もっと手札を減らせました。", "More cards could have gone."), Text("まとめて出さない", "Not playing sets")),
    Fault("wild-early", Text("いつでも出せるカードを、使うのが早すぎました。", "It spent a wild card too soon."), Text("ワイルドを早く使いすぎる", "Spending wild cards too soon"), ("keep",)),
    Fault("wild-late", Text("切り札の使いどきを逃しました。", "It held back when it was time to take control."), Text("ワイルドを出しおしむ", "Holding wild cards too long"), ("eight",)),
    Fault("naming", Text("もっとよいマークを選べました。", "There was a better suit or wild card to choose."), Text("ワイルドで選ぶマーク", "Naming the wrong suit"), ("name",)),
    Fault("action-late", Text("相手の邪魔をするチャンスを逃しました。", "It missed the moment to hold a rival up."), Text("役札の使いどきを逃す", "Missing the moment to attack"), ("two", "skip", "reverse")),
    Fault("action-early", Text("役札を使うのが早すぎました。", "It spent an action card too soon."), Text("役札を早く使いすぎる", "Spending action cards too soon"), ("wait", "shield")),
    Fault("suit", Text("場に残すマークが、よくありませんでした。", "It left the wrong suit on the pile."), Text("場に残すマークの選び方", "Leaving the wrong suit"), ("rank",)),
    Fault("order", Text("出す順番が、よくありませんでした。", "The cards were better played in another order."), Text("カードを出す順番", "Playing cards in the wrong order"), ("order", "queen")),
)  # fmt: skip
FAULTS = {fault.key: fault for fault in _FAULTS}
