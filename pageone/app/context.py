"""What every screen may use, and what a screen is."""

from typing import NamedTuple, Protocol

from pageone.app.settings.preferences import StoredPreferences
from pageone.app.setup.form import Form
from pageone.app.setup.setups import Setups
from pageone.app.shell.platform import Platform
from pageone.app.shell.router import Router
from pageone.app.storage.store import Store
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
