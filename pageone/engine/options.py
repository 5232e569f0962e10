"""Describes a game's options as data, from which the form, validation, links and tests are all derived."""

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
    """The default value, or a function that gives it for a number of players."""
    name: Callable[[Any], Text] = plain
    """Puts a value into words."""
    upfront: bool = False
    """True shows the option beside the number of players, instead of among the house rules."""
    about: Text = NOTHING
    """A sentence that says what the option does."""
    group: Text = NOTHING
    """The question under which the form lists the option."""
    applies: Callable[[Options], bool] = _always
    """Takes all the options, and returns False if they leave this one without effect."""
    offered: Sequence[Value] = ()
    """For an option with a range of values, the few that get a button in the form."""
    step: int = 1
    """How far the form's − and + buttons change the value."""
    pictured: Callable[[Any], tuple[str, str] | None] | None = None
    """Takes a value, and returns the card and the badge to picture beside it."""
    label_in_force: Callable[[Options], Text | None] = lambda options: None
    """Takes all the options, and may return a label that names the cards in force."""
    common: bool = False
    """True lists the option among the commonest house rules, before the groups."""
    upfront_from: int = 0
    """If set, the option is also shown beside the number of players, at a table of at least this many."""
    of_seat: Callable[[Any, int], Text] | None = None
    """Marks an option whose value is None, or a string with a digit for each seat. Puts one seat's digit into words."""

    def default_for(self, players: int) -> Value:
        return self.default(players) if callable(self.default) else self.default

    def allows(self, value: object) -> bool:
        if self.of_seat and isinstance(value, str):
            return value.isascii() and value.isdigit()
        # True == 1 and 5.0 == 5, but a record must say exactly what it means.
        return any(type(value) is type(allowed) and value == allowed for allowed in self.values)


class Preset(NamedTuple):
    key: str
    name: Text
    options: Options
    about: Text = NOTHING
    """A sentence that says what these rules are."""
    is_a_game: bool = False
    """True if people know these rules as a game of its own, so that the table uses the preset's name."""


class Conflict(NamedTuple):
    """Two options whose values contradict each other."""

    rules: tuple[Option, Option]
    words: Text
    """The explanation, with the fields `{a}` and `{b}` for the two options."""
    ways_out: tuple[Options, ...]
    """Changes of options, each of which would end the conflict."""

    def told(self, *, with_keys: bool) -> Text:
        """Returns the explanation. `with_keys` adds the options' keys, for programs and links."""
        a, b = (
            Text(rule.label.ja, f"{rule.label.en} ({rule.key})" if with_keys else f"“{rule.label.en}”")
            for rule in self.rules
        )
        return self.words.fill(a=a, b=b)


def switch(
    key: str, label: Text, about: Text = NOTHING, *, default: bool = False, applies: Callable[[Options], bool] = _always
) -> Option:
    return Option(key, label, (False, True), default, _on_or_off, about=about, applies=applies)


def _on_or_off(on: bool) -> Text:
    return Text("あり", "On") if on else Text("なし", "Off")


def grouped(question: Text, *options: Option) -> tuple[Option, ...]:
    return tuple(option._replace(group=question) for option in options)


def spell(value: Value) -> str:
    """Returns a value as it is written in a link or on the command line."""
    if value is None:
        return "null"
    return str(value).lower() if isinstance(value, bool) else str(value)


def unspell(option: Option, word: str) -> Value:
    """Does the reverse of `spell`. An unknown word is returned unchanged, so that validation can quote it."""
    return next((value for value in option.values if spell(value).lower() == word.lower()), word)
