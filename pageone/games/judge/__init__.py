"""The Judge: enter cards for points, and hope that the Judge holds none of them."""

from pageone.engine.options import Option
from pageone.games.interface import Game
from pageone.games.shared.loader import loader
from pageone.games.shared.pairs.options import POINTS
from pageone.text import Text


def _usual_target(players: int) -> int:
    return 50 if players <= 3 else 40 if players == 4 else 30


GAME = Game(
    id="judge",
    title=Text("ザ・ジャッジ", "The Judge"),
    tagline=Text("審査をくぐり抜けて、点を集めよう", "Enter cards and survive the judging"),
    players=range(2, 7),
    load=loader(__name__, lesson=True),
    score=POINTS,
    options=(
        Option(
            "target",
            Text("ゴールの点", "Target"),
            range(10, 201),
            _usual_target,
            lambda n: POINTS.fill(n=n),
            upfront=True,
            about=Text(
                "選ばなければ、人数に合わせて決まります。", "Until you choose, it follows the number of players."
            ),
            offered=(30, 40, 50),
            step=5,
        ),
    ),
    stoppable=True,
    has_odds=True,
    has_scenery=True,
    stacks_matter=True,
)
