"""What the coach can say in every Pairs game."""

from collections.abc import Callable, Mapping
from typing import Any

from pageone.engine.game import View
from pageone.engine.text import Text
from pageone.engine.thinking import Choice, Fault
from pageone.games.shared.pairs.text import MoveNamer

_HINTS = {
    "only": Text("今できるのは「{move}」だけです。", "{move}: it is your only move."),
    "safer": Text("「{other}」は{other_risk}でアウトになるので、{risk}ですむ「{move}」にしましょう。", "{move}: its risk is {risk}, against {other_risk} for “{other}”."),
    "safe": Text("「{other}」は{other_risk}でアウトになるので、「{move}」にしましょう。", "{move}: “{other}” goes wrong {other_risk} of the time."),
    "worth-the-risk": Text("「{move}」は危険度{risk}ですが、{other_risk}の「{other}」より平均で{gain}得です。", "{move}: it risks {risk}, not {other_risk}, but beats “{other}” by {gain} on average."),
    "may-pay": Text("「{move}」は危険度{risk}ですが、{other_risk}の「{other}」より、おそらく{gain}ほど得です。", "{move}: it risks {risk}, not {other_risk}, but probably beats “{other}” by about {gain}."),
    "gains": Text("先まで読むと、「{move}」は「{other}」より平均で{gain}得です。", "{move}: played out, it beats “{other}” by {gain} on average."),
    "close": Text("「{other}」との差ははっきりしませんが、迷ったら「{move}」にしましょう。", "{move}, though it is not clearly better than “{other}”."),
}  # fmt: skip
_NO_REASON = Text("迷ったら「{move}」にしましょう。", "{move}, if in doubt.")

_BOLD = Fault("bold", Text("危険のわりに、得るものが少ない手でした。", "It risked too much for what it could gain."), Text("危ない手を選びすぎる", "Taking too much risk"))  # fmt: skip
_TIMID = Fault("timid", Text("用心しすぎて、チャンスを逃しました。", "It was too careful, and passed up a good chance."), Text("用心しすぎる", "Being too careful"))  # fmt: skip
_CARD = Fault("card", Text("危なさは同じくらいで、もっと得な手がありました。", "Another move paid better, at about the same risk."), Text("先を読まずに選ぶ", "Not looking ahead"))  # fmt: skip
_SAME_RISK = 0.02


def in_chips(amount: float, view: View) -> Text:
    return Text("チップ{n:.1f}枚分", "{n:.1f} chips").fill(n=float(amount))


def in_points(amount: float, view: View) -> Text:
    return Text("{n:.1f}点分", "{n:.1f} points").fill(n=float(amount))


def fault(choice: Choice, view: View) -> Fault:
    more_risk = choice.facts["more_risk"]
    return _TIMID if more_risk > _SAME_RISK else _BOLD if more_risk < -_SAME_RISK else _CARD


def hint(choice: Choice, view: View, name_move: MoveNamer, worth: Callable[[float, View], Text], own_hints: Mapping[str, Text]) -> Text:  # fmt: skip
    """A choice in one sentence. Its facts `other` and `gain` are put into words; the rest fill it as they are."""
    facts: dict[str, Any] = dict(choice.facts, move=name_move(choice.move))
    if "other" not in facts:
        return (_HINTS["only"] if len(view.moves) == 1 else _NO_REASON).fill(**facts)
    facts |= {"other": name_move(facts["other"]), "gain": worth(facts["gain"], view)}
    return (own_hints.get(choice.reason) or _HINTS[choice.reason]).fill(**facts)
