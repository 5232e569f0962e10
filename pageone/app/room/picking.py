"""The part of a guest's lobby in which they pick themselves from the host's members, or add themselves."""

from functools import partial

from pageone.app.config.faces import free_face
from pageone.app.config.names import name_problem, tidy_name
from pageone.app.config.seats import PERSON, SeatConfig, new_id
from pageone.app.people import controls
from pageone.app.people.controls import NAME
from pageone.app.people.person import Person
from pageone.app.room.guest import GuestRoom
from pageone.app.room.messages import HOST, MOST_ON_A_DEVICE, Lobby
from pageone.app.shell import Router, dialogs
from pageone.app.ui import Dialog, Node, Ui, h
from pageone.text import Text, quoted

_ADD = Text("自分を追加する", "Add yourself")


def _named_here(room: GuestRoom, lobby: Lobby) -> list[SeatConfig]:
    """Until the host has answered, a tap builds on the guest's last choice."""
    is_answered = room.party.is_answered_by(lobby.answers)
    seats = [place.seat for place in lobby.places if place.device == lobby.you] if is_answered else room.party.seats
    return [taken for taken in seats if taken.name]


def _lost_hands(lobby: Lobby) -> set[str]:
    """Returns the people whose cards this device would get by picking them."""
    if not lobby.match or lobby.match.is_over or lobby.was_dealt_to:
        return set()
    present = {HOST, *lobby.devices} - set(lobby.lost)
    seats = zip(lobby.match.places, lobby.match.dealt_to, strict=True)
    return {place.seat.person for place, device in seats if device not in present}


def draw(router: Router, room: GuestRoom, lobby: Lobby, most_players: int, ui: Ui) -> Node:
    here = _named_here(room, lobby)
    chosen = [taken.person for taken in here]
    seated = {place.seat.person: place.device for place in lobby.places if not place.is_cpu}
    elsewhere = {person for person, device in seated.items() if device not in (HOST, lobby.you, *lobby.lost)}
    has_nameless_seat = sum(device == lobby.you for device in seated.values()) > len(here)
    is_full = len(seated) >= most_players and not has_nameless_seat
    unavailable = elsewhere | {
        person.id
        for person in lobby.members
        if person.id not in chosen and (len(here) >= MOST_ON_A_DEVICE or (is_full and person.id not in seated))
    }

    def toggle(person: Person) -> None:
        others = [taken for taken in here if taken.person != person.id]
        if person.id in chosen:
            room.choose(others or [SeatConfig(PERSON)])
        elif person.id in _lost_hands(lobby):
            who, pick = quoted(person.name), partial(room.choose, [*others, person.seat])
            title = Text("あなたは{who}ですか？", "Are you {who}?").fill(who=who)
            words = Text("{who}の手札が、このスマホに表示されます。", "This phone will show {who}'s cards.").fill(
                who=who
            )
            dialogs.confirm(router, "take-seat", title, words, Text("はい、続きから", "Yes, carry on"), pick)
        else:
            room.choose([*others, person.seat])

    about = Text(
        "自分の名前を押すと、その席がこのスマホに移ります。", "Tap your name, and your seat moves to this phone."
    )
    if lobby.match and not lobby.match.is_over and not _lost_hands(lobby):
        about = Text("ここで変えると、次の試合から変わります。", "A change here applies from the next match.")
    may_add = not is_full and len(here) < MOST_ON_A_DEVICE
    return h(
        "section.box",
        ui.text("h2", Text("このスマホで遊ぶ人", "Who plays on this phone?")),
        ui.text("p.note", about) if lobby.members else None,
        h("div.chips", *controls.chips(ui, lobby.members, chosen, toggle, unavailable)) if lobby.members else None,
        ui.button("room-add", _ADD, partial(_ask_for_a_name, router, room, lobby), "soft", "people")
        if may_add
        else None,
        key="picking",
    )


def _ask_for_a_name(router: Router, room: GuestRoom, lobby: Lobby) -> None:
    worn = [place.seat.face or 0 for place in lobby.places]
    newcomer = SeatConfig(PERSON, "", new_id(), free_face([person.face for person in lobby.members], worn))
    problem: Text | None = None

    def type_in(name: str) -> None:
        nonlocal newcomer, problem
        newcomer, problem = newcomer._replace(name=tidy_name(name)), None

    def choose_face(face: int) -> None:
        nonlocal newcomer
        newcomer = newcomer._replace(face=face)

    def add() -> None:
        nonlocal problem
        if not (problem := name_problem(newcomer.name)):
            room.choose([*_named_here(room, room.lobby or lobby), newcomer._replace(name=newcomer.name.strip())])
            router.close_dialog()

    def body(ui: Ui) -> list[Node | None]:
        return [
            ui.entry("new-person", NAME, newcomer.name, type_in, placeholder=ui.label(NAME), data_enter="add-person"),
            ui.text("p.problem", problem, role="alert") if problem else None,
            controls.face_choices(ui, "new-face", newcomer.face or 0, choose_face),
            ui.button("add-person", Text("追加", "Add"), add, "main", "people"),
        ]

    router.open_dialog(Dialog("newcomer", _ADD, body))
