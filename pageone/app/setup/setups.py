"""The last set-up of each game, alone and together."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from pageone.app.config.match_config import MatchConfig
from pageone.app.config.seats import PERSON, SeatConfig, people
from pageone.app.settings.preferences import Preferences
from pageone.app.storage.store import ALONE, FORMAT, SETUPS, SLOTS, TOGETHER, Store
from pageone.formats.json_text import bad_field, field, version
from pageone.games.interface import Game


def way_of(seats: Sequence[SeatConfig]) -> str:
    return TOGETHER if len(people(seats)) > 1 else ALONE


class Setups(NamedTuple):
    configs: Mapping[tuple[str, str], MatchConfig]
    """By way of playing and game, the latest last."""
    way: str = ALONE
    slot: str = ALONE
    """The one whose save is offered first."""

    @staticmethod
    def load(store: Store, preferences: Preferences) -> "Setups":
        """Format 1 has one set-up for each game. It serves its way of playing until a newer one is remembered."""
        earlier = {(way_of(config.seats), game): config for game, config in preferences.setups.items()}
        if stored := store.load(SETUPS, Setups.from_data):
            only_earlier = {
                key: config
                for key, config in earlier.items()
                if key not in stored.configs and config != MatchConfig.usual(config.game)
            }
            return stored._replace(configs={**only_earlier, **stored.configs})
        return Setups(earlier, next(reversed(earlier))[0] if earlier else ALONE)

    def keep(self, store: Store) -> None:
        if self != store.load(SETUPS, Setups.from_data):
            store.put(SETUPS, self.to_data())

    def for_game(self, game: Game) -> MatchConfig:
        """A game that has not yet been played this way seats whoever last played another."""
        if config := self.configs.get((self.way, game.id)):
            return config
        latest = [config.seats for (way, _), config in self.configs.items() if way == self.way]
        party = [taken for taken in latest[-1] if taken.kind == PERSON] if latest else []
        party = party or [SeatConfig(PERSON)] * (2 if self.way == TOGETHER else 1)
        usual, most = MatchConfig.usual(game), game.players[-1]
        return usual._replace(seats=(*party[:most], *usual.seats[len(party) :]), spare=tuple(party[most:]))

    def with_config(self, config: MatchConfig) -> "Setups":
        key = way_of(config.seats), config.game.id
        others = {other: known for other, known in self.configs.items() if other != key}
        return self._replace(configs={**others, key: config._replace(seed=None)})

    def to_data(self) -> dict[str, Any]:
        configs = [config.to_data() for config in self.configs.values()]
        return {"format": FORMAT, "setups": configs, "way": self.way, "slot": self.slot}

    @staticmethod
    def from_data(document: object) -> "Setups":
        version(document, "format", FORMAT)
        way, slot = field(document, "way", str), field(document, "slot", str)
        if way not in (ALONE, TOGETHER) or slot not in SLOTS:
            raise bad_field("way", f"{way}/{slot}")
        configs = map(MatchConfig.from_data, field(document, "setups", list))
        return Setups({(way_of(config.seats), config.game.id): config for config in configs}, way, slot)
