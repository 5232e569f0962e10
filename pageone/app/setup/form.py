"""The model of the set-up form: what has been chosen for each game and not yet dealt."""

from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import Annotated, NamedTuple

from pageone.app.config.match_config import MatchConfig
from pageone.app.config.seats import PERSON, Mode, SeatConfig, is_guest, mode_of, people
from pageone.app.people.marks import Progress
from pageone.app.people.roster import Roster
from pageone.app.setup.setups import Setups
from pageone.app.storage.store import Store
from pageone.engine import Options
from pageone.formats.codec import OPTIONAL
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
    replaced: Annotated[Mapping[str, MatchConfig], OPTIONAL] = MappingProxyType({})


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
        return self._as_now(self._drafts.get(game.id) or self._stored(self.load_setups(), game))

    def _stored(self, setups: Setups, game: Game) -> MatchConfig:
        """Returns the stored set-up. One for playing together that names nobody seats the members."""
        config = setups.for_game(game)
        if mode_of(config.seats) == "together" and not any(config.seats[seat].name for seat in people(config.seats)):
            members = [person.seat for person in Roster.load(self._store).people]
            return config.with_party([*members, *[SeatConfig(PERSON)] * (len(people(config.seats)) - len(members))])
        return config

    def _as_now(self, config: MatchConfig) -> MatchConfig:
        seats = Roster.load(self._store).for_a_new_match((*config.seats, *config.spare))
        return config._replace(seats=seats[: config.players], spare=seats[config.players :])

    def shown(self, game: Game) -> MatchConfig:
        return self._as_now(self._linked[game.id].config) if game.id in self._linked else self.own(game)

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

    def replace_rules(
        self, game: Game, change: Callable[..., MatchConfig], argument: object, *, may_undo: bool
    ) -> None:
        """Works like `change`. With `may_undo` it remembers the rules, so that `undo` can bring them back."""
        if may_undo:
            self._replaced[game.id] = self.shown(game)
        self.change(game, change, argument)

    def can_undo(self, game: Game) -> bool:
        before, now = self._replaced.get(game.id), self.shown(game)
        return before is not None and (before.options, before.name) != (now.options, now.name)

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
        """Makes the set-up from a link the family's own, and stores it."""
        self._drafts[game.id] = config = self._linked.pop(game.id).config.without_head_start()
        if not config.problem():
            self._remember(config)

    def _remember(self, config: MatchConfig) -> None:
        self.load_setups().with_config(self._recognised(config))._replace(mode=mode_of(config.seats)).keep(self._store)

    def _recognised(self, config: MatchConfig) -> MatchConfig:
        """Returns the set-up with the id and the present name of every member in it."""
        seats = Roster.load(self._store).recognised((*config.seats, *config.spare))
        return self._as_now(config._replace(seats=seats[: config.players], spare=seats[config.players :]))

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
        self._remember(own)

    def note_dealt_in_a_room(self, rules: MatchConfig) -> None:
        """Forgets the link whose seed has been dealt. The room keeps its rules for the next match."""
        if rules.seed is not None and self.shown(rules.game).seed == rules.seed:
            self.note_dealt(rules.game)

    def choose_mode(self, game: Game, mode: Mode) -> None:
        """Switches between playing alone and together. Each keeps its own set-up, and a link's rules stay in force."""
        if mode == mode_of(self.shown(game).seats):
            return
        self._setups_with_drafts()._replace(mode=mode, slot=mode).keep(self._store)
        self.forget_drafts()
        if self.shows_a_link(game):
            own = self.own(game).with_players(self.shown(game).players)
            self.change(game, lambda linked: linked._replace(seats=own.seats, spare=own.spare))

    def update_people(self) -> None:
        """Stores every set-up with its members' ids and present names."""
        self._change_every_setup(self._recognised)

    def seat_everywhere(self, party: Sequence[SeatConfig]) -> None:
        """Puts these people in every game's form, so that a room's host stays the same person in another game."""
        party = [SeatConfig(PERSON) if is_guest(taken.person) else taken for taken in party]

        def seated(config: MatchConfig) -> MatchConfig:
            is_seated = [taken for taken in config.seats if taken.kind == PERSON] == party
            return config if is_seated or not party else config.with_party(party)

        self._change_every_form(seated)

    def choose_lone_player(self, game: Game, player: SeatConfig) -> None:
        """Makes this person the one who plays alone, in every game."""
        if ("alone", game.id) not in (setups := self.load_setups()).configs:
            setups.with_config(setups._replace(mode="alone").for_game(game)).keep(self._store)
        self._change_every_setup(
            lambda config: config.with_seat(seated[0], player) if len(seated := people(config.seats)) == 1 else config
        )

    def _change_every_setup(self, change: Callable[[MatchConfig], MatchConfig]) -> None:
        known = self._setups_with_drafts()
        if known.configs:
            known._replace(configs={key: change(config) for key, config in known.configs.items()}).keep(self._store)
        self._change_every_form(change)

    def _change_every_form(self, change: Callable[[MatchConfig], MatchConfig]) -> None:
        """Changes the family's own set-up of each game, and also any that a link shows in its place."""
        for game in GAMES.values():
            if (changed := change(own := self.own(game))) != own:
                self._drafts[game.id] = changed
            if self.shows_a_link(game) and change(self.shown(game)) != self.shown(game):
                self.change(game, change)

    def _setups_with_drafts(self) -> Setups:
        stored = setups = self.load_setups()
        for draft in map(self.own, GAMES.values()):
            if draft != self._as_now(self._stored(stored, draft.game)) and not draft.problem():
                setups = setups.with_config(draft)
        return setups

    def lone_player(self, game: Game) -> SeatConfig:
        """Returns whoever plays this game alone, who is also seated for a daily deal, a rival or a puzzle."""
        usable = (it for it in (self.shown(game), self.own(game)) if mode_of(it.seats) == "alone" and not it.problem())
        config = next(usable, None) or self.load_setups()._replace(mode="alone").for_game(game)
        roster = Roster.load(self._store)
        return roster.recognised(roster.for_a_new_match([config.seats[people(config.seats)[0]]]))[0]

    @property
    def party(self) -> Sequence[SeatConfig]:
        """The seats of the set-up that was stored last, in the present way of playing."""
        setups = self.load_setups()
        return next((it.seats for (mode, _), it in reversed([*setups.configs.items()]) if mode == setups.mode), ())

    def together(self, game: Game) -> MatchConfig:
        """Returns the family's set-up for playing this game together."""
        own = self.own(game)._replace(seed=None)
        return own if mode_of(own.seats) == "together" else self.load_setups()._replace(mode="together").for_game(game)

    def alone(self, game: Game) -> MatchConfig:
        """Returns a set-up for whoever plays alone, as a challenge needs it."""
        return MatchConfig.usual(game).with_seat(0, self.lone_player(game))

    def progress(self, game: Game) -> Progress:
        """Returns the marks of whoever plays this game alone."""
        return Progress(self._store, self.lone_player(game))

    def state(self) -> FormState:
        return FormState(dict(self._drafts), dict(self._linked), tuple(sorted(self.unfolded)), dict(self._replaced))

    def restore(self, state: FormState) -> None:
        self._drafts, self._linked, self.unfolded = dict(state.drafts), dict(state.linked), frozenset(state.unfolded)
        self._replaced = dict(state.replaced)

    def forget_drafts(self) -> None:
        self._drafts.clear()
