"""The lobby screen. The host's version also has the invitation and the host's controls."""

from functools import partial

from pageone.app.config.match_config import MatchConfig
from pageone.app.config.seats import KINDS, PERSON, SeatConfig, faces, names
from pageone.app.room import code_views, host_controls, picking, seating
from pageone.app.room.guest import GuestRoom
from pageone.app.room.host import HostRoom
from pageone.app.room.messages import Lobby, RoomSeat
from pageone.app.room.network import Network
from pageone.app.setup import links
from pageone.app.setup.links import rules_route
from pageone.app.shell import Notices, Router, dialogs, page
from pageone.app.ui import Node, Ui, h, picture
from pageone.app.ui.parts import portrait
from pageone.text import NOTHING, Text, join, plain


def draw(
    router: Router, network: Network, notices: Notices, room: HostRoom | GuestRoom, hosted: HostRoom | None, ui: Ui
) -> Node:
    """`hosted` is the same room on the host's device, and None on a guest's."""
    lobby = room.lobby
    assert lobby
    config = links.parse(lobby.rules, MatchConfig.usual).config
    playing = bool(lobby.match and not lobby.match.is_over)
    to_the_table = Text("テーブルに戻る", "Back to the table")
    waiting = Text("部屋を開いた人が始めるのを、待っています。", "Waiting for the host to deal.")
    leave = Text("部屋を閉じる", "Close the room") if hosted else Text("部屋を出る", "Leave the room")
    sure = Text("途中のゲームは消えます。", "The unfinished game will be lost.") if hosted and playing else NOTHING
    return page(
        router,
        ui,
        Text("みんなの部屋", "The room"),
        ui.button("resume", to_the_table, room.participant.go_to_the_table, "main", "resume") if playing else None,
        ui.button("room-result", Text("前の結果", "Last result"), room.participant.go_to_the_table, "soft", "chart")
        if lobby.match and not playing
        else None,
        *(host_controls.absences(hosted, ui) if hosted else ()),
        *(_way_in(network, notices, hosted, ui) if hosted else ()),
        None if hosted or playing else ui.notice("waiting", waiting, tone="news"),
        picking.draw(router, room, lobby, config.game.players[-1], ui) if isinstance(room, GuestRoom) else None,
        h(
            "section.box.seating",
            ui.text("h2", Text("席", "Seats")),
            h("ol", *_places(router, lobby, hosted, ui)),
            *_watchers(router, lobby, hosted, ui),
            host_controls.start_button(router, hosted, ui) if hosted else None,
        ),
        _rules(router, lobby, config, hosted, ui),
        ui.button(
            "room-leave",
            leave,
            partial(dialogs.confirm, router, "leave", leave, sure, leave, room.leave),
            "soft",
            "close",
        ),
    )


def _way_in(network: Network, notices: Notices, room: HostRoom, ui: Ui) -> list[Node | None]:
    invitations = room.invitations
    invite = Text("入る人は、スマホのカメラでこのコードを読みます", "Each guest scans this with their phone's camera")
    reply = Text("その人の画面に出たコードを、ここに映します", "Then show their code to this camera")
    wifi = Text(
        "みんな同じWi-Fiか、だれかのテザリングにつないでください。",
        "Everyone needs the same Wi-Fi, or one phone's hotspot.",
    )
    code = code_views.own_code(ui, network, notices.sharing, invitations.invitation, "data_invite")
    return [
        ui.notice("problem", invitations.problem, tone="bad") if invitations.problem else None,
        ui.notice("connecting", Text("つないでいます…", "Connecting…"), tone="news")
        if invitations.is_connecting
        else None,
        notices.update_offer(ui),
        h(
            "div.steps",
            code_views.step(ui, 1, "step-invite", invite, code, ui.text("p.note", wifi)),
            code_views.step(ui, 2, "step-reply", reply, *code_views.scanner(ui, invitations.scanner, "reply")),
        ),
    ]


def _places(router: Router, lobby: Lobby, room: HostRoom | None, ui: Ui) -> list[Node]:
    places = lobby.places
    worn = faces(seating.seats_of(places))
    called = names(seating.seats_of(places))
    return [
        h(
            "li.chair",
            portrait(worn[number]),
            h("span.words", ui.text("b.name", called[number]), _whereabouts(lobby, place, ui)),
            *(host_controls.seat_buttons(router, room, ui, number, place, called[number]) if room else ()),
            key=number,
        )
        for number, place in enumerate(places)
    ]


def _whereabouts(lobby: Lobby, place: RoomSeat, ui: Ui) -> Node:
    if place.is_cpu:
        return ui.text("span.tag", Text("CPU {name}", "CPU {name}").fill(name=KINDS[place.seat.kind]))
    if place.device in lobby.lost:
        return ui.text("span.tag.bad", Text("つながっていません", "Not connected"))
    if place.device == lobby.you:
        return ui.text("span.tag.gold", Text("この1台", "This device"))
    return ui.text("span.tag.good", Text("つながっています", "Connected"))


def _watchers(router: Router, lobby: Lobby, room: HostRoom | None, ui: Ui) -> list[Node]:
    seated = {device for _, device in lobby.places}
    table = Text("テーブルを映す画面", "A screen for the table")
    return [
        h(
            "div.chair",
            picture("people"),
            h("span.words", ui.text("b", table), _whereabouts(lobby, RoomSeat(SeatConfig(PERSON), device), ui)),
            host_controls.remove_button(router, room, ui, device, table) if room else None,
            key=f"table{device}",
        )
        for device in lobby.devices
        if device not in seated
    ]


def _rules(router: Router, lobby: Lobby, config: MatchConfig, room: HostRoom | None, ui: Ui) -> Node:
    game = config.game
    upfront = {option.key: config.options[option.key] for option in game.options if option.upfront}
    lines = [
        Text("{rule}：{value}", "{rule}: {value}").fill(rule=game.option(key).label, value=game.option(key).name(value))
        for key, value in (upfront | config.house_rules).items()
    ]
    if not room:
        lines.append(Text("ヒント：あり", "Hints: on") if lobby.hints else Text("ヒント：なし", "Hints: off"))
    return h(
        "section.box",
        h(
            "div.chair",
            picture(f"tile-{game.id}", "art"),
            ui.text("h2", join([game.title, config.rules_name or NOTHING], plain(" · "))),
        ),
        h("ul.room-rules", *(ui.text("li", line) for line in lines)) if lines else None,
        ui.button("help", Text("遊び方", "How to play"), partial(router.push, rules_route(config)), "soft", "book"),
        *(host_controls.settings(router, room, ui) if room else ()),
        key="rules",
    )
