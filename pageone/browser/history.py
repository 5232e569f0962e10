"""The browser's history, for the router."""

from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import window


def link() -> str:
    """The address from its `?` or `#` on."""
    return str(window.location.search + window.location.hash)


def state() -> str | None:
    found = window.history.state
    return found if isinstance(found, str) else None


class BrowserHistory:
    """Safari throws if the history is written too often. Back then skips that screen."""

    def push(self, state: str, link: str) -> None:
        with suppress(JsException):
            window.history.pushState(state, "", window.location.pathname + link)

    def replace(self, state: str, link: str) -> None:
        with suppress(JsException):
            window.history.replaceState(state, "", window.location.pathname + link)

    def back(self, steps: int) -> None:
        window.history.go(-steps)
