"""The player's settings, and the rest of what the app remembers between visits apart from saves and records."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from pageone.app.chairs import read_name
from pageone.app.setup import Setup
from pageone.engine.documents import bad_field, field, list_field, version
from pageone.engine.options import Option, Value, switch
from pageone.engine.text import Text, plain

FORMAT = 1
MAX_RULE_SETS = 50
PACES = {"slow": 1.6, "normal": 1.0, "fast": 0.45, "instant": 0.0}
"""How much of a beat's time is spent."""


def _named(key: str, label: Text, default: Value, names: Mapping[Any, Text]) -> Option:
    return Option(key, label, tuple(names), default, names.__getitem__)


_AUTOMATIC = Text("おまかせ", "Automatic")
SETTINGS = (
    _named(
        "lang",
        Text("ことば", "Language"),
        "auto",
        {"auto": _AUTOMATIC, "ja": Text("にほんご", "Japanese"), "en": plain("English")},
    ),
    switch("furigana", Text("ふりがな", "Furigana (Japanese)")),
    _named(
        "pace",
        Text("はやさ", "Pace"),
        "normal",
        {
            "slow": Text("ゆっくり", "Slow"),
            "normal": Text("ふつう", "Normal"),
            "fast": Text("はやい", "Fast"),
            "instant": Text("すぐ", "Instant"),
        },
    ),
    switch("sound", Text("音", "Sound"), default=True),
    Option(
        "grace",
        Text("かけ声をまつ時間", "Time to call late"),
        (1, 2, 4, 8, 20),
        2,
        lambda n: Text("{n}秒", "{n} s").fill(n=n),
    ),
    switch("auto_call", Text("かけ声を自動で言う", "Call automatically")),
    switch("odds", Text("アウトのかくりつ（ペアーズのなかま）", "Show the odds (Pairs games)")),
    _named(
        "theme",
        Text("画面の色", "Theme"),
        "auto",
        {"auto": _AUTOMATIC, "light": Text("明るい", "Light"), "dark": Text("暗い", "Dark")},
    ),
    switch("four_colours", Text("マークを4色にする", "Four-colour deck")),
    _named("motion", Text("動き", "Motion"), "auto", {"auto": _AUTOMATIC, "reduced": Text("少なめ", "Reduced")}),
)
SETTING = {option.key: option for option in SETTINGS}
_EMPTY: Mapping[str, Any] = MappingProxyType({})


class Preferences(NamedTuple):
    settings: Mapping[str, Value] = _EMPTY
    """Those that the player has changed."""
    setups: Mapping[str, Setup] = _EMPTY
    """The last one played of each game, the latest last."""
    rule_sets: Mapping[str, Setup] = _EMPTY
    """By the player's name for them."""
    seen: tuple[str, ...] = ()
    """Offers that are made only once."""

    def with_setup(self, setup: Setup) -> "Preferences":
        others = {game: other for game, other in self.setups.items() if game != setup.game.id}
        return self._replace(setups={**others, setup.game.id: setup})

    def having_seen(self, offer: str) -> "Preferences":
        return self if offer in self.seen else self._replace(seen=(*self.seen, offer))

    def to_data(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "settings": dict(self.settings),
            "setups": [setup.to_data() for setup in self.setups.values()],
            "rule_sets": [{"name": name, **setup.to_data()} for name, setup in self.rule_sets.items()],
            "seen": self.seen,
        }

    @staticmethod
    def from_data(document: object) -> "Preferences":
        version(document, "format", FORMAT)
        settings = field(document, "settings", dict)
        for key, value in settings.items():
            if key not in SETTING or not SETTING[key].allows(value):
                raise bad_field("settings", f"{key}={value}")
        rule_sets, seen = list_field(document, "rule_sets", MAX_RULE_SETS), field(document, "seen", list)
        if not all(isinstance(offer, str) for offer in seen):
            raise bad_field("seen", seen)
        return Preferences(
            settings,
            {setup.game.id: setup for setup in map(Setup.from_data, field(document, "setups", list))},
            {read_name(entry): Setup.from_data(entry) for entry in rule_sets},
            tuple(seen),
        )
