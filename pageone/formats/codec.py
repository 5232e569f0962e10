"""Converts typed values to JSON data and back, by reading their type annotations.

A NamedTuple becomes an object, a tuple a list, a Mapping an object, and a date ISO text. Reading checks every type and
raises BadRecord with the name of the wrong field. The markers below add further rules. They go inside `Annotated[...]`,
or on a whole class with `@annotate(...)`.
"""

from collections.abc import Callable, Mapping
from datetime import date
from functools import cache, partial
from types import MappingProxyType, NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, TypeVar, Union, cast, get_args, get_origin, get_type_hints

from pageone.engine import BadRecord, shown
from pageone.text import Text

T = TypeVar("T")


class Format(NamedTuple):
    """The object has a `format` number. This one is written, and data with a higher one is refused."""

    number: int


class Key(NamedTuple):
    """The field is stored under this name instead of its own."""

    name: str


class Check(NamedTuple):
    """A value that was read must pass this test. The test returns whether it does, or raises its own BadRecord."""

    passes: Callable[[Any], object]


class Between(NamedTuple):
    """The number must lie within these limits."""

    least: int
    most: int


class AtMost(NamedTuple):
    """The list or object may have at most this many entries."""

    entries: int


class Convert(NamedTuple):
    """The value is stored as another type. `load` converts from that type, and `dump` converts to it."""

    stored: Any
    load: Callable[[Any], Any]
    dump: Callable[[Any], Any]


OPTIONAL = "optional"
"""The field may be missing, and is left out when it has its default value."""
AS_LIST = "as list"
"""The NamedTuple is stored as a list of its fields."""
KEEP_UNKNOWN = "keep unknown"
"""Entries of this list or object that cannot be read are skipped, and kept in the owner's `Unknown`. A single value
that cannot be read is kept in the same way, and the field has its default."""


class Unfamiliar(BadRecord):
    """The data is not damaged, but names something that only a later release knows."""


class Unknown(NamedTuple):
    """What a later release stored and this one cannot read. A class that has a field of this type writes it back."""

    fields: Mapping[str, Any] = MappingProxyType({})
    entries: Mapping[str, Any] = MappingProxyType({})
    """The skipped entries of each KEEP_UNKNOWN field."""

    def union(self, other: "Unknown") -> "Unknown":
        """Joins what two copies of a document have kept. Where they disagree, this one wins."""
        entries = {**other.entries, **self.entries}
        for key in self.entries.keys() & other.entries.keys():
            own, theirs = self.entries[key], other.entries[key]
            if isinstance(own, list) and isinstance(theirs, list):
                entries[key] = own + [entry for entry in theirs if entry not in own]
            elif isinstance(own, dict) and isinstance(theirs, dict):
                entries[key] = theirs | own
        return Unknown({**other.fields, **self.fields}, entries)


NOTHING_UNKNOWN = Unknown()
_CLASS_MARKERS: dict[Any, tuple[object, ...]] = {}
_SCALARS = (str, int, bool, NoneType)
_Read = Callable[[Any, str], Any]
"""Takes JSON data and the name of the field that it came from."""


def annotate(*markers: object) -> Callable[[type[T]], type[T]]:
    def remember(kind: type[T]) -> type[T]:
        _CLASS_MARKERS[kind] = markers
        return kind

    return remember


def load(kind: type[T], data: object) -> T:
    """Reads a stored document. Raises BadRecord."""
    value: T = _DOCUMENTS.read(kind, data)
    return value


def dump(value: object, kind: Any = None) -> Any:
    """Returns the JSON data that `load` reads. `kind` is needed only for a value that is not a NamedTuple."""
    base, markers = _unwrap(kind or cast(Any, type(value)))
    if convert := _find(Convert, markers):
        return dump(convert.dump(value), convert.stored)
    origin, inner = _shape(base)
    if value is None or base in _SCALARS:
        return value
    if isinstance(value, date):
        return value.isoformat()
    if origin in (Union, UnionType):
        return dump(value, inner[0] if inner[1:] == (NoneType,) else None)
    if isinstance(value, Mapping):
        return {dump(key, inner[0]): dump(item, inner[1]) for key, item in value.items()} if inner else value
    if not isinstance(value, tuple):
        return value
    if origin is tuple and inner[-1] is ...:
        return list(value) if inner[0] in _SCALARS else [dump(item, inner[0]) for item in value]
    if origin is tuple or AS_LIST in markers:
        return list(map(dump, value, inner))
    return _dump_object(value, base, _find(Format, markers))


