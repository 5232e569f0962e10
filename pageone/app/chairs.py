"""Who sits where."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from pageone.engine.documents import bad_field, field
from pageone.engine.text import Text, quoted

PERSON = "person"
KINDS = {
    PERSON: Text("人", "Person"),
    "easy": Text("やさしい", "Easy"),
    "normal": Text("ふつう", "Normal"),
    "hard": Text("つよい", "Hard"),
}
MAX_NAME = 20
_MAX_CODE_POINTS = 15 * MAX_NAME  # the longest emoji are made of about ten

# By seat, as are the avatars.
_CHARACTERS = (
    Text("ポチ", "Pochi"),
    Text("タマ", "Tama"),
    Text("コン", "Kon"),
    Text("ピョン", "Pyon"),
    Text("ゴロー", "Goro"),
    Text("ケロ", "Kero"),
    Text("ペン", "Pen"),
    Text("ピヨ", "Piyo"),
)


class Chair(NamedTuple):
    kind: str
    """PERSON or a CPU level."""
    name: str = ""


def people(chairs: Sequence[Chair]) -> list[int]:
    return [seat for seat, chair in enumerate(chairs) if chair.kind == PERSON]


def common_level(chairs: Sequence[Chair]) -> str:
    levels = {chair.kind for chair in chairs} - {PERSON}
    return levels.pop() if len(levels) == 1 else "mixed"


def default_name(chairs: Sequence[Chair], seat: int) -> Text:
    return Text("あなた", "You") if people(chairs) == [seat] else _CHARACTERS[seat]


def names(chairs: Sequence[Chair]) -> list[Text]:
    return [
        quoted(chair.name.strip()) if chair.name.strip() else default_name(chairs, seat)
        for seat, chair in enumerate(chairs)
    ]


def tidy_name(name: str) -> str:
    """Without control characters, direction overrides and lone surrogates, which would disturb the words nearby."""
    unwanted = ((0, 0x1F), (0x7F, 0x9F), (0x2028, 0x202E), (0x2066, 0x2069), (0xD800, 0xDFFF))
    return "".join(c for c in name if not any(low <= ord(c) <= high for low, high in unwanted))


def name_is_too_long(name: str) -> bool:
    """Counts as a reader would: an emoji is one character, however many code points make it."""
    if len(name) > _MAX_CODE_POINTS:
        return True
    attached = (
        (0x300, 0x36F),
        (0x3099, 0x309A),
        (0x20E3, 0x20E3),
        (0xFE00, 0xFE0F),
        (0x1F3FB, 0x1F3FF),
        (0xE0020, 0xE01EF),
    )
    length, joined = 0.0, False
    for point in map(ord, name.strip()):
        if not (joined or point == 0x200D or any(low <= point <= high for low, high in attached)):
            length += 0.5 if 0x1F1E6 <= point <= 0x1F1FF else 1  # a flag is two letters
        joined = point == 0x200D
    return length > MAX_NAME


NAME_TOO_LONG = Text("名前は{n}文字までです。", "A name can have at most {n} characters.").fill(n=MAX_NAME)


def read_name(document: object) -> str:
    name = field(document, "name", str)
    if name_is_too_long(name) or name != tidy_name(name):
        raise bad_field("name", name)
    return name


def chairs_to_data(chairs: Sequence[Chair]) -> list[dict[str, Any]]:
    return [chair._asdict() for chair in chairs]


def chairs_from_data(document: object, players: range) -> tuple[Chair, ...]:
    listed = field(document, "seats", list)
    if len(listed) not in players:
        raise bad_field("seats", len(listed))
    chairs = tuple(Chair(field(entry, "kind", str), read_name(entry)) for entry in listed)
    if not people(chairs) or any(chair.kind not in KINDS for chair in chairs):
        raise bad_field("seats", [chair.kind for chair in chairs])
    return chairs
