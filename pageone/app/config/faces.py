"""The faces that seats have, by number. `static/art/` has a drawing for each."""

from collections.abc import Sequence

from pageone.text import Text

# These animals are the faces from 0 on. A CPU, and a person without a name, has the animal of the seat's number.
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
PEOPLES_FACES = range(8, 24)
"""The faces that people can choose."""
_AGELESS = range(16, 24)
"""These suit anyone, so only they are given to someone who has not chosen."""
_SINCE_FORMAT_3 = range(20, 24)


def free_face(worn: Sequence[int], first_avoid: Sequence[int] = ()) -> int:
    """Returns the face to give to someone who has not chosen one: the least worn of those that suit anyone."""
    return min(_AGELESS, key=lambda face: (first_avoid.count(face), worn.count(face)))


def drawable(face: int) -> int:
    """Replaces a face that only a later release can draw."""
    return face if face in range(PEOPLES_FACES.stop) else _AGELESS[face % len(_AGELESS)]


def older_face(face: int) -> int:
    """Returns the face to store where a release of format 2 reads it, since that release rejects the newer faces."""
    return face - len(_SINCE_FORMAT_3) if face in _SINCE_FORMAT_3 else face
