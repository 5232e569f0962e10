"""The model of the set-up form: what has been chosen for each game and not yet dealt."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from pageone.app.config.match_config import MatchConfig
from pageone.app.config.seats import Mode, SeatConfig, mode_of, people
from pageone.app.setup.setups import Setups
from pageone.app.storage.store import Store
from pageone.engine import Options
from pageone.games import GAMES
from pageone.games.interface import Game
from pageone.text import Text


class LinkedSetup(NamedTuple):
    """A set-up that a link has put in the form. It is used for one match, and then the family's own comes back."""

    link: str
    as_linked: MatchConfig
    config: MatchConfig


class FormState(NamedTuple):
    """The form's choices, as they are kept for a reload. They may be impossible to deal, so they are not checked."""

    drafts: Mapping[str, MatchConfig]
    linked: Mapping[str, LinkedSetup]
    unfolded: tuple[str, ...]


class Form:
    def __init__(self, store: Store, load_setups: Callable[[], Setups]) -> None:
        self._store, self.load_setups = store, load_setups
        self._drafts: dict[str, MatchConfig] = {}
        self._linked: dict[str, LinkedSetup] = {}
        self.unfolded: frozenset[str] = frozenset()
        self.link_problem: Text | None = None
        self.last_changed = ""
        """The key of the rule that was changed last. If that caused a conflict, the explanation is shown beside it."""
        self._replaced: dict[str, MatchConfig] = {}

    def own(self, game: Game) -> MatchConfig:
        return self._drafts.get(game.id) or self.load_setups().for_game(game)

    def shown(self, game: Game) -> MatchConfig:
        return self._linked[game.id].config if game.id in self._linked else self.own(game)

    def shows_a_link(self, game: Game) -> bool:
        return game.id in self._linked

    def unused_link(self, game: Game) -> str:
        """Returns the link that filled in the form, or "" once the player has changed anything."""
        linked = self._linked.get(game.id)
        return linked.link if linked and linked.config == linked.as_linked else ""

    def change(self, game: Game, change: Callable[..., MatchConfig], *arguments: object) -> None:
        """Replaces the set-up on show with `change(set_up, *arguments)`."""
        config = change(self.shown(game), *arguments)
        if game.id in self._linked:
            self._linked[game.id] = self._linked[game.id]._replace(config=config)
        else:
            self._drafts[game.id] = config

    def change_rules(self, game: Game, options: Options) -> None:
        self.change(game, MatchConfig.with_options, options)
        self._replaced.pop(game.id, None)
        self.last_changed = next(iter(options))

    def replace_rules(self, game: Game, change: Callable[..., MatchConfig], *arguments: object) -> None:
        """Works like `change`, but remembers house rules that have no name, so that `undo` can bring them back."""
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

    def fill_from_link(self, link: str, config: MatchConfig) -> None:
        self._linked.pop(config.game.id, None)
        if config != self.own(config.game):
            self._linked[config.game.id] = LinkedSetup(link, config, config)

    def adopt(self, game: Game) -> None:
        """Makes the set-up from a link the family's own."""
        self._drafts[game.id] = self._linked.pop(game.id).config

    def refuse_link(self, why: Text | None) -> None:
        self.link_problem = why

    def note_dealt(self, game: Game) -> None:
        """Stores the set-up that was dealt. From a link's set-up, it stores only a change to who plays."""
        own, linked = self.own(game)._replace(seed=None), self._linked.pop(game.id, None)
        if linked and linked.config.seats != linked.as_linked.seats:
            own = own._replace(seats=linked.config.seats, spare=linked.config.spare)
        if own.problem():
            own = self.load_setups().for_game(game)
        else:
            self._drafts.pop(game.id, None)
            self._replaced.pop(game.id, None)
        self.load_setups().with_config(own)._replace(mode=mode_of(own.seats)).keep(self._store)

    def choose_mode(self, game: Game, mode: Mode) -> None:
        """Switches between playing alone and together. Each keeps its own set-up, and a link's rules stay in force."""
        if mode == mode_of(self.shown(game).seats):
            return
        self._setups_with_drafts()._replace(mode=mode, slot=mode).keep(self._store)
        self.forget_drafts()
        if self.shows_a_link(game):
            own = self.own(game).with_players(self.shown(game).players)
            self.change(game, lambda linked: linked._replace(seats=own.seats, spare=own.spare))

    def change_every_setup(self, change: Callable[[MatchConfig], MatchConfig]) -> None:
        known = self._setups_with_drafts()
        known._replace(configs={key: change(config) for key, config in known.configs.items()}).keep(self._store)
        for game in GAMES.values():
            if change(self.shown(game)) != self.shown(game):
                self.change(game, change)

    def _setups_with_drafts(self) -> Setups:
        stored = setups = self.load_setups()
        for draft in map(self.own, GAMES.values()):
            if draft != stored.for_game(draft.game) and not draft.problem():
                setups = setups.with_config(draft)
        return setups

    def lone_player(self, game: Game) -> SeatConfig:
        """Returns whoever plays this game alone, who is also seated for a daily deal, a rival or a puzzle."""
        config = self.own(game)
        if mode_of(config.seats) != "alone" or config.problem():
            config = self.load_setups()._replace(mode="alone").for_game(game)
        return config.seats[people(config.seats)[0]]

    def state(self) -> FormState:
        return FormState(dict(self._drafts), dict(self._linked), tuple(sorted(self.unfolded)))

    def restore(self, state: FormState) -> None:
        self._drafts, self._linked, self.unfolded = dict(state.drafts), dict(state.linked), frozenset(state.unfolded)

    def forget_drafts(self) -> None:
        self._drafts.clear()
