"""The hints of Pairs."""

from pageone.engine.scene import Names
from pageone.engine.text import Text
from pageone.engine.thinking import Choice
from pageone.games.pairs.text import name_move
from pageone.games.pairs.view import View
from pageone.games.shared.pairs.hints import hint

_HINTS = {
    "safe": Text("ヒットは{other_risk}でペアになるので、「{move}」にしましょう。", "{move}: a hit pairs {other_risk} of the time."),
    "cannot-pair": Text("ペアになるカードはもうのこっていないので、「{move}」にしましょう。", "{move}: no card that could come pairs your stack."),
    "fold-loses": Text("フォールドすると負けてしまうので、「{move}」にしましょう。", "{move}: folding would lose the game."),
    "look-ahead": Text("何回か先の番まで考えると、「{move}」がいちばん点を取らずにすみそうです。", "{move}: over your next turns, it should cost the fewest points."),
    "cheaper": Text("フォールドは{fold}点、ヒットはへいきん{hit:.1f}点なので、「{move}」にしましょう。", "{move}: folding costs {fold}, and a hit only {hit:.1f} on average."),
}  # fmt: skip


def explain(choice: Choice, view: View, names: Names) -> Text:
    return hint(choice, name_move, _HINTS)
