"""Gives the app the browser's storage and history.

Keys begin with the site's path, because all of one account's GitHub Pages share an origin. PyScript's own storage is
not used: it is asynchronous and lives in IndexedDB, which iOS loses at random.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import is_none

from pageone.app.storage.store import StorageError


@contextmanager
def _opened(area: str) -> Iterator[Any]:
    try:
        # Where storage is switched off, naming it throws, or gives null.
        storage = getattr(window, area)
        if is_none(storage):
            raise StorageError
        yield storage
    except JsException as error:
        raise StorageError from error


class WebStorage:
    def __init__(self, area: str, prefix: str) -> None:
        """`area` is localStorage or sessionStorage."""
        self._area, self._prefix = area, prefix

    def get(self, key: str) -> str | None:
        with _opened(self._area) as storage:
            text = storage.getItem(self._prefix + key)
        return text if isinstance(text, str) else None

    def put(self, key: str, text: str | None) -> None:
        with _opened(self._area) as storage:
            if text is None:
                storage.removeItem(self._prefix + key)
            else:
                storage.setItem(self._prefix + key, text)

    def names(self) -> list[str]:
        with _opened(self._area) as storage:
            keys = window.Object.keys(storage).to_py()
        return [key.removeprefix(self._prefix) for key in keys if key.startswith(self._prefix)]


def link() -> str:
    """Returns the page's address from its `?` or `#` on."""
    return str(window.location.search + window.location.hash)


def state() -> str | None:
    found = window.history.state
    return found if isinstance(found, str) else None


class BrowserHistory:
    """Safari throws if the history is written too often. That is ignored, and Back then skips the missing screen."""

    def push(self, state: str, link: str) -> None:
        with suppress(JsException):
            window.history.pushState(state, "", window.location.pathname + link)

    def replace(self, state: str, link: str) -> None:
        with suppress(JsException):
            window.history.replaceState(state, "", window.location.pathname + link)

    def back(self, steps: int) -> None:
        window.history.go(-steps)
