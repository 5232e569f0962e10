"""The hints of Starboard."""

from pageone.engine.scene import Names
from pageone.engine.text import Text
from pageone.engine.thinking import Choice
from pageone.games.shared.pairs.hints import hint
from pageone.games.starboard.text import name_move
from pageone.games.starboard.view import View

_HINTS = {
    "whole-pot": Text("{safe}でセーフになってポットをひとりじめできるので、「{move}」にしましょう。", "{move}: it is safe {safe} of the time, and then the whole pot is yours."),
    "sinks": Text("{safe}でセーフになってロック中の{n}人をアウトにできるので、「{move}」にしましょう。", "{move}: it is safe {safe} of the time, and then puts out {n} locked {n:player/players}."),
}  # fmt: skip


def explain(choice: Choice, view: View, names: Names) -> Text:
    return hint(choice, name_move, _HINTS)
