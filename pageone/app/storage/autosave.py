"""Writes a match's save after every change, and counts the match when it ends."""

from collections.abc import Callable

from pageone.app.storage.counting import count_match
from pageone.app.storage.saves import Save
from pageone.app.storage.store import Store
from pageone.engine.seats import Result


class Autosave:
    def __init__(self, store: Store, key: str, save: Save, today: Callable[[], str]) -> None:
        """`save` is what the store now holds under `key`."""
        self._store, self._key, self._today = store, key, today
        self._save, self._text = save, store.text(key)
        self.overtaken = False
        """Another tab has changed the save, so this one may not."""

    def check_other_tabs(self) -> None:
        self.overtaken = self.overtaken or self._store.text(self._key) != self._text

    def write(self, save: Save, counted: Result | None) -> None:
        """`counted` is the result, if there is one that belongs in the statistics."""
        if save == self._save:
            return
        self.check_other_tabs()
        if self.overtaken:
            return
        before, self._save = self._save, save
        self._store.put(self._key, save.to_data())
        self._text = self._store.text(self._key)
        if counted and before.record != save.record:
            count_match(self._store, save, self._today())
