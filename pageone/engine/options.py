"""Options are data: one description yields the form, validation, links and the test matrix."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from pageone.engine.text import Text, plain

Value = bool | int | str | None
Options = Mapping[str, Any]


class Option(NamedTuple):
    key: str
    label: Text
    values: Sequence[Value]
    default: Value | Callable[[int], Value]
    """A value, or a function of the player count."""
    name: Callable[[Any], Text] = plain
    """A value in words."""
    upfront: bool = False
    """Shown beside the player count, not folded away with the house rules."""

    def default_for(self, players: int) -> Value:
        return self.default(players) if callable(self.default) else self.default

    def allows(self, value: object) -> bool:
        # True == 1 and 5.0 == 5, but a record must say exactly what it means.
        return any(type(value) is type(allowed) and value == allowed for allowed in self.values)


class Preset(NamedTuple):
    key: str
    name: Text
    options: Options


def switch(key: str, label: Text, *, default: bool = False) -> Option:
    return Option(key, label, (False, True), default, lambda on: Text("あり", "On") if on else Text("なし", "Off"))


def spell(value: Value) -> str:
    """A value as a link or the command line writes it."""
    if value is None:
        return "null"
    return str(value).lower() if isinstance(value, bool) else str(value)


def unspell(option: Option, word: str) -> Value:
    """The value that `word` spells; the word itself if there is none, so that validation can name it."""
    return next((value for value in option.values if spell(value).lower() == word.lower()), word)
