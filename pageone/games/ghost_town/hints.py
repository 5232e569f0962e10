"""Why one move of Ghost Town beats another."""

from pageone.engine.scene import Names
from pageone.engine.text import Text
from pageone.engine.thinking import Choice, Estimate
from pageone.games.ghost_town.text import name_move
from pageone.games.ghost_town.view import View
from pageone.games.shared.pairs import hints as shared
from pageone.games.shared.pairs.deck import RANKS
from pageone.games.shared.pairs.reasons import Fact, reasoned

_HINTS = {
    "cannot-pair": Text("今はペアになるカードが来ないので、「{move}」にしましょう。", "{move}: no card that could come would pair."),
    "draw-pays": Text("ペアは{risk}ですが、引けばチップが平均{pays:.1f}枚増えるので、「{move}」にしましょう。", "{move}: it pairs {risk} of the time, but on average this card gains you {pays:.1f} chips."),
}  # fmt: skip

worth, fault = shared.in_chips, shared.fault


def explain(choice: Choice, view: View, names: Names) -> Text:
    return shared.hint(choice, view, name_move, worth, _HINTS)


def justify(view: View, choice: Choice, other: str, gain: Estimate) -> Choice:
    def risk(move: str) -> float:
        return view.bust_chance() if move == "draw" else 0.0

    return reasoned(view.moves, choice.move, other, gain, risk, _for_drawing(view) if choice.move == "draw" else None)


def _for_drawing(view: View) -> Fact | None:
    if not view.bust_chance():
        return "cannot-pair", {}
    counts, pairing = view.next_card(), view.street + view.houses[view.seat]
    pays = sum(counts[card] * (-card if card in pairing else min(card, view.pot)) for card in RANKS) / sum(counts)
    return ("draw-pays", {"pays": pays}) if pays >= 0.1 else None
