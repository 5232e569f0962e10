"""The options with which a screen opens a live table."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from pageone.app.config.seats import UNARMED
from pageone.display.help import Step
from pageone.display.scene import Scene
from pageone.engine import View
from pageone.games.interface import Parts
from pageone.text import Text


class TableOptions(NamedTuple):
    """How the table of a saved match, a guided game, a puzzle and a room differ from each other."""

    armed: int = UNARMED
    pauses: int = 0
    hinted: tuple[tuple[int, int], ...] = ()
    """This and the two before it come from the save, where they are described."""
    on_move: Callable[[Parts[Any], View, str], None] = lambda parts, view, move: None
    """Is told each move that someone makes here, with the view that they made it on."""
    greeting: tuple[int, Text] | None = None
    """A seat, and what it says as the match begins."""
    introduction: tuple[Text, ...] = ()
    script: tuple[Step, ...] = ()
    """The moves of a guided game, which are then the only ones allowed."""
    miss: Literal["by the clock", "by the next card", "never"] = "by the clock"
    """How a player can miss a timed move that follows their own card."""
    stops_when_hidden: bool = True
    chimes: bool = False
    """True plays a sound when the turn comes to this device."""
    adjust_scene: Callable[[Scene, View], Scene] = lambda scene, view: scene
    excerpt_from: int = 0
    """If only part of a deal is played, the number of events before it. They and the deal's end are not reported."""
