"""Holds the room that this device is in, and draws the home screen's room buttons.

The rest of this folder is imported only when a room is opened.
"""

from functools import partial
from typing import TYPE_CHECKING

from pageone.app.config.match_config import MatchConfig
from pageone.app.shell import Router
from pageone.app.shell.routes import GUESTS_LOBBY, HOSTS_LOBBY, LobbyRoute
from pageone.app.storage.store import Store
from pageone.app.ui import Node, Ui
from pageone.text import Text

if TYPE_CHECKING:
    from pageone.app.room.guest import GuestRoom
    from pageone.app.room.host import HostRoom

ROOM = "room"
"""The key under which a host stores its room."""


class CurrentRoom:
    """At most one of `hosted` and `joined` is set. The room goes on whichever screen is open."""

    def __init__(self, store: Store, tab_store: Store) -> None:
        self._store, self._tab_store = store, tab_store
        self.hosted: HostRoom | None = None
        self.joined: GuestRoom | None = None

    @property
    def either(self) -> "HostRoom | GuestRoom | None":
        return self.hosted or self.joined

    @property
    def persons(self) -> list[str]:
        lobby = self.either.lobby if self.either else None
        return (
            [place.seat.person for place in (*lobby.places, *(lobby.match.places if lobby.match else ()))]
            if lobby
            else []
        )

    def close(self) -> None:
        room, self.hosted, self.joined = self.either, None, None
        if room:
            room.close()

    def open_button(self, router: Router, ui: Ui, config: MatchConfig, style: str = "button.soft") -> Node:
        words = (
            Text("この部屋で遊ぶ", "Play this in the room") if self.hosted else Text("それぞれのスマホで", "Own phones")
        )
        problem = config.problem()
        host = (lambda: None) if problem else partial(router.push, LobbyRoute("host", config.game.id))
        blocked = {"aria_disabled": "true", "aria_describedby": "problem"} if problem else {}
        return ui.control(f"button.{style}", "room-open", host, ui.text("span", words), **blocked)

    def scan_button(self, router: Router, ui: Ui) -> Node | None:
        join = partial(router.push, GUESTS_LOBBY)
        return (
            None if self.either else ui.button("room-scan", Text("部屋に入る", "Join a room"), join, "soft", "phones")
        )

    def notice(self, router: Router, ui: Ui) -> Node | None:
        if self.either or self._tab_store.text(ROOM):
            words = Text("部屋に入ったままです。", "You are still in a room.")
        elif self._store.text(ROOM):
            words = Text("部屋の試合か大会が途中です。", "A room's match or tournament is unfinished.")
        else:
            return None
        back = partial(router.push, GUESTS_LOBBY if self.joined else HOSTS_LOBBY)
        return ui.notice(
            "room", words, ui.button("room-lobby", Text("部屋に戻る", "Back to the room"), back, "soft", "phones")
        )
