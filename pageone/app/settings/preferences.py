"""What the app remembers between visits apart from saves and statistics."""

from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from pageone.app.config.match_config import MatchConfig
from pageone.app.config.seats import read_name
from pageone.app.settings.options import HELP, SETTING
from pageone.app.storage.store import PREFERENCES, RULE_SETS, Store
from pageone.engine.options import Value
from pageone.formats.json_text import bad_field, field, list_field, version
from pageone.games.interface import Game

FORMAT = 1
MAX_RULE_SETS = 50
_EMPTY: Mapping[str, Any] = MappingProxyType({})


class Preferences(NamedTuple):
    settings: Mapping[str, Value] = _EMPTY
    """Those that the player has changed."""
    setups: Mapping[str, MatchConfig] = _EMPTY
    """The games that have been played, the latest last, each with any set-up that format 1 remembered."""
    rule_sets: Mapping[str, MatchConfig] = _EMPTY
    """By the player's name for them."""
    seen: tuple[str, ...] = ()
    """Offers that are made only once."""

    @staticmethod
    def load(store: Store) -> "Preferences":
        shared, own = (store.load(key, Preferences.from_data) or Preferences() for key in (PREFERENCES, RULE_SETS))
        rule_sets = [*{**own.rule_sets, **shared.rule_sets}.items()]
        return shared._replace(rule_sets=dict(rule_sets[:MAX_RULE_SETS]))

    def by_key(self) -> dict[str, dict[str, Any] | None]:
        """In the order of writing: rule sets leave PREFERENCES, where format 1 has them, after they are copied."""
        rule_sets = Preferences(rule_sets=self.rule_sets).to_data() if self.rule_sets else None
        return {RULE_SETS: rule_sets, PREFERENCES: self._replace(rule_sets={}).to_data()}

    def with_setup(self, config: MatchConfig) -> "Preferences":
        others = {game: other for game, other in self.setups.items() if game != config.game.id}
        return self._replace(setups={**others, config.game.id: config})

    def setup_for(self, game: Game) -> MatchConfig:
        return self.setups.get(game.id) or MatchConfig.usual(game)

    def having_played(self, game: Game) -> "Preferences":
        return self.with_setup(self.setup_for(game))

    def having_seen(self, offer: str) -> "Preferences":
        return self if offer in self.seen else self._replace(seen=(*self.seen, offer))

    def to_data(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "settings": dict(self.settings),
            "setups": [config.to_data() for config in self.setups.values()],
            "rule_sets": [{"name": name, **config.to_data()} for name, config in self.rule_sets.items()],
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
            {config.game.id: config for config in map(MatchConfig.from_data, field(document, "setups", list))},
            {read_name(entry): MatchConfig.from_data(entry) for entry in rule_sets},
            tuple(seen),
        )


class StoredPreferences:
    """The preferences in force: those that are stored, under what a link has set for this visit."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self.overrides: dict[str, Value] = {}
        self.reload()

    def reload(self) -> None:
        self.current = Preferences.load(self._store)

    def change(self, change: Callable[[Preferences], Preferences]) -> None:
        self.reload()  # another tab may have changed something else
        self.current = change(self.current)
        for key, data in self.current.by_key().items():
            if key == PREFERENCES and self._store.failing and self.current.rule_sets:
                data = self.current.to_data()  # the copy may not have been made
            if data or self._store.text(key):
                self._store.put(key, data)

    def setting(self, key: str) -> Any:
        return self.overrides.get(key, self.current.settings.get(key, (SETTING.get(key) or HELP[key]).default))

    def set(self, key: str, value: Value) -> None:
        self.overrides.pop(key, None)
        self.change(lambda known: known._replace(settings={**known.settings, key: value}))

    def override(self, settings: Mapping[str, Value]) -> None:
        self.overrides |= settings