def _dump_object(value: tuple[Any, ...], kind: Any, version: Format | None) -> dict[str, Any]:
    data: dict[str, Any] = {"format": version.number} if version else {}
    unknown = NOTHING_UNKNOWN
    for field, item in zip(_fields(kind), value, strict=True):
        if field.kind is Unknown:
            unknown = item
        elif OPTIONAL not in field.markers or item != kind._field_defaults[field.name]:
            data[field.key] = dump(item, field.kind)
    for field in _fields(kind) if unknown.entries else ():
        kept, written = unknown.entries.get(field.key), data.get(field.key)
        if isinstance(kept, dict) and isinstance(written, dict):
            data[field.key] = kept | written
        elif isinstance(kept, list) and isinstance(written, list):
            data[field.key] = written + kept
        elif kept is not None and written == kind._field_defaults[field.name]:
            data[field.key] = kept
    return data | dict(unknown.fields)


class Reader:
    """Reads JSON data. It builds a function for each type once, because inspecting annotations is slow."""

    def __init__(self, *, positional: bool = False, substitutes: Mapping[Any, Any] = MappingProxyType({})) -> None:
        """With `positional`, every NamedTuple is a list. `substitutes` gives the class to use for a protocol."""
        self._positional, self._substitutes = positional, substitutes
        self._reader = cache(self._build)

    def read(self, kind: Any, data: object) -> Any:
        return self._reader(kind)(data, "data")

    def _build(self, kind: Any) -> _Read:
        base, markers = _unwrap(self._substitutes.get(kind, kind))
        convert, most = _find(Convert, markers), _find(AtMost, markers)
        read = self._reader(convert.stored) if convert else self._plain_reader(base, markers)
        tests = [marker for marker in markers if isinstance(marker, Check | Between)]

        def read_and_check(data: Any, name: str) -> Any:
            if most and isinstance(data, list | dict) and len(data) > most.entries:
                raise BadRecord(_TOO_MANY.fill(name=name, found=len(data), most=most.entries))
            value = convert.load(read(data, name)) if convert else read(data, name)
            for test in tests:
                if isinstance(test, Between):
                    check_range(name, value, *test)
                elif not test.passes(value):
                    raise bad_field(name, data)
            return value

        return read_and_check if convert or most or tests else read

    def _plain_reader(self, kind: Any, markers: tuple[object, ...]) -> _Read:
        origin, inner = _shape(kind)
        if kind is object:
            return lambda data, name: data
        if kind is date:
            return _read_date
        if kind in _SCALARS or kind is Any:  # `Any` is a card, which is a number or a string
            return partial(_read_scalar, (int, str) if kind is Any else (kind,))
        if origin is Literal:
            return partial(_read_literal, inner)
        if origin in (Union, UnionType) and set(inner) <= set(_SCALARS):
            return partial(_read_scalar, inner)
        readers = [self._reader(each) for each in inner if each not in (..., Unknown)]
        if origin in (Union, UnionType):
            return partial(_read_union, readers, NoneType in inner)
        if origin is Mapping:
            return partial(_read_mapping, readers[0], readers[1])
        if origin is tuple and inner[-1] is ...:
            return partial(_read_list, readers[0])
        if origin is tuple:
            return partial(_read_row, tuple, readers)
        if self._positional and Unknown in inner:  # it is the last field, and a message keeps nothing in it
            return partial(_read_row, lambda row: kind(*row[:-1]), [*readers, self._reader(object)])
        if self._positional or AS_LIST in markers:
            return partial(_read_row, kind._make, readers)
        return partial(_read_object, kind, readers, _find(Format, markers))


_DOCUMENTS = Reader()


def _read_scalar(kinds: tuple[type, ...], data: object, name: str) -> object:
    if type(data) not in kinds:
        raise bad_field(name, data)
    return data


def _read_literal(values: tuple[str, ...], data: object, name: str) -> object:
    if data not in values:
        raise Unfamiliar(bad_field(name, data).text) if isinstance(data, str) else bad_field(name, data)
    return data


def _read_date(data: object, name: str) -> date:
    if not (isinstance(data, str) and (day := parse_date(data))):
        raise bad_field(name, data)
    return day


def _read_union(readers: list[_Read], may_be_none: bool, data: object, name: str) -> object:
    if data is None and may_be_none:
        return None
    errors = []
    for read in readers:
        try:
            return read(data, name)
        except BadRecord as error:
            errors.append(error)
    raise errors[0]


def _read_mapping(read_key: _Read, read_item: _Read, data: object, name: str) -> dict[Any, Any]:
    if not isinstance(data, dict):
        raise bad_field(name, data)
    return {read_key(key, name): read_item(item, key) for key, item in data.items()}


def _read_list(read: _Read, data: object, name: str) -> tuple[Any, ...]:
    if not isinstance(data, list):
        raise bad_field(name, data)
    return tuple([read(item, name) for item in data])


def _read_row(make: Callable[[list[Any]], T], readers: list[_Read], data: object, name: str) -> T:
    if not isinstance(data, list) or len(data) != len(readers):
        raise bad_field(name, data)
    return make([read(item, name) for read, item in zip(readers, data, strict=True)])


