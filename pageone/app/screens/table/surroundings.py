"""All that the table's drawing knows besides the table."""

from typing import NamedTuple

from pageone.app.router import Router
from pageone.app.storage.preferences import StoredPreferences
from pageone.engine.text import Text


class Surroundings(NamedTuple):
    router: Router
    preferences: StoredPreferences
    title: Text
    viewport: tuple[int, int]
    cannot_save: bool
