"""The Page One CPUs."""

from collections.abc import Iterator, Mapping

from pageone.engine.rng import Rng
from pageone.engine.scene import Names
from pageone.engine.text import Text
from pageone.engine.thinking import Choice, Estimate, Strategy
from pageone.games.page_one.cpu import simple
from pageone.games.page_one.text import name_move
from pageone.games.page_one.view import View

STRATEGIES: Mapping[str, Strategy] = {
    "easy": simple.easy,
    "normal": simple.normal,
    "hard": simple.tips,
    "random": simple.random,
    "tips": simple.tips,
}


def appraise(view: View, rng: Rng, effort: float) -> Iterator[Mapping[str, Estimate]]:
    yield {move: Estimate(0.5, float("inf")) for move in view.moves}


def explain(choice: Choice, view: View, names: Names) -> Text:
    return name_move(choice.move)
