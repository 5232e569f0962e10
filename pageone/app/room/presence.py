"""Says who is away and who plays in their place, as every device works it out from the lobby."""

from enum import Enum

from pageone.app.config.seats import names
from pageone.app.room.messages import HOST, STAND_IN_CPU, Lobby
from pageone.app.room.seating import seats_of
from pageone.display.scene import Tag
from pageone.text import COMMA, NOTHING, Text, join


class Presence(Enum):
    """The value is the sentence that tells everyone of a change to this state."""

    HERE = Text("{who}が戻りました", "Back again: {who}")
    AWAY = Text("{who}を待っています", "Away: {who}")
    MUST_SCAN = Text("{who}は読み取りが必要", "Must scan again: {who}")
    CPU_PLAYS = Text("{who}の代理はCPU", "A CPU plays for {who}")
    HOST_PLAYS = Text("{who}は親機で遊びます", "On the host's phone: {who}")
    LEFT = Text("{who}が退室、代理はCPU", "{who} left. A CPU plays")


_CPU = Tag(Text("CPU代理", "CPU"), "plain")
TAGS = {
    Presence.AWAY: Tag(Text("離席中", "Away"), "plain"),
    Presence.MUST_SCAN: Tag(Text("通信切れ", "Offline"), "bad"),
    Presence.CPU_PLAYS: _CPU,
    Presence.LEFT: _CPU,
    Presence.HOST_PLAYS: Tag(Text("代理", "On host"), "plain"),
}


def of_seats(lobby: Lobby) -> list[Presence]:
    """Returns the state of each seat of the match."""

    def state(playing: int, own: int) -> Presence:
        if playing == STAND_IN_CPU:
            return Presence.CPU_PLAYS if own in lobby.devices else Presence.LEFT
        if playing == HOST != own:
            return Presence.HOST_PLAYS
        return Presence.MUST_SCAN if own in lobby.must_scan else Presence.AWAY if own in lobby.lost else Presence.HERE

    match = lobby.match
    return [state(place.device, own) for place, own in zip(match.places, match.dealt_to, strict=True)] if match else []


def sentence(lobby: Lobby, state: Presence, seats: list[int]) -> Text:
    called = names(seats_of(lobby.match.places if lobby.match else ()))
    return state.value.fill(who=join((called[seat] for seat in seats), COMMA))


def news(before: Lobby, now: Lobby) -> Text:
    """Tells what has changed between two lobbies: the seats of an unfinished match, or else who has left the room."""
    if now.match and not now.match.is_over:
        states = of_seats(now)
        is_same_match = before.match and before.match.number == now.match.number
        earlier = of_seats(before) if is_same_match else [Presence.HERE] * len(states)
        changed = {
            state: [seat for seat, its in enumerate(states) if its is state and earlier[seat] is not state]
            for state in Presence
        }
        lines = [sentence(now, state, seats) for state, seats in changed.items() if seats]
        if lines:
            return join(lines, Text("。", ". "))
    staying = {place.seat.person for place in now.places}
    gone = [
        name
        for place, name in zip(before.places, names(seats_of(before.places)), strict=True)
        if place.device != HOST and place.seat.person not in staying and _has_shrunk(before, now, place.device)
    ]
    return Text("{who}が部屋を出ました", "{who} left the room").fill(who=join(gone, COMMA)) if gone else NOTHING


def _has_shrunk(before: Lobby, now: Lobby, device: int) -> bool:
    """A guest who only picks another name has not left."""
    earlier, later = (sum(place.device == device for place in lobby.places) for lobby in (before, now))
    return later < earlier
