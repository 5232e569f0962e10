"""What the main loop needs from a screen, and the frame that ordinary screens share."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Protocol

from pageone.app.shell.router import Router
from pageone.app.ui import Action, Child, Node, Ui, h
from pageone.app.ui.parts import BACK
from pageone.display.scene import Flight, TimedButton
from pageone.text import Text


class Playable(Protocol):
    """What the main loop needs from a table. Taps on `data-move` controls go to it."""

    @property
    def shown(self) -> tuple[int, bool]:
        """The number of the move on show, and whether all of its events have been shown."""

    @property
    def pace(self) -> float: ...

    @property
    def timed_buttons(self) -> Sequence[TimedButton]: ...
    def tap(self, move: str, *, narrow: bool = False) -> None: ...
    def speech(self) -> list[tuple[int, Text]]:
        """Returns the latest lines for a screen reader, each with a serial number."""

    def take_announcement(self) -> Text:
        """Returns what is to be read aloud, and forgets it."""

    def take_effects(self) -> tuple[tuple[Flight, ...], str]:
        """Returns the flying cards and the sound for the next drawing, and forgets them."""


def _nothing(*arguments: object) -> None:
    pass


class Screen(NamedTuple):
    """An open screen. It lives for as long as its route is in the stack."""

    draw: Callable[[Ui], Node]
    """Returns the screen's markup. It must not change anything."""
    update: Callable[[bool], None] = _nothing
    """Is called before every drawing, and is told whether the player can see and use the screen."""
    close: Action = _nothing
    storage_changed: Action = _nothing
    table: Playable | None = None
    bug_report: Callable[[], str] = str
    faces: tuple[int, ...] = ()
    """The face of each seat, which replaces that seat's default avatar."""
    setting: Callable[[Any], Any] | None = None
    """Gives the settings of the person who is looking, on a screen where they may differ from the device's."""
    name: Callable[[], str] = str
    """Gives the value of `body[data-screen]`, if it is not the route's `screen`."""


def page(router: Router, ui: Ui, title: Text, *content: Child) -> Node:
    """Draws an ordinary scrolling screen, with a heading and a back button."""
    heading = h(
        "header.page-head",
        ui.icon_button("back", BACK, router.back, "back"),
        ui.text("h1", title, tabindex=-1, data_focus=True),
    )
    return h(f"main.page.{router.route.screen}", heading, *content, key=router.route.screen)


def reloaded(ui: Ui, router: Router, *, is_small: bool = False) -> Node | None:
    """Draws the note that a reload lost nothing. It is a `resume` button, which programs press after a reload."""
    words = Text("続きから再開しました", "Back where you left off")
    if router.reloaded and is_small:
        return ui.icon_button("resume", words, router.forget_reload, "check")
    return ui.button("resume", words, router.forget_reload, "quiet.reloaded", "check") if router.reloaded else None
