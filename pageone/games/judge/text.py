"""The words of The Judge: events, prompts, refusals and the coach's hints."""

from functools import partial

from pageone.cpu.strategy import Choice, Estimate
from pageone.engine import Result
from pageone.games.judge.playout import Prospects
from pageone.games.judge.view import View
from pageone.games.shared.pairs import text as words
from pageone.games.shared.pairs.hands import split_move
from pageone.games.shared.pairs.hints import Fact, coaching, reasoned, safer_unless_explained
from pageone.games.shared.units import in_places
from pageone.text import Text

JUDGE = Text("ジャッジ", "The Judge")
PASS = Text("パス", "Pass")
TARGET = Text("ゴール{n}点", "Goal {n}")
WORTH = Text("合計{n}", "Sum {n}")
JUDGING = Text("審査！", "Judging!")
LAST_CARD = Text("最後は{card}！", "Last: {card}!")
SURVIVED = Text("{entry}でセーフ", "Safe with {entry}")
REACHED = Text("ゴールの{n}点に届いたので、勝負ありです。", "The goal of {n} has been reached.")
TIED = Text("トップが{n}点で同点なので、差がつくまで続けます。", "The lead is tied at {n}, so play goes on.")
LAST_ROUND = Text("{n}ゲームになったので、点の多い人の勝ちです。", "After {n} rounds, the highest total wins.")
ALL_OUT = Text("全員アウトなので、だれにも点は入りません。", "Everyone went out, so nobody scores.")
ONE_LEFT = Text("残りが1人になったので、審査は終わりです。", "The judging stopped with one player left.")
ALL_TURNED = Text("8枚すべてをかわした人に、点が入ります。", "Those who dodged all eight cards score.")
EVENTS = words.ROUND_EVENTS | {
    "judge": Text("ジャッジのカードを{n}枚伏せました。", "The Judge got {n} cards face down."),
    "enter": Text("{who}が{card}をエントリーしました。", "{who} entered {a_card}."),
    "pass": Text("{who}はパスしました。", "{who} passed."),
    "judging": Text("審査を始めます。", "The judging began."),
    "verdict": Text("ジャッジのカードは{card}。", "The Judge turned {a_card}."),
    "out": Text("{who}は{card}でアウトです。", "{who} went out on the {card}."),
    "score": Text("{who}が残って、{n}点です！", "{who} survived and scored {n}!"),
    "no-score": Text("だれも残りませんでした。", "Nobody survived."),
}
refusal = words.refusals({
    "must-enter": Text("最初の番は、必ず1枚出します。", "On your first turn you must enter a card."),
    "already-entered": Text("同じ数字は、1枚しか出せません。", "An entry holds only one card of each rank."),
})  # fmt: skip

name_move = words.move_namer({"enter": Text("{rank}をエントリー", "Enter the {rank}"), "pass": PASS})


def prompt(view: View) -> Text:
    if "pass" not in view.moves:
        return Text("エントリーする（前に出す）カードを選びます。", "Choose a card to enter.")
    if view.moves == ("pass",):
        return Text("出せる数字がないので、パスします。", "You hold no new rank, so pass.")
    return Text("もう1枚エントリーする？ パスする？", "Enter another card, or pass?")


_LEAST_STANDING = 0.03
"""A move is a mistake if it costs this much, on the scale from 0 (last place) to 1 (first place)."""
_HINTS = {
    "none-left": Text("{rank}は全部見えていて、ジャッジにはないので、「{move}」にしましょう。", "{move}: you can see every {rank}, so the Judge has none."),
    "reaches-target": Text("危険度は{risk}ですが、残ればゴールの{n}点に届くので、「{move}」にしましょう。", "{move}: it risks {risk}, but if you survive you reach the target of {n}."),
    "more-points": Text("危険度は{other_risk}から{risk}に上がりますが、残れば{n}点多いので、「{move}」にしましょう。", "{move}: it risks {risk}, not {other_risk}, but scores {n} more than “{other}” if you survive."),
    "safer": Text("危険度が「{other}」の{other_risk}より低い{risk}なので、「{move}」にしましょう。", "{move}: the Judge then matches you {risk} of the time, against {other_risk} for “{other}”."),
    "safe": Text("「{other}」は{other_risk}でジャッジと同じ数字になるので、「{move}」にしましょう。", "{move}: after “{other}” the Judge would match you {other_risk} of the time."),
}  # fmt: skip


def justify(view: View, choice: Choice, other: str, gain: Estimate) -> Choice:
    return reasoned(view.moves, choice.move, other, gain, partial(_risk, view), _fact(view, choice.move, other))


def _risk(view: View, move: str) -> float:
    return view.bust_chance(split_move(move)[1])


def _fact(view: View, move: str, other: str) -> Fact | None:
    card, other_card, unseen = split_move(move)[1], split_move(other)[1], view.unseen()
    missing = view.target - view.scores[view.seat] - sum(view.entries[view.seat])
    if card and not unseen[card] and (other == "pass" or unseen[other_card]):
        return "none-left", {"rank": card}
    if other_card < missing <= card:
        return "reaches-target", {"n": view.target}
    is_bolder = card > other_card and _risk(view, move) > _risk(view, other)
    return ("more-points", {"n": card - other_card}) if is_bolder else None


def _plainer(view: View, choice: Choice) -> Choice:
    entries = [move for move in view.moves if move != "pass"]
    return safer_unless_explained(choice, entries, partial(_risk, view), partial(_fact, view, choice.move))


def _worth(gain: float, view: View) -> Text:
    return in_places(gain / Prospects(view).from_last_to_first(), len(view.scores))


def _outcome(view: View, result: Result) -> float:
    lead = sum(result.places) / len(result.places) - result.places[view.seat]
    return Prospects(view).from_last_to_first() * lead / (len(result.places) - 1)


COACHING = coaching(justify, name_move, _worth, _HINTS)._replace(
    least_gain=lambda view: _LEAST_STANDING * Prospects(view).from_last_to_first(), plainer=_plainer, outcome=_outcome
)
