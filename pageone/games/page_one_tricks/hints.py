"""Puts the hard CPU's choice into words."""

from pageone.engine.scene import Names
from pageone.engine.text import Text
from pageone.engine.thinking import Choice
from pageone.games.page_one.text import name_move
from pageone.games.page_one_tricks.view import View


def explain(choice: Choice, view: View, names: Names) -> Text:
    return name_move(choice.move)
