"""The lobby screen. The host's version also has the invitation and the host's controls."""

from collections.abc import Callable
from functools import partial

from pageone.app.config.match_config import MatchConfig
from pageone.app.config.seats import KINDS, PERSON, SeatConfig, faces, names
from pageone.app.daily.challenges import Challenges
from pageone.app.result import sending
from pageone.app.room import advice, code_views, guest, host_controls, picking, seating
from pageone.app.room.guest import GuestRoom
from pageone.app.room.host import HostRoom
from pageone.app.room.messages import HOST, Lobby, RoomSeat
from pageone.app.room.participant import Participant, RoomServices
from pageone.app.setup import links
from pageone.app.setup.links import rules_route
from pageone.app.shell import Notices, Router, dialogs, page
from pageone.app.ui import Node, Ui, h, picture
from pageone.app.ui.parts import portrait
from pageone.games.interface import Game
from pageone.text import COMMA, NOTHING, Text, join, plain

_WAITING_FOR_THE_HOST = Text(
    "親機（部屋を開いたスマホ）を待っています。戻れば自動でつながります。親機がページを開き直したときや、Wi-Fiが変わったときは、コードの読み取りが必要です。",
    "Waiting for the host's phone. It reconnects by itself. A scan is needed only if the host has reloaded the page, or the Wi-Fi has changed.",
)
_HOST_MUST_UPDATE = Text(
    "新しいバージョンが届きました。先に新しくした人は、このスマホも新しくするまで部屋に入れません。部屋と試合は残りますが、全員がコードを読み取り直します。",
    "A new version has arrived. A guest who has it cannot join until this phone updates too. The room and its match are kept, but everyone must scan again.",
)


def draw(
    services: RoomServices,
    notices: Notices,
    other_ways: Callable[[Ui], tuple[Node | None, Node]],
    room: HostRoom | GuestRoom,
    ui: Ui,
) -> Node:
    """`other_ways` draws the parts about a tournament, and about people who are not on this network."""
    router, lobby, hosted = services.router, room.lobby, room if isinstance(room, HostRoom) else None
    assert lobby
    if isinstance(room, GuestRoom) and room.is_lost:
        lobby = lobby._replace(lost=tuple({HOST, *lobby.devices} - {lobby.you}))
    config = links.parse(lobby.rules, MatchConfig.usual).config
    playing = bool(lobby.match and not lobby.match.is_over)
    to_the_table = Text("テーブルに戻る", "Back to the table")
    leave = Text("部屋を閉じる", "Close the room") if hosted else Text("部屋を出る", "Leave the room")
    sure = Text("途中の試合は消えます。", "The unfinished game will be lost.") if hosted and playing else NOTHING
    way_in = _way_in(services, notices, hosted, ui) if hosted else None
    if hosted and lobby.tournament and lobby.tournament.following:
        sure = Text("途中の大会は消えます。", "The unfinished tournament will be lost.")
    tournament, elsewhere = other_ways(ui)
    is_way_in_first = hosted and hosted.expects_a_guest
    return page(
        router,
        ui,
        Text("みんなの部屋", "The room"),
        ui.button("resume", to_the_table, room.participant.go_to_the_table, "main", "resume") if playing else None,
        ui.button("room-result", Text("前の結果", "Last result"), room.participant.go_to_the_table, "soft", "chart")
        if lobby.match and not playing
        else None,
        notices.update_offer(ui, _HOST_MUST_UPDATE, hosted.update_the_game) if hosted else None,
        news(room, ui),
        _guests_status(room, playing, ui) if isinstance(room, GuestRoom) else None,
        *(host_controls.absences(hosted, ui) if hosted else ()),
        way_in if is_way_in_first else None,
        advice.staying_awake(services.network, notices.sharing.device, ui),
        picking.draw(router, room, lobby, config.game.players[-1], ui) if isinstance(room, GuestRoom) else None,
        h(
            "section.box.seating",
            ui.text("h2", Text("席", "Seats")),
            h("ol", *_places(router, lobby, hosted, ui)),
            *_watchers(router, lobby, hosted, ui),
            host_controls.start_button(router, hosted, ui) if hosted and playing else None,
            key="seats",
        ),
        tournament,
        None if is_way_in_first else way_in,
        _rules(router, lobby, config, hosted, ui),
        elsewhere,
        ui.button(
            "room-leave",
            leave,
            partial(dialogs.confirm, router, "leave", leave, sure, leave, room.leave),
            "soft",
            "close",
        ),
        host_controls.start_button(router, hosted, ui) if hosted and not playing else None,
    )


