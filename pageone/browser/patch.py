"""Changes only the elements that differ between two drawings."""

from collections.abc import Callable
from functools import partial
from itertools import groupby
from typing import Any

from pageone.app.ui import Node, inner_html, to_html
from pageone.browser.pictures import illustrated


class Patch:
    def __init__(self, element: Any, old: Node, new: Node) -> None:
        """Works out the changes that make `element`, which shows `old`, show `new`."""
        self._gone: list[Any] = []
        self._changes: list[Callable[[], None]] = []
        self._compare(element, old, new)

    def apply(self) -> None:
        """Removes elements first. Removing the focused one makes the browser lay out all that has changed so far."""
        for element in self._gone:
            element.remove()
        for change in self._changes:
            change()

    def _compare(self, element: Any, old: Node, new: Node) -> None:
        if old.attributes != new.attributes:
            self._changes.append(partial(_set_attributes, element, old.attributes, new.attributes))
        if old.content != new.content and not self._compare_children(element, old, new):
            self._changes.append(partial(_refill, element, new))
        if "data-field" in new.attributes:
            self._changes.append(partial(_set_value, element, new.attributes["value"]))

    def _compare_children(self, parent: Any, before: Node, after: Node) -> bool:
        """Returns False, with nothing noted, if no child can be kept or their order has changed."""
        if isinstance(before.content, str) or isinstance(after.content, str):
            return False
        old, new = _keyed(before.content), _keyed(after.content)
        kept = [key for key in old if key in new]
        if not kept or kept != [key for key in new if key in old]:
            return False
        child, places = parent.children.item, {key: index for index, key in enumerate(old)}
        self._gone += [child(places[key]) for key in old if key not in new]
        previous = ""
        for is_kept, run in groupby(new, lambda key: key in old):
            keys = list(run)
            if not is_kept:
                neighbour, where = (child(places[previous]), "afterend") if previous else (parent, "afterbegin")
                self._changes.append(partial(_insert, neighbour, where, [new[key] for key in keys]))
            previous = keys[-1]
        for key in kept:
            if old[key] != new[key]:
                self._compare(child(places[key]), old[key], new[key])
        return True


def _keyed(nodes: tuple[Node, ...]) -> dict[str, Node]:
    keyed: dict[str, Node] = {}
    counts: dict[str, int] = {}
    for node in nodes:
        counts[node.key] = counts.get(node.key, 0) + 1
        keyed[f"{node.key} {counts[node.key]}"] = node
    return keyed


def _set_attributes(element: Any, old: dict[str, str], new: dict[str, str]) -> None:
    for name in old.keys() - new.keys():
        element.removeAttribute(name)
    for name, value in new.items():
        if old.get(name) != value:
            element.setAttribute(name, value)


def _refill(element: Any, node: Node) -> None:
    element.innerHTML = illustrated(inner_html(node))


def _insert(neighbour: Any, where: str, nodes: list[Node]) -> None:
    neighbour.insertAdjacentHTML(where, illustrated("".join(map(to_html, nodes))))


def _set_value(field: Any, value: str) -> None:
    """Once someone has used a field, it no longer follows its attribute."""
    if field.value != value:
        field.value = value
