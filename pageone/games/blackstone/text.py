"""The words of the Blackstone table."""

from pageone.engine.text import Text
from pageone.games.blackstone.view import View
from pageone.games.shared.pairs import text as words

HIT = Text("{n}まいヒット", "Hit {n}")
HOW_MANY = Text("枚数を選ぶ", "Hit more")
CARDS = Text("{n}まい", "{n} {n:card/cards}")
DECLARED = Text("{n}まい！", "Hit {n}!")
AT_LEAST = Text("{n}まい以上", "Min. {n}")
TO_TURN = Text("あと{n}まい", "{n} to go")
ANTE = Text("アンティ{n}", "Ante {n}")
BUST_PRICE = Text("アウト−{n}", "Bust −{n}")
CAUSES = {"bust": Text("10が2枚", "Two 10s"), "fold": words.FOLD}
EVENTS = {
    "deal": Text(
        "{n}回目です。参加料（アンティ）を自分の前に置きます。", "Hand {n} began. Everyone set aside a stake: the ante."
    ),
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
        return Text("次の10でアウト。ヒット？ フォールド？", "Another 10 puts you out. Hit or fold?")
    return Text("何枚ヒットする？ 10が2枚でアウト。", "Hit how many? Two 10s put you out.")


def refusal(code: str, view: View) -> Text:
    if code == "bad-number":
        return Text("めくれるのは{low}〜{high}まいです。", "A hit names a number from {low} to {high}.").fill(
            low=view.minimum, high=view.stock
        )
    return words.REFUSALS[code]
