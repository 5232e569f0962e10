"""Reads and writes documents. It never destroys an unreadable text, and keeps writes in memory if storage fails."""

from collections.abc import Mapping
from typing import Any, NamedTuple, Protocol, TypeVar

from pageone.engine import BadRecord
from pageone.formats import codec, json_text

T = TypeVar("T")

KEPT = "kept:"
"""The prefix of the keys under which unreadable texts are set aside."""


class StorageError(Exception):
    """Storage is blocked or full."""


class Storage(Protocol):
    """The browser's key-value storage, private to this copy of the site. Every method may raise StorageError."""

    def get(self, key: str) -> str | None: ...
    def put(self, key: str, text: str | None) -> None: ...
    def names(self) -> list[str]: ...


def to_text(document: object) -> str:
    return json_text.write(codec.dump(document))


class _Unsaved(NamedTuple):
    text: str | None
    replaces: str | None
    """What was stored when the write failed. If another tab changes that, `text` is out of date and is dropped."""


class Store:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._unsaved: dict[str, _Unsaved] = {}
        self._parsed: dict[str, tuple[str, Any]] = {}
        """For each key, the last text that was read, with its value or its error."""
        self._unreadable: dict[str, str] = {}
        self._blocked = False

    @property
    def failing(self) -> bool:
        return self._blocked or bool(self._unsaved)

    def text(self, key: str) -> str | None:
        stored, unsaved = self._stored(key), self._unsaved.get(key)
        if unsaved and unsaved.replaces == stored:
            return unsaved.text
        self._unsaved.pop(key, None)
        return stored

    def _stored(self, key: str) -> str | None:
        try:
            text = self._storage.get(key)
        except StorageError:
            self._blocked = True
            return None
        self._blocked = False
        return text

    def names(self, prefix: str) -> list[str]:
        try:
            stored = self._storage.names()
        except StorageError:
            stored = []
        keys = sorted({*stored, *self._unsaved})
        return [key for key in keys if key.startswith(prefix) and self.text(key) is not None]

    def load(self, key: str, kind: type[T]) -> T | None:
        """Returns the document, or None if the key is empty or unreadable. `damage` tells which."""
        text = self.text(key)
        if text is None:
            return None
        if self._parsed.get(key, (None,))[0] != text:
            try:
                self._parsed[key] = text, codec.load(kind, json_text.parse(text))
            except BadRecord as error:
                self.mark_damaged(key, error)
        value: T | BadRecord = self._parsed[key][1]
        return None if isinstance(value, BadRecord) else value

    def damage(self, key: str) -> BadRecord | None:
        text, value = self._parsed.get(key, (None, None))
        return value if isinstance(value, BadRecord) and text == self.text(key) else None

    def mark_damaged(self, key: str, error: BadRecord) -> None:
        """Notes that the key's text is unreadable, so that it is set aside before the key is written again."""
        self._unreadable[key] = text = self.text(key) or ""
        self._parsed[key] = text, error

    def put(self, key: str, document: object) -> None:
        """Stores a document, or removes the key if given None. After a write works, earlier failed ones are retried."""
        self._write(key, None if document is None else to_text(document))
        if key not in self._unsaved:
            for other, unsaved in list(self._unsaved.items()):
                if self.text(other) == unsaved.text:
                    self._write(other, unsaved.text)

    def _write(self, key: str, text: str | None) -> None:
        try:
            self._set_aside(key)
            self._storage.put(key, text)
        except StorageError:
            self._unsaved[key] = _Unsaved(text, self._stored(key))
        else:
            self._unsaved.pop(key, None)

    def replace_all(self, texts: Mapping[str, str | None]) -> None:
        """Writes all these texts, or none of them. Raises StorageError."""
        for key in texts:
            self._set_aside(key)
        before = {key: self._storage.get(key) for key in texts}
        try:
            self._overwrite(texts)
        except StorageError:
            self._overwrite(before)
            raise
        self._unsaved = {key: unsaved for key, unsaved in self._unsaved.items() if key not in texts}

    def _overwrite(self, texts: Mapping[str, str | None]) -> None:
        # What shrinks goes first, so that storage never holds more than it does before or after.
        for key in sorted(texts, key=lambda key: len(texts[key] or "") - len(self._storage.get(key) or "")):
            self._storage.put(key, texts[key])

    def _set_aside(self, key: str) -> None:
        text = self._unreadable.get(key)
        if text is not None and text == self._storage.get(key):
            number = 1
            while self._storage.get(f"{KEPT}{key}:{number}") not in (None, text):
                number += 1
            self._storage.put(f"{KEPT}{key}:{number}", text)
