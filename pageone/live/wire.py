"""Turns messages into text and back, for a link to another device. A message is a list of its fields under its name."""

import json
from datetime import date
from functools import cache
from itertools import pairwise
from types import NoneType
from typing import Any, get_args

from pageone.engine import BadRecord, View
from pageone.formats import json_text
from pageone.formats.codec import Reader
from pageone.games import GAMES
from pageone.live.messages import Message, Update

_MOMENTS = Update._fields.index("moments")


class BadMessage(ValueError):
    """The text is not a message, or has a field of the wrong type."""


def encode(message: tuple[Any, ...]) -> str:
    if isinstance(message, Update):
        message = message._replace(moments=_as_changes(message.moments))
    return json.dumps({type(message).__name__: message}, separators=(",", ":"), ensure_ascii=False, default=_plain)


def _plain(value: Any) -> object:
    return value.isoformat() if isinstance(value, date) else dict(value)


def decode(text: str, game: str) -> Message:
    """Reads a message of a match of this game. Raises BadMessage."""
    message: Message = decode_one_of(Message, text, GAMES[game].load_rules().view_type)
    return message


def decode_one_of(union: Any, text: str, view_type: Any = NoneType) -> Any:
    """Reads a message of any union of NamedTuples. Raises BadMessage."""
    kinds = {kind.__name__: kind for kind in get_args(union)}
    try:
        document = json_text.parse(text)
        if len(document) != 1 or not document.keys() <= kinds.keys():
            raise BadMessage("It is no known kind of message.")
        ((name, fields),) = document.items()
        if kinds[name] is Update and isinstance(fields, list):
            fields = [
                _in_full(field) if at == _MOMENTS and isinstance(field, list) else field
                for at, field in enumerate(fields)
            ]
        return _reader(view_type).read(kinds[name], fields)
    except BadRecord as error:
        raise BadMessage(str(error)) from None


@cache
def _reader(view_type: type) -> Reader:
    return Reader(positional=True, substitutes={View: view_type})


def _as_changes(views: tuple[Any, ...]) -> tuple[Any, ...]:
    """Shortens a move's views: each after the first keeps only the fields that changed, keyed by their index."""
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
