"""The two ways in which the browser calls Python back: event listeners and background tasks."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any

from pyscript.ffi import create_proxy

_running: set["asyncio.Future[None]"] = set()


def listen(target: Any, kind: str, handler: Callable[[Any], None]) -> None:
    """Adds a listener that is never removed. PyScript's `when` needs `pyscript.web`, which the site does not ship."""
    target.addEventListener(kind, create_proxy(handler))


def in_background(work: Coroutine[Any, Any, None]) -> None:
    task = asyncio.ensure_future(work)
    _running.add(task)  # the event loop itself holds only a weak reference
    task.add_done_callback(_running.discard)
