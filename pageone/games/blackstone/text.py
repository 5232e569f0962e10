"""The words of the Blackstone table."""

from pageone.engine.text import Text
from pageone.games.blackstone.view import View
from pageone.games.shared.pairs import text as words

HIT = Text("{n}枚ヒット", "Hit {n}")
HOW_MANY = Text("枚数を選ぶ", "Hit more")
CARDS = Text("{n}枚", "{n} {n:card/cards}")
DECLARED = Text("{n}枚！", "Hit {n}!")
AT_LEAST = Text("{n}枚以上", "Min. {n}")
TO_TURN = Text("あと{n}枚", "{n} to go")
ANTE = Text("アンティ{n}", "Ante {n}")
BUST_PRICE = Text("アウト−{n}", "Bust −{n}")
CAUSES = {"bust": Text("10が2枚", "Two 10s"), "fold": words.FOLD}
EVENTS = {
    "deal": Text(
        "{n}回目です。参加料（アンティ）を自分の前に置きます。", "Hand {n} began. Everyone set aside a stake: the ante."
    ),
    "return": Text("{who}の余分な10を、山札に混ぜました。", "{who} shuffled a spare 10 back into the deck."),
    "declare": Text("{who}が{n}枚めくります。", "{who} declared {n} {n:card/cards}."),
    "turn": Text("{card}が出ました。", "{who} turned {a_card}."),
    "stone": Text("{who}に1枚目の10が来ました。", "{who} turned a first 10."),
    "bust": Text("{who}に2枚目の10！アウトです。", "{who} turned a second 10!"),
}


def name_move(move: str) -> Text:
    return words.FOLD if move == "fold" else HIT.fill(n=int(move.removeprefix("hit:")))


def prompt(view: View) -> Text:
    if view.fronts[view.seat]:
        return Text("次の10でアウト。ヒット？ フォールド？", "Another 10 puts you out. Hit or fold?")
    return Text("何枚ヒットする？ 10が2枚でアウト。", "Hit how many? Two 10s put you out.")


def refusal(code: str, view: View) -> Text:
    if code == "bad-number":
        return Text("めくれるのは{low}〜{high}枚です。", "A hit names a number from {low} to {high}.").fill(
            low=view.minimum, high=view.stock
        )
    return words.REFUSALS[code]
