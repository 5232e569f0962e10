"""All that the app needs from the world. The browser package provides it; the tests provide a stand-in."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from typing import TYPE_CHECKING, Literal, NamedTuple, Protocol

from pageone.app.storage.store import Storage
from pageone.app.ui.markup import Node
from pageone.display.scene import Flight

if TYPE_CHECKING:
    from pageone.app.room.network import Network

Shared = Literal["shared", "cancelled", "failed"]


class History(Protocol):
    """The browser's. `link` is what follows the site's address. Back and Forward end in `App.went_to`."""

    def push(self, state: str, link: str) -> None: ...
    def replace(self, state: str, link: str) -> None: ...
    def back(self, steps: int) -> None: ...


class Device(NamedTuple):
    language: str = "ja"
    address: str = ""
    """The site's URL, without a query or a fragment."""
    on_ios: bool = False
    installed: bool = False
    """Started from the Home Screen."""
    in_line: bool = False
    """Inside LINE's own browser, which cannot download, print or install."""
    shares_links: bool = False
    shares_files: bool = False


class Offline(Protocol):
    @property
    def ready(self) -> bool:
        """The site would open with no network."""

    @property
    def update_waiting(self) -> bool: ...
    def check(self) -> None: ...
    def apply_update(self) -> None: ...


class Page(NamedTuple):
    body: Node
    screen: str
    title: str
    root: Mapping[str, str]
    """Attributes of the html element, which the styles follow."""
    focus_scope: str
    """The screen, and after a slash whatever is open over it. When it changes, the focus moves to the new scope's
    `data-focus`, or to where it last was in that scope."""


class Platform(Protocol):
    """Every answer that comes later must be run through `App.run`."""

    @property
    def storage(self) -> Storage: ...
    @property
    def tab_storage(self) -> Storage:
        """Outlasts a reload, but not the tab."""

    @property
    def history(self) -> History: ...
    @property
    def device(self) -> Device: ...
    @property
    def offline(self) -> Offline: ...

    def network(self) -> "Network":
        """Loads what rooms need, when the first room is opened."""

    def today(self) -> date:
        """Returns the device's local date."""

    def later(self, milliseconds: float, action: Callable[[], None]) -> None: ...
    def now(self) -> float: ...
    def viewport(self) -> tuple[int, int]: ...
    def paint(self, page: Page, flights: Sequence[Flight], flight_time: float) -> None: ...
    def play_sound(self, name: str) -> None: ...

    def share_link(self, link: str, done: Callable[[Shared], None], words: str = "") -> None: ...
    def share_file(self, name: str, text: str, done: Callable[[Shared], None]) -> None: ...
    def download(self, name: str, text: str) -> None: ...
    def share_picture(self, name: str, svg: str, done: Callable[[Shared], None]) -> None:
        """As a PNG, like `download_picture`."""

    def download_picture(self, name: str, svg: str) -> None: ...
    def copy(self, text: str, done: Callable[[bool], None]) -> None: ...
    def pick_file(self, max_bytes: int, chosen: Callable[[bytes], None]) -> None:
        """`chosen` gets the first `max_bytes` of the file."""

    def fetch_text(self, path: str, done: Callable[[str | None], None]) -> None:
        """One of the site's own files, or None if it cannot be had."""

    def print_page(self) -> None: ...
    def ask_to_keep_storage(self) -> None: ...