def far_away(challenges: Challenges, game: Game, participant: Participant, ui: Ui) -> Node:
    about = Text(
        "部屋に入れるのは、同じWi-Fiにいる人だけです。遠くの人には、同じカードをリンクで送って勝負しましょう。遊び終えた勝負は、「記録」からも送れます。",
        "Only people on the same Wi-Fi can join. Send someone far away the same cards as a challenge. Any finished deal can also be sent from Records.",
    )
    today = Text("今日の勝負を送る", "Send the deal of the day")
    buttons = [ui.button("share-day", today, partial(challenges.send_today, game), "soft", "calendar")]
    if finished := participant.finished:
        send = partial(sending.send, challenges, finished, participant.own_seats)
        buttons.append(ui.button("share", Text("前の試合を送る", "Send the last match"), send, "soft", "link"))
    title = ui.text("h2", Text("遠くの家族と遊ぶ", "Family far away"))
    return h("section.box.far-away", title, ui.text("p.note", about), *buttons, key="far-away")


def news(room: HostRoom | GuestRoom, ui: Ui) -> Node | None:
    return ui.notice("news", room.participant.news, tone="news") if room.participant.news != NOTHING else None


def between_matches(router: Router, room: HostRoom | GuestRoom, ui: Ui) -> list[Node | None]:
    """Tells a result screen of whatever stands in the way of the next match."""
    if isinstance(room, GuestRoom) and not room.is_in:
        scan = ui.button("room-rescan", Text("QRコードを読み取る", "Scan the code"), router.back, "soft")
        return [ui.notice("problem", room.problem or guest.LOST, scan, tone="bad")]
    if isinstance(room, GuestRoom) and room.is_lost:
        return [ui.notice("waiting", _WAITING_FOR_THE_HOST, tone="news")]
    assert room.lobby
    places, lost = room.lobby.places, room.lobby.lost
    away = [name for name, place in zip(names(seating.seats_of(places)), places, strict=True) if place.device in lost]
    words = Text("{who}とつながっていません。", "Not connected: {who}.").fill(who=join(away, COMMA))
    return [news(room, ui), ui.notice("away", words, tone="news") if away else None]


def _guests_status(room: GuestRoom, playing: bool, ui: Ui) -> Node | None:
    if room.is_lost:
        again = ui.button("room-rescan", Text("QRコードを読み取る", "Scan the code"), room.scan_again, "soft")
        return ui.notice("waiting", _WAITING_FOR_THE_HOST, again, tone="news")
    if room.problem:
        return ui.notice("problem", room.problem, tone="bad")
    waiting = Text("部屋を開いた人が始めるのを待っています。", "Waiting for the host to deal.")
    return None if playing else ui.notice("waiting", waiting, tone="news")


def _way_in(services: RoomServices, notices: Notices, room: HostRoom, ui: Ui) -> Node:
    invitations = room.invitations
    invite = Text("入る人がカメラで読み取ります", "Each guest scans this")
    name = Text("その人が名前を入れます", "They give their name")
    reply = Text("その人のQRコードをここに映します", "Show their code here")
    code = code_views.own_code(ui, services.network, notices.sharing, invitations.invitation, "data_invite")
    if invitations.has_no_network:
        code = ui.notice("network", Text("Wi-Fiにつないでください。", "Join a Wi-Fi network."), tone="bad")
    outcome = None
    if invitations.problem:
        outcome = ui.notice("problem", advice.explained(invitations.problem, services.offline), tone="bad")
    elif invitations.is_connecting:
        outcome = ui.notice("connecting", Text("つないでいます…", "Connecting…"), tone="news")
    return h(
        "div.steps",
        code_views.step(ui, 1, invite, code),
        code_views.step(ui, 2, name),
        code_views.step(
            ui,
            3,
            reply,
            *code_views.scanner(ui, invitations.scanner, "reply", outcome),
            ui.text("p.note", advice.ONE_NETWORK),
        ),
        key="steps",
    )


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
    if place.device in lobby.must_scan:
        return ui.text("span.tag.bad", Text("つながっていません", "Not connected"))
    if place.device in lobby.lost:
        return ui.text("span.tag", Text("離席中", "Away"))
    if place.device == lobby.you:
        return ui.text("span.tag.gold", Text("このスマホ", "This device"))
    return ui.text("span.tag.good", Text("つながっています", "Connected"))


def _watchers(router: Router, lobby: Lobby, room: HostRoom | None, ui: Ui) -> list[Node]:
    seated = {device for _, device in lobby.places}
    table = Text("テーブルを映す画面", "A screen for the table")
    return [
        h(
            "div.chair",
            picture("people"),
            h("span.words", ui.text("b", table), _whereabouts(lobby, RoomSeat(SeatConfig(PERSON), device), ui)),
            host_controls.remove_button(router, ui, table, partial(room.remove, device), f"{device}-None")
            if room
            else None,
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
            ui.text("h2", join([game.name_for(config.options), config.rules_name or NOTHING], plain(" · "))),
        ),
        h("ul.room-rules", *(ui.text("li", line) for line in lines)) if lines else None,
        ui.button("help", Text("遊び方", "How to play"), partial(router.push, rules_route(config)), "soft", "book"),
        *(host_controls.settings(router, room, ui) if room else ()),
        key="rules",
    )
