"""The data of a game's help pages and of its guided first game."""

from typing import NamedTuple

from pageone.display.scene import Face
from pageone.engine import Options
from pageone.text import NOTHING, Text


class Item(NamedTuple):
    text: Text
    heading: Text = NOTHING
    cards: tuple[Face, ...] = ()
    """Cards to picture beside the text."""
    ruling: bool = False
    """True if the traditional rules leave this point open and we decided it. The help labels such items."""
    game: str = ""
    """The id of another game, whose help this item links to."""


class Section(NamedTuple):
    title: Text
    items: tuple[Item, ...]


class Help(NamedTuple):
    rules: Section
    """The rules in force, complete enough to be printed for use with real cards."""
    more: tuple[Section, ...]
    summary: tuple[Text, ...] = ()
    """Three lines that are shown before the first deal."""
    while_loading: tuple[Item, ...] = ()
    """Takes the place of the summary on the help page and during a long first download, if a game has none."""


class Step(NamedTuple):
    move: str
    advice: Text = NOTHING
    """What to tell the learner, if this move is theirs."""


class Lesson(NamedTuple):
    """A practice game in which every move, the CPUs' too, is written down. The learner sits in seat 0."""

    players: int
    options: Options
    seed: int
    steps: tuple[Step, ...]
    introduction: tuple[Text, ...] = ()
    """Lines that are shown before the deal."""
    deck: tuple[tuple[Face, int], ...] = ()
    """An unfamiliar deck, pictured above the introduction: each card, and how many copies there are of it."""
