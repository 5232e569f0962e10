"""The hints that every Pairs game can give."""

from collections.abc import Mapping

from pageone.engine.text import Text
from pageone.engine.thinking import Choice
from pageone.games.shared.pairs.text import MoveNamer

_HINTS = {
    "only": Text("いまできるのは「{move}」だけです。", "{move}: it is your only move."),
    "safer": Text("「{other}」は{other_risk}でアウトになるので、{risk}ですむ「{move}」にしましょう。", "{move}: its risk is {risk}, against {other_risk} for “{other}”."),
    "safe": Text("「{other}」は{other_risk}でアウトになるので、「{move}」にしましょう。", "{move}: “{other}” goes wrong {other_risk} of the time."),
    "trials": Text("何度もためしたら、「{move}」がいちばんよいけっかでした。", "{move}: it did best in trials."),
    "close": Text("何度もためしても、「{move}」よりはっきりよい手はありませんでした。", "{move}: nothing did clearly better in trials."),
    "look-ahead": Text("先まで読むと、「{move}」がいちばんチップをのこせそうです。", "{move}: looking ahead, it leaves you the most chips on average."),
    "odds": Text("次の1まいのことだけ考えると、「{move}」がよさそうです。", "{move}: it looks best one step ahead."),
}  # fmt: skip


def hint(choice: Choice, name_move: MoveNamer, own_hints: Mapping[str, Text]) -> Text:
    """A choice in one sentence. Its fact `other` is the runner-up; the rest fill the sentence as they are."""
    facts = dict(choice.facts, move=name_move(choice.move))
    if "other" in facts:
        facts["other"] = name_move(choice.facts["other"])
    return (own_hints.get(choice.reason) or _HINTS[choice.reason]).fill(**facts)
