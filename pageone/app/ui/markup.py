"""Describes the page as a tree of values. Comparing two trees shows the least that the browser must change."""

from collections.abc import Mapping
from typing import NamedTuple, NewType

Html = NewType("Html", str)
"""Markup that is safe to insert. Plain text becomes Html only through `escape`."""

_VOID = frozenset({"input"})


class Node(NamedTuple):
    tag: str
    attributes: dict[str, str]
    content: "tuple[Node, ...] | Html"
    key: str
    """Siblings with the same key are the same element from one drawing to the next."""


Child = Node | None
Attribute = str | int | bool | None


def escape(words: str) -> Html:
    """Escapes text. `html.escape` is avoided because importing it slows down start-up."""
    return Html(words.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace('"', "&quot;"))


def leaf(selector: str, content: "tuple[Node, ...] | Html", **attributes: Attribute) -> Node:
    """`selector` is a tag and its classes, as in `p.note.bad`; the tag and the first class are the default key.

    In attribute names `_` stands for `-`. None and False leave an attribute out.
    """
    tag, *classes = selector.split(".")
    key = attributes.pop("key", None)
    named = {
        name.replace("_", "-"): "" if value is True else str(value)
        for name, value in attributes.items()
        if value is not None and value is not False
    }
    if classes:
        named["class"] = " ".join(filter(None, classes))
    return Node(tag, named, content, ".".join((tag, *classes[:1])) if key is None else f"{tag}#{key}")


def h(selector: str, *children: Child, **attributes: Attribute) -> Node:
    return leaf(selector, tuple(filter(None, children)), **attributes)


def classed(selector: str, classes: Mapping[str, object]) -> str:
    """Returns the selector with each class added whose value is true."""
    return ".".join([selector, *(name for name, applies in classes.items() if applies)])


def inert(node: Node) -> Node:
    """Returns the node made unreachable for taps, the keyboard and screen readers, as when a dialog covers it."""
    return node._replace(attributes=node.attributes | {"inert": ""})


def aria(state: object) -> str:
    return "true" if state else "false"


def inner_html(node: Node) -> str:
    return node.content if isinstance(node.content, str) else "".join(map(to_html, node.content))


def to_html(node: Node) -> str:
    attributes = "".join([f' {name}="{escape(value)}"' for name, value in node.attributes.items()])
    if node.tag in _VOID:
        return f"<{node.tag}{attributes}>"
    return f"<{node.tag}{attributes}>{inner_html(node)}</{node.tag}>"


def picture(name: str, style: str = "icon") -> Node:
    """Draws a picture from the sprite sheet."""
    return leaf(f"svg.{style}", Html(f'<use href="#{escape(name)}"/>'), aria_hidden="true")


def pictures_in(html: str) -> set[str]:
    return {rest.partition('"')[0] for rest in html.split('<use href="#')[1:]}
