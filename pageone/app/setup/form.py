"""The model of the set-up form: what has been chosen for each game and not yet dealt."""

from collections.abc import Callable
from typing import Any, NamedTuple

from pageone.app.config.match_config import MatchConfig
from pageone.app.config.seats import SeatConfig, seats_to_data
from pageone.engine.options import Options
from pageone.games import GAMES
from pageone.games.interface import Game
from pageone.text import Text


class Borrowed(NamedTuple):
    """What a link has put in the form. It serves one match, and then the family's own choices are back."""

    link: str
    as_linked: MatchConfig
    config: MatchConfig


class Form:
    def __init__(self, remembered: Callable[[Game], MatchConfig]) -> None:
        self._remembered = remembered
        self._drafts: dict[str, MatchConfig] = {}
        self._borrowed: dict[str, Borrowed] = {}
        self.unfolded: frozenset[str] = frozenset()
        self.link_problem: Text | None = None
        self.last_changed = ""
        """The key of the rule, where a conflict that it caused is explained."""
        self._replaced: dict[str, MatchConfig] = {}

    def own(self, game: Game) -> MatchConfig:
        return self._drafts.get(game.id) or self._remembered(game)

    def shown(self, game: Game) -> MatchConfig:
        return self._borrowed[game.id].config if game.id in self._borrowed else self.own(game)

    def is_borrowed(self, game: Game) -> bool:
        return game.id in self._borrowed

    def unused_link(self, game: Game) -> str:
        """The link, for as long as the form shows exactly what it says."""
        borrowed = self._borrowed.get(game.id)
        return borrowed.link if borrowed and borrowed.config == borrowed.as_linked else ""

    def change(self, game: Game, change: Callable[..., MatchConfig], *arguments: object) -> None:
        """`change` is given what the form shows, and then the arguments."""
        config = change(self.shown(game), *arguments)
        if game.id in self._borrowed:
            self._borrowed[game.id] = self._borrowed[game.id]._replace(config=config)
        else:
            self._drafts[game.id] = config

    def change_rules(self, game: Game, options: Options) -> None:
        self.change(game, MatchConfig.with_options, options)
        self._replaced.pop(game.id, None)
        self.last_changed = next(iter(options))

    def replace_rules(self, game: Game, change: Callable[..., MatchConfig], *arguments: object) -> None:
        """Like `change`, but house rules that have no name to find them by can be brought back."""
        before = self.shown(game)
        self.change(game, change, *arguments)
        if before.house_rules and not before.name:
            self._replaced[game.id] = before

    def can_undo(self, game: Game) -> bool:
        return game.id in self._replaced and self._replaced[game.id].options != self.shown(game).options

    def undo(self, game: Game) -> None:
        self.change(game, MatchConfig.with_rules, self._replaced.pop(game.id))

    def rename(self, game: Game, name: str) -> None:
        self.change(game, lambda config: config._replace(name=name))

    def toggle(self, fold: str) -> None:
        self.unfolded ^= {fold}

    def borrow(self, link: str, config: MatchConfig) -> None:
        self._borrowed.pop(config.game.id, None)
        if config != self.own(config.game):
            self._borrowed[config.game.id] = Borrowed(link, config, config)

    def adopt(self, game: Game) -> None:
        """Makes a link's rules the family's own."""
        self._drafts[game.id] = self._borrowed.pop(game.id).config

    def refuse_link(self, why: Text | None) -> None:
        self.link_problem = why

    def take(self, game: Game) -> MatchConfig:
        """The form has been dealt. Returns what to remember: after a link, only any change to who plays."""
        own, borrowed = self.own(game)._replace(seed=None), self._borrowed.pop(game.id, None)
        if borrowed and borrowed.config.seats != borrowed.as_linked.seats:
            own = own._replace(seats=borrowed.config.seats, spare=borrowed.config.spare)
        if own.problem():
            return self._remembered(game)
        self._drafts.pop(game.id, None)
        self._replaced.pop(game.id, None)
        return own

    def forget_drafts(self) -> None:
        self._drafts.clear()

    def to_data(self) -> dict[str, Any]:
        """For a reload of the same tab. A draft may be impossible, so it is not checked as stored data is."""
        return {
            "drafts": [_to_data(config) for config in self._drafts.values()],
            "borrowed": [[link, *map(_to_data, configs)] for link, *configs in self._borrowed.values()],
            "unfolded": sorted(self.unfolded),
        }

    def restore(self, data: Any) -> None:
        self._drafts = {config.game.id: config for config in map(_from_data, data["drafts"])}
        borrowed = (Borrowed(link, *map(_from_data, configs)) for link, *configs in data["borrowed"])
        self._borrowed = {each.config.game.id: each for each in borrowed}
        self.unfolded = frozenset(data["unfolded"])


def _to_data(config: MatchConfig) -> list[Any]:
    game, seats, preset, changes, seed, spare, name = config
    return [game.id, seats_to_data(seats), preset, dict(changes), seed, seats_to_data(spare), name]


def _from_data(data: list[Any]) -> MatchConfig:
    game, seats, preset, changes, seed, spare, *name = data  # the last release kept no name
    seats, spare = (tuple(SeatConfig(**seat) for seat in listed) for listed in (seats, spare))
    return MatchConfig(GAMES[game], seats, preset, changes, seed, spare, *name)
