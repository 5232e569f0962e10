"""The words of the Goblin Poker table."""

from pageone.engine.text import Text
from pageone.games.goblin_poker.view import View
from pageone.games.shared.pairs import text as words

PITCHED = Text("ピッチ", "Pitched")
CAUSES = {"pair": words.PAIRED, "fold": words.FOLD}
EVENTS = {
    "pitch": Text("{who}が1枚ピッチしました。", "{who} pitched a card."),
    "mix": Text("カードを混ぜて、{who}から配ります。", "The pitched cards were shuffled, to be dealt to {who} first."),
    "gift": Text("{who}に{card}が来ました。セーフ！", "{who} got {a_card}. Safe!"),
    "pair": Text("{who}に{card}が来て、ペアでアウト！", "{who} got {a_card}, paired and went out!"),
}
_REFUSALS = words.REFUSALS

name_move = words.move_namer(
    {"pick": words.PICK, "pitch": Text("{rank}をピッチ", "Pitch the {rank}"), "fold": words.FOLD}
)


def prompt(view: View) -> Text:
    if view.picking:
        return Text("自分の前に置く1枚を、こっそり選びます。", "Secretly pick a card to begin your stack.")
    return Text("手札を1枚ピッチする？ フォールド？", "Pitch a card, or fold?")


def refusal(code: str, view: View) -> Text:
    return _REFUSALS[code]
