"""Why one move of Blackstone beats another."""

from pageone.engine.scene import Names
from pageone.engine.seats import next_seat
from pageone.engine.text import Text
from pageone.engine.thinking import Choice, Estimate
from pageone.games.blackstone.cpu import count_of
from pageone.games.blackstone.text import name_move
from pageone.games.blackstone.view import View
from pageone.games.shared.pairs import hints as shared
from pageone.games.shared.pairs.reasons import Fact, reasoned

_HINTS = {
    "cannot-bust": Text("10がないうちは、1枚ではアウトにならないので、「{move}」にしましょう。", "{move}: with no 10 in front of you, one card cannot put you out."),
    "pressure": Text("「{move}」は危険度{risk}ですが、10のある{who}を追い込めて、「{other}」より平均で{gain}得です。", "{move}: it risks {risk}, but squeezes {who}, holding a 10, and beats “{other}” by {gain}."),
}  # fmt: skip

worth, fault = shared.in_chips, shared.fault


def explain(choice: Choice, view: View, names: Names) -> Text:
    if choice.reason == "pressure":
        choice = choice._replace(facts=dict(choice.facts, who=names[choice.facts["seat"]]))
    return shared.hint(choice, view, name_move, worth, _HINTS)


def justify(view: View, choice: Choice, other: str, gain: Estimate) -> Choice:
    def risk(move: str) -> float:
        return view.bust_chance(view.seat, count_of(move))

    move, following = choice.move, next_seat(view.seat, view.still_in)
    fact: Fact | None = None
    if move == "hit:1" and not risk(move) and risk(other):
        fact = "cannot-bust", {}
    elif count_of(move) > max(count_of(other), view.minimum) and view.fronts[following] and gain.is_clear(0):
        fact = "pressure", {"seat": following}
    return reasoned(view.moves, move, other, gain, risk, fact)
