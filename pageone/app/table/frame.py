"""What a screen tells the table's drawing, besides the table itself."""

from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import NamedTuple

from pageone.app.settings.preferences import StoredPreferences
from pageone.app.shell import Router
from pageone.app.ui import Action, Node, Ui
from pageone.display.scene import Tag
from pageone.text import Text


class TableFrame(NamedTuple):
    """The first four fields are always needed. With the others, a room, a lesson or a puzzle adapts the table."""

    router: Router
    preferences: StoredPreferences
    title: Text
    viewport: tuple[int, int]
    cannot_save: bool = False
    may_stop: bool = True
    """Whether a summary offers to end the match."""
    may_hurry: bool = True
    """Whether players who are out may skip to the result."""
    allows_hints: bool = True
    hint: Action | None = None
    """Replaces what the hint button does."""
    seat_tags: Mapping[int, Tag] = MappingProxyType({})
    """Comes before the tags of these seats, of which only the first is then shown."""
    ticker: Node | None = None
    """Replaces the latest event in the bar."""
    bar_button: Node | None = None
    corner: Node | None = None
    """Replaces the mute button."""
    menu_title: Text = Text("ひと休み", "Paused")
    menu_item: Callable[[Ui], Node | None] = lambda ui: None
    prompt: Node | None = None
    """Replaces the line that says what to do."""
    footer: Node | None = None
    """Replaces the buttons below the hand."""
