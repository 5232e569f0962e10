"""The hints of The Judge."""

from pageone.engine.scene import Names
from pageone.engine.text import Text
from pageone.engine.thinking import Choice
from pageone.games.judge.text import name_move
from pageone.games.judge.view import View
from pageone.games.shared.pairs.hints import hint

_HINTS = {
    "none-left": Text("{rank}はぜんぶ見えていて、ジャッジにはないので、「{move}」にしましょう。", "{move}: you can see every {rank}, so the Judge has none."),
    "reaches-target": Text("のこればゴールの{n}点にとどくので、「{move}」にしましょう。", "{move}: if you survive, it takes you to the target of {n}."),
    "safer": Text("ジャッジと同じ数字になるのは「{other}」だと{other_risk}、「{move}」なら{risk}なので、こちらにしましょう。", "{move}: the Judge then matches you {risk} of the time, against {other_risk} for “{other}”."),
    "safe": Text("「{other}」は{other_risk}でジャッジと同じ数字になるので、「{move}」にしましょう。", "{move}: after “{other}” the Judge would match you {other_risk} of the time."),
    "trials": Text("何度もためしたら、「{move}」から進めるのが、いちばんよいけっかでした。", "{move}: it leads to the entry that did best in trials."),
}  # fmt: skip


def explain(choice: Choice, view: View, names: Names) -> Text:
    return hint(choice, name_move, _HINTS)
