"""Starts and resumes matches. A table always opens from a save, so starting a match means writing its first save."""

from collections.abc import Callable
from functools import partial

from pageone.app.config.match_config import MatchConfig
from pageone.app.config.seats import SeatConfig, Slot, mode_of, people
from pageone.app.match import shelf
from pageone.app.match.saves import SLOTS, Challenge, DailyDeal, Save, has_unfinished_match, new_save, playable_save
from pageone.app.people.roster import Roster
from pageone.app.settings.preferences import StoredPreferences
from pageone.app.setup.form import Form
from pageone.app.shell import Platform, Router
from pageone.app.shell.routes import TableRoute
from pageone.app.storage.store import Store
from pageone.app.ui import Dialog, Node, Ui
from pageone.engine import Deal
from pageone.games.interface import Game
from pageone.text import Text

_PRACTICE = "practice"


class Launcher:
    def __init__(
        self,
        store: Store,
        tab_store: Store,
        router: Router,
        form: Form,
        preferences: StoredPreferences,
        platform: Platform,
        migrate_saves: Callable[[Game], None],
    ) -> None:
        """`migrate_saves` is called before a new match of a game replaces any save."""
        self._store, self._tab_store, self._router, self._form = store, tab_store, router, form
        self._preferences, self._platform, self._migrate_saves = preferences, platform, migrate_saves

    def saved(self, game: Game, slot: Slot) -> Save | None:
        return self._store.load(SLOTS[slot] + game.id, Save)

    def location(self, route: TableRoute) -> tuple[Store, str]:
        """Returns the store and the key of a table's save. Practice is kept only for as long as the tab is open."""
        if route.slot == "practice" or route.slot == "guided":
            return self._tab_store, _PRACTICE
        return self._store, SLOTS[route.slot] + route.game

    def start(
        self,
        config: MatchConfig,
        challenge: Challenge = None,
        *,
        introduce: bool = True,
        shelves: bool = False,
        on_dealt: Callable[[Save], None] = lambda save: None,
    ) -> None:
        """Deals a match, after asking if that would replace an unfinished one. `on_dealt` gets the stored save.

        An unfinished deal of the day, or someone else's match against a rival, goes to the shelf instead. With
        `shelves`, any match does.
        """
        game, store = config.game, self._store
        slot: Slot = "daily" if isinstance(challenge, DailyDeal) else "ladder" if challenge else mode_of(config.seats)

        def deal() -> None:
            save = new_save(store, config, is_a_rivals=slot == "ladder")._replace(challenge=challenge)
            self._note_as_latest(game, slot)
            self._open(save, TableRoute(game.id, slot, introduce))
            on_dealt(save)
            self._platform.ask_to_keep_storage()

        def body(ui: Ui) -> list[Node | None]:
            return [
                ui.text("p", Text("途中の試合は消えます。", "The unfinished game will be lost.")),
                ui.button("confirm", Text("最初から遊ぶ", "Start over"), deal, "danger"),
                ui.button(
                    "carry-on", Text("続きから遊ぶ", "Continue that game"), partial(self.resume, game, slot), "main"
                ),
            ]

        self._migrate_saves(game)
        earlier = self.saved(game, slot)
        if (
            shelves
            or slot == "daily"
            or (slot == "ladder" and earlier and not self._is_played_by(earlier, config.seats[0]))
        ):
            shelf.clear_slot(store, SLOTS[slot] + game.id)
            deal()
        elif has_unfinished_match(store, game, slot):
            self._router.open_dialog(Dialog("start-over", Text("最初から遊ぶ？", "Start over?"), body))
        else:
            deal()

    def start_from_the_form(self, game: Game, *, introduce: bool = True) -> None:
        config = self._form.shown(game)
        if not config.problem():
            self.start(config, introduce=introduce, on_dealt=lambda save: self._form.note_dealt(game))

    def _is_played_by(self, save: Save, player: SeatConfig) -> bool:
        first = save.seats[people(save.seats)[0]]
        if not player.person:
            return not first.person and not player.name.strip()
        return first.person in Roster.load(self._store).ids_of(player.person)

    def under_way(self, game: Game, slot: Slot, player: SeatConfig) -> dict[str, Save]:
        """Returns this person's unfinished matches of one slot by key, including those on the shelf."""
        found = {SLOTS[slot] + game.id: playable_save(self._store, SLOTS[slot] + game.id), **shelf.shelved(self._store)}
        return {
            key: save
            for key, save in found.items()
            if save
            and not save.finished
            and (save.game, save.slot) == (game, slot)
            and self._is_played_by(save, player)
        }

    def resume_at(self, key: str, save: Save) -> None:
        """Continues the match that is stored under this key, in a slot or on the shelf."""
        if key.startswith(shelf.SHELF) and self._store.load(key, Save) == save:
            self._migrate_saves(save.game)
            shelf.take_down(self._store, key, save)
        self.resume(save.game, save.slot)

    def resume(self, game: Game, slot: Slot) -> None:
        self._note_as_latest(game, slot)
        self._router.open_afresh(TableRoute(game.id, slot))

    def practise(self, save: Save) -> None:
        self._open(save, TableRoute(save.game.id, "practice"))

    def learn(self, game: Game) -> None:
        if lesson := game.load().lesson:
            seats = MatchConfig.usual(game).with_players(lesson.players).seats
            deal = Deal.checked(game, lesson.players, lesson.seed, None, lesson.options)
            self._open(Save.new(deal, seats), TableRoute(game.id, "guided"))

    def leave_result(self, save: Save) -> None:
        """Removes the save of a match whose result has been seen, and goes home."""
        for slot, prefix in SLOTS.items():
            if (stored := self.saved(save.game, slot)) and stored.record == save.record:
                self._store.put(prefix + save.game.id, None)
        self._router.home()

    def _note_as_latest(self, game: Game, slot: Slot) -> None:
        if (setups := self._form.load_setups()).slot != slot:
            setups._replace(slot=slot).keep(self._store)
        if list(self._preferences.current.setups)[-1:] != [game.id]:
            self._preferences.change(lambda known: known.having_played(game))

    def _open(self, save: Save, route: TableRoute) -> None:
        store, key = self.location(route)
        store.put(key, save)
        self._router.open_afresh(route)
