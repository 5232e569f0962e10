"""The words of the Goblin Poker table."""

from pageone.engine.scene import Names
from pageone.engine.text import Text
from pageone.engine.thinking import Choice
from pageone.games.goblin_poker.view import View
from pageone.games.shared.pairs import text as words

PITCHED = Text("ピッチ", "Pitched")
EVENTS = {
    "pitch": Text("{who}が1まいピッチしました。", "{who} pitched a card."),
    "mix": Text("カードをまぜて、{who}から配ります。", "The pitched cards were shuffled, to be dealt to {who} first."),
    "gift": Text("{who}に{card}が来ました。セーフ！", "{who} got {a_card}. Safe!"),
    "pair": Text("{who}に{card}が来て、ペアになりました！", "{who} got {a_card}, which paired!"),
    "out": Text("{who}はぬけました。", "{who} left the hand."),
}
_REFUSALS = words.REFUSALS
_HINTS = {
    "no-backfire": Text("{other_rank}はもどってくるとペアになるので、「{move}」にしましょう。", "{move}: the {other_rank} would pair you if it came back."),
    "targets": Text("{rank}でペアになる相手が{n}人いるので、「{move}」にしましょう。", "{move}: it would pair {n} of the other players."),
    "scarce": Text("見えていない{rank}は{n}まいで、{other_rank}より少ないので、「{move}」にしましょう。", "{move}: fewer cards can pair it than the {other_rank} ({n} against {other_n})."),
    "safe": Text("のこるとペアになりやすい（およそ{other_risk}）ので、「{move}」にしましょう。", "{move}: staying in pairs you about {other_risk} of the time."),
}  # fmt: skip

name_move = words.move_namer(
    {"pick": words.PICK, "pitch": Text("{rank}をピッチ", "Pitch the {rank}"), "fold": words.FOLD}
)


def prompt(view: View) -> Text:
    if view.picking:
        return Text("自分の前におく1まいを、こっそりえらびます。", "Secretly pick a card to begin your stack.")
    return Text("1まいピッチする？ おりる？", "Pitch a card, or fold?")


def refusal(code: str, view: View) -> Text:
    return _REFUSALS[code]


def explain(choice: Choice, view: View, names: Names) -> Text:
    return words.hint(choice, name_move, _HINTS)
