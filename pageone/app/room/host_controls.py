"""Draws the lobby's controls that only the host has."""

from functools import partial
from typing import Literal

from pageone.app.config.seats import KINDS, common_level, names
from pageone.app.room import seating, stand_ins
from pageone.app.room.host import HostRoom
from pageone.app.room.messages import HOST, RoomSeat
from pageone.app.room.state import RoomState, StandIn
from pageone.app.shell import Router, dialogs
from pageone.app.ui import Action, Dialog, Node, Ui, h
from pageone.cpu.strategy import LEVELS
from pageone.text import COMMA, NOTHING, Text, join, plain

_START_OVER = Text("最初から遊ぶ", "Start over")
_AWAY = Text(
    "{who}が離席中です。スマホを開けば、自動でつながって席に戻ります。そのスマホに「読み取ってください」と出たときは、下のQRコードを読み取ります。",
    "{who} is away. Once that phone is awake, it reconnects by itself and gets its seat back. If it asks for a scan, use the code below.",
)
_MUST_SCAN = Text(
    "{who}とは、自動ではつなぎ直せません。下のQRコードをもう一度読み取れば、同じ手札で戻れます。",
    "{who} cannot reconnect without a scan. One scan of the code below brings back the same hand.",
)


def start_button(router: Router, room: HostRoom, ui: Ui, words: Text | None = None) -> Node:
    problem = room.state.problem()
    deal = partial(ask_and_deal, router, room)
    words = _START_OVER if room.state.unfinished else words
    style = "soft" if room.state.unfinished else "main"
    button = ui.button(
        "start", words or Text("始める", "Deal"), deal, style, "play", aria_disabled="true" if problem else None
    )
    return h("div.deal", ui.text("p.warning", problem) if problem else None, button, key="deal")


def ask_and_deal(router: Router, room: HostRoom) -> None:
    deal, lost = (
        partial(_deal_if_all_are_here, router, room),
        Text("途中の試合は消えます。", "The unfinished game will be lost."),
    )
    if problem := room.state.problem():
        dialogs.tell(router, Text("まだ始められません", "Cannot deal yet"), problem)
    elif room.state.unfinished:
        dialogs.confirm(router, "start-over", Text("最初から遊ぶ？", "Start over?"), lost, _START_OVER, deal)
    else:
        deal()


def _deal_if_all_are_here(router: Router, room: HostRoom) -> None:
    """Asks first if a seated guest is away. The question follows who is away while it is open."""

    def away() -> list[int]:
        return [device for device in room.lobby.lost if room.state.people.get(device)]

    def deal(way: Literal["wait", "cpu", "without"]) -> None:
        router.close_dialog()
        for device in away() if way == "without" else ():
            room.remove(device)
        room.deal()
        for device in away() if way == "cpu" else ():
            room.change(stand_ins.set_for, device, "cpu")

    def body(ui: Ui) -> list[Node | None]:
        places, missing = room.state.seating, away()
        if not missing:
            go = ui.button("confirm", Text("始める", "Deal"), partial(deal, "wait"), "main", "play")
            return [ui.text("p", Text("全員がそろいました。", "Everyone is here now."), role="status"), go]
        called = zip(names(seating.seats_of(places)), places, strict=True)
        who = join((name for name, place in called if place.device in missing), COMMA)
        return [
            ui.text("p", Text("{who}とつながっていません。", "Not connected: {who}.").fill(who=who), role="status"),
            ui.button(
                "deal-with-cpu",
                Text("戻るまでCPUに任せる", "A CPU plays until they are back"),
                partial(deal, "cpu"),
                "soft",
            ),
            ui.button(
                "confirm", Text("配って、戻るのを待つ", "Deal, and wait for them"), partial(deal, "wait"), "soft"
            ),
            ui.button(
                "deal-without", Text("部屋から出して始める", "Remove them and deal"), partial(deal, "without"), "soft"
            ),
        ]

    if away():
        router.open_dialog(Dialog("away", Text("始めますか？", "Deal now?"), body))
    else:
        room.deal()


