"""A bundle is several helps that one tap gives to a member."""

from collections.abc import Mapping
from typing import NamedTuple

from pageone.app.people.person import Person
from pageone.engine import Value
from pageone.text import Text


class Bundle(NamedTuple):
    key: str
    name: Text
    about: Text
    help: Mapping[str, Value]

    def is_on(self, person: Person) -> bool:
        return all(self._has(person, key) for key in self.help)

    def _has(self, person: Person, key: str) -> bool:
        """More seconds or a larger head start than the bundle's will do."""
        own, given = person.help.get(key), self.help[key]
        return own == given or (isinstance(own, int) and isinstance(given, int) and own > given)

    def toggled(self, person: Person) -> dict[str, Value]:
        """Returns the helps to change. Those switched off follow the device, unless another bundle has them."""
        if not self.is_on(person):
            return {key: value for key, value in self.help.items() if not self._has(person, key)}
        kept = {key for other in BUNDLES if other is not self and other.is_on(person) for key in other.help}
        given = {key for key, value in self.help.items() if person.help[key] == value}
        return dict.fromkeys(given - kept or self.help.keys() - kept)


BUNDLES = (
    Bundle(
        "child",
        Text("こども", "Child"),
        Text(
            "自動のかけ声・ふりがな・読み上げ・手札1枚のハンデ",
            "automatic calls, furigana, reading aloud, and one card fewer",
        ),
        {"auto_call": True, "furigana": True, "read_aloud": True, "head_start": 1},
    ),
    Bundle(
        "easy-to-see",
        Text("らくらく", "Easy to see"),
        Text("大きい文字とカード・ゆっくり進行・読み上げ", "large text and cards, more time, and reading aloud"),
        {"large_text": True, "large_cards": True, "full_news": True, "grace": 8, "pace": "slow", "read_aloud": True},
    ),
)
