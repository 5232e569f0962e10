"""The app: which screen is up, and the way from every tap and timer to the next drawing."""

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from pageone.app import links
from pageone.app.host import Host, Page
from pageone.app.markup import Node, h, inert
from pageone.app.save import Save
from pageone.app.settings import SETTING, Preferences
from pageone.app.setup import MAIN_GAME, Setup
from pageone.app.store import PREFERENCES, SAVE, Store
from pageone.app.ui import Action, Ui
from pageone.engine.errors import BadOptions, BadRecord
from pageone.engine.game import Game
from pageone.engine.options import Value
from pageone.engine.scene import Flight
from pageone.engine.text import Text
from pageone.games import GAMES

if TYPE_CHECKING:
    from pageone.app.review import Review
    from pageone.app.visit import Visit

FLIGHT_TIME = 380
SCREENS = ("home", "table", "result", "review", "help", "sheet", "settings", "records")
"""Each is a module of `screens` with a `draw`, imported when it is first shown."""


class Dialog(NamedTuple):
    key: str
    title: Text
    body: Callable[[Ui], list[Node | None]]
    on_close: Action | None = None


class App:
    def __init__(self, host: Host) -> None:
        self.host = host
        self.store = Store(host.storage)
        self.preferences = self._stored_preferences()
        self.overrides: dict[str, Value] = {}
        self.setup = self.last_setup(MAIN_GAME)
        self.screen = "home"
        self.topic = MAIN_GAME
        """The game whose help is open."""
        self.visit: Visit | None = None
        self.review: Review | None = None
        self.dialog: Dialog | None = None
        self.unfolded: set[str] = set()
        self.link_problem: Text | None = None
        self.hidden = False
        self.offline_ready = self.update_ready = False
        self._ui = Ui("ja")

    # Every way in goes through `run`

    def run(self, action: Action) -> None:
        """Do something, then draw the page. A fault becomes a message, and the match stays as last saved."""
        try:
            action()
            self._draw()
        except Exception as error:
            from pageone.app.screens import dialogs

            dialogs.report_fault(self, error)
            self._draw()

    def later(self, milliseconds: float, action: Action) -> None:
        self.host.later(milliseconds, lambda: self.run(action))

    def now(self) -> float:
        return self.host.now()

    def quietly(self, milliseconds: float, action: Action) -> None:
        """Like `later`, for a slice of thinking, which changes nothing that shows."""

        def attempt() -> None:
            try:
                action()
            except Exception as error:
                self.run(_raising(error))

        self.host.later(milliseconds, attempt)

    def press(self, action: str, value: str = "") -> None:
        if does := self._ui.presses.get((action, value)):
            self.run(does)

    def enter(self, field: str, text: str) -> None:
        if change := self._ui.entries.get(field):
            self.run(lambda: change(text))

    def tap(self, move: str, *, narrow: bool = False) -> bool:
        """Returns whether that made a move."""
        visit = self.visit
        if not visit or not self._at_the_table():
            return False
        made = len(visit.sitting.referee.moves)
        self.run(lambda: visit.turn.tap(move, narrow=narrow))
        return len(visit.sitting.referee.moves) > made

    @property
    def moves_made(self) -> int:
        return len(self.visit.sitting.referee.moves) if self.visit else 0

    def escape(self) -> None:
        for action in ("close", "cancel", "menu"):
            if (action, "") in self._ui.presses:
                self.press(action)
                return

    def show_keys(self) -> None:
        from pageone.app.screens import dialogs

        self.run(lambda: dialogs.keys(self))

    def storage_changed(self) -> None:
        """By another tab."""
        self.preferences = self._stored_preferences()
        if self.visit:
            self.visit.check_other_tabs()

    # Settings

    def setting(self, key: str) -> Any:
        return self.overrides.get(key, self.preferences.settings.get(key, SETTING[key].default))

    def change_setting(self, key: str, value: Value) -> None:
        self.overrides.pop(key, None)
        self.prefer(lambda known: known._replace(settings={**known.settings, key: value}))

    def prefer(self, change: Callable[[Preferences], Preferences]) -> None:
        """Reads first, in case another tab has changed something else."""
        self.preferences = change(self._stored_preferences())
        self.store.put(PREFERENCES, self.preferences.to_data())

    def _stored_preferences(self) -> Preferences:
        return self.store.load(PREFERENCES, Preferences.from_data) or Preferences()

    @property
    def language(self) -> str:
        chosen: str = self.setting("lang")
        return self.host.language if chosen == "auto" else chosen

    def last_setup(self, game: Game) -> Setup:
        return self.preferences.setups.get(game.id) or Setup.usual(game)

    # Moving between screens

    def open_link(self, fragment: str) -> None:
        self._enter("home")
        try:
            self.setup, settings = links.parse(fragment, self.last_setup)
        except BadOptions as error:
            self.link_problem = error.text
        else:
            self.overrides |= settings
        self._remember(replace=True)

    def go(self, screen: str, *, replace: bool = False) -> None:
        replace = replace or screen == "home"  # the table that is left behind is no place to go back to
        self._enter(screen)
        self._remember(replace=replace)

    def choose_game(self, game: Game) -> None:
        self.setup = self.last_setup(game)
        self._enter("home")
        self._remember(fragment=f"#game={game.id}")

    def open_help(self, game: Game) -> None:
        self.topic = game
        self.go("help")

    def return_to(self, place: str) -> None:
        """The browser's Back or Forward. A screen whose match is gone gives way to the home screen."""
        screen, game, topic = [*place.split(), "", ""][:3]
        if screen in ("table", "result"):
            screen = "home" if not self.visit else "result" if self.visit.sitting.is_over else "table"
        if screen not in SCREENS or (screen == "review" and not self.review):
            screen = "home"
        if screen == "review" and self.visit and (branch := self.visit.branch) and branch.review is self.review:
            self.leave_table()
            self.visit = branch.visit
        if game in GAMES and game != self.setup.game.id:
            self.setup = self.last_setup(GAMES[game])
        self.topic = GAMES.get(topic, self.topic)
        self._enter(screen)

    def _enter(self, screen: str) -> None:
        if self.screen == "home" and screen == "sheet":
            self.topic = self.setup.game
        self.screen, self.dialog, self.link_problem = screen, None, None
        if screen == "home":
            self.leave_table()
        practising = self.visit and self.visit.practice
        if self.review and screen in ("home", "result", "records") and not (screen == "result" and practising):
            self.review.close()
            self.review = None

    def _remember(self, fragment: str | None = None, *, replace: bool = False) -> None:
        self.host.remember_place(f"{self.screen} {self.setup.game.id} {self.topic.id}", fragment, replace=replace)

    def close_dialog(self) -> None:
        self.dialog = None

    # Matches

    def saved(self, game: Game) -> Save | None:
        return self.store.load(SAVE + game.id, Save.from_data)

    def start(self, setup: Setup, *, introduce: bool = True) -> None:
        self.leave_table()
        deal = setup.deal()
        visit = self.sit_down(Save.new(deal, setup.chairs))
        if introduce:
            visit.introduction = visit.sitting.referee.parts.help(deal.players, deal.options).summary
        visit.moved(visit.sitting)
        self.host.ask_to_keep_storage()

    def resume(self, game: Game) -> None:
        self.leave_table()
        try:
            if save := self.saved(game):
                self.sit_down(save)
                return
        except BadRecord as error:
            self.store.mark_damaged(SAVE + game.id, error)
        self.setup = self.last_setup(game)
        self.go("home")

    def sit_down(self, save: Save, *, practice: bool = False, guided: bool = False) -> "Visit":
        from pageone.app.visit import Visit

        lesson = save.record.deal.game.load().lesson if guided else None
        visit = Visit(self, save, practice=practice, script=lesson.steps if lesson else ())
        self.leave_table()
        self.visit = visit
        self.go("table", replace=self.screen in ("table", "result"))
        return visit

    def show_result(self) -> None:
        self.go("result", replace=True)

    def leave_table(self) -> None:
        visit, self.visit = self.visit, None
        if visit:
            visit.leave()

    def _at_the_table(self) -> bool:
        visit = self.visit
        return bool(visit and self.screen == "table" and not (self.dialog or visit.introduction or visit.overtaken))

    # Drawing

    def _draw(self) -> None:
        if self.visit:
            self.visit.sitting.set_paused(self.hidden or not self._at_the_table())
            if self.visit.overtaken and self.screen == "table":
                from pageone.app.screens import dialogs

                self.dialog = dialogs.overtaken(self, self.visit.sitting.game)
        self.host.paint(self.page())

    def page(self) -> Page:
        ui = self._ui = Ui(self.language, furigana=self.setting("furigana"))
        main = import_module(f"pageone.app.screens.{self.screen}").draw(self, ui)
        scope = f"{self.screen} {self.topic.id if self.screen == 'help' else self.setup.game.id}"
        dialog = None
        if self.dialog:
            from pageone.app.screens import dialogs

            ui.presses.clear()
            ui.entries.clear()
            main = inert(main)
            dialog = dialogs.draw(self, self.dialog, ui)
        scope += f"/{self.dialog.key if self.dialog else main.attributes.get('data-scope', '')}"
        flights: list[Flight] = []
        speech, pace = [], 0.0
        if self.visit:
            stage, pace = self.visit.sitting.stage, self.visit.sitting.pace
            flights, sound = stage.take_effects()
            speech = [ui.spoken_line(line.words, line.serial) for line in stage.speech]
            if sound and self.setting("sound"):
                self.host.play_sound(sound)
        root = {"lang": ui.language, "data-pace": self.setting("pace")} | {
            f"data-{key.replace('_', '-')}": str(self.setting(key)).lower()
            for key in ("theme", "motion", "four_colours", "furigana")
        }
        body = h("div", main, dialog, h("div.unseen", *speech, id="speech", role="log", aria_live="polite"))
        return Page(
            body, self.screen, MAIN_GAME.title.say(ui.language), root, scope, flights, FLIGHT_TIME * min(pace, 1.3)
        )


def _raising(error: Exception) -> Action:
    def action() -> None:
        raise error

    return action