def seat_buttons(router: Router, room: HostRoom, ui: Ui, seat: int, place: RoomSeat, name: Text) -> list[Node | None]:
    up = partial(room.change, lambda state: state._replace(seating=seating.moved_up(state.seating, seat)))
    return [
        remove_button(router, ui, name, partial(room.remove_person, place), f"{place.device}-{seat}")
        if place.device != HOST
        else None,
        ui.icon_button("room-up", Text("{who}を1つ前の席へ", "Move {who} up").fill(who=name), up, "up", str(seat)),
    ]


def remove_button(router: Router, ui: Ui, name: Text, remove: Action, value: str) -> Node:
    words = Text("{who}を部屋から出す", "Remove {who}").fill(who=name)
    ask = partial(dialogs.confirm, router, "remove", words, NOTHING, Text("退室させる", "Remove"), remove)
    return ui.icon_button("room-remove", words, ask, "close", value)


def absences(room: HostRoom, ui: Ui) -> list[Node]:
    """Draws a box for each device that has dropped out of the match, with the choice of who plays its seats."""
    if not (match := room.state.unfinished):
        return []
    if room.state.gathered:
        words = Text("みんなの席をこのスマホに集めています。", "Every seat is being played on this device.")
        gathered = [ui.notice("gathered", words, _ungather_button(room, ui))]
    else:
        gathered = []
    called, notes = names(seating.seats_of(room.lobby.match.places if room.lobby.match else ())), []
    absent = set(match.devices).difference([HOST], room.connected, dict(room.state.gathered))
    for device in sorted(absent):
        who = join((name for name, its in zip(called, match.devices, strict=True) if its == device), COMMA)
        ways: list[tuple[Literal["", StandIn], Text]] = [
            ("", Text("待つ", "Wait")),
            ("cpu", Text("CPUに任せる", "A CPU plays")),
            ("host", Text("このスマホで遊ぶ", "Play here")),
        ]
        words = (_MUST_SCAN if device in room.lobby.must_scan else _AWAY).fill(who=who)
        if device not in room.state.guests:
            words, ways = Text("{who}は部屋を出ました。", "{who} has left the room.").fill(who=who), ways[1:]
        choose = partial(lambda device, way: room.change(stand_ins.set_for, device, way or None), device)
        meanwhile = ui.choices(
            f"room-away-{device}", Text("それまでは", "Meanwhile"), ways, match.stand_ins.get(device, ""), choose
        )
        notes.append(h("section.box", ui.text("p.warning", words), meanwhile, key=f"away{device}"))
    return gathered + notes


def _ungather_button(room: HostRoom, ui: Ui) -> Node:
    undo = partial(room.change, stand_ins.undo_gathering, room.connected)
    return ui.button("room-ungather", Text("それぞれのスマホに戻す", "Give the seats back"), undo, "soft", "phones")


def settings(router: Router, room: HostRoom, ui: Ui) -> list[Node | None]:
    state = room.state
    counts = [(n, plain(n)) for n in state.rules.game.players if n >= state.head_count]
    levels = [(level, KINDS[level]) for level in LEVELS]
    level = common_level(seating.seats_of(state.seating))
    here = Text("みんなの席をこのスマホに集める", "Finish this match on this device")
    about = Text(
        "この試合の残りを、1台を回して遊びます。ほかのスマホは見るだけになります。部屋の画面で、いつでも元に戻せます。",
        "You pass this device around for the rest of the match, and the other phones only watch. The room's screen can undo it.",
    )

    def gather() -> None:
        room.change(stand_ins.gather)
        room.participant.go_to_the_table()

    ask = partial(dialogs.confirm, router, "gather", here, about, Text("集める", "Finish here"), gather)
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
            Text("このスマホはテーブルだけ映す", "This device only shows the table"),
            not state.host_plays,
            lambda table: room.change(lambda state: state._replace(host_plays=not table).reseated()),
        ),
        ui.button("room-gather", here, ask, "soft", "people") if stand_ins.can_gather(state) else None,
        _ungather_button(room, ui) if state.gathered and state.unfinished else None,
    ]
