"""Why one move of The Judge beats another."""

from pageone.engine.scene import Names
from pageone.engine.text import Text
from pageone.engine.thinking import Choice, Estimate
from pageone.games.judge.text import name_move
from pageone.games.judge.view import View
from pageone.games.shared.pairs import hints as shared
from pageone.games.shared.pairs.hands import split_move
from pageone.games.shared.pairs.reasons import Fact, reasoned

_HINTS = {
    "none-left": Text("{rank}は全部見えていて、ジャッジにはないので、「{move}」にしましょう。", "{move}: you can see every {rank}, so the Judge has none."),
    "reaches-target": Text("危険度は{risk}ですが、残ればゴールの{n}点に届くので、「{move}」にしましょう。", "{move}: it risks {risk}, but if you survive you reach the target of {n}."),
    "safer": Text("危険度が「{other}」の{other_risk}より低い{risk}なので、「{move}」にしましょう。", "{move}: the Judge then matches you {risk} of the time, against {other_risk} for “{other}”."),
    "safe": Text("「{other}」は{other_risk}でジャッジと同じ数字になるので、「{move}」にしましょう。", "{move}: after “{other}” the Judge would match you {other_risk} of the time."),
}  # fmt: skip

worth, fault = shared.in_points, shared.fault


def explain(choice: Choice, view: View, names: Names) -> Text:
    return shared.hint(choice, view, name_move, worth, _HINTS)


def justify(view: View, choice: Choice, other: str, gain: Estimate) -> Choice:
    card, other_card, unseen = split_move(choice.move)[1], split_move(other)[1], view.unseen()
    missing = view.target - view.scores[view.seat] - sum(view.entries[view.seat])
    fact: Fact | None = None
    if card and not unseen[card] and (other == "pass" or unseen[other_card]):
        fact = "none-left", {"rank": card}
    elif other_card < missing <= card:
        fact = "reaches-target", {"n": view.target}
    return reasoned(view.moves, choice.move, other, gain, lambda move: view.bust_chance(split_move(move)[1]), fact)
