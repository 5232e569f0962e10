"""The words of the Pairs table."""

from pageone.engine.scene import Names
from pageone.engine.text import Text
from pageone.engine.thinking import Choice
from pageone.games.pairs.view import View
from pageone.games.shared.pairs import text as words

LIMIT = Text("{n}点で負け", "{n} loses")
LOST = Text("負け", "Lost")
PAIR = Text("ペア！", "Pair!")
POINTS_TAKEN = Text("+{n}点", "+{n}")
BY_FOLDING = Text("フォールドで{n}点", "Folded for {n}")
BY_PAIRING = Text("ペアで{n}点", "Paired for {n}")
SAFE = Text("セーフ", "Safe")
EVENTS = words.ROUND_EVENTS | {
    "burn": Text("山札の{n}まいを、見ないで捨てました。", "Burned {n} {n:card/cards} unseen."),
    "hit": Text("{who}が{card}を引きました。セーフ！", "{who} hit and got {a_card}."),
    "pair": Text("{who}が{card}を引いて、ペアになりました！", "{who} hit and paired the {card}!"),
    "points": Text("{who}に{n}点がつきました。", "{who} took {n} {n:point/points}."),
    "lose": Text("{who}が{n}点になって、負けです。", "{who} reached {n} points and lost."),
}
_REFUSALS = words.REFUSALS
_HINTS = {
    "safe": Text("ヒットは{other_risk}でペアになるので、「{move}」にしましょう。", "{move}: a hit pairs {other_risk} of the time."),
    "cannot-pair": Text("ペアになるカードはもうのこっていないので、「{move}」にしましょう。", "{move}: no card that could come pairs your stack."),
    "fold-loses": Text("フォールドすると負けてしまうので、「{move}」にしましょう。", "{move}: folding would lose the game."),
    "cheaper": Text("フォールドは{fold}点、ヒットはへいきん{hit:.1f}点なので、「{move}」にしましょう。", "{move}: folding costs {fold}, and a hit only {hit:.1f} on average."),
}  # fmt: skip

name_move = words.move_namer({"hit": words.HIT, "fold": words.FOLD})


def prompt(view: View) -> Text:
    if "hit" not in view.moves:
        return Text("引けるカードがないので、フォールドします。", "No card is left, so fold.")
    return Text("1まい引く？ {n}点でおりる？", "Take a card, or fold for {n} {n:point/points}?").fill(n=view.fold_cost)


def refusal(code: str, view: View) -> Text:
    return _REFUSALS[code]


def explain(choice: Choice, view: View, names: Names) -> Text:
    return words.hint(choice, name_move, _HINTS)
