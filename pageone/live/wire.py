"""Messages as text, for a link that leaves the page. What is read is checked against the messages' own annotations."""

import json
from functools import cache
from itertools import pairwise
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints

from pageone.engine.errors import BadRecord
from pageone.engine.rules import View
from pageone.formats import json_text
from pageone.formats.json_text import MAX_LENGTH
from pageone.games import GAMES
from pageone.live.messages import Message, Update


class BadMessage(ValueError):
    """The text is no message, or one with a field of the wrong type."""


def encode(message: tuple[Any, ...]) -> str:
    if isinstance(message, Update):
        message = message._replace(moments=_as_changes(message.moments))
    return json.dumps({type(message).__name__: message}, separators=(",", ":"), ensure_ascii=False)


def decode(text: str, game: str) -> Message:
    """`game` says what the views in the message are views of. Raises BadMessage."""
    message: Message = decode_one_of(Message, text, GAMES[game].load().view_type)
    return message


def decode_one_of(union: Any, text: str, view_type: Any = NoneType) -> Any:
    """For any union of NamedTuples. Raises BadMessage."""
    kinds = {kind.__name__: kind for kind in get_args(union)}
    try:
        document = json_text.parse(text, MAX_LENGTH)
    except BadRecord as error:
        raise BadMessage(str(error)) from None
    if len(document) != 1 or not document.keys() <= kinds.keys():
        raise BadMessage("It is no known kind of message.")
    ((name, fields),) = document.items()
    return _read(fields, kinds[name], view_type)


def _as_changes(views: tuple[Any, ...]) -> tuple[Any, ...]:
    """A move may have fifty moments, so each after the first holds only the fields that changed, by their position."""
    changes = ({str(at): new for at, new in enumerate(now) if new != before[at]} for before, now in pairwise(views))
    return (*views[:1], *changes)


def _in_full(changes: list[object]) -> list[object]:
    views: list[object] = []
    for change in changes:
        before = views[-1] if views else None
        if isinstance(change, dict) and isinstance(before, list):
            views.append([change.get(str(at), old) for at, old in enumerate(before)])
        else:
            views.append(change)
    return views


@cache
def _parts_of(kind: Any) -> tuple[Any, tuple[Any, ...]]:
    """Its origin and the kinds inside it. Asking `typing` afresh for every value is slow."""
    origin = get_origin(kind)
    return origin, get_args(kind) if origin else tuple(get_type_hints(kind).values())


def _read(value: object, kind: Any, view_type: type[View]) -> Any:
    if type(value) is kind or (kind is Any and type(value) in (int, str)):  # `Any` is a card
        return value
    if kind is View:
        kind = view_type
    origin, kinds = _parts_of(kind)
    if origin in (Union, UnionType):
        for option in kinds:
            try:
                return _read(value, option, view_type)
            except BadMessage:
                continue
    elif kinds and isinstance(value, list):
        if kinds[-1] is ...:
            value = _in_full(value) if kinds[0] is View else value
            kinds = kinds[:1] * len(value)
        if len(kinds) == len(value):
            items = [_read(item, of, view_type) for item, of in zip(value, kinds, strict=True)]
            return tuple(items) if origin is tuple else kind(*items)
    raise BadMessage(f"A {type(value).__name__} stands where {getattr(kind, '__name__', kind)} belongs.")
