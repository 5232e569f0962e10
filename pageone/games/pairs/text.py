"""The words of the Pairs table."""

from pageone.engine.text import Text
from pageone.games.pairs.view import View
from pageone.games.shared.pairs import text as words
from pageone.games.shared.pairs.hands import split_move

LIMIT = Text("{n}点で負け", "{n} loses")
LOST = Text("負け", "Lost")
PAIR = Text("ペア！", "Pair!")
POINTS_TAKEN = Text("+{n}点", "+{n}")
BY_FOLDING = Text("フォールドで{n}点", "Folded for {n}")
BY_PAIRING = Text("ペアで{n}点", "Paired for {n}")
FOLD_TAKES = Text("フォールドは、場で一番小さい数字が失点です。", "A fold costs the lowest card on the table.")
PAIR_TAKES = Text("ペアになった数字が、そのまま失点です。", "A pair costs its rank.")
EVENTS = words.ROUND_EVENTS | {
    "burn": Text("山札の{n}枚を、見ないで捨てました。", "Burned {n} {n:card/cards} unseen."),
    "hit": Text("{who}が{card}を引きました。セーフ！", "{who} hit and got {a_card}."),
    "pair": Text("{who}が{card}を引いて、ペアになりました！", "{who} hit and paired the {card}!"),
    "points": Text("{who}に失点が{n}点つきました。", "{who} took {n} {n:point/points}."),
    "lose": Text("{who}が{n}点になって、負けです。", "{who} reached {n} points and lost."),
}
_REFUSALS = words.REFUSALS | {
    "must-hit": Text("自分の前にカードがないときは、ヒットします。", "With no cards, you must hit."),
    "not-in-play": Text("その数字は、場にありません。", "No card of that rank is in play."),
    "name-a-card": Text("取るカードを選んでください。", "A fold names the card that it takes, as in fold:7."),
}


def name_move(move: str) -> Text:
    verb, rank = split_move(move)
    if rank:
        return Text("{rank}を取ってフォールド", "Fold for the {rank}").fill(rank=rank)
    return words.HIT if verb == "hit" else words.FOLD


def prompt(view: View) -> Text:
    if "hit" not in view.moves:
        return Text("引けるカードがないので、フォールドします。", "No card is left, so fold.")
    if len(view.moves) == 1:
        return Text("カードがないので、ヒットで1枚引きます。", "You have no cards, so hit.")
    return Text("ヒットで1枚引く？ フォールドで{n}点？", "Hit for a card, or fold for {n} {n:point/points}?").fill(
        n=view.fold_cost
    )


def refusal(code: str, view: View) -> Text:
    return _REFUSALS[code]
