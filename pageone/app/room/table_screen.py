"""Adds to the table what a room needs: who is away, the reactions, and the way to the lobby."""

from collections.abc import Callable
from functools import partial

from pageone.app.room import presence
from pageone.app.room.current import CurrentRoom
from pageone.app.room.messages import REACTIONS, Reaction
from pageone.app.room.presence import Presence
from pageone.app.shell import Router
from pageone.app.table import layout
from pageone.app.table.frame import TableFrame
from pageone.app.table.table import Table
from pageone.app.ui import Dialog, Node, Ui, h
from pageone.text import NOTHING, Text

_SAY = Text("ひとこと", "Say something")
_BY_ITSELF = Text("自動でつながります", "It reconnects by itself")


def draw(current: CurrentRoom, table: Table, frame: TableFrame, ui: Ui) -> Node:
    room, router = current.either, frame.router
    assert room and room.lobby and room.lobby.match, "the table is open only during a room's match"
    lobby, match = room.lobby, room.lobby.match
    is_cut_off = current.joined and current.joined.is_lost
    states = [] if is_cut_off else presence.of_seats(lobby)
    react = partial(_choose_a_reaction, router, room.send_reaction, table.curtain.viewer)
    frame = frame._replace(
        title=table.title(match.rules_name),
        may_stop=bool(current.hosted),
        may_hurry=False,
        allows_hints=match.hints,
        seat_tags={seat: presence.TAGS[state] for seat, state in enumerate(states) if state in presence.TAGS},
        ticker=_status(current, states, router, ui),
        bar_button=ui.icon_button("stamps", _SAY, react, "smile") if table.people else None,
        menu_title=Text("メニュー", "Menu"),
        menu_item=lambda ui: ui.button("room-lobby", Text("部屋", "The room"), router.back, "soft", "people"),
    )
    return layout.draw(table, frame, ui)


def _status(current: CurrentRoom, states: list[Presence], router: Router, ui: Ui) -> Node | None:
    """Draws two lines in the bar: who is away, and what happens next. A tap on them opens the lobby."""
    room, joined = current.either, current.joined
    assert room and room.lobby
    waited_for = next((state for state in (Presence.MUST_SCAN, Presence.AWAY) if state in states), None)
    if joined and joined.needs_a_scan:
        style, words, then = (
            "trouble",
            Text("部屋と通信切れ", "Not connected"),
            Text("ここを押して読み取る", "Tap to scan again"),
        )
    elif joined and joined.is_lost:
        style, words, then = "away", Text("親機を待っています", "Waiting for the host"), _BY_ITSELF
    elif waited_for:
        words = presence.sentence(
            room.lobby, waited_for, [seat for seat, its in enumerate(states) if its is waited_for]
        )
        style, then = (
            ("away", _BY_ITSELF)
            if waited_for is Presence.AWAY
            else ("trouble", Text("親機のコードを読み取ります", "The host has the code"))
        )
        if current.hosted:
            then = (
                Text("押すと代理を選べます", "Tap for a stand-in")
                if style == "away"
                else Text("押すとコードが出ます", "Tap to show the code")
            )
        if room.participant.news not in (NOTHING, words):
            then = room.participant.news
    elif room.participant.news != NOTHING:
        return ui.control("button.ticker.told", "room-lobby", router.back, ui.text("span", room.participant.news))
    else:
        return None
    return ui.control(
        f"button.ticker.{style}", "room-lobby", router.back, ui.text("span", words), ui.text("small", then)
    )


def _choose_a_reaction(router: Router, send: Callable[[Reaction], None], seat: int) -> None:
    def choose(number: int) -> None:
        router.close_dialog()
        send(Reaction(seat, number))

    def body(ui: Ui) -> list[Node | None]:
        buttons = (
            ui.button("stamp", words, partial(choose, n), "soft", value=str(n)) for n, words in enumerate(REACTIONS)
        )
        return [h("div.stamp-buttons", *buttons)]

    router.open_dialog(Dialog("stamps", _SAY, body))
