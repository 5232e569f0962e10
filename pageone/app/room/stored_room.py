"""Keeps the host's room in storage. An unfinished match or tournament makes it outlast the tab."""

from pageone.app.room.current import ROOM
from pageone.app.room.state import RoomState
from pageone.app.storage.store import Store


class StoredRoom:
    def __init__(self, store: Store, tab_store: Store) -> None:
        self._store, self._tab_store = store, tab_store
        self._state: RoomState | None = None
        self._text = store.text(ROOM)

    @property
    def is_taken_over(self) -> bool:
        """True once another tab has stored a room."""
        return self._store.text(ROOM) != self._text

    def keep(self, state: RoomState, *, for_an_update: bool = False) -> None:
        """A new release does not read the tab's storage, so before an update the room goes to the lasting one."""
        if state != self._state or for_an_update:
            lasts = for_an_update or state.unfinished or (state.tournament and state.tournament.following)
            self._store.put(ROOM, state if lasts else None)
            self._tab_store.put(ROOM, None if lasts else state)
            self._state, self._text = state, self._store.text(ROOM)

    def delete(self) -> None:
        self._store.put(ROOM, None)
        self._tab_store.put(ROOM, None)
