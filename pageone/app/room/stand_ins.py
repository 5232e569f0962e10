"""The changes to a room by which a guest's seats go to a CPU or to the host's device, and come back."""

from collections.abc import Callable, Collection

from pageone.app.people.roster import Roster
from pageone.app.room.messages import HOST, RoomSeat
from pageone.app.room.state import RoomState, StandIn


def set_for(state: RoomState, device: int, who: StandIn | None) -> RoomState:
    """Gives a guest's seats in this match to a CPU or to the host's device. None gives them back to the guest."""
    if not (match := state.unfinished):
        return state
    stand_ins = {other: by for other, by in {**match.stand_ins, device: who}.items() if by}
    return release(state, device)._replace(match=match._replace(stand_ins=stand_ins))


def release(state: RoomState, device: int) -> RoomState:
    """Ends the gathering of one device's seats, so that they go back to it once it is connected."""
    return state._replace(gathered=tuple(pair for pair in state.gathered if pair[0] != device))


def can_gather(state: RoomState) -> bool:
    match = state.unfinished
    return bool(match and any(d in state.guests and match.stand_ins.get(d) != "host" for d in match.devices))


def gather(state: RoomState) -> RoomState:
    """Moves every guest's seat to the host's device for the rest of the match. The guests can still watch."""
    if not (match := state.unfinished):
        return state
    playing = [device for device in state.guests if device in match.devices]
    before = {device: match.stand_ins.get(device) for device in playing} | dict(state.gathered)
    for device in playing:
        state = set_for(state, device, "host")
    return state._replace(gathered=tuple(before.items()))


def undo_gathering(state: RoomState, connected: Collection[int]) -> RoomState:
    """A device that is away gets the stand-in that it had before, and one that has left gets a CPU."""
    for device in state.departed:
        state = set_for(state, device, "cpu")
    for device, before in state.gathered:
        state = release(state, device) if device in connected else set_for(state, device, before)
    return state


def give_back(state: RoomState, connected: Collection[int], owes_a_timed_move: Callable[[int], bool]) -> RoomState:
    """Ends the stand-in of each connected device, but lets it make a timed move that is already due."""
    if not (match := state.unfinished):
        return state
    for device in set(match.stand_ins).intersection(connected).difference(dict(state.gathered)):
        if not any(owes_a_timed_move(seat) for seat, its in enumerate(match.devices) if its == device):
            state = set_for(state, device, None)
    return state


def without_device(state: RoomState, device: int) -> RoomState:
    """Takes a guest out of the room. A CPU plays its seats, unless the host's device already does."""
    if match := state.unfinished:
        if device not in match.stand_ins:
            state = set_for(state, device, "cpu")
        if device in (*match.devices, *state.dealt_to):
            state = state._replace(departed={**state.departed, device: state.guests[device]})
    return release(state, device).with_guest(device, None)


def without_person(state: RoomState, place: RoomSeat, roster: Roster) -> RoomState:
    """Takes one of a device's people out of the room. Their seat goes to a device number that nobody has."""
    guest, match, nobody = state.guests[place.device], state.unfinished, state.unused_device
    for seat, person in enumerate(match.save.persons if match else ()):
        if match and match.devices[seat] == place.device != HOST and person in roster.ids_of(place.seat.person):
            state = state._replace(
                match=match._replace(devices=(*match.devices[:seat], nobody, *match.devices[seat + 1 :])),
                dealt_to=(*state.dealt_to[:seat], nobody, *state.dealt_to[seat + 1 :]),
                removed_from={**state.removed_from, seat: place.device},
            )
            state = set_for(state, nobody, "cpu")
    others = list(guest.people)
    others.remove(place)
    return state.with_guest(place.device, guest._replace(people=tuple(others)))
