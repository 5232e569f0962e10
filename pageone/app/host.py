"""All that the app needs from the world. The browser package provides it; the tests provide a stand-in."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, Protocol

from pageone.app.markup import Node
from pageone.engine.scene import Flight


class StorageError(Exception):
    """Storage is blocked or full."""


class Storage(Protocol):
    """Keys are private to this copy of the site. Every method may raise StorageError."""

    def get(self, key: str) -> str | None: ...
    def put(self, key: str, text: str | None) -> None: ...
    def names(self) -> list[str]: ...


class Clock(Protocol):
    """Time, as the app hands it to what runs by itself."""

    def later(self, milliseconds: float, action: Callable[[], None]) -> None:
        """The page is drawn afterwards."""

    def quietly(self, milliseconds: float, action: Callable[[], None]) -> None:
        """The page is not drawn afterwards."""

    def now(self) -> float:
        """Milliseconds from an arbitrary start."""


class Page(NamedTuple):
    body: Node
    screen: str
    title: str
    root: Mapping[str, str]
    """Attributes of the html element, which the styles follow."""
    focus_scope: str
    """When this changes, focus moves to the new scope's `data-focus`, or to where it last was in that scope."""
    flights: Sequence[Flight] = ()
    flight_time: float = 0


class Host(Protocol):
    @property
    def storage(self) -> Storage: ...
    @property
    def language(self) -> str: ...
    @property
    def address(self) -> str:
        """The site's URL, without a fragment."""

    @property
    def in_ios_browser(self) -> bool:
        """On iOS, and not started from the Home Screen."""

    def today(self) -> str:
        """The local date, as 2026-01-31."""

    def later(self, milliseconds: float, action: Callable[[], None]) -> None: ...
    def now(self) -> float: ...
    def viewport(self) -> tuple[int, int]: ...
    def paint(self, page: Page) -> None: ...
    def play_sound(self, name: str) -> None: ...

    def remember_place(self, place: str, fragment: str | None, *, replace: bool) -> None:
        """Add to the browser's history. Back and Forward hand `place` to `App.return_to`."""

    def go_back(self) -> None: ...
    def download(self, name: str, text: str) -> None: ...
    def pick_file(self, max_bytes: int, chosen: Callable[[bytes], None]) -> None:
        """`chosen` gets the first `max_bytes` of the file."""

    def copy(self, text: str, done: Callable[[bool], None]) -> None: ...
    def print_page(self) -> None: ...
    def ask_to_keep_storage(self) -> None: ...
    def apply_update(self) -> None: ...
