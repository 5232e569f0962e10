"""Keeps the stack of open screens, with at most one dialog on top. Nothing else uses the browser's history.

The stack changes at once. `sync` then gives the history one entry for each screen, and one for a dialog or a
picker, so that every press of Back does something.
"""

from collections.abc import Callable
from typing import NamedTuple

from pageone.app.shell.platform import History
from pageone.app.shell.routes import (
    HOME,
    HomeRoute,
    PageRoute,
    PuzzleRoute,
    ResultRoute,
    ReviewRoute,
    RoomResultRoute,
    Route,
    SetupRoute,
    TableRoute,
)
from pageone.app.storage.store import to_text
from pageone.app.ui import Action, Dialog
from pageone.engine import BadRecord
from pageone.formats import codec, json_text

_DIALOG = PageRoute("dialog")


class _EntryState(NamedTuple):
    """What is stored in each entry of the browser's history. `static/js/boot.js` also looks at it."""

    entries: tuple[Route, ...]
    """The routes of the history's entries, up to this one."""
    wanted: tuple[Route, ...]
    """The stack that a reload restores. It differs from `entries` only while the browser is still going back."""


class Router:
    def __init__(self, history: History) -> None:
        self._history = history
        self.routes: list[Route] = [HOME]
        self.dialog: Dialog | None = None
        self.reloaded = False
        """True if a reload has restored this screen and the player has done nothing since."""
        self._entries: list[Route] = [HOME]
        """The routes of the browser's history entries, up to the present one."""
        self._written: tuple[list[Route], list[Route], str] | None = None
        self._going_back = False
        self._close_picker: Action | None = None

    @property
    def route(self) -> Route:
        return self.routes[-1]

    @property
    def last_home(self) -> Route:
        return next((route for route in reversed(self.routes) if isinstance(route, HomeRoute)), HOME)

    def push(self, route: Route) -> None:
        """Opens a screen on top. If it is already in the stack, this goes back to it instead."""
        beneath = self.routes[: self.routes.index(route)] if route in self.routes else self.routes
        self.routes, self.dialog = [*beneath, route], None

    def open_afresh(self, route: TableRoute | ResultRoute | PuzzleRoute) -> None:
        """Opens a new screen even if an equal route is open. It replaces a table, result or puzzle that is on top.

        A match that is not practice also closes its set-up and every screen of earlier matches.
        """
        replaceable = (TableRoute, ResultRoute, PuzzleRoute)
        serial = 1 + max((other.serial for other in self.routes if isinstance(other, replaceable)), default=0)
        if isinstance(self.route, replaceable):
            self.routes = self.routes[:-1]
        if isinstance(route, TableRoute) and route.slot != "practice":
            earlier = (TableRoute, ResultRoute, RoomResultRoute, ReviewRoute, SetupRoute)
            self.routes = [other for other in self.routes if not isinstance(other, earlier)]
        self.push(route._replace(serial=serial))

    def back(self) -> None:
        self.routes, self.dialog = self.routes[:-1] or [HOME], None

    def drop(self, route: Route) -> None:
        self.routes = [other for other in self.routes if other != route] or [HOME]

    def home(self) -> None:
        self.push(self.last_home)

    def open_dialog(self, dialog: Dialog) -> None:
        self.dialog = dialog

    def close_dialog(self) -> None:
        self.dialog = None

    def forget_reload(self) -> None:
        self.reloaded = False

    # The browser's side

    def begin_at(self, route: Route) -> None:
        """Starts a new stack, because following a link has made a new history entry."""
        self.routes, self.dialog, self._entries, self._written = [route], None, [route], None
        self._going_back = self.reloaded = False

    def went_to(self, state: str, *, reloaded: bool = False) -> bool:
        """Restores the stack from a history entry's state. Returns False if this release cannot read that state."""
        try:
            entries, wanted = map(list, codec.load(_EntryState, json_text.parse(state)))
        except BadRecord:
            return False
        if not self._going_back:
            if self._close_picker:
                self._close_picker()
            routes, self.reloaded = wanted if reloaded else entries, reloaded
            self.routes, self.dialog = [route for route in routes if route != _DIALOG], None
        self._entries, self._written, self._going_back = entries, None, False
        return True

    def sync(self, link_of: Callable[[Route], str], close_picker: Action | None) -> None:
        """Makes the browser's history match the stack. `link_of` gives the address to show for a route.

        `close_picker` is given while the screen has a picker open, which Back then closes.
        """
        self._close_picker = close_picker
        if self._going_back:
            return
        wanted = [*self.routes, _DIALOG] if self.dialog or close_picker else self.routes
        kept = 1 + next(
            (index for index, entry in enumerate(self._entries) if index + 1 == len(wanted) or entry != wanted[index]),
            len(self._entries) - 1,
        )
        if kept < len(self._entries):
            # Going back takes a moment, and a reload within it must find what was wanted.
            self._write(self._history.replace, self._entries, wanted, "")
            self._going_back = True
            self._history.back(len(self._entries) - kept)
            return
        for depth in range(kept, len(wanted) + 1):
            entries = wanted[:depth]
            if depth > kept or depth == len(wanted) or entries != self._entries or not self._written:
                write = self._history.replace if depth == kept else self._history.push
                shown = self.route if entries[-1] == _DIALOG else entries[-1]
                self._write(write, entries, entries, link_of(shown))

    def _write(self, write: Callable[[str, str], None], entries: list[Route], wanted: list[Route], link: str) -> None:
        if (entries, wanted, link) != self._written:
            self._entries, self._written = entries, (entries, wanted, link)
            write(to_text(_EntryState(tuple(entries), tuple(wanted))), link)
