"""The home screen's ways into a room. Rooms themselves load only when one is opened."""

from functools import partial

from pageone.app.context import Context
from pageone.app.shell.router import GUESTS_LOBBY, HOSTS_LOBBY, Route
from pageone.app.storage.store import ROOM
from pageone.app.ui.markup import Node, h
from pageone.app.ui.widgets import Ui
from pageone.games.interface import Game
from pageone.text import Text

OPEN = "open"
"""The argument of a route that hosts the game as it is set up."""


def buttons(context: Context, ui: Ui, game: Game) -> Node:
    room, go = context.room.current, context.router.push
    words = (
        Text("部屋のゲームをこれにする", "Play this in the room")
        if room and room.is_host
        else Text("部屋を開く", "Open a room")
    )
    problem = context.form.shown(game).problem()
    host = (lambda: None) if problem else partial(go, Route("room", game.id, OPEN))
    return h(
        "div.field",
        ui.text("span.field-name", Text("それぞれのスマホで遊ぶ", "Each on their own phone")),
        h(
            "div.row",
            ui.button("room-open", words, host, "soft", "phones", aria_disabled="true" if problem else None),
            None
            if room
            else ui.button("room-scan", Text("部屋に入る", "Join a room"), partial(go, GUESTS_LOBBY), "soft", "people"),
        ),
        key="room",
    )


def notice(context: Context, ui: Ui) -> Node | None:
    room = context.room.current
    if not room and not context.store.text(ROOM):
        return None
    words = (
        Text("部屋に入ったままです。", "You are still in a room.")
        if room
        else Text("部屋のゲームが、途中です。", "A room's match is unfinished.")
    )
    back = partial(context.router.push, GUESTS_LOBBY if room and not room.is_host else HOSTS_LOBBY)
    return ui.notice(
        "room", words, ui.button("room-lobby", Text("部屋に戻る", "Back to the room"), back, "soft", "phones")
    )
