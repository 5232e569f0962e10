"""Everything that the app needs from the browser. `pageone.browser` implements it, and the tests have a stand-in."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from typing import TYPE_CHECKING, Literal, NamedTuple, Protocol

from pageone.app.storage.store import Storage
from pageone.app.ui import Node
from pageone.display.scene import Flight

if TYPE_CHECKING:
    from pageone.app.room.network import Network

Shared = Literal["shared", "cancelled", "failed"]
Newest = Literal["looking", "this", "another", "unknown"]
"""Which release is the newest, as far as the last look at the site has shown. It is unknown while offline."""


class History(Protocol):
    """The browser's history. `link` is the part of the address after the path. Back and Forward call `App.went_to`."""

    def push(self, state: str, link: str) -> None: ...
    def replace(self, state: str, link: str) -> None: ...
    def back(self, steps: int) -> None: ...


class Device(NamedTuple):
    language: str = "ja"
    address: str = ""
    """The site's URL, without a query or a fragment."""
    on_ios: bool = False
    installed: bool = False
    """True if the site was started from an iPhone's Home Screen."""
    in_line: bool = False
    """True inside the LINE app's own browser, which cannot download, print or install."""
    shares_links: bool = False
    shares_files: bool = False


class Offline(Protocol):
    @property
    def ready(self) -> bool:
        """True if the site would open without a network."""

    @property
    def update_waiting(self) -> bool: ...

    @property
    def newest(self) -> Newest: ...
    def check(self) -> None:
        """Repairs the offline copy if needed, and looks for a new release."""

    def apply_update(self, link: str = "") -> None:
        """Reloads the page as the new release. It then opens `link`, if there is one."""


class Page(NamedTuple):
    body: Node
    screen: str
    title: str
    root: Mapping[str, str]
    """The attributes of the html element, which the style sheets use."""
    focus_scope: str
    """The screen's name, a slash, and the name of any dialog or panel over it. When this changes, the focus moves to
    the new `data-focus` element, or back to where it was."""
    path: tuple[object, ...]
    """The open screens, with this one last. One that comes back on top is scrolled to where it was left."""


class Platform(Protocol):
    """An implementation must run every callback through `App.run`, so that the page is redrawn afterwards."""

    @property
    def storage(self) -> Storage: ...
    @property
    def tab_storage(self) -> Storage:
        """Storage that outlasts a reload, but not the tab."""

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
    def when_idle(self, action: Callable[[], None]) -> None:
        """Runs the action once the page has had time to show what the player has just done."""

    def now(self) -> float: ...
    def viewport(self) -> tuple[int, int]: ...
    def paint(self, page: Page, flights: Sequence[Flight], flight_time: float) -> None: ...
    def play_sound(self, name: str) -> None: ...
    def has_voice(self, language: str) -> bool:
        """Says whether the device can speak this language without sending the words to a server."""

    def speak(self, words: str, language: str) -> None:
        """Reads the words aloud in place of any earlier ones, if the device has such a voice."""

    def share_link(self, link: str, done: Callable[[Shared], None], words: str = "") -> None: ...
    def share_file(self, name: str, text: str, done: Callable[[Shared], None]) -> None: ...
    def download(self, name: str, text: str) -> None: ...
    def prepare_picture(self, svg: str) -> object:
        """Begins to convert an SVG that may soon be shared, because Safari shares only within a tap."""

    def share_picture(self, name: str, svg: str, done: Callable[[Shared], None]) -> None:
        """Converts the SVG to a PNG and shares it. `download_picture` converts it in the same way."""

    def download_picture(self, name: str, svg: str) -> None: ...
    def copy(self, text: str, done: Callable[[bool], None]) -> None: ...
    def pick_file(self, max_bytes: int, chosen: Callable[[bytes], None]) -> None:
        """Lets the player pick a file, and passes its first `max_bytes` to `chosen`."""

    def fetch_text(self, path: str, done: Callable[[str | None], None]) -> None:
        """Fetches one of the site's own files, and passes its text to `done`, or None on failure."""

    def print_page(self) -> None: ...
    def ask_to_keep_storage(self) -> None: ...
