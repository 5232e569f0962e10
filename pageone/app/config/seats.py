"""Who sits where."""

import unicodedata
from collections.abc import Sequence
from typing import Any, NamedTuple

from pageone.engine.errors import BadRecord
from pageone.formats.json_text import bad_field, field, out_of_range
from pageone.text import Text, quoted

PERSON = "person"
KINDS = {
    PERSON: Text("人", "Person"),
    "easy": Text("やさしい", "Easy"),
    "normal": Text("ふつう", "Normal"),
    "hard": Text("つよい", "Hard"),
}
UNARMED = -1
"""In place of a seat: none has pressed the call button ahead of its card."""
MAX_NAME = 20
_MAX_CODE_POINTS = 15 * MAX_NAME  # the longest emoji are made of about ten
# Unicode does not class these as marks: the Thai and Lao vowel am, the later parts of a Korean syllable, half-width
# voicing signs, and skin tones.
_ALSO_ATTACHED = ((0xE33, 0xE33), (0xEB3, 0xEB3), (0x1160, 0x11FF), (0xFF9E, 0xFF9F), (0x1F3FB, 0x1F3FF))

_MAX_ID = 32
PEOPLES_FACES = range(8, 20)
"""The faces before these are the animals'."""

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
    kind: str
    """PERSON or a CPU level."""
    name: str = ""


class Who(NamedTuple):
    """Who sits in a seat, beyond the name."""

    person: str
    """Their id on a roster, or ""."""
    face: int


def people(seats: Sequence[SeatConfig]) -> list[int]:
    return [seat for seat, taken in enumerate(seats) if taken.kind == PERSON]


def common_level(seats: Sequence[SeatConfig]) -> str:
    levels = {taken.kind for taken in seats} - {PERSON}
    return levels.pop() if len(levels) == 1 else "mixed"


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
    """Without control characters, direction overrides and lone surrogates, which would disturb the words nearby."""
    unwanted = ((0, 0x1F), (0x7F, 0x9F), (0x2028, 0x202E), (0x2066, 0x2069), (0xD800, 0xDFFF))
    return "".join(c for c in name if not any(low <= ord(c) <= high for low, high in unwanted))


def name_is_too_long(name: str) -> bool:
    """Counts as a reader would: a letter with its marks is one character, and so is any emoji."""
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


def read_name(document: object) -> str:
    name = field(document, "name", str)
    if name_is_too_long(name):
        raise BadRecord(NAME_TOO_LONG)
    if name != tidy_name(name):
        raise bad_field("name", name)
    return name


def read_id(document: object, name: str) -> str:
    found = field(document, name, str)
    if len(found) > _MAX_ID or not (found.isascii() and found.isprintable()):
        raise bad_field(name, found)
    return found


def read_face(document: object) -> int:
    face = field(document, "face", int)
    if not 0 <= face <= PEOPLES_FACES[-1]:
        raise out_of_range("face", face, 0, PEOPLES_FACES[-1])
    return face


def seats_to_data(seats: Sequence[SeatConfig]) -> list[dict[str, Any]]:
    return [taken._asdict() for taken in seats]


def seat_from_data(document: object) -> SeatConfig:
    kind = field(document, "kind", str)
    if kind not in KINDS:
        raise bad_field("kind", kind)
    return SeatConfig(kind, read_name(document))


def seats_from_data(document: object, players: range) -> tuple[SeatConfig, ...]:
    listed = field(document, "seats", list)
    if len(listed) not in players:
        raise out_of_range("seats", len(listed), players[0], players[-1])
    seats = tuple(map(seat_from_data, listed))
    if not people(seats):
        raise bad_field("seats", [seat.kind for seat in seats])
    return seats
