"""The stored preferences: settings, named rules, the order in which games were played, and the table's design."""

from collections.abc import Callable, Mapping
from functools import partial
from types import MappingProxyType
from typing import Annotated, Any, Literal, NamedTuple, get_args

from pageone.app.config.match_config import MatchConfig, ValidConfig
from pageone.app.settings.options import HELP, SETTING, SINCE_FORMAT_3, SettingKey, are_known
from pageone.app.storage.store import Store
from pageone.engine import Value
from pageone.formats.codec import KEEP_UNKNOWN, NOTHING_UNKNOWN, AtMost, Check, Convert, Format, Unknown, annotate
from pageone.games.interface import Game

# A release of format 1 in another tab also uses PREFERENCES, and rejects the whole text over one unknown option.
# Named rules are therefore stored in a key of their own.
PREFERENCES, RULE_SETS = "preferences", "rule-sets"
NEWER_SETTINGS = "settings"
MAX_RULE_SETS = 50
_EMPTY: Mapping[str, Any] = MappingProxyType({})


_Settings = Annotated[Mapping[str, Value], Check(partial(are_known, SETTING)), KEEP_UNKNOWN]
_ByGame = Convert(
    tuple[ValidConfig, ...],
    lambda listed: {each.game.id: each for each in listed},
    lambda by_game: tuple(by_game.values()),
)
_ByName = Convert(
    tuple[ValidConfig, ...],
    lambda listed: {each.name: each for each in listed},
    lambda by_name: tuple(rules._replace(name=name) for name, rules in by_name.items()),
)


@annotate(Format(1))
class Preferences(NamedTuple):
    settings: _Settings = _EMPTY
    """The settings that the player has changed."""
    setups: Annotated[Mapping[str, MatchConfig], _ByGame, KEEP_UNKNOWN] = _EMPTY
    """The games that have been played, the latest last. Each has the set-up that format 1 stored, or the default."""
    rule_sets: Annotated[Mapping[str, MatchConfig], _ByName, AtMost(MAX_RULE_SETS), KEEP_UNKNOWN] = _EMPTY
    """The family's named rules, by name."""
    seen: tuple[str, ...] = ()
    """The names of the one-time offers that have been dismissed."""
    unknown: Unknown = NOTHING_UNKNOWN

    @staticmethod
    def load(store: Store) -> "Preferences":
        shared, own = (store.load(key, Preferences) or Preferences() for key in (PREFERENCES, RULE_SETS))
        rule_sets = [*{**own.rule_sets, **shared.rule_sets}.items()]
        unknown = shared.unknown.union(Unknown(entries=own.unknown.entries))
        settings = {**shared.settings, **(store.load(NEWER_SETTINGS, Preferences) or Preferences()).settings}
        return shared._replace(settings=settings, rule_sets=dict(rule_sets[:MAX_RULE_SETS]), unknown=unknown)

    def keep(self, store: Store) -> None:
        """Writes the three keys. Named rules are copied before they leave PREFERENCES."""
        entries, own = dict(self.unknown.entries), store.load(RULE_SETS, Preferences)
        skipped = {"rule_sets": entries.pop("rule_sets")} if "rule_sets" in entries else {}
        named = Preferences(rule_sets=self.rule_sets, unknown=Unknown(own.unknown.fields if own else {}, skipped))
        if named != (own or Preferences()):
            store.put(RULE_SETS, named if named != Preferences() else None)
        newer = {key: value for key, value in self.settings.items() if key in SINCE_FORMAT_3}
        if newer != (stored := store.load(NEWER_SETTINGS, Preferences) or Preferences()).settings:
            store.put(NEWER_SETTINGS, stored._replace(settings=newer))
        older = {key: value for key, value in self.settings.items() if key not in newer}
        store.put(
            PREFERENCES, self._replace(settings=older, rule_sets={}, unknown=self.unknown._replace(entries=entries))
        )

    def having_played(self, game: Game) -> "Preferences":
        others = {name: config for name, config in self.setups.items() if name != game.id}
        return self._replace(setups={**others, game.id: self.setups.get(game.id) or MatchConfig.usual(game)})

    def having_seen(self, offer: str) -> "Preferences":
        return self if offer in self.seen else self._replace(seen=(*self.seen, offer))


class StoredPreferences:
    """The preferences in force. Settings from a link override the stored ones, for this visit only."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self.overrides: dict[str, Value] = {}
        self.reload()

    def reload(self) -> None:
        self.current = Preferences.load(self._store)

    def change(self, change: Callable[[Preferences], Preferences]) -> None:
        self.reload()  # another tab may have changed something else
        self.current = change(self.current)
        self.current.keep(self._store)

    def setting(self, key: SettingKey) -> Any:
        return self.overrides.get(key, self.current.settings.get(key, (SETTING.get(key) or HELP[key]).default))

    def set(self, key: str, value: Value) -> None:
        self.overrides.pop(key, None)
        self.change(lambda known: known._replace(settings={**known.settings, key: value}))

    def override(self, settings: Mapping[str, Value]) -> None:
        self.overrides |= settings


DESIGN = "look"
Back = Literal["waves", "dots", "checks", "stars", "gold"]
Cloth = Literal["green", "indigo", "plum", "tea", "night"]
BACKS, CLOTHS = get_args(Back), get_args(Cloth)


@annotate(Format(2))
class Design(NamedTuple):
    back: Annotated[Back, KEEP_UNKNOWN] = "waves"
    cloth: Annotated[Cloth, KEEP_UNKNOWN] = "green"
    unknown: Unknown = NOTHING_UNKNOWN

    def choosing(self, part: str, name: Any) -> "Design":
        others = {key: kept for key, kept in self.unknown.entries.items() if key != part}
        return self._replace(**{part: name}, unknown=self.unknown._replace(entries=others))

    @staticmethod
    def load(store: Store) -> "Design":
        return store.load(DESIGN, Design) or Design()
