"""Draws the lobby's controls that only the host has."""

from functools import partial
from typing import Literal

from pageone.app.config.seats import KINDS, common_level, names
from pageone.app.room import seating
from pageone.app.room.host import HostRoom
from pageone.app.room.messages import HOST, RoomSeat
from pageone.app.room.state import RoomState, StandIn
from pageone.app.shell import Router, dialogs
from pageone.app.ui import Action, Node, Ui, h
from pageone.cpu.strategy import LEVELS
from pageone.text import COMMA, NOTHING, Text, join, plain


def start_button(router: Router, room: HostRoom, ui: Ui, words: Text | None = None) -> Node:
    match, problem = room.state.match, room.state.problem()
    deal: Action = room.deal
    if match and not match.save.finished:
        lost = Text("途中のゲームは消えます。", "The unfinished game will be lost.")
        title, again = Text("最初から遊ぶ？", "Start over?"), Text("最初から遊ぶ", "Start over")
        deal = partial(dialogs.confirm, router, "start-over", title, lost, again, room.deal)
    button = ui.button(
        "start", words or Text("始める", "Deal"), deal, "main", "play", aria_disabled="true" if problem else None
    )
    return h("div.deal", ui.text("p.warning", problem) if problem else None, button)


def seat_buttons(router: Router, room: HostRoom, ui: Ui, seat: int, place: RoomSeat, name: Text) -> list[Node | None]:
    up = partial(room.change, lambda state: state._replace(seating=seating.moved_up(state.seating, seat)))
    return [
        remove_button(router, room, ui, place.device, name, seat) if place.device != HOST else None,
        ui.icon_button("room-up", Text("{who}を1つ前の席へ", "Move {who} up").fill(who=name), up, "up", str(seat)),
    ]


def remove_button(router: Router, room: HostRoom, ui: Ui, device: int, name: Text, seat: int | None = None) -> Node:
    words = Text("{who}を部屋から出す", "Remove {who}").fill(who=name)
    ask = partial(
        dialogs.confirm, router, "remove", words, NOTHING, Text("出す", "Remove"), partial(room.remove, device)
    )
    return ui.icon_button("room-remove", words, ask, "close", f"{device}-{seat}")


def absences(room: HostRoom, ui: Ui) -> list[Node]:
    """Draws a box for each device that has dropped out of the match, with the choice of who plays its seats."""
    match = room.state.match
    if not match or match.save.finished:
        return []
    called, notes = names(seating.seats_of(room.lobby.match.places if room.lobby.match else ())), []
    for device in (device for device in room.lobby.lost if device in match.devices):
        who = join((name for name, its in zip(called, match.devices, strict=True) if its == device), COMMA)
        ways: list[tuple[Literal["", StandIn], Text]] = [
            ("", Text("待つ", "Wait")),
            ("cpu", Text("CPUに任せる", "A CPU plays")),
            ("host", Text("この1台で遊ぶ", "Play here")),
        ]
        words = Text(
            "{who}とつながっていません。下のコードをもう一度読めば、同じ手札で戻れます。",
            "{who} is not connected. One more scan of the code below brings back the same hand.",
        ).fill(who=who)
        choose = partial(lambda device, way: room.stand_in(device, way or None), device)
        meanwhile = ui.choices(
            f"room-away-{device}", Text("それまでは", "Meanwhile"), ways, match.stand_ins.get(device, ""), choose
        )
        notes.append(h("section.box", ui.text("p.problem", words), meanwhile, key=f"away{device}"))
    return notes


def settings(router: Router, room: HostRoom, ui: Ui) -> list[Node | None]:
    state = room.state
    counts = [(n, plain(n)) for n in state.rules.game.players if n >= state.head_count]
    levels = [(level, KINDS[level]) for level in LEVELS]
    level = common_level(seating.seats_of(state.seating))
    here = Text("みんなの席を、この1台に集める", "Finish this match on this device")
    return [
        ui.button(
            "room-change", Text("ゲームやルールを変える", "Change the game or rules"), router.home, "soft", "pencil"
        ),
        ui.choices(
            "players", Text("人数", "Players"), counts, len(state.seating), partial(room.change, RoomState.with_players)
        )
        if counts
        else None,
        ui.choices("level", Text("CPUの強さ", "CPU level"), levels, level, partial(room.change, RoomState.with_level))
        if any(place.is_cpu for place in state.seating)
        else None,
        ui.switch(
            "room-hints",
            Text("ヒントを使える", "Hints are allowed"),
            state.hints,
            lambda on: room.change(lambda state: state._replace(hints=on)),
        ),
        ui.switch(
            "room-table",
            Text("この1台は遊ばずに、テーブルを映す", "This device only shows the table"),
            not state.host_plays,
            lambda table: room.change(lambda state: state._replace(host_plays=not table).reseated()),
        ),
        ui.button("room-gather", here, room.gather, "soft", "people") if room.has_seats_elsewhere else None,
    ]
