"""Everything that the app keeps. It never destroys a text that it could not read, and works without storage."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from pageone.app.host import Storage, StorageError
from pageone.engine import documents
from pageone.engine.errors import BadRecord
from pageone.engine.record import MAX_LENGTH

T = TypeVar("T")

PREFERENCES = "preferences"
RECORDS = "records"
SAVE = "save:"
KEPT = "kept:"


class Store:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._unsaved: dict[str, str | None] = {}
        self._parsed: dict[str, tuple[str, Any]] = {}
        """The last text seen under each key, and its value or its BadRecord."""
        self._blocked = False

    @property
    def failing(self) -> bool:
        return self._blocked or bool(self._unsaved)

    def text(self, key: str) -> str | None:
        return self._unsaved[key] if key in self._unsaved else self.stored(key)

    def stored(self, key: str) -> str | None:
        """What other tabs see, which lags behind `text` while storage is failing."""
        try:
            return self._storage.get(key)
        except StorageError:
            self._blocked = True
            return None

    def names(self, prefix: str) -> list[str]:
        try:
            stored = self._storage.names()
        except StorageError:
            stored = []
        present = (key for key in {*stored, *self._unsaved} if self._unsaved.get(key, "") is not None)
        return sorted(key for key in present if key.startswith(prefix))

    def load(self, key: str, from_data: Callable[[object], T]) -> T | None:
        """None if there is nothing, or nothing readable: `damage` tells which."""
        text = self.text(key)
        if text is None:
            return None
        if self._parsed.get(key, (None,))[0] != text:
            try:
                self._parsed[key] = text, from_data(documents.parse(text, MAX_LENGTH))
            except BadRecord as error:
                self._parsed[key] = text, error
        value: T | BadRecord = self._parsed[key][1]
        return None if isinstance(value, BadRecord) else value

    def damage(self, key: str) -> BadRecord | None:
        text, value = self._parsed.get(key, (None, None))
        return value if isinstance(value, BadRecord) and text == self.text(key) else None

    def mark_damaged(self, key: str, error: BadRecord) -> None:
        """For faults that show only when the moves are replayed."""
        self._parsed[key] = self.text(key) or "", error

    def put(self, key: str, data: object) -> None:
        """Store a document, or with None remove it."""
        text = None if data is None else documents.write(data)
        try:
            self._set_aside(key)
            self._storage.put(key, text)
        except StorageError:
            self._unsaved[key] = text
        else:
            self._unsaved.pop(key, None)

    def replace_all(self, texts: Mapping[str, str | None]) -> None:
        """All or nothing. Raises StorageError."""
        for key in texts:
            self._set_aside(key)
        before = {key: self._storage.get(key) for key in texts}
        try:
            self._overwrite(texts)
        except StorageError:
            self._overwrite(before)
            raise
        self._unsaved = {key: text for key, text in self._unsaved.items() if key not in texts}

    def _overwrite(self, texts: Mapping[str, str | None]) -> None:
        # What shrinks goes first, so that storage never holds more than it does before or after.
        for key in sorted(texts, key=lambda key: len(texts[key] or "") - len(self._storage.get(key) or "")):
            self._storage.put(key, texts[key])

    def _set_aside(self, key: str) -> None:
        text, value = self._parsed.get(key, (None, None))
        if isinstance(value, BadRecord) and text == self._storage.get(key):
            number = 1
            while self._storage.get(f"{KEPT}{key}:{number}") not in (None, text):
                number += 1
            self._storage.put(f"{KEPT}{key}:{number}", text)
