"""What the set-up form holds. It may be impossible for a while; `problem` says why."""

from typing import Any, NamedTuple

from pageone.app.chairs import (
    NAME_TOO_LONG,
    PERSON,
    Chair,
    chairs_from_data,
    chairs_to_data,
    common_level,
    name_is_too_long,
    people,
)
from pageone.engine.documents import field
from pageone.engine.errors import BadOptions, BadRecord
from pageone.engine.game import Game
from pageone.engine.options import Options, Value
from pageone.engine.referee import Deal
from pageone.engine.rng import fresh_seed, mix
from pageone.engine.text import Text
from pageone.games import GAMES, find_game

MAIN_GAME = next(iter(GAMES.values()))
DEAL_OF_THE_DAY = Text("きょうの勝負", "Deal of the day")


def seed_of_the_day(date: str) -> int:
    return mix(int(date.replace("-", ""))) >> 32


class Setup(NamedTuple):
    game: Game
    chairs: tuple[Chair, ...]
    preset: str | None
    changes: Options
    """The options that differ from the preset."""
    seed: int | None = None
    """Set by a link or the deal of the day, and good for one match."""

    @staticmethod
    def usual(game: Game) -> "Setup":
        chairs = (Chair(PERSON), *[Chair("easy")] * (game.usual_players - 1))
        return Setup(game, chairs, game.presets[0].key if game.presets else None, {})

    @staticmethod
    def of(deal: Deal, chairs: tuple[Chair, ...]) -> "Setup":
        """The set-up that deals this again, from the nearest preset."""
        presets: list[str | None] = [preset.key for preset in deal.game.presets]
        candidates = [
            Setup(deal.game, chairs, key, {}, deal.seed).with_options(deal.options) for key in presets or [None]
        ]
        return min(candidates, key=lambda setup: len(setup.changes))

    @property
    def players(self) -> int:
        return len(self.chairs)

    @property
    def options(self) -> dict[str, Value]:
        return self.game.preset_options(self.players, self.preset) | dict(self.changes)

    @property
    def house_rules(self) -> dict[str, Value]:
        """The changes, without such things as the length of the match."""
        return {key: value for key, value in self.changes.items() if not self.game.option(key).upfront}

    @property
    def rules_name(self) -> Text | None:
        if self.house_rules:
            return Text("自分で決めたルール", "House rules")
        return next((preset.name for preset in self.game.presets if preset.key == self.preset), None)

    def with_players(self, players: int) -> "Setup":
        level = common_level(self.chairs)
        newcomer = Chair("easy" if level == "mixed" else level)
        return self._replace(chairs=(*self.chairs, *[newcomer] * players)[:players])

    def with_level(self, level: str) -> "Setup":
        return self._replace(chairs=tuple(c if c.kind == PERSON else c._replace(kind=level) for c in self.chairs))

    def with_chair(self, seat: int, chair: Chair) -> "Setup":
        return self._replace(chairs=(*self.chairs[:seat], chair, *self.chairs[seat + 1 :]))

    def with_preset(self, preset: str | None) -> "Setup":
        kept = {key: value for key, value in self.changes.items() if self.game.option(key).upfront}
        return self._replace(preset=preset, changes=kept)

    def with_options(self, options: Options) -> "Setup":
        base = self.game.preset_options(self.players, self.preset)
        changes = {key: value for key, value in {**self.changes, **options}.items() if value != base[key]}
        return self._replace(changes=changes)

    def problem(self) -> Text | None:
        if not people(self.chairs):
            return Text("どこか1つのせきを「人」にしてください。", "At least one seat must be a person.")
        if any(name_is_too_long(chair.name) for chair in self.chairs):
            return NAME_TOO_LONG
        return self.game.contradiction(self.players, self.options)

    def deal(self) -> Deal:
        seed = fresh_seed() if self.seed is None else self.seed
        return Deal.checked(self.game, self.players, seed, self.preset, self.changes)

    def to_data(self) -> dict[str, Any]:
        seats = chairs_to_data(self.chairs)
        return {"game": self.game.id, "seats": seats, "preset": self.preset or "", "options": dict(self.changes)}

    @staticmethod
    def from_data(document: object) -> "Setup":
        try:
            game = find_game(field(document, "game", str))
            chairs = chairs_from_data(document, game.players)
            setup = Setup(game, chairs, field(document, "preset", str) or None, field(document, "options", dict))
            game.settle(setup.players, setup.preset, setup.changes)
        except BadOptions as error:
            raise BadRecord(error.text) from None
        return setup
