"""The words of the Blackstone table."""

from pageone.engine.text import Text
from pageone.games.blackstone.view import View
from pageone.games.shared.pairs import text as words

HIT = Text("{n}まいヒット", "Hit {n}")
HOW_MANY = Text("数をえらぶ", "Hit more")
CARDS = Text("{n}まい", "{n} {n:card/cards}")
DECLARED = Text("{n}まい！", "Hit {n}!")
AT_LEAST = Text("{n}まい以上", "Min. {n}")
TO_TURN = Text("あと{n}まい", "{n} to go")
ANTE = Text("アンティ{n}", "Ante {n}")
EVENTS = {
    "return": Text("{who}のよぶんな10を、山札にまぜました。", "{who} shuffled a spare 10 back into the deck."),
    "declare": Text("{who}が{n}まいめくります。", "{who} declared {n} {n:card/cards}."),
    "turn": Text("{card}が出ました。", "{who} turned {a_card}."),
    "stone": Text("{who}に1まい目の10が来ました。", "{who} turned a first 10."),
    "bust": Text("{who}に2まい目の10！アウトです。", "{who} turned a second 10!"),
}


def name_move(move: str) -> Text:
    return words.FOLD if move == "fold" else HIT.fill(n=int(move.removeprefix("hit:")))


def prompt(view: View) -> Text:
    if view.fronts[view.seat]:
        return Text("次の10でアウト。めくる？おりる？", "Another 10 puts you out. Hit or fold?")
    return Text("何まいめくる？ 10が2まいでアウト。", "How many cards? Two 10s put you out.")


def refusal(code: str, view: View) -> Text:
    if code == "bad-number":
        return Text("めくれるのは{low}〜{high}まいです。", "A hit names a number from {low} to {high}.").fill(
            low=view.minimum, high=view.stock
        )
    return words.REFUSALS[code]
