"""Why one move of Starboard beats another."""

from pageone.engine.scene import Names
from pageone.engine.text import Text, percent
from pageone.engine.thinking import Choice, Estimate
from pageone.games.shared.pairs import hints as shared
from pageone.games.shared.pairs.reasons import Fact, reasoned
from pageone.games.starboard.text import name_move
from pageone.games.starboard.view import LOCKED, UNDECIDED, View

_HINTS = {
    "whole-pot": Text("{safe}でセーフになってポットを独り占めできるので、「{move}」にしましょう。", "{move}: it is safe {safe} of the time, and then the whole pot is yours."),
    "sinks": Text("{safe}でセーフになってロック中の{n}人をアウトにできるので、「{move}」にしましょう。", "{move}: it is safe {safe} of the time, and then puts out {n} locked {n:player/players}."),
}  # fmt: skip

worth, fault = shared.in_chips, shared.fault


def explain(choice: Choice, view: View, names: Names) -> Text:
    return shared.hint(choice, view, name_move, worth, _HINTS)


def justify(view: View, choice: Choice, other: str, gain: Estimate) -> Choice:
    risk, locked = view.bust_chance(), view.standing.count(LOCKED)
    fact: Fact | None = None
    if choice.move == "hit" and locked:
        fact = "whole-pot" if view.standing.count(UNDECIDED) == 1 else "sinks", {"safe": percent(1 - risk), "n": locked}
    return reasoned(view.moves, choice.move, other, gain, lambda move: risk * (move == "hit"), fact)
