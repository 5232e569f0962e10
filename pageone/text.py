"""A `Text` holds a sentence in Japanese and in English, so that neither can be forgotten."""

from collections.abc import Iterable
from typing import NamedTuple

LANGUAGES = ("ja", "en")

# A player's own words travel between Unicode isolates, and the page leaves whatever is inside them alone.
OPEN_QUOTE, CLOSE_QUOTE = "\u2068", "\u2069"


class _Count(int):
    """A number that can also choose a word, `{n} {n:card/cards}`, or be an English ordinal, `{n:th}`."""

    def __format__(self, spec: str) -> str:
        if spec == "th":
            suffix = "th" if self % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(self % 10, "th")
            return f"{int(self)}{suffix}"
        one, slash, many = spec.partition("/")
        if not slash:
            return format(int(self), spec)
        return one if abs(self) == 1 else many


class Text(NamedTuple):
    ja: str
    en: str

    def say(self, language: str) -> str:
        return self.ja if language == "ja" else self.en

    def fill(self, **values: "Text | str | int | float") -> "Text":
        """Fills the `{fields}` of both languages. A value that is a Text gives each language its own words."""
        ja: dict[str, object] = {}
        en: dict[str, object] = {}
        for field, value in values.items():
            if isinstance(value, Text):
                ja[field], en[field] = value
            else:
                ja[field] = en[field] = _Count(value) if isinstance(value, int) else value
        return Text(self.ja.format_map(ja), self.en.format_map(en))


NOTHING = Text("", "")
COMMA = Text("、", ", ")
SPACE = Text("", " ")


def plain(value: object) -> Text:
    """Returns a Text that is the same in both languages, such as a number."""
    return Text(str(value), str(value))


def quoted(words: str) -> Text:
    """Wraps words from a player, a link or a file, so that the page shows them exactly as they are."""
    return plain(OPEN_QUOTE + unquoted(words) + CLOSE_QUOTE)


def unquoted(words: str) -> str:
    return words.replace(OPEN_QUOTE, "").replace(CLOSE_QUOTE, "")


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "±0"


def percent(chance: float) -> str:
    """Returns a chance in whole percent. It shows 0% and 100% only for a certainty."""
    whole = round(chance * 100)
    if whole == 0 and chance > 1e-12:
        return "<1%"
    if whole == 100 and chance < 1 - 1e-12:
        return ">99%"
    return f"{whole}%"


def join(parts: Iterable[Text], between: Text = SPACE) -> Text:
    filled = [part for part in parts if part != NOTHING]
    return Text(between.ja.join(part.ja for part in filled), between.en.join(part.en for part in filled))
