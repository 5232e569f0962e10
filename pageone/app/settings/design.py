"""The card back and the tablecloth in use. The styles know each by its name."""

from typing import Any, NamedTuple

from pageone.app.storage.store import FORMAT, LOOK, Store
from pageone.formats.json_text import bad_field, field, version

BACKS = ("waves", "dots", "checks", "stars", "gold")
CLOTHS = ("green", "indigo", "plum", "tea", "night")


class Look(NamedTuple):
    back: str = BACKS[0]
    cloth: str = CLOTHS[0]

    @staticmethod
    def load(store: Store) -> "Look":
        return store.load(LOOK, Look.from_data) or Look()

    def to_data(self) -> dict[str, Any]:
        return {"format": FORMAT, **self._asdict()}

    @staticmethod
    def from_data(document: object) -> "Look":
        version(document, "format", FORMAT)
        look = Look(field(document, "back", str), field(document, "cloth", str))
        if look.back not in BACKS or look.cloth not in CLOTHS:
            raise bad_field("look", "/".join(look))
        return look
