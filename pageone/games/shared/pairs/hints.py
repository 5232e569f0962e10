"""The coach's reasons and sentences that every Pairs game shares."""

from collections.abc import Callable, Generator, Mapping, Sequence
from typing import Any, TypeVar

from pageone.cpu.strategy import Choice, Estimate, Fault
from pageone.display.scene import Names
from pageone.engine import V, View
from pageone.games.interface import Coaching
from pageone.games.shared.pairs.text import MoveNamer
from pageone.text import NOTHING, Text, join, percent

_HINTS = {
    "only": Text("今できるのは「{move}」だけです。", "{move}: it is your only move."),
    "safer": Text("「{other}」は{other_risk}でアウトになるので、{risk}ですむ「{move}」にしましょう。", "{move}: its risk is {risk}, against {other_risk} for “{other}”."),
    "safe": Text("「{other}」は{other_risk}でアウトになるので、「{move}」にしましょう。", "{move}: “{other}” goes wrong {other_risk} of the time."),
    "worth-the-risk": Text("「{move}」は危険度{risk}ですが、{other_risk}の「{other}」より{gain}得です。", "{move}: it risks {risk}, not {other_risk}, but beats “{other}” by {gain}."),
    "may-pay": Text("「{move}」は危険度{risk}ですが、{other_risk}の「{other}」より、おそらく{gain}得です。", "{move}: it risks {risk}, not {other_risk}, but probably beats “{other}” by about {gain}."),
    "gains": Text("先まで読むと、「{move}」は「{other}」より{gain}得です。", "{move}: played out, it beats “{other}” by {gain}."),
    "close": Text("「{move}」がおすすめ。「{other}」でも大差ありません。", "{move}, though it is not clearly better than “{other}”."),
    "plain": Text("迷ったら「{move}」にしましょう。", "{move}, if in doubt."),
}  # fmt: skip
_RISKIER = Text("危険度は{other_risk}から{risk}に上がります。", "That raises the risk from {other_risk} to {risk}.")

_BOLD = Fault("bold", Text("危険のわりに、得るものが少ない手でした。", "It risked too much for what it could gain."), Text("危ない手を選びすぎる", "Taking too much risk"))  # fmt: skip
_TIMID = Fault("timid", Text("用心しすぎて、チャンスを逃しました。", "It was too careful, and passed up a good chance."), Text("用心しすぎる", "Being too careful"))  # fmt: skip
_CARD = Fault("card", Text("危なさは同じくらいで、もっと得な手がありました。", "Another move paid better, at about the same risk."), Text("先を読まずに選ぶ", "Not looking ahead"))  # fmt: skip
_SAME_RISK = 0.02


def in_chips(amount: float, view: View) -> Text:
    return Text(f"チップ{round(amount)}枚くらい" if amount > 0.5 else "ほんの少し", f"{amount:.1f} chips on average")


def fault(choice: Choice, view: View) -> Fault:
    more_risk = choice.facts["more_risk"]
    return _TIMID if more_risk > _SAME_RISK else _BOLD if more_risk < -_SAME_RISK else _CARD


def coaching(
    justify: Callable[[V, Choice, str, Estimate], Choice],
    name_move: MoveNamer,
    worth: Callable[[float, V], Text],
    own_hints: Mapping[str, Text],
) -> Coaching[V]:
    """`own_hints` has the sentences for the game's own reasons. The fact `seat` fills their field `who`."""

    def explain(choice: Choice, view: V, names: Names) -> Text:
        facts: dict[str, Any] = dict(choice.facts, move=name_move(choice.move))
        if "other" not in facts:
            return _HINTS["only" if len(view.moves) == 1 else "plain"].fill(**facts)
        facts |= {"other": name_move(facts["other"]), "gain": worth(facts["gain"], view)}
        facts["who"] = names[facts.get("seat", view.seat)]
        sentence = own_hints.get(choice.reason) or _HINTS[choice.reason]
        is_unsaid = facts["more_risk"] >= _WORTH_MENTIONING and "{risk}" not in sentence.en
        return join([sentence, _RISKIER if is_unsaid else NOTHING]).fill(**facts)

    return Coaching(justify, fault, worth, explain, faults=(_BOLD, _TIMID, _CARD))


def safer_unless_explained(
    choice: Choice, moves: Sequence[str], risk: Callable[[str], float], fact: Callable[[str], "Fact | None"]
) -> Choice:
    """Returns the safest of `moves` in place of a choice that is riskier, unless `fact` tells why it beats that one."""
    safest = min(moves, key=risk, default=choice.move)
    is_surprising = choice.move in moves and risk(choice.move) - risk(safest) >= _WORTH_MENTIONING
    return choice._replace(move=safest) if is_surprising and not fact(safest) else choice


Answer = TypeVar("Answer")
Outcome = TypeVar("Outcome")
Fact = tuple[str, dict[str, Any]]

_WORTH_MENTIONING = 0.05
"""The smallest difference in risk that a hint offers as a reason."""
_ABOUT_AS_GOOD = 0.5
_LEAST_GAIN = 0.05
"""The smallest gain that a hint claims, in the unit of the appraisals."""


def reasoned(
    moves: Sequence[str], move: str, other: str, gain: Estimate, risk: Callable[[str], float], fact: Fact | None = None
) -> Choice:
    """Returns the move with the reason why it beats `other`. `fact` is the game's own reason, if it has one. Safety
    is given as the reason only for the safest move, and a greater risk is always mentioned."""
    ours, theirs = risk(move), risk(other)
    facts = {"other": other, "gain": gain.mean, "risk": percent(ours), "other_risk": percent(theirs)}
    facts["more_risk"] = ours - theirs
    if fact and (gain.mean >= _LEAST_GAIN or ours - theirs >= _WORTH_MENTIONING):
        return Choice(move, fact[0], facts | fact[1])
    if gain.mean < _LEAST_GAIN:
        return Choice(move, "close" if gain.mean > -_ABOUT_AS_GOOD else "plain", facts)
    if theirs - ours >= _WORTH_MENTIONING and ours <= min(map(risk, moves)):
        return Choice(move, "safer" if ours else "safe", facts)
    is_clear = gain.is_clear(_LEAST_GAIN)
    if ours > theirs and percent(ours) != percent(theirs):
        return Choice(move, "worth-the-risk" if is_clear else "may-pay", facts)
    return Choice(move, "gains" if is_clear else "close", facts)


def best(estimates: Mapping[str, Estimate]) -> str:
    """Returns the move with the highest estimate, and the first one in a tie."""
    return max(estimates, key=lambda move: estimates[move].mean)


def meanwhile(answer: Answer, work: Generator[None, None, Outcome]) -> Generator[Answer, None, Outcome]:
    """Runs the work, yielding `answer` at each of its pauses, and returns the work's result."""
    while True:
        try:
            next(work)
        except StopIteration as done:
            outcome: Outcome = done.value
            return outcome
        yield answer
