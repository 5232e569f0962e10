"""The sentences of the hints, by reason. `do` is the move."""

from pageone.engine.text import Text

HINTS = {
    "out": Text("これで上がれるので、{do}。", "It is your last play, so {do}."),
    "catch": Text("かけ声を言いわすれた人がいるので、{do}。", "Somebody has missed the call, so {do}."),
    "dobon": Text("手札の合計が台札と同じなので、{do}。", "Your hand adds up to the top card, so {do}"),
    "several": Text("一度に{n}まいへらせるので、{do}。", "It sheds {n} cards at once, so {do}."),
    "dobon-wait": Text("のこりの合計が{n}になって、ドボンをねらえるので、{do}。", "It leaves a sum of {n}, ready for a dobon, so {do}."),
    "sure": Text("相手が何を持っていても先に上がれるので、{do}。", "You can go out first whatever your opponent holds, so {do}."),
    "circles": Text("同じことのくり返しになっているので、{do}。", "The same card keeps coming back to you, so {do}."),
    "answer": Text("返せば{n}まい引かずにすむので、{do}。", "Answering saves you from drawing {n}, so {do}."),
    "shed": Text("手札を1まいへらせるので、{do}。", "It gets rid of a card, so {do}."),
    "stop-them": Text("次の人はのこり{n}まいなので、じゃまをするために{do}。", "The next player is down to {n} {n:card/cards}, so hold them up: {do}."),
    "turn-away": Text("次の人はのこり{n}まいなので、向きをかえるために{do}。", "The next player is down to {n} {n:card/cards}, so {do} to turn play away from them."),
    "again": Text("つづけてもう1まい出せるので、{do}。", "You get to play another card at once, so {do}."),
    "save-wild": Text("{other}はこまったときのためにとっておいて、{do}。", "Save {other} for when you are stuck, and {do}."),
    "lacks": Text("{seat}は{suit}で引いたので、{do}。", "{seat} drew on {suit}, so {do}."),
    "long-suit": Text("{suit}があと{n}まいあるので、{do}。", "You hold {n} more {n:card/cards} in {suit}, so {do}."),
    "their-suit": Text("{suit}は{seat}がえらんだマークなので、それはさけて{do}。", "{seat} chose {suit}, so avoid it and {do}."),
    "attack": Text("次の人に+{n}をぶつけられるので、{do}。", "It sends +{n} to the next player, so {do}."),
    "shield": Text("{other}は返すときのためにとっておいて、{do}。", "Keep {other} as a shield, and {do}."),
    "save-skip": Text("スキップの{other}はあとにとっておいて、{do}。", "Keep {other} for a later skip, and {do}."),
    "scarce": Text("これに合うカードは、まだ見えていない中に{n}まいしかないので、{do}。", "Fewer unseen cards match its suit or rank ({n}), so {do}."),
    "unmatched": Text("マークや数字の合うカードを、ほかの人は持っていないので、{do}。", "Nobody else can match its suit or rank, so {do}."),
    "pair": Text("同じ数字でマークをかえられる{other}はとっておいて、{do}。", "Keep {other}, which shares its rank with another of your cards, and {do}."),
    "flexible": Text("のこる手札で合わせられるカードが多くなるので、{do}。", "The cards you keep will match more of what may come, so {do}."),
    "points": Text("のこると{n}点になるカードなので、{do}。", "It would count {n} against you at the end, so {do}."),
    "learned": Text("CPUのれんしゅうでは、こういうときに強かった手なので、{do}。", "Moves like this did best in the CPU's training, so {do}."),
}  # fmt: skip
