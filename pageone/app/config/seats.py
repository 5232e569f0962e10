"""The seats of a match: who sits in each, and the rules for their names."""

import unicodedata
from collections.abc import Sequence
from typing import Annotated, Final, Literal, NamedTuple

from pageone.cpu.strategy import Level
from pageone.engine import BadRecord
from pageone.formats.codec import Between, Check, check_range, require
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

MAX_NAME = 20
_MAX_CODE_POINTS = 15 * MAX_NAME  # the longest emoji are made of about ten
# Unicode does not class these as marks: the Thai and Lao vowel am, the later parts of a Korean syllable, half-width
# voicing signs, and skin tones.
_ALSO_ATTACHED = ((0xE33, 0xE33), (0xEB3, 0xEB3), (0x1160, 0x11FF), (0xFF9E, 0xFF9F), (0x1F3FB, 0x1F3FF))

_MAX_ID = 32
PEOPLES_FACES = range(8, 20)
"""The faces that people can choose. The lower numbers are the animals that CPUs use."""

# By face. Unless it is named after another, a seat has the animal of its own number.
CHARACTERS = (
    Text("ポチ", "Pochi"),
    Text("タマ", "Tama"),
    Text("コン", "Kon"),
    Text("ピョン", "Pyon"),
    Text("ゴロー", "Goro"),
    Text("ケロ", "Kero"),
    Text("ペン", "Pen"),
    Text("ピヨ", "Piyo"),
)


class SeatConfig(NamedTuple):
    kind: SeatKind
    name: str = ""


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


def default_name(seats: Sequence[SeatConfig], seat: int) -> Text:
    return Text("あなた", "You") if people(seats) == [seat] else CHARACTERS[seat]


def animal_of(seats: Sequence[SeatConfig], seat: int) -> int:
    kind, name = seats[seat]
    return next((face for face, animal in enumerate(CHARACTERS) if kind != PERSON and name == animal.ja), seat)


def names(seats: Sequence[SeatConfig]) -> list[Text]:
    return [_name(seats, seat) for seat in range(len(seats))]


def _name(seats: Sequence[SeatConfig], seat: int) -> Text:
    kind, name = seats[seat]
    if kind != PERSON and name == (animal := CHARACTERS[animal_of(seats, seat)]).ja:
        return animal
    return quoted(name.strip()) if name.strip() else default_name(seats, seat)


def tidy_name(name: str) -> str:
    """Removes control characters, direction overrides and lone surrogates, which would disturb nearby text."""
    unwanted = ((0, 0x1F), (0x7F, 0x9F), (0x2028, 0x202E), (0x2066, 0x2069), (0xD800, 0xDFFF))
    return "".join(c for c in name if not any(low <= ord(c) <= high for low, high in unwanted))


def name_is_too_long(name: str) -> bool:
    """Counts characters as a reader would: a letter with its accents is one, and so is any emoji."""
    if len(name) > _MAX_CODE_POINTS:
        return True
    length, joined = 0.0, False
    for character in name.strip():
        point = ord(character)
        is_mark = unicodedata.category(character) in ("Mn", "Mc", "Me", "Cf")
        if not (joined or is_mark or any(low <= point <= high for low, high in _ALSO_ATTACHED)):
            length += 0.5 if 0x1F1E6 <= point <= 0x1F1FF else 1  # a flag is two letters
        joined = point == 0x200D
    return length > MAX_NAME


NAME_TOO_LONG = Text("名前は{n}文字までです。", "A name can have at most {n} characters.").fill(n=MAX_NAME)


def is_valid_name(name: str) -> bool:
    """Raises BadRecord if it is not."""
    if name_is_too_long(name):
        raise BadRecord(NAME_TOO_LONG)
    return require(name == tidy_name(name), "name", name)


Name = Annotated[str, Check(is_valid_name)]
Id = Annotated[str, Check(lambda text: len(text) <= _MAX_ID and text.isascii() and text.isprintable())]
FaceNumber = Annotated[int, Between(0, PEOPLES_FACES[-1])]
ValidSeat = Annotated[SeatConfig, Check(lambda seat: is_valid_name(seat.name))]


class Identity(NamedTuple):
    """Who sits in a seat, apart from the name."""

    person: Id
    """The person's id in a roster. It is empty for a CPU and for someone without a name."""
    face: FaceNumber


def check_seats(seats: Sequence[SeatConfig], fewest: int, most: int) -> None:
    """Raises BadRecord unless a match could have these seats."""
    check_range("seats", len(seats), fewest, most)
    require(people(seats) and all(is_valid_name(name) for _, name in seats), "seats", [kind for kind, _ in seats])