def _read_object(kind: Any, readers: list[_Read], version: Format | None, data: object, name: str) -> Any:
    if not isinstance(data, dict):
        raise bad_field(name, data)
    rest, values, skipped = dict(data), {}, {}
    if version:
        check_version("format", _read_scalar((int,), _take(rest, "format"), "format"), version.number)
    known = [field for field in _fields(kind) if field.kind is not Unknown]
    for field, read in zip(known, readers, strict=True):
        if field.key in rest or OPTIONAL not in field.markers:
            item = _take(rest, field.key)
            try:
                values[field.name] = read(item, field.key)
            except BadRecord:
                if KEEP_UNKNOWN not in field.markers or not isinstance(item, _keepable(field.kind)):
                    raise
                if isinstance(item, str):
                    skipped[field.key] = item
                    continue
                item, skipped[field.key] = _split_readable(read, item)
                values[field.name] = read(item, field.key)
    unknown = Unknown(rest, {key: entries for key, entries in skipped.items() if entries})
    return kind(**values, **{field.name: unknown for field in _fields(kind) if field.kind is Unknown})


def _take(data: dict[str, Any], key: str) -> Any:
    if key not in data:
        raise BadRecord(_MISSING.fill(name=key))
    return data.pop(key)


def _keepable(kind: Any) -> type | tuple[type, ...]:
    """Returns the types of JSON data of which a KEEP_UNKNOWN field can keep a part."""
    return str if _shape(_unwrap(kind)[0])[0] is Literal else (list, dict)


def _split_readable(read: _Read, data: Any) -> tuple[Any, Any]:
    """Splits a list or an object into the entries that can be read and those that cannot."""
    readable, unreadable = [], []
    for entry in data.items() if isinstance(data, dict) else data:
        try:
            read(type(data)([entry]), "")
            readable.append(entry)
        except BadRecord:
            unreadable.append(entry)
    return type(data)(readable), type(data)(unreadable)


class _Field(NamedTuple):
    name: str
    key: str
    kind: Any
    markers: tuple[object, ...]


@cache
def _fields(kind: Any) -> tuple[_Field, ...]:
    fields = []
    for name, hint in get_type_hints(kind, include_extras=True).items():
        markers = _unwrap(hint)[1]
        fields.append(_Field(name, (_find(Key, markers) or Key(name)).name, hint, markers))
    return tuple(fields)


@cache
def _unwrap(kind: Any) -> tuple[Any, tuple[object, ...]]:
    """Returns the type inside any `Annotated`, with the markers from there and from `annotate`."""
    base, *markers = get_args(kind) if get_origin(kind) is Annotated else (kind,)
    return base, (*markers, *_CLASS_MARKERS.get(base, ()))


@cache
def _shape(kind: Any) -> tuple[Any, tuple[Any, ...]]:
    """Returns a generic type's origin and arguments, or None and a NamedTuple's field types."""
    if isinstance(kind, type) and issubclass(kind, tuple):
        return None, tuple(field.kind for field in _fields(kind))
    return get_origin(kind), get_args(kind)


def _find(marker_type: type[T], markers: tuple[object, ...]) -> T | None:
    return next((marker for marker in markers if isinstance(marker, marker_type)), None)


def parse_date(words: str) -> date | None:
    """Reads a date that is written as 2026-01-31, and no other form."""
    try:
        day = date.fromisoformat(words)
    except ValueError:
        return None
    return day if day.isoformat() == words else None


def bad_field(name: str, value: object) -> BadRecord:
    return BadRecord(_WRONG.fill(name=name, value=shown(value)))


def require(condition: object, name: str, value: object) -> Literal[True]:
    """Lets a `Check` of a whole object say which of its fields is wrong."""
    if not condition:
        raise bad_field(name, value)
    return True


def check_range(name: str, found: int, least: int, most: int) -> None:
    if not least <= found <= most:
        raise BadRecord(_OUT_OF_RANGE.fill(name=name, found=shown(found), least=least, most=most))


def check_version(name: str, found: Any, newest: int) -> None:
    if found > newest:
        raise Unfamiliar(_NEWER.fill(name=name, found=shown(found), newest=newest))
    if found < 1:
        raise bad_field(name, found)


_MISSING = Text("データに「{name}」がありません。", 'The data has no "{name}".')
_WRONG = Text("データの「{name}」が正しくありません: {value}", 'The data has a wrong "{name}": {value}.')
_NEWER = Text(
    "新しいバージョンで作られたデータです（{name} {found}）。アプリを更新すると開けます。",
    "The data is from a newer version ({name} {found}; this version reads up to {newest}). Update to open it.",
)
_OUT_OF_RANGE = Text(
    "データの「{name}」が{found}です（{least}〜{most:,}まで）。",
    'The data has {found} for "{name}": the limits are {least} to {most:,}.',
)
_TOO_MANY = Text(
    "データの「{name}」が{found:,}個あります（{most:,}個まで）。",
    'The data has {found:,} entries in "{name}": the limit is {most:,}.',
)
