"""Options are data: one description yields the form, validation, links and the test matrix."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from pageone.text import NOTHING, Text, plain

Value = bool | int | str | None
Options = Mapping[str, Any]


def _always(options: Options) -> bool:
    return True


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
    about: Text = NOTHING
    """What it does, in a sentence."""
    group: Text = NOTHING
    """The question that it helps to answer."""
    applies: Callable[[Options], bool] = _always
    """False where the other options leave it without effect."""
    offered: Sequence[Value] = ()
    """Of a range, the few values that the form has buttons for."""
    step: int = 1
    """How far its − and + move from there."""
    pictured: Callable[[Any], tuple[str, str] | None] | None = None
    """For a value, the card and the badge that show it."""

    def default_for(self, players: int) -> Value:
        return self.default(players) if callable(self.default) else self.default

    def allows(self, value: object) -> bool:
        # True == 1 and 5.0 == 5, but a record must say exactly what it means.
        return any(type(value) is type(allowed) and value == allowed for allowed in self.values)


class Preset(NamedTuple):
    key: str
    name: Text
    options: Options
    is_a_game: bool = False
    """People know these rules as a game of this name."""


class Conflict(NamedTuple):
    """Rules that cannot hold together."""

    rules: tuple[Option, Option]
    words: Text
    """With the fields `a` and `b` for the two rules."""
    ways_out: tuple[Options, ...]
    """Changes, each of which settles it."""

    def told(self, *, with_keys: bool) -> Text:
        """Programs and links name rules by their keys, and the form by their labels alone."""
        a, b = (
            Text(rule.label.ja, f"{rule.label.en} ({rule.key})" if with_keys else f"“{rule.label.en}”")
            for rule in self.rules
        )
        return self.words.fill(a=a, b=b)


def switch(
    key: str,
    label: Text,
    about: Text = NOTHING,
    *,
    default: bool = False,
    applies: Callable[[Options], bool] = _always,
) -> Option:
    return Option(key, label, (False, True), default, _on_or_off, about=about, applies=applies)


def _on_or_off(on: bool) -> Text:
    return Text("あり", "On") if on else Text("なし", "Off")


def grouped(question: Text, *options: Option) -> tuple[Option, ...]:
    return tuple(option._replace(group=question) for option in options)


def spell(value: Value) -> str:
    """A value as a link or the command line writes it."""
    if value is None:
        return "null"
    return str(value).lower() if isinstance(value, bool) else str(value)


def unspell(option: Option, word: str) -> Value:
    """The value that `word` spells; the word itself if there is none, so that validation can name it."""
    return next((value for value in option.values if spell(value).lower() == word.lower()), word)
