"""Reads JSON that anyone may have written: the only outcomes are a value or BadRecord, and both come quickly."""

import json
from typing import Any, TypeVar

from pageone.engine.errors import BadRecord, shown
from pageone.text import Text

T = TypeVar("T")
MAX_LENGTH = 2_000_000
MAX_DEPTH = 12


def decode(content: bytes, max_bytes: int) -> str:
    if len(content) > max_bytes:
        too_big = Text(
            "ファイルが大きすぎます（{n:,}バイトまで）。", "The file is too large: the limit is {n:,} bytes."
        )
        raise BadRecord(too_big.fill(n=max_bytes))
    try:
        # Editors on Windows re-save as UTF-16, or add a byte-order mark.
        return content.decode(json.detect_encoding(content))
    except UnicodeDecodeError:
        raise BadRecord(
            Text("ファイルの文字が読めません（UTF-8で保存してください）。", "The file is not UTF-8 or UTF-16 text.")
        ) from None


def parse(text: object, max_length: int) -> dict[str, Any]:
    if not isinstance(text, str):
        raise BadRecord(Text("データが文字ではありません。", "The data is not text."))
    if len(text) > max_length:
        raise BadRecord(_TOO_LONG.fill(n=max_length))
    text = text.removeprefix("\ufeff")
    if _too_deep(text):
        raise BadRecord(_TOO_DEEP.fill(n=MAX_DEPTH))
    try:
        value = json.loads(text)
    except json.JSONDecodeError as error:
        raise BadRecord(_NOT_JSON.fill(line=error.lineno, column=error.colno)) from None
    except ValueError:
        raise BadRecord(Text("データの中の数が大きすぎます。", "A number in the data is too long.")) from None
    if not isinstance(value, dict):
        raise BadRecord(Text("このゲームのデータではありません。", "The data is not a JSON object."))
    return value


def write(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def field(document: object, name: str, kind: type[T]) -> T:
    if not isinstance(document, dict) or name not in document:
        raise BadRecord(_MISSING.fill(name=name))
    value = document[name]
    if type(value) is not kind:
        raise bad_field(name, value)
    return value


def bad_field(name: str, value: object) -> BadRecord:
    return BadRecord(_WRONG.fill(name=name, value=shown(value)))


def out_of_range(name: str, found: int, least: int, most: int) -> BadRecord:
    return BadRecord(_OUT_OF_RANGE.fill(name=name, found=shown(found), least=least, most=most))


def list_field(document: object, name: str, most: int) -> list[Any]:
    items = field(document, name, list)
    if len(items) > most:
        raise BadRecord(_TOO_MANY.fill(name=name, found=len(items), most=most))
    return items


def version(document: object, name: str, newest: int) -> int:
    found = field(document, name, int)
    if found > newest:
        raise BadRecord(_NEWER.fill(name=name, found=shown(found), newest=newest))
    if found < 1:
        raise bad_field(name, found)
    return found


def _too_deep(text: str) -> bool:
    """Checked before parsing, because deep nesting overflows the parser's stack, fatally so in WebAssembly."""
    outside_strings = "".join(text.replace("\\\\", "").replace('\\"', "").split('"')[::2])
    depth = 0
    for character in outside_strings:
        if character in "[{":
            depth += 1
            if depth > MAX_DEPTH:
                return True
        elif character in "]}":
            depth -= 1
    return False


_TOO_LONG = Text("データが大きすぎます（{n:,}文字まで）。", "The data is too long: the limit is {n:,} characters.")
_TOO_DEEP = Text("データが複雑すぎます（{n}段まで）。", "The data is nested too deeply: the limit is {n} levels.")
_NOT_JSON = Text(
    "データが壊れています（{line}行目、{column}文字目）。",
    "The data is not valid JSON (line {line}, column {column}).",
)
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
