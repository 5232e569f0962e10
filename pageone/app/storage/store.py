"""Reads and writes documents. It never destroys an unreadable text, and keeps writes in memory if storage fails.

Writes reach the storage in the order in which they were made. Once one has failed, the later ones wait with it and all
are stored together, so the storage never holds the effect of a change without its cause.
"""

from collections.abc import Mapping
from contextlib import suppress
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


class ScratchStorage(dict[str, str]):
    """Storage in memory, in which a copy of a device's data can be read and changed."""

    def put(self, key: str, text: str | None) -> None:
        if text is None:
            self.pop(key, None)
        else:
            self[key] = text

    def names(self) -> list[str]:
        return list(self)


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
        self._last_read: dict[str, str | None] = {}
        """What each key held when it was last seen. It is used while the storage refuses to be read."""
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
            self._read(key)
        except StorageError:
            self._blocked = True
        return self._last_read.get(key)

    def _read(self, key: str) -> str | None:
        self._last_read[key] = text = self._storage.get(key)
        self._blocked = False
        return text

    def names(self, prefix: str | tuple[str, ...]) -> list[str]:
        try:
            stored = self._storage.names()
        except StorageError:
            stored = list(self._last_read)
        keys = sorted({*stored, *self._unsaved})
        return [key for key in keys if key.startswith(prefix) and self.text(key) is not None]

    def texts(self, *, completely: bool = False) -> dict[str, str]:
        """Returns every key's text. With `completely`, it raises StorageError rather than leave out a key."""
        for key in self._storage.names() if completely else ():
            self._read(key)
        return {key: self.text(key) or "" for key in self.names("")}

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

    def has_skipped(self, key: str) -> bool:
        """Says whether the document that was last loaded from this key has entries that could not be read."""
        text, value = self._parsed.get(key, (None, None))
        return bool(getattr(value, "unknown", codec.NOTHING_UNKNOWN).entries) and text == self.text(key)

    def mark_damaged(self, key: str, error: BadRecord) -> None:
        """Notes that the key's text is unreadable, so that it is set aside before the key is written again."""
        self._unreadable[key] = text = self.text(key) or ""
        self._parsed[key] = text, error

    def put(self, key: str, document: object) -> None:
        """Stores a document, or removes the key if given None. Earlier writes that failed are tried again with it."""
        # A change that was made without seeing the stored text must not replace it.
        replaces = self._last_read.get(key) if self._blocked else self._stored(key)
        self._unsaved.pop(key, None)
        self._unsaved[key] = _Unsaved(None if document is None else to_text(document), replaces)
        self.retry()

    def retry(self) -> None:
        """Makes the writes that are waiting, if the storage now takes them."""
        with suppress(StorageError):
            self.replace_all({})

    def replace_all(self, texts: Mapping[str, str | None], *, sets_aside: bool = True) -> None:
        """Writes all these texts and the waiting ones, or none of them. Raises StorageError.

        A caller that has itself kept a copy of every unreadable text switches `sets_aside` off.
        """
        before = {key: self._read(key) for key in (*self._unsaved, *texts)}
        self._unsaved = {key: unsaved for key, unsaved in self._unsaved.items() if unsaved.replaces == before[key]}
        wanted = {key: unsaved.text for key, unsaved in self._unsaved.items()} | dict(texts)
        changes = {key: text for key, text in wanted.items() if text != before[key]}
        for key in changes if sets_aside else ():
            self._set_aside(key)
        # If what shrinks goes first, the storage never holds more than it does before or after.
        by_growth = sorted(changes, key=lambda key: len(changes[key] or "") - len(before[key] or ""))
        try:
            self._write_in_order(list(changes), changes, before)
        except StorageError:
            if by_growth == list(changes):
                raise
            self._write_in_order(by_growth, changes, before)
        self._last_read |= changes
        self._unsaved = {}

    def _write_in_order(
        self, keys: list[str], texts: Mapping[str, str | None], before: Mapping[str, str | None]
    ) -> None:
        for done, key in enumerate(keys):
            try:
                self._storage.put(key, texts[key])
            except StorageError:
                for written in reversed(keys[:done]):
                    self._storage.put(written, before[written])
                raise

    def _set_aside(self, key: str) -> None:
        text = self._unreadable.get(key)
        if text is not None and text == self._storage.get(key):
            number = 1
            while self._storage.get(f"{KEPT}{key}:{number}") not in (None, text):
                number += 1
            self._storage.put(f"{KEPT}{key}:{number}", text)
