"""The words of Goblin Poker: events, prompts, refusals and the coach's hints."""

from functools import partial

from pageone.cpu.strategy import Choice, Estimate
from pageone.games.goblin_poker.cpu import exposed_cards
from pageone.games.goblin_poker.view import View
from pageone.games.shared.pairs import text as words
from pageone.games.shared.pairs.hands import split_move
from pageone.games.shared.pairs.hints import Fact, coaching, in_chips, reasoned, safer_unless_explained
from pageone.text import Text

PITCHED = Text("ピッチ", "Pitched")
CAUSES = {"pair": words.PAIRED, "fold": words.FOLD}
EVENTS = {
    "pitch": Text("{who}が1枚ピッチしました。", "{who} pitched a card."),
    "mix": Text("カードを混ぜて、{who}から配ります。", "The pitched cards were shuffled, to be dealt to {who} first."),
    "gift": Text("{who}に{card}が来ました。セーフ！", "{who} got {a_card}. Safe!"),
    "pair": Text("{who}に{card}が来て、ペアでアウト！", "{who} got {a_card}, paired and went out!"),
}
refusal = words.refusals({})

name_move = words.move_namer(
    {"pick": words.PICK, "pitch": Text("{rank}をピッチ", "Pitch the {rank}"), "fold": words.FOLD}
)


def prompt(view: View) -> Text:
    if view.picking:
        return Text("自分の前に置く1枚を、こっそり選びます。", "Secretly pick a card to begin your stack.")
    return Text("手札を1枚ピッチする？ フォールド？", "Pitch a card, or fold?")


_HINTS = {
    "no-backfire": Text("{other_rank}は戻ってくるとペアになるので、「{move}」にしましょう。", "{move}: the {other_rank} would pair you if it came back."),
    "targets": Text("{rank}でペアになる相手が{n}人いるので、「{move}」にしましょう。", "{move}: it would pair {n} of the other players."),
    "scarce": Text("見えていない{rank}は{n}枚で、{other_rank}より少ないので、「{move}」にしましょう。", "{move}: fewer unseen cards pair it than the {other_rank} ({n} against {other_n})."),
    "stays-in": Text("降りると{n}枚払い、ポットの{pot}枚もあきらめるので、「{move}」にしましょう。", "{move}: folding pays {n}, and gives up the pot of {pot}."),
    "safe": Text("残るとペアになりやすい（およそ{other_risk}）ので、「{move}」にしましょう。", "{move}: staying in pairs you about {other_risk} of the time."),
}  # fmt: skip


def justify(view: View, choice: Choice, other: str, gain: Estimate) -> Choice:
    card, other_card = split_move(choice.move)[1], split_move(other)[1]
    fact = _between_cards(view, card, other_card) if card and other_card else None
    if other == "fold" and view.bust_chance(card):
        targets = exposed_cards(view)[card] - (card in view.stacks[view.seat])
        fact = (
            ("targets", {"rank": card, "n": targets})
            if targets
            else ("stays-in", {"n": view.fold_cost, "pot": view.pot})
        )
    return reasoned(view.moves, choice.move, other, gain, partial(_risk, view), fact)


def plainer(view: View, choice: Choice) -> Choice:
    pitches, card = [move for move in view.moves if move.startswith("pitch")], split_move(choice.move)[1]
    return safer_unless_explained(
        choice, pitches, partial(_risk, view), lambda other: _between_cards(view, card, split_move(other)[1])
    )


def _risk(view: View, move: str) -> float:
    return view.bust_chance(split_move(move)[1]) if move.startswith("pitch") else 0.0


def _between_cards(view: View, card: int, other: int) -> Fact | None:
    ranks = {"rank": card, "other_rank": other}
    if view.picking:
        unseen = view.unseen()
        return (
            ("scarce", ranks | {"n": unseen[card], "other_n": unseen[other]}) if unseen[card] < unseen[other] else None
        )
    stack, exposed = view.stacks[view.seat], exposed_cards(view)
    if card in stack:
        return None
    if other in stack:
        return "no-backfire", ranks
    return ("targets", ranks | {"n": exposed[card]}) if exposed[card] > exposed[other] else None


COACHING = coaching(justify, name_move, in_chips, _HINTS)._replace(plainer=plainer)
