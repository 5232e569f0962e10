"""The stored set-ups: for each game, the last one played alone and the last one played together."""

from collections.abc import Iterable, Mapping
from typing import Annotated, NamedTuple

from pageone.app.config.match_config import MatchConfig, ValidConfig
from pageone.app.config.seats import PERSON, Mode, SeatConfig, Slot, mode_of
from pageone.app.storage.store import Store
from pageone.formats.codec import KEEP_UNKNOWN, NOTHING_UNKNOWN, Convert, Format, Key, Unknown, annotate
from pageone.games.interface import Game

SETUPS = "setups"


def by_mode_and_game(configs: Iterable[MatchConfig]) -> dict[tuple[Mode, str], MatchConfig]:
    return {(mode_of(config.seats), config.game.id): config for config in configs}


_AS_A_LIST = Convert(tuple[ValidConfig, ...], by_mode_and_game, lambda configs: tuple(configs.values()))


@annotate(Format(2))
class Setups(NamedTuple):
    configs: Annotated[Mapping[tuple[Mode, str], MatchConfig], Key("setups"), _AS_A_LIST, KEEP_UNKNOWN]
    """The set-ups by mode and game id, the latest last."""
    mode: Annotated[Mode, Key("way"), KEEP_UNKNOWN] = "alone"
    slot: Annotated[Slot, KEEP_UNKNOWN] = "alone"
    """The slot whose save the home screen offers first."""
    unknown: Unknown = NOTHING_UNKNOWN

    def keep(self, store: Store) -> None:
        if self != store.load(SETUPS, Setups):
            store.put(SETUPS, self)

    def for_game(self, game: Game) -> MatchConfig:
        """Returns the game's set-up in the present mode, or else a new one for the people who last played."""
        if config := self.configs.get((self.mode, game.id)):
            return config
        latest = [config.seats for (mode, _), config in self.configs.items() if mode == self.mode]
        party = [taken for taken in latest[-1] if taken.kind == PERSON] if latest else []
        party = party or [SeatConfig(PERSON)] * (2 if self.mode == "together" else 1)
        return MatchConfig.usual(game).with_party(party)

    def with_config(self, config: MatchConfig) -> "Setups":
        key = mode_of(config.seats), config.game.id
        others = {other: known for other, known in self.configs.items() if other != key}
        return self._replace(configs={**others, key: config._replace(seed=None)})
