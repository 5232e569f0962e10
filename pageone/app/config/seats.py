"""The seats of a match: who sits in each, and what they are called."""

import os
from collections.abc import Sequence
from typing import Annotated, Final, Literal, NamedTuple

from pageone.app.config.faces import CHARACTERS, drawable
from pageone.app.config.names import is_valid_name, told_apart
from pageone.cpu.strategy import Level
from pageone.formats.codec import NOTHING_UNKNOWN, OPTIONAL, Check, Unknown, check_range, require
from pageone.text import Text, quoted

Mode = Literal["alone", "together"]
"""Whether one person plays, or several."""
Slot = Literal["alone", "together", "daily", "ladder"]
"""Each game has one saved match in each slot."""
SeatKind = Literal["person", "easy", "normal", "hard"]
PERSON: Final = "person"
KINDS: dict[SeatKind, Text] = {
    PERSON: Text("人", "Person"),
    "easy": Text("やさしい", "Easy"),
    "normal": Text("ふつう", "Normal"),
    "hard": Text("つよい", "Hard"),
}
UNARMED = -1
"""Stands in place of a seat when nobody has pressed a timed button early."""

_MAX_ID = 32
_GUEST = "guest-"
Id = Annotated[str, Check(lambda text: len(text) <= _MAX_ID and text.isascii() and text.isprintable())]


class SeatConfig(NamedTuple):
    kind: SeatKind
    name: str = ""
    person: Annotated[Id, OPTIONAL] = ""
    """The id of a member or a guest. It is empty for a CPU, for someone who plays alone without a name, and for a
    name that has been typed and not yet dealt."""
    face: Annotated[int | None, OPTIONAL] = None
    """None means the seat's animal."""
    unknown: Unknown = NOTHING_UNKNOWN


ValidSeat = Annotated[SeatConfig, Check(lambda seat: is_valid_name(seat.name))]


def new_id() -> str:
    return os.urandom(7).hex()


def new_guest() -> SeatConfig:
    """Returns a person without a name, who is distinct from everyone else."""
    return SeatConfig(PERSON, person=_GUEST + new_id())


def is_guest(person: str) -> bool:
    return person.startswith(_GUEST)


def people(seats: Sequence[SeatConfig]) -> list[int]:
    return [seat for seat, taken in enumerate(seats) if taken.kind == PERSON]


def common_level(seats: Sequence[SeatConfig]) -> Literal[Level, "mixed"]:
    levels = {taken.kind for taken in seats if taken.kind != PERSON}
    return levels.pop() if len(levels) == 1 else "mixed"


def cpu_like(seats: Sequence[SeatConfig]) -> SeatConfig:
    """Returns a CPU at the level of the CPUs in these seats, or an easy one if they have no common level."""
    level = common_level(seats)
    return SeatConfig("easy" if level == "mixed" else level)


def mode_of(seats: Sequence[SeatConfig]) -> Mode:
    return "together" if len(people(seats)) > 1 else "alone"


def guest_name(seat: int) -> Text:
    return Text("ゲスト{n}", "Guest {n}").fill(n=seat + 1)


def default_name(seats: Sequence[SeatConfig], seat: int) -> Text:
    if seats[seat].kind != PERSON:
        return CHARACTERS[seat]
    return Text("あなた", "You") if people(seats) == [seat] else guest_name(seat)


def faces(seats: Sequence[SeatConfig]) -> tuple[int, ...]:
    return tuple(
        _animal_of(taken, seat) if taken.face is None else drawable(taken.face) for seat, taken in enumerate(seats)
    )


def _animal_of(taken: SeatConfig, seat: int) -> int:
    named_after = (face for face, animal in enumerate(CHARACTERS) if taken.kind != PERSON and taken.name == animal.ja)
    return next(named_after, seat)


def names(seats: Sequence[SeatConfig]) -> list[Text]:
    return told_apart([_name(seats, seat) for seat in range(len(seats))], [taken.person for taken in seats])


def _name(seats: Sequence[SeatConfig], seat: int) -> Text:
    taken = seats[seat]
    if taken.kind != PERSON and taken.name == (animal := CHARACTERS[_animal_of(taken, seat)]).ja:
        return animal
    return quoted(taken.name.strip()) if taken.name.strip() else default_name(seats, seat)


def check_seats(seats: Sequence[SeatConfig], fewest: int, most: int) -> None:
    """Raises BadRecord unless a match could have these seats."""
    check_range("seats", len(seats), fewest, most)
    are_valid = all(is_valid_name(taken.name) for taken in seats)
    require(people(seats) and are_valid, "seats", [taken.kind for taken in seats])
