"""localStorage, under keys that begin with the site's path: one account's GitHub Pages all share an origin."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import js
from pyodide.ffi import JsException, jsnull

from pageone.app.host import StorageError


@contextmanager
def _opened() -> Iterator[Any]:
    try:
        # Where storage is switched off, naming it throws, or gives null.
        storage = js.localStorage
        if storage is jsnull:
            raise StorageError
        yield storage
    except JsException as error:
        raise StorageError from error


class LocalStorage:
    def __init__(self, prefix: str) -> None:
        self.prefix = prefix

    def get(self, key: str) -> str | None:
        with _opened() as storage:
            text = storage.getItem(self.prefix + key)
        return text if isinstance(text, str) else None

    def put(self, key: str, text: str | None) -> None:
        with _opened() as storage:
            if text is None:
                storage.removeItem(self.prefix + key)
            else:
                storage.setItem(self.prefix + key, text)

    def names(self) -> list[str]:
        with _opened() as storage:
            keys = js.Object.keys(storage).to_py()
        return [key.removeprefix(self.prefix) for key in keys if key.startswith(self.prefix)]
