"""What a player can set, and the values that each setting takes."""

from collections.abc import Callable, Mapping
from typing import Any, Literal, cast

from pageone.engine import Option, Value, switch
from pageone.text import Text, plain

SettingKey = Literal[
    "lang", "furigana", "pace", "sound", "grace", "auto_call", "hand_sum", "odds", "theme", "large_text",
    "four_colours", "motion", "hints", "open_hands", "large_cards", "full_news", "read_aloud", "head_start",
]  # fmt: skip
PACES = {"slow": 1.6, "normal": 1.0, "fast": 0.45, "instant": 0.0}
"""For each pace, the factor by which the time of every animation is multiplied."""


def _named(key: str, label: Text, default: Value, names: Mapping[Any, Text]) -> Option:
    return Option(key, label, tuple(names), default, names.__getitem__)


_AUTOMATIC = Text("おまかせ", "Automatic")
_LANGUAGES = {"auto": _AUTOMATIC, "ja": Text("日本語", "Japanese"), "en": plain("English")}
_THEMES = {"auto": _AUTOMATIC, "light": Text("明るい", "Light"), "dark": Text("暗い", "Dark")}
_PACE_NAMES = (Text("ゆっくり", "Slow"), Text("ふつう", "Normal"), Text("はやい", "Fast"), Text("すぐ", "Instant"))
_SECONDS = Text("{n}秒", "{n} s")
SETTINGS = (
    _named("lang", Text("言葉", "Language"), "auto", _LANGUAGES),
    switch("furigana", Text("ふりがな", "Furigana (Japanese)")),
    _named("pace", Text("速さ", "Pace"), "normal", dict(zip(PACES, _PACE_NAMES, strict=True))),
    switch("sound", Text("音", "Sound"), default=True),
    Option("grace", Text("かけ声を待つ時間", "Time to call late"), (1, 2, 4, 8, 20), 2, lambda n: _SECONDS.fill(n=n)),
    switch("auto_call", Text("かけ声を自動で言う", "Call automatically")),
    switch("hand_sum", Text("手札の合計（ドボン）", "Show the hand's sum (Dobon)")),
    switch("odds", Text("アウトの確率（ペアーズの仲間）", "Show the odds (Pairs games)")),
    switch("open_hands", Text("手札を隠さない（1台で遊ぶとき）", "Open hands on a shared phone")),
    _named("theme", Text("画面の色", "Theme"), "auto", _THEMES),
    switch("large_text", Text("大きい文字", "Large text")),
    switch("large_cards", Text("カードの数字を大きく", "Large card indices")),
    switch("full_news", Text("できごとを省略しない", "Show the news in full")),
    switch("read_aloud", Text("読み上げ", "Read aloud")),
    switch("four_colours", Text("マークを4色にする", "Four-colour deck")),
    _named("motion", Text("動き", "Motion"), "auto", {"auto": _AUTOMATIC, "reduced": Text("少なめ", "Reduced")}),
)
SETTING = {cast(SettingKey, option.key): option for option in SETTINGS}
SINCE_FORMAT_3 = frozenset({"open_hands", "large_cards", "full_news", "read_aloud"})
"""These are stored apart from the others, because earlier releases take a key with an unknown setting for damaged."""
HINTS = switch("hints", Text("ヒントのボタン", "The hint button"), default=True)
_FEWER = {0: Text("なし", "None"), 1: Text("1枚少なく", "1 fewer"), 2: Text("2枚少なく", "2 fewer")}
_HEAD_START = _named("head_start", Text("ハンデ（ページワンの手札）", "Head start (Page One's hand)"), 0, _FEWER)
_PERSONAL: tuple[SettingKey, ...] = (
    *("auto_call", "furigana", "read_aloud", "large_text", "large_cards", "full_news", "grace", "pace"),
)
HELP = {cast(SettingKey, it.key): it for it in (_HEAD_START, *map(SETTING.__getitem__, _PERSONAL), HINTS)}
"""The help settings, which each person can set differently from the device."""
HELP_OF_FORMAT_2 = frozenset({"auto_call", "grace", "hints", "furigana"})
Setting = Callable[[SettingKey], Any]
"""Takes the key of a setting, and returns its value."""


def are_known(options: Mapping[Any, Option], values: Mapping[str, Value]) -> bool:
    return all(key in options and options[key].allows(value) for key, value in values.items())
