"""The hints of Blackstone."""

from pageone.engine.scene import Names
from pageone.engine.text import Text
from pageone.engine.thinking import Choice
from pageone.games.blackstone.text import name_move
from pageone.games.blackstone.view import View
from pageone.games.shared.pairs.hints import hint

_HINTS = {
    "cannot-bust": Text("まだ10を持っていなくて、1まいではアウトにならないので、「{move}」にしましょう。", "{move}: with no 10 in front of you, one card cannot put you out."),
    "pressure": Text("10を持っている{who}も{n}まい以上めくるか、おりるしかないので、「{move}」にしましょう。", "{move}: then {who}, holding a 10, must turn at least {n} or fold."),
}  # fmt: skip


def explain(choice: Choice, view: View, names: Names) -> Text:
    if choice.reason == "pressure":
        choice = choice._replace(facts=dict(choice.facts, who=names[choice.facts["seat"]]))
    return hint(choice, name_move, _HINTS)
