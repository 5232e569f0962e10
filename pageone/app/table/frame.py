"""All that the table's drawing knows besides the table."""

from typing import NamedTuple

from pageone.app.settings.preferences import StoredPreferences
from pageone.app.shell.router import Router
from pageone.app.ui.widgets import Action
from pageone.text import Text


class InRoom(NamedTuple):
    hints: bool
    may_stop: bool
    away: list[int]
    """The seats whose device is lost."""
    trouble: Text | None
    open_lobby: Action
    choose_a_stamp: Action | None


class Surroundings(NamedTuple):
    router: Router
    preferences: StoredPreferences
    title: Text
    viewport: tuple[int, int]
    cannot_save: bool
    room: InRoom | None = None
