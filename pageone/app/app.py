"""The main loop. After each input it updates the open screens, draws the page, plays sound and writes the history."""

import re
from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from pageone.app.screens import Screens
from pageone.app.settings.options import Setting
from pageone.app.settings.preferences import Design
from pageone.app.setup import links
from pageone.app.setup.form import FormState
from pageone.app.shell import Page, Platform, Screen, dialogs
from pageone.app.shell.routes import HOME, HomeRoute, LobbyRoute, PuzzleRoute, Route, RulesRoute
from pageone.app.ui import Action, Ui, h, inert
from pageone.app.ui.double_taps import DoubleTapFilter, Gesture, Shown
from pageone.app.ui.parts import with_faces
from pageone.engine import BadOptions, Value
from pageone.games import DEFAULT_GAME, GAMES
from pageone.text import NOTHING

FLIGHT_TIME = 380
_INVITATION = re.compile(r"[#?&;]room(=|%3d)", re.IGNORECASE)
_BY_PROGRAM = Gesture()
_VISIT = "visit"


class _Visit(NamedTuple):
    """What the tab keeps for a reload, besides its history."""

    form: FormState
    settings: Mapping[str, Value]


class App:
    """Takes every input from the player and the browser. It is also the `Clock` that all timers use."""

    def __init__(self, platform: Platform) -> None:
        self._platform = platform
        self._features = features = Screens(platform, self)
        self._router, self._form, self._preferences = features.router, features.form, features.preferences
        self._screens: dict[Route, Screen] = {}
        self._ui = Ui("ja")
        self._hidden = False
        self._visit: _Visit | None = None
        self._parting_sound = ""
        """The last sound of a table that has just closed, which is still to be played."""
        self.double_taps = DoubleTapFilter()

    # Every way in goes through `run`

    def run(self, action: Action, *, asked: bool = False) -> None:
        """Runs an action and redraws. An exception becomes an error dialog. `asked` means the player did it."""
        try:
            action()
            self._settle()
            self._show(asked=asked)
        except Exception as error:
            self._report(error)
            self._settle()
            self._show(asked=False)

    def later(self, milliseconds: float, action: Action) -> None:
        self._platform.later(milliseconds, lambda: self.run(action))

    def quietly(self, milliseconds: float, action: Action) -> None:
        def attempt() -> None:
            try:
                action()
            except Exception as error:
                self.run(partial(self._report, error))

        self._platform.later(milliseconds, attempt)

    def now(self) -> float:
        return self._platform.now()

    # The player

    def press(self, action: str, value: str = "", gesture: Gesture = _BY_PROGRAM) -> None:
        if (does := self._ui.presses.get((action, value))) and self.double_taps.admits(
            f"{action} {value}", gesture, is_move=False
        ):
            self._act(does)

    def tap(self, move: str, gesture: Gesture = _BY_PROGRAM, *, narrow: bool = False) -> None:
        if table := self._screen.table:
            is_timed = any(button.move == move for button in table.timed_buttons)  # a needless press costs nothing
            if self.double_taps.admits(move, gesture, is_move=True, is_harmless=is_timed):
                self._act(partial(table.tap, move, narrow=narrow))

    def press_key(self, key: str) -> None:
        """Presses the table's timed button that has this key, if there is one."""
        for button in self._screen.table.timed_buttons if self._screen.table else ():
            if button.key == key:
                self.tap(button.move)

    def enter(self, field: str, text: str) -> None:
        if change := self._ui.entries.get(field):
            self._act(partial(change, text))

    def escape(self, gesture: Gesture = _BY_PROGRAM) -> None:
        if action := next((name for name in ("close", "cancel", "menu") if (name, "") in self._ui.presses), None):
            self.press(action, gesture=gesture)

    def show_keys(self) -> None:
        if not self._router.dialog:
            self._act(partial(self._router.open_dialog, dialogs.KEYS_DIALOG))

    def _act(self, action: Action) -> None:
        self._router.forget_reload()
        self._features.retry_writes()
        self.run(action, asked=True)

    # The browser

    def start(self, link: str, state: str | None, *, hidden: bool = False) -> None:
        """Opens the first screen. `state` is the history entry's state, which exists after a reload or a return."""

        def begin() -> None:
            self._hidden = hidden
            if state and self._router.went_to(state, reloaded=True):
                self._restore_visit()
            else:
                self._open_link(link)

        self.run(begin, asked=True)

    def went_to(self, link: str, state: str | None) -> None:
        """Handles Back and Forward. An entry without our state is a link that was typed or followed."""
        self.run(lambda: None if state and self._router.went_to(state) else self._open_link(link), asked=True)

    def set_hidden(self, hidden: bool) -> None:
        self._hidden = hidden
        self.run(self._features.retry_writes)  # a hidden tab may be closed without notice

    def storage_changed(self) -> None:
        """Handles a change that another tab has made to the storage."""

        def look_again() -> None:
            self._features.retry_writes()
            self._preferences.reload()
            for screen in self._screens.values():
                screen.storage_changed()

        self.run(look_again)

    @property
    def link_was_refused(self) -> bool:
        return self._form.link_problem is not None

    def _open_link(self, link: str) -> None:
        form, route, over_it = self._form, HOME, None
        self._close_screens(keep=[])
        if _INVITATION.search(link):
            self._router.begin_at(HOME)
            self._router.push(LobbyRoute("guest", invitation=link))
            return
        try:
            words, link = links.split_screen_keys(link)
            config, settings, names_a_game = links.parse(
                link, form.alone if "place" in words and "daily" not in words else form.own
            )
            game = config.game.id if names_a_game else ""
            over_it = self._features.follow_link(game, config, words)
        except BadOptions as error:
            form.refuse_link(error.text)
        else:
            form.refuse_link(None)
            form.fill_from_link(link if link.startswith("#") and not words else links.fragment_for(config), config)
            self._preferences.override(settings)
            route = HomeRoute(game)
        self._router.begin_at(route)
        if over_it:
            self._router.push(over_it)

    def _restore_visit(self) -> None:
        if visit := self._features.tab_store.load(_VISIT, _Visit):
            self._form.restore(visit.form)
            self._preferences.override(visit.settings)

    def _link_of(self, route: Route) -> str:
        if isinstance(route, PuzzleRoute):
            return f"#puzzle={route.number}"
        if isinstance(route, HomeRoute) and route.game:
            return self._form.unused_link(GAMES[route.game]) or f"#game={route.game}"
        return ""

    # Settling

    @property
    def _screen(self) -> Screen:
        return self._screens[self._router.route]

    def _settle(self) -> None:
        """Opens and closes screens to match the routes, and updates each. It repeats until the routes stop changing."""
        router, settled = self._router, None
        while settled != (router.route, router.dialog):
            if room := self._features.room.either:
                room.update()
            settled = route, dialog = router.route, router.dialog
            self._close_screens(keep=router.routes)
            if route not in self._screens:
                if not (screen := self._features.open(route)):
                    router.drop(route)
                    continue
                self._screens[route] = screen
            for other, screen in self._screens.items():
                screen.update(other == route and not dialog and not self._hidden)
        if router.route.screen != HOME.screen:
            self._form.refuse_link(None)

    def _close_screens(self, keep: list[Route]) -> None:
        for route in [route for route in self._screens if route not in keep]:
            screen = self._screens.pop(route)
            self._parting_sound = screen.table.take_effects()[1] if screen.table else ""
            screen.close()

    def _report(self, error: Exception) -> None:
        """Closes every screen after an exception, since their state cannot be trusted. The save is not affected."""
        route, screen = self._router.route, self._screens.get(self._router.route)
        self._close_screens(keep=[])
        self._features.room.close()
        self._router.push(HOME if route.screen == HOME.screen else self._router.last_home)
        dialogs.report_fault(self._router, self._platform, error, route, screen.bug_report() if screen else "")

    # Drawing, and what follows from it

    def _show(self, *, asked: bool) -> None:
        table, setting = self._screen.table, self._screen.setting or self._features.settings()
        self._ui = Ui(self._language(), furigana=setting("furigana"))
        page = self._page(self._ui, setting)
        self.double_taps.show(Shown(page.focus_scope, *(table.shown if table else ())), None if asked else self.now())
        flights, sound = table.take_effects() if table else ((), self._parting_sound)
        self._parting_sound = ""
        self._platform.paint(page, flights, FLIGHT_TIME * min(table.pace, 1.3) if table else 0)
        if self._ui.picture_to_share:
            self._platform.prepare_picture(self._ui.picture_to_share)
        if sound and self._preferences.setting("sound"):
            self._platform.play_sound(sound)
        if table and (news := table.take_announcement()) != NOTHING and self._preferences.setting("sound"):
            self._platform.speak(self._ui.label(news), self._ui.language)
        self._router.sync(self._link_of, self._ui.presses.get(("cancel", "")))
        visit = _Visit(self._form.state(), dict(self._preferences.overrides))
        if visit != self._visit:
            self._visit = visit
            self._features.tab_store.put(_VISIT, visit)

    def _language(self) -> str:
        chosen: str = self._preferences.setting("lang")
        return self._platform.device.language if chosen == "auto" else chosen

    def _page(self, ui: Ui, setting: Setting) -> Page:
        route, dialog, screen = self._router.route, self._router.dialog, self._screen
        main, box = with_faces(screen.draw(ui), screen.faces), None
        if dialog:
            ui.cover()
            main, box = inert(main), dialogs.draw(dialog, self._router, ui)
        speech = [ui.spoken_line(words, serial) for serial, words in (screen.table.speech() if screen.table else ())]
        root = {"lang": ui.language} | {
            f"data-{key.replace('_', '-')}": str(setting(key)).lower()
            for key in (
                "pace",
                "theme",
                "motion",
                "four_colours",
                "furigana",
                "large_text",
                "large_cards",
                "full_news",
                "read_aloud",
            )
        }
        design = Design.load(self._features.store)
        root |= {"data-back": design.back, "data-cloth": design.cloth}
        name = screen.name() or route.screen
        game = route.game if isinstance(route, HomeRoute | RulesRoute) else ""
        scope = f"{name} {game}/{dialog.key if dialog else main.attributes.get('data-scope', '')}"
        body = h("div", main, box, h("div.unseen", *speech, id="speech", role="log", aria_live="polite"))
        return Page(body, name, DEFAULT_GAME.title.say(ui.language), root, scope, tuple(self._router.routes))
