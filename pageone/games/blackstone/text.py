"""The words of Blackstone: events, prompts, refusals and the coach's hints."""

from pageone.cpu.strategy import Choice, Estimate
from pageone.engine import next_seat
from pageone.games.blackstone.cpu import count_of
from pageone.games.blackstone.view import View
from pageone.games.shared.pairs import text as words
from pageone.games.shared.pairs.hints import Fact, coaching, in_chips, reasoned
from pageone.text import Text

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
        "{n}ゲーム目です。参加料（アンティ）を自分の前に置きます。",
        "Hand {n} began. Everyone set aside a stake: the ante.",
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


_HINTS = {
    "cannot-bust": Text("10がないうちは、1枚ではアウトにならないので、「{move}」にしましょう。", "{move}: with no 10 in front of you, one card cannot put you out."),
    "pressure": Text("「{move}」は危険度{risk}ですが、10のある{who}を追い込めて、「{other}」より{gain}得です。", "{move}: it risks {risk}, but squeezes {who}, holding a 10, and beats “{other}” by {gain}."),
}  # fmt: skip


def justify(view: View, choice: Choice, other: str, gain: Estimate) -> Choice:
    def risk(move: str) -> float:
        return view.bust_chance(view.seat, count_of(move))

    move, following = choice.move, next_seat(view.seat, view.still_in)
    fact: Fact | None = None
    if move == "hit:1" and not risk(move) and risk(other):
        fact = "cannot-bust", {}
    elif count_of(move) > max(count_of(other), view.minimum) and view.fronts[following] and gain.is_clear(0):
        fact = "pressure", {"seat": following}
    return reasoned(view.moves, move, other, gain, risk, fact)


COACHING = coaching(justify, name_move, in_chips, _HINTS)
