"""Why one move of Pairs beats another."""

from pageone.engine.scene import Names
from pageone.engine.text import Text
from pageone.engine.thinking import Choice, Estimate
from pageone.games.pairs.text import name_move
from pageone.games.pairs.view import View
from pageone.games.shared.pairs import hints as shared
from pageone.games.shared.pairs.hands import split_move
from pageone.games.shared.pairs.reasons import Fact, reasoned

_HINTS = {
    "safe": Text("ヒットは{other_risk}でペアになるので、「{move}」にしましょう。", "{move}: a hit pairs {other_risk} of the time."),
    "cannot-pair": Text("ペアになるカードはもう残っていないので、「{move}」にしましょう。", "{move}: no card that could come pairs your stack."),
    "fold-loses": Text("フォールドすると負けてしまうので、「{move}」にしましょう。", "{move}: folding would lose the game."),
    "cheaper": Text("ペアは{risk}。フォールドは{fold}点、ヒットは平均{hit:.1f}点なので、「{move}」にしましょう。", "{move}: it pairs {risk} of the time, which costs {hit:.1f} on average. Folding costs {fold}."),
}  # fmt: skip

worth, fault = shared.in_points, shared.fault


def explain(choice: Choice, view: View, names: Names) -> Text:
    return shared.hint(choice, view, name_move, worth, _HINTS)


def justify(view: View, choice: Choice, other: str, gain: Estimate) -> Choice:
    def risk(move: str) -> float:
        return view.bust_chance(view.seat) if move == "hit" else 0.0

    fact = _for_hitting(view, split_move(other)[1] or view.fold_cost) if choice.move == "hit" else None
    return reasoned(view.moves, choice.move, other, gain, risk, fact)


def _for_hitting(view: View, fold: int) -> Fact | None:
    counts = view.next_card()
    hit = sum(card * counts[card] for card in view.stacks[view.seat]) / sum(counts)
    if not hit:
        return "cannot-pair", {}
    if view.scores[view.seat] + view.fold_cost >= view.limit:
        return "fold-loses", {}
    return ("cheaper", {"fold": fold, "hit": hit}) if round(hit, 1) < fold else None
