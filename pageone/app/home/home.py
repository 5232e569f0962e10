"""The model of the home screen: the game that is ready to deal, and the matches that can be continued."""

from collections.abc import Callable

from pageone.app.config.seats import Slot
from pageone.app.daily.daily import Daily
from pageone.app.match.launch import Launcher
from pageone.app.match.saves import SLOTS, Save
from pageone.app.room.current import CurrentRoom
from pageone.app.settings.preferences import StoredPreferences
from pageone.app.setup.form import Form
from pageone.app.shell import Notices, Platform, Router
from pageone.app.shell.routes import HomeRoute
from pageone.app.storage.store import Store
from pageone.games import DEFAULT_GAME, GAMES
from pageone.games.interface import Game


class Home:
    def __init__(
        self,
        route: HomeRoute,
        store: Store,
        router: Router,
        platform: Platform,
        preferences: StoredPreferences,
        form: Form,
        launcher: Launcher,
        daily: Daily,
        room: CurrentRoom,
        export_text: Callable[[], str],
    ) -> None:
        self.store, self.router, self.platform, self.preferences = store, router, platform, preferences
        self.form, self.launcher, self.room, self.export_text = form, launcher, room, export_text
        self.notices, self.daily = Notices(store, platform), daily
        self.game = GAMES.get(route.game, DEFAULT_GAME)
        self._game_was_named = bool(route.game)
        self._in_front = False

    def update(self, in_front: bool) -> None:
        if in_front and not self._in_front:
            self.platform.offline.check()
        self._in_front = in_front

    def saves_to_offer(self) -> list[tuple[Slot, Save]]:
        """Returns the saves to offer, with their slots. The default game's screen also offers the game played last.

        Unfinished matches come first.
        """
        saves = self.saves_of(self.game)
        if self.game is DEFAULT_GAME and not (saves and self._game_was_named):
            played = (GAMES[game] for game in reversed(list(self.preferences.current.setups)))
            last = next(filter(None, map(self.saves_of, played)), [])
            saves = saves if last == saves else last[:1] + saves
        return sorted(saves, key=lambda each: each[1].finished)

    def saves_of(self, game: Game) -> list[tuple[Slot, Save]]:
        """Returns a game's saves, the latest first. A finished one is included only if it is the latest."""
        found = [(slot, save) for slot in SLOTS if (save := self.launcher.saved(game, slot))]
        if len(found) > 1:
            latest = self.form.load_setups().slot
            found.sort(key=lambda each: each[0] != latest)
        return found[:1] + [(slot, save) for slot, save in found[1:] if not save.finished]

    def choose_game(self, game: Game) -> None:
        self.form.refuse_link(None)
        self.router.push(HomeRoute(game.id))
