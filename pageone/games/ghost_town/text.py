"""The words of Ghost Town: events, prompts, refusals and the coach's hints."""

from pageone.cpu.strategy import Choice, Estimate
from pageone.games.ghost_town.view import View
from pageone.games.shared.pairs import text as words
from pageone.games.shared.pairs.deck import RANKS
from pageone.games.shared.pairs.hints import Fact, coaching, in_chips, reasoned
from pageone.text import Text

STREET = Text("ストリート", "Street")
DRAW = Text("引く", "Draw")
GIVE = Text("渡す", "Give")
ASK_TO_GIVE = Text("{card}を{who}のハウスに渡しますか？", "Give the {card} to {who}?")
GIVE_TO = Text("{who}に渡す", "Give to {who}")
EMPTY = Text("ポットが空！", "Pot empty!")
POT_RAN_OUT = Text("ポットが空になりました。", "The pot ran out.")
_PLAYED = Text("手札", "Cards played")
CAUSES = {"draw": Text("引いて", "Draws"), "play": _PLAYED, "give": _PLAYED, "pair": words.PAIRED, "fold": words.FOLD}
GIVEN = Text("どうぞ！", "For you!")
EVENTS = {
    "street": Text("{card}がストリートに並びました。", "The {card} joined the street."),
    "doubled": Text("{card}はかぶったので、捨てました。", "A doubled {card} was discarded."),
    "play": Text("{who}が{card}をハウスに出しました。", "{who} played {a_card} at home."),
    "give": Text("{who}が{card}を{target}のハウスに渡しました。", "{who} gave {a_card} to {target}."),
    "draw": Text("{who}が{card}を引きました。セーフ！", "{who} drew {a_card}. Safe!"),
    "pair": Text("{who}が{card}を引いて、ペアでアウト！", "{who} drew {a_card}, paired and went out!"),
}
refusal = words.refusals({
    "in-street": Text("ストリートにある数字は、出せません。", "That rank is in the street."),
    "in-house": Text("その数字は、もう自分のハウスにあります。", "That rank is already in your house."),
    "in-next-house": Text("その数字は、自分と次の人の両方のハウスにあります。", "That rank is in both your house and the next one."),
    "not-in-house": Text("渡せるのは、自分のハウスにある数字だけです。", "You can give only a rank that is in your own house."),
})  # fmt: skip

name_move = words.move_namer(
    {
        "pick": words.PICK,
        "play": Text("{rank}をハウスに出す", "Play the {rank}"),
        "give": Text("{rank}を次の人に渡す", "Give the {rank}"),
        "draw": DRAW,
        "fold": words.FOLD,
    }
)


def prompt(view: View) -> Text:
    if view.picking:
        return Text("ストリートに出す1枚を、こっそり選びます。", "Secretly pick a card for the street.")
    can_play = ":" in view.moves[0]
    if "draw" not in view.moves:
        return (
            Text("手札を出す？ フォールド？", "Play a card, or fold?")
            if can_play
            else Text("引くことも出すこともできないので、フォールドします。", "Nothing to draw or play, so fold.")
        )
    return (
        Text("引く？ 手札を出す？ フォールド？", "Draw, play a card, or fold?")
        if can_play
        else Text("引く？ フォールド？", "Draw or fold?")
    )


_HINTS = {
    "cannot-pair": Text("今はペアになるカードが来ないので、「{move}」にしましょう。", "{move}: no card that could come would pair."),
    "draw-pays": Text("ペアは{risk}ですが、引けばチップが平均{pays:.1f}枚増えるので、「{move}」にしましょう。", "{move}: it pairs {risk} of the time, but on average this card gains you {pays:.1f} chips."),
}  # fmt: skip


def justify(view: View, choice: Choice, other: str, gain: Estimate) -> Choice:
    def risk(move: str) -> float:
        return view.bust_chance() if move == "draw" else 0.0

    return reasoned(view.moves, choice.move, other, gain, risk, _for_drawing(view) if choice.move == "draw" else None)


def _for_drawing(view: View) -> Fact | None:
    if not view.bust_chance():
        return "cannot-pair", {}
    counts, pairing = view.next_card(), view.street + view.houses[view.seat]
    pays = sum(counts[card] * (-card if card in pairing else min(card, view.pot)) for card in RANKS) / sum(counts)
    return ("draw-pays", {"pays": pays}) if pays >= 0.1 else None


COACHING = coaching(justify, name_move, in_chips, _HINTS)
