"""What every screen may use, and what a screen is."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from pageone.app.platform import Platform
from pageone.app.router import Router
from pageone.app.settings import Setting
from pageone.app.setup.form import Form
from pageone.app.storage.preferences import StoredPreferences
from pageone.app.storage.setups import Setups
from pageone.app.storage.store import Store
from pageone.app.ui.markup import Node
from pageone.app.ui.widgets import Action, Ui
from pageone.engine.scene import Flight
from pageone.engine.text import Text
from pageone.live.clock import Clock


class Room(Protocol):
    @property
    def is_host(self) -> bool: ...
    def update(self) -> None: ...
    def close(self) -> None: ...


class RoomSlot:
    """The room that this device is in. It goes on whichever screen is up."""

    def __init__(self) -> None:
        self.current: Room | None = None

    def enter(self, room: Room) -> None:
        self.close()
        self.current = room

    def close(self) -> None:
        room, self.current = self.current, None
        if room:
            room.close()


class Context(NamedTuple):
    platform: Platform
    clock: Clock
    router: Router
    store: Store
    tab_store: Store
    """Outlasts a reload, but not the tab."""
    preferences: StoredPreferences
    form: Form
    room: RoomSlot

    @staticmethod
    def on(platform: Platform, clock: Clock) -> "Context":
        store = Store(platform.storage)
        preferences = StoredPreferences(store)
        form = Form(lambda game: Setups.load(store, preferences.current).for_game(game))
        return Context(
            platform, clock, Router(platform.history), store, Store(platform.tab_storage), preferences, form, RoomSlot()
        )


class Playable(Protocol):
    """Whatever takes the `data-move` controls."""

    @property
    def picture(self) -> tuple[int, bool]:
        """The number of the move on show, and whether all of it has been shown."""

    @property
    def pace(self) -> float: ...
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
    setting: Setting | None = None
    """The settings of whoever is looking, where they may differ from the device's."""
    name: Callable[[], str] = str
    """For `body[data-screen]`, where that is not the route's own."""
