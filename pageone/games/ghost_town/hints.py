"""The hints of Ghost Town."""

from pageone.engine.scene import Names
from pageone.engine.text import Text
from pageone.engine.thinking import Choice
from pageone.games.ghost_town.text import name_move
from pageone.games.ghost_town.view import View
from pageone.games.shared.pairs.hints import hint

_HINTS = {
    "cannot-pair": Text("いまはペアになるカードが来ないので、「{move}」にしましょう。", "{move}: no card that could come would pair."),
    "draw-pays": Text("引けばチップがへいきん{gain:.1f}まいふえるので、「{move}」にしましょう。", "{move}: on average this card gains you {gain:.1f} chips."),
}  # fmt: skip


def explain(choice: Choice, view: View, names: Names) -> Text:
    return hint(choice, name_move, _HINTS)
