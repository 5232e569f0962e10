"""The shape of a game's help and of its guided first game."""

from typing import NamedTuple

from pageone.display.scene import Face
from pageone.engine.options import Options
from pageone.text import NOTHING, Text


class Item(NamedTuple):
    text: Text
    heading: Text = NOTHING
    cards: tuple[Face, ...] = ()
    """Pictured with the text."""
    ruling: bool = False
    """Tradition leaves this point open, and we settled it."""
    game: str = ""
    """Links to the help of this other game."""


class Section(NamedTuple):
    title: Text
    items: tuple[Item, ...]


class Help(NamedTuple):
    rules: Section
    """The rules in force, complete enough to be printed for use with real cards."""
    more: tuple[Section, ...]
    summary: tuple[Text, ...] = ()
    """Three lines, shown before the first hand."""
    while_loading: tuple[Item, ...] = ()
    """Takes the place of the summary during a long first download, in a game that has no summary."""


class Step(NamedTuple):
    move: str
    advice: Text = NOTHING
    """What to tell the learner, on their own moves."""


class Lesson(NamedTuple):
    """A practice game in which every move, the CPUs' too, is written down. The learner sits in seat 0."""

    players: int
    options: Options
    seed: int
    steps: tuple[Step, ...]
    introduction: tuple[Text, ...] = ()
    """Shown before the deal."""
    deck: tuple[tuple[Face, int], ...] = ()
    """Pictured above that, where the deck is unfamiliar: each card, and how many there are of it."""
