"""A tournament among members who share this device."""

from functools import partial

from pageone.app.config.match_config import MatchConfig
from pageone.app.config.seats import SeatConfig
from pageone.app.match import shelf
from pageone.app.match.launch import Launcher
from pageone.app.people import controls
from pageone.app.people.person import Person
from pageone.app.people.roster import Roster
from pageone.app.setup.form import Form
from pageone.app.shell import Router
from pageone.app.shell.routes import PeopleRoute
from pageone.app.storage.store import Store
from pageone.app.tournament.tournament import TOURNAMENT, Tournament
from pageone.app.ui import Node, Ui, h
from pageone.games import DEFAULT_GAME, GAMES
from pageone.text import Text


class OnePhone:
    is_in_charge = True

    def __init__(self, store: Store, router: Router, launcher: Launcher, form: Form) -> None:
        self._store, self._router, self._launcher, self._form = store, router, launcher, form
        self._absent: set[str] = set()

    @property
    def tournament(self) -> Tournament | None:
        return self._store.load(TOURNAMENT, Tournament)

    @property
    def people(self) -> list[SeatConfig]:
        return [person.seat for person in Roster.load(self._store).people if person.id not in self._absent]

    def _toggle(self, person: Person) -> None:
        self._absent ^= {person.id}

    def draw_people(self, ui: Ui) -> Node:
        chips = controls.chips(ui, Roster.load(self._store).people, [it.person for it in self.people], self._toggle)
        add = partial(self._router.push, PeopleRoute(DEFAULT_GAME.id))
        return h("div.chips", *chips, ui.button("people", Text("メンバーを追加", "Add someone"), add, "soft", "pencil"))

    def keep(self, tournament: Tournament | None) -> None:
        self._store.put(TOURNAMENT, tournament)

    def deal(self) -> None:
        """Uses the family's own rules for the game, unless they cannot be dealt to this many."""
        if not (tournament := self.tournament) or not (following := tournament.following):
            return
        for key, save in shelf.every_save(self._store).items():
            if tournament.includes(save) and save.serial == following.serial and not save.finished:
                self._launcher.resume_at(key, save)
                return
        game = GAMES[following.game]
        config = self._form.together(game).with_party(tournament.people)
        if config.problem():
            config = MatchConfig.usual(game).with_party(tournament.people)
        self._launcher.start(config, shelves=True, on_dealt=lambda save: self.keep(tournament.dealt(save)))

    def deal_button(self, ui: Ui, words: Text) -> Node:
        return ui.button("start", words, self.deal, "main", "play", data_focus=True)
