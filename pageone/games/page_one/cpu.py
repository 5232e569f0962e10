"""The Page One CPUs."""

from collections.abc import Iterator, Mapping

from pageone.engine.rng import Rng
from pageone.engine.scene import CALL, Names
from pageone.engine.text import Text
from pageone.engine.thinking import LEVELS, Choice, Estimate, Strategy
from pageone.games.page_one.text import name_move
from pageone.games.page_one.view import View


def _any_card(view: View, rng: Rng, effort: float) -> Iterator[Choice]:
    plays = [move for move in view.moves if move not in ("draw", "keep")] or view.moves
    yield Choice(CALL if CALL in view.moves else rng.choice(plays), "random")


STRATEGIES: Mapping[str, Strategy] = dict.fromkeys((*LEVELS, "random"), _any_card)


def appraise(view: View, rng: Rng, effort: float) -> Iterator[Mapping[str, Estimate]]:
    yield {move: Estimate(0.5, float("inf")) for move in view.moves}


def explain(choice: Choice, view: View, names: Names) -> Text:
    return name_move(choice.move)
