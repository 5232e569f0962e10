"""Parses JSON text from any source, with limits on its size and depth. Bad text raises BadRecord."""

import json
from typing import Any

from pageone.engine import BadRecord
from pageone.text import Text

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


def parse(text: object, max_length: int = MAX_LENGTH, max_depth: int = MAX_DEPTH) -> dict[str, Any]:
    if not isinstance(text, str):
        raise BadRecord(Text("データが文字ではありません。", "The data is not text."))
    if len(text) > max_length:
        raise BadRecord(_TOO_LONG.fill(n=max_length))
    text = text.removeprefix("\ufeff")
    if _too_deep(text, max_depth):
        raise BadRecord(_TOO_DEEP.fill(n=max_depth))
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


def _too_deep(text: str, max_depth: int) -> bool:
    """Says whether the text is nested too deeply. Parsing such text would crash the whole WebAssembly runtime."""
    outside_strings = "".join(text.replace("\\\\", "").replace('\\"', "").split('"')[::2])
    depth = 0
    for character in outside_strings:
        if character in "[{":
            depth += 1
            if depth > max_depth:
                return True
        elif character in "]}":
            depth -= 1
    return False


_TOO_LONG = Text("データが大きすぎます（{n:,}文字まで）。", "The data is too long: the limit is {n:,} characters.")
_TOO_DEEP = Text("データが複雑すぎます（{n}段まで）。", "The data is nested too deeply: the limit is {n} levels.")
_NOT_JSON = Text(
    "データが壊れています（{line}行目、{column}文字目）。", "The data is not valid JSON (line {line}, column {column})."
)
