"""The score units and the option for the number of hands, which the Pairs games share."""

from collections.abc import Callable

from pageone.engine import Option
from pageone.text import Text

CHIPS = Text("チップ{n}枚", "{n} {n:chip/chips}")
POINTS = Text("{n}点", "{n} {n:point/points}")


def hands_option(default: int | Callable[[int], int] = 5) -> Option:
    return Option(
        "hands",
        Text("ゲーム数", "Hands"),
        range(1, 51),
        default,
        lambda n: Text("{n}ゲーム", "{n}").fill(n=n),
        upfront=True,
    )


FAMILY = Text("ペアーズの仲間", "The Pairs games")
