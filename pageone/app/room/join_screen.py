"""The screen on which a guest joins: scan the invitation, give a name, and show the reply."""

from functools import partial

from pageone.app.config.names import tidy_name
from pageone.app.config.seats import PERSON, SeatConfig
from pageone.app.people import controls
from pageone.app.people.person import Person
from pageone.app.people.roster import Roster
from pageone.app.room import advice, code_views, guest
from pageone.app.room.guest import GuestRoom
from pageone.app.room.messages import MOST_ON_A_DEVICE
from pageone.app.room.participant import RoomServices
from pageone.app.shell import Notices, page
from pageone.app.storage.store import Store
from pageone.app.ui import Node, Ui, h
from pageone.text import Text, join

_SLOW = 30
"""After this many seconds of waiting, the guest is given advice about the network."""
_STILL_WAITING = join(
    [Text("読み取ってもらっても進まないとき：", "If nothing happens after it was scanned:"), advice.IF_UNREACHABLE]
)


def draw(services: RoomServices, notices: Notices, room: GuestRoom, ui: Ui) -> Node:
    problem = room.problem or (guest.LOST if room.lobby and room.needs_a_scan else None)
    refusal = ui.notice("problem", advice.explained(problem, services.offline), tone="bad") if problem else None
    if room.is_joining:
        again = Text("最初から読み取り直す", "Scan again from the start")
        content = code_views.step(
            ui,
            3,
            Text("部屋を開いた人に、このQRコードを読み取ってもらいます", "Show this code to the host's camera"),
            code_views.own_code(ui, services.network, notices.sharing, room.reply, "data_reply"),
            ui.text("p.warning", _STILL_WAITING, role="status") if room.ticks_waited >= _SLOW else None,
            ui.button("room-rescan", again, partial(room.hang_up, None), "soft"),
        )
    elif room.invitation:
        content = code_views.step(
            ui, 2, Text("だれが遊びますか？", "Who is playing?"), *_people(services.store, room, refusal, ui)
        )
    else:
        title = Text(
            "部屋を開いた人のQRコードを読み取ってください", "Point the camera at the code on the host's screen"
        )
        content = code_views.step(ui, 1, title, *code_views.scanner(ui, room.scanner, "invitation", refusal))
    update = notices.update_offer(ui, update=partial(services.offline.apply_update, room.refused_invitation))
    return page(services.router, ui, Text("部屋に入る", "Join a room"), update, content)


def _people(store: Store, room: GuestRoom, refusal: Node | None, ui: Ui) -> list[Node | None]:
    people, roster = room.party.seats, Roster.load(store)
    chosen = [taken.person for taken in roster.as_shown(roster.recognised(people))]

    def row(index: int, person: SeatConfig) -> Node:
        def rename(name: str) -> None:
            room.seat((*people[:index], SeatConfig(PERSON, tidy_name(name)), *people[index + 1 :]))

        label, remove = Text("名前", "Name"), partial(room.seat, people[:index] + people[index + 1 :])
        return h(
            "div.chair",
            ui.entry(f"name-{index}", label, person.name, rename, placeholder=ui.label(label), data_enter="room-join"),
            ui.icon_button("room-fewer", Text("この人を消す", "Remove"), remove, "close", str(index))
            if len(people) > 1
            else None,
            key=index,
        )

    def toggle(person: Person) -> None:
        others = tuple(taken for taken, its in zip(people, chosen, strict=True) if taken.name and its != person.id)
        room.seat(
            (others or (SeatConfig(PERSON),)) if person.id in chosen else (*others, person.seat)[:MOST_ON_A_DEVICE]
        )

    later = Text(
        "名前は空のままでもかまいません。入ったあとで、メンバーから自分を選べます。",
        "You can leave the name empty, and pick yourself from the host's members once you are in.",
    )
    more = partial(room.seat, (*people, SeatConfig(PERSON)))
    as_a_table = Text("遊ばずに、テーブルを映す", "Only show the table")
    return [
        h("div.chips", *controls.chips(ui, roster.people, chosen, toggle)) if roster.people else None,
        *(row(index, person) for index, person in enumerate(people)),
        ui.text("p.note", later) if people else None,
        refusal,
        ui.button("room-join", Text("部屋に入る", "Join"), room.join, "main", "people", data_focus=True),
        ui.button("room-more", Text("このスマホで遊ぶ人を追加", "Add someone who shares this device"), more, "soft")
        if 0 < len(people) < MOST_ON_A_DEVICE
        else None,
        ui.switch(
            "room-table", as_a_table, not people, lambda table: room.seat(() if table else (SeatConfig(PERSON),))
        ),
    ]
