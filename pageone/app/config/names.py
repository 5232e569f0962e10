"""The rules for a name that a player types: of a person, a season or a set of rules."""

import unicodedata
from collections.abc import Sequence
from typing import Annotated

from pageone.engine import BadRecord
from pageone.formats.codec import Check, require
from pageone.text import Text

MAX_NAME = 20
_MAX_CODE_POINTS = 15 * MAX_NAME  # the longest emoji are made of about ten
_MOST_JOINED = 3
"""The emoji of a family of four has three joiners."""
_JOINER = "\u200d"
# Unicode does not class these as marks: the Thai and Lao vowel am, the later parts of a Korean syllable, half-width
# voicing signs, and skin tones.
_ALSO_ATTACHED = ((0xE33, 0xE33), (0xEB3, 0xEB3), (0x1160, 0x11FF), (0xFF9E, 0xFF9F), (0x1F3FB, 0x1F3FF))
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"
"""Letters and symbols that are drawn as nothing."""
NO_NAME = Text("名前を入れてください。", "Enter a name.")
NAME_TOO_LONG = Text("名前は{n}文字までです。", "A name can have at most {n} characters.").fill(n=MAX_NAME)
_INVISIBLE = Text("見えない文字だけの名前は使えません。", "A name cannot be made of invisible characters alone.")


def tidy_name(name: str) -> str:
    """Removes control characters, direction overrides and lone surrogates, which would disturb nearby text."""
    unwanted = ((0, 0x1F), (0x7F, 0x9F), (0x2028, 0x202E), (0x2066, 0x2069), (0xD800, 0xDFFF))
    return "".join(c for c in name if not any(low <= ord(c) <= high for low, high in unwanted))


def spelling(name: str) -> str:
    """Returns the form in which names are compared. It ignores case, width, spacing and invisible characters."""
    letters = unicodedata.normalize("NFKC", name).casefold()
    return "".join(c for c in letters if not _is_invisible(c))


def _is_invisible(character: str) -> bool:
    is_selector = "\ufe00" <= character <= "\ufe0f" or "\U000e0100" <= character <= "\U000e01ef"
    return is_selector or character in _BLANKS or unicodedata.category(character) in ("Cf", "Cc", "Zs")


def _is_attached(character: str) -> bool:
    is_mark = unicodedata.category(character) in ("Mn", "Mc", "Me", "Cf")
    return is_mark or any(low <= ord(character) <= high for low, high in _ALSO_ATTACHED)


def _is_emoji(character: str) -> bool:
    return unicodedata.category(character) in ("So", "Sm") or "\U0001f000" <= character <= "\U0001faff"


def name_is_too_long(name: str, *, as_stored: bool = False) -> bool:
    """Counts characters as a reader would: a letter with its accents is one, and so is any emoji.

    Earlier releases let a joiner hide any character from the count. `as_stored` does too, so that their names open.
    """
    if len(name) > _MAX_CODE_POINTS:
        return True
    length, base, previous, joined = 0.0, "", "", 0
    for character in name.strip():
        if previous == _JOINER and (
            as_stored or (_is_emoji(base or " ") and _is_emoji(character) and joined < _MOST_JOINED)
        ):
            joined += 1
        elif not _is_attached(character):
            length += 0.5 if "\U0001f1e6" <= character <= "\U0001f1ff" else 1  # a flag is two letters
            base, joined = character, 0
        previous = character
    return length > MAX_NAME


def name_problem(name: str, *, may_be_empty: bool = False) -> Text | None:
    """Returns why a typed name cannot be used, or None if it can."""
    if not name.strip():
        return None if may_be_empty else NO_NAME
    if all(unicodedata.category(character)[0] == "M" for character in spelling(name)):
        return _INVISIBLE
    return NAME_TOO_LONG if name_is_too_long(name) else None


def is_valid_name(name: str) -> bool:
    """Checks a stored name. Raises BadRecord."""
    if name_is_too_long(name, as_stored=True):
        raise BadRecord(NAME_TOO_LONG)
    return require(name == tidy_name(name), "name", name)


Name = Annotated[str, Check(is_valid_name)]


def told_apart(called: Sequence[Text], ids: Sequence[str]) -> list[Text]:
    """Numbers the people who have the same name. The order of their ids decides, so every list numbers them alike."""
    alike: dict[str, set[str]] = {}
    spelt = [spelling(name.ja) for name in called]
    for letters, person in zip(spelt, ids, strict=True):
        alike.setdefault(letters, set()).update(filter(None, [person]))
    return [
        Text("{name}（{n}）", "{name} ({n})").fill(name=name, n=sorted(alike[letters]).index(person) + 1)
        if person and len(alike[letters]) > 1
        else name
        for name, letters, person in zip(called, spelt, ids, strict=True)
    ]
