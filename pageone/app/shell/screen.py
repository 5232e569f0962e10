"""X."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Protocol

from pageone.app.shell.router import Router
from pageone.app.ui.markup import Child, Node, h
from pageone.app.ui.parts import BACK
from pageone.app.ui.widgets import Action, Ui
from pageone.display.scene import Flight, TimedButton
from pageone.text import Text


class Playable(Protocol):
    """Whatever takes the `data-move` controls."""

    @property
    def shown(self) -> tuple[int, bool]:
        """The number of the move on show, and whether all of it has been shown."""

    @property
    def pace(self) -> float: ...

    @property
    def timed_buttons(self) -> Sequence[TimedButton]: ...
    def tap(self, move: str, *, narrow: bool = False) -> None: ...
    def speech(self) -> list[tuple[int, Text]]:
        """The latest lines for a screen reader, each with a serial number."""

    def take_effects(self) -> tuple[tuple[Flight, ...], str]:
        """The flights and the sound that go with the next drawing, and no later one."""


def _nothing(*arguments: object) -> None:
    pass


class Screen(NamedTuple):
    """An open screen. It lives for as long as its route is in the stack."""

    draw: Callable[[Ui], Node]
    """Changes nothing."""
    update: Callable[[bool], None] = _nothing
    """Called after every change and before drawing, with whether the player can see and use the screen."""
    close: Action = _nothing
    storage_changed: Action = _nothing
    table: Playable | None = None
    bug_report: Callable[[], str] = str
    faces: tuple[int, ...] = ()
    """By seat, for the avatars that it draws."""
    setting: Callable[[str], Any] | None = None
    """The settings of whoever is looking, where they may differ from the device's."""
    name: Callable[[], str] = str
    """For `body[data-screen]`, where that is not the route's own."""


def page(router: Router, ui: Ui, title: Text, *content: Child) -> Node:
    """A screen that scrolls, with a way back."""
    heading = h(
        "header.page-head",
        ui.icon_button("back", BACK, router.back, "back"),
        ui.text("h1", title, tabindex=-1, data_focus=True),
    )
    return h(f"main.page.{router.route.screen}", heading, *content, key=router.route.screen)


def reloaded(ui: Ui, router: Router) -> Node | None:
    """Says that a reload has lost nothing. Programs press `resume` after a reload, so it is that control."""
    words = Text("続きから再開しました", "Back where you left off")
    return ui.button("resume", words, router.forget_reload, "quiet.reloaded", "check") if router.reloaded else None
