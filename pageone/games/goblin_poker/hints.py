"""The hints of Goblin Poker."""

from pageone.engine.scene import Names
from pageone.engine.text import Text
from pageone.engine.thinking import Choice
from pageone.games.goblin_poker.text import name_move
from pageone.games.goblin_poker.view import View
from pageone.games.shared.pairs.hints import hint

_HINTS = {
    "no-backfire": Text("{other_rank}はもどってくるとペアになるので、「{move}」にしましょう。", "{move}: the {other_rank} would pair you if it came back."),
    "targets": Text("{rank}でペアになる相手が{n}人いるので、「{move}」にしましょう。", "{move}: it would pair {n} of the other players."),
    "scarce": Text("見えていない{rank}は{n}まいで、{other_rank}より少ないので、「{move}」にしましょう。", "{move}: fewer cards can pair it than the {other_rank} ({n} against {other_n})."),
    "safe": Text("のこるとペアになりやすい（およそ{other_risk}）ので、「{move}」にしましょう。", "{move}: staying in pairs you about {other_risk} of the time."),
}  # fmt: skip


def explain(choice: Choice, view: View, names: Names) -> Text:
    return hint(choice, name_move, _HINTS)
