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
from pageone.app.shell import Router, dialogs
from pageone.app.shell.routes import PeopleRoute
from pageone.app.storage.store import Store
from pageone.app.tournament.tournament import TOURNAMENT, Tournament
from pageone.app.ui import Node, Ui, h
from pageone.games import DEFAULT_GAME, GAMES
from pageone.text import Text


class OnePhone:
    is_in_charge, own_person = True, ""

    def __init__(self, store: Store, router: Router, launcher: Launcher, form: Form) -> None:
        self._store, self._router, self._launcher, self._form = store, router, launcher, form
        self._absent: set[str] | None = None

    @property
    def tournament(self) -> Tournament | None:
        return self._store.load(TOURNAMENT, Tournament)

    @property
    def people(self) -> list[SeatConfig]:
        return [person.seat for person in Roster.load(self._store).people if person.id not in self._not_playing()]

    def _not_playing(self) -> set[str]:
        """Begins with the members who have no seat when the family plays together."""
        if self._absent is None:
            members = {person.id for person in Roster.load(self._store).people}
            seated = members.intersection(taken.person for taken in self._form.together(DEFAULT_GAME).seats)
            self._absent = members - seated if len(seated) > 1 else set()
        return self._absent

    def _toggle(self, person: Person) -> None:
        self._absent = self._not_playing() ^ {person.id}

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
        game, roster = GAMES[following.game], Roster.load(self._store)
        party = [person.seat for it in tournament.people if (person := roster.get(it.person)) and not person.removed]
        if len(party) < 2:
            too_few = Text(
                "外したメンバーを追加し直すか、大会をやめてください。",
                "Add the removed members again, or end the tournament.",
            )
            dialogs.tell(self._router, Text("出る人が足りません", "Too few people are left"), too_few)
            return
        players = max(len(party), game.players[0])
        own, usual = (
            it.with_players(players).with_party(party) for it in (self._form.together(game), MatchConfig.usual(game))
        )
        config = usual if own.problem() else own
        self._launcher.start(config, shelves=True, on_dealt=lambda save: self.keep(tournament.dealt(save)))

    def deal_button(self, ui: Ui, words: Text) -> Node:
        return ui.button("start", words, self.deal, "main", "play", data_focus=True)
