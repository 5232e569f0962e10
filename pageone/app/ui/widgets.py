"""Builds one drawing of the page in the player's language, and notes what each control does."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Literal, NamedTuple, TypeVar

from pageone.app.ui.markup import Attribute, Child, Node, aria, escape, h, leaf, picture
from pageone.app.ui.typeset import in_phrases, spoken, written
from pageone.text import Text

T = TypeVar("T")
Action = Callable[[], None]


class Dialog(NamedTuple):
    key: str
    title: Text
    body: "Callable[[Ui], list[Node | None]]"
    on_close: Action | None = None


class Ui:
    def __init__(self, language: str, *, furigana: bool = False) -> None:
        self.language = language
        self._furigana = furigana
        self.presses: dict[tuple[str, str], Action] = {}
        """The action of each button that was drawn, by its `data-action` and `data-value`."""
        self.entries: dict[str, Callable[[str], None]] = {}
        """The handler of each field that was drawn, by its `data-field`."""
        self.picture_to_share = ""
        """The SVG that a button on this page shares."""

    def cover(self) -> None:
        """Disables every control that has been drawn so far, because a dialog covers them."""
        self.presses.clear()
        self.entries.clear()

    def text(self, selector: str, words: Text, **attributes: Attribute) -> Node:
        return leaf(selector, written(words.say(self.language), self.language, self._furigana), **attributes)

    def sentence(self, selector: str, words: Text, **attributes: Attribute) -> Node:
        """Draws words that a child reads at the table, whose lines break only between phrases."""
        markup = written(words.say(self.language), self.language, self._furigana)
        return leaf(f"{selector}.phrases", in_phrases(markup), **attributes)

    def label(self, words: Text) -> str:
        """Returns the words as plain text, for an attribute or a screen reader."""
        return spoken(words.say(self.language), self.language)

    def spoken_line(self, words: Text, serial: int) -> Node:
        return leaf("p", escape(self.label(words)), key=serial)

    def control(
        self, selector: str, action: str, does: Action, *children: Child, value: str = "", **attributes: Attribute
    ) -> Node:
        self.presses[action, value] = does
        hooks: dict[str, Attribute] = {"key": f"{action}:{value}", "data_action": action, "data_value": value or None}
        return h(selector, *children, type="button", **hooks, **attributes)

    def button(
        self,
        action: str,
        words: Text,
        does: Action,
        style: str = "",
        icon: str = "",
        value: str = "",
        **more: Attribute,
    ) -> Node:
        children = (picture(icon) if icon else None, self.text("span", words))
        return self.control(f"button.button.{style}", action, does, *children, value=value, **more)

    def icon_button(
        self, action: str, words: Text, does: Action, icon: str, value: str = "", **more: Attribute
    ) -> Node:
        return self.control(
            "button.round", action, does, picture(icon), value=value, aria_label=self.label(words), **more
        )

    def choices(
        self, name: str, title: Text, offered: Iterable[tuple[T, Text]], current: T, choose: Callable[[T], None]
    ) -> Node:
        """Draws a labelled row of buttons, of which one is selected."""
        buttons = [
            self.control(
                "button.segment",
                name,
                partial(choose, value),
                self.text("span", words),
                value=str(value),
                aria_pressed=aria(value == current),
            )
            for value, words in offered
        ]
        return h(
            f"div.field.field-{name}",
            self.text("span.field-name", title, aria_hidden="true"),
            h("div.segments", *buttons, role="group", aria_label=self.label(title)),
            key=name,
        )

    def switch(self, name: str, title: Text, on: bool, choose: Callable[[bool], None]) -> Node:
        children = (self.text("span.field-name", title), h("span.knob", picture("check")))
        return self.control(
            "button.switch", name, partial(choose, not on), *children, role="switch", aria_checked=aria(on)
        )

    def select(
        self, name: str, title: Text, offered: Sequence[tuple[T, Text]], current: T, choose: Callable[[T], None]
    ) -> Node:
        by_word = {str(value): value for value, _ in offered}
        self.entries[name] = lambda word: choose(by_word[word])
        options = [
            leaf("option", escape(self.label(words)), value=str(value), selected=value == current)
            for value, words in offered
        ]
        return h("select", *options, data_field=name, value=str(current), aria_label=self.label(title))

    def entry(self, name: str, title: Text, current: str, change: Callable[[str], None], **more: Attribute) -> Node:
        self.entries[name] = change
        return h("input", data_field=name, value=current, aria_label=self.label(title), autocomplete="off", **more)

    def field(self, title: Text, control: Node) -> Node:
        key = control.attributes["data-field"]
        return h("label.field.inline", self.text("span.field-name", title), control, key=key)

    def notice(self, key: str, words: Text, *buttons: Child, tone: Literal["", "bad", "news"] = "") -> Node:
        return h(
            f"div.notice.{tone}",
            self.text("p", words, role={"bad": "alert", "news": "status"}.get(tone)),
            h("div.row", *buttons) if buttons else None,
            key=key,
        )
