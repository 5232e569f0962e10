"""Joins the features together: it makes the app's services, and gives each screen the ones that it uses.

A feature is imported when its screen first opens, which keeps start-up short.
"""

from collections.abc import Collection, Mapping
from datetime import date
from functools import cached_property, partial
from typing import TYPE_CHECKING

from pageone.app import migrations
from pageone.app.config.match_config import MatchConfig
from pageone.app.config.seats import PERSON, faces
from pageone.app.daily import deals
from pageone.app.daily.daily import Daily
from pageone.app.home import screen as home
from pageone.app.home.home import Home
from pageone.app.match.launch import Launcher
from pageone.app.match.saves import Save
from pageone.app.people.marks import DONE, Mark, Progress
from pageone.app.people.roster import Roster, enrol
from pageone.app.room.current import CurrentRoom
from pageone.app.settings.options import Setting
from pageone.app.settings.preferences import StoredPreferences
from pageone.app.setup import seats_form
from pageone.app.setup.form import Form
from pageone.app.shell import Notices, Platform, Router, Screen, routes
from pageone.app.shell.background import Background
from pageone.app.storage.store import Store
from pageone.app.ui.parts import with_faces
from pageone.games import DEFAULT_GAME, GAMES, load_puzzles
from pageone.live.clock import Clock

if TYPE_CHECKING:
    from pageone.app.daily.challenges import Challenges
    from pageone.app.result.screen import ResultScreen
    from pageone.app.room.screens import RoomScreens
    from pageone.app.skill.analyst import Analyst
    from pageone.app.tournament.one_phone import OnePhone


class Screens:
    def __init__(self, platform: Platform, clock: Clock) -> None:
        self._platform, self._clock = platform, clock
        self.store = store = Store(platform.storage)
        self.tab_store = Store(platform.tab_storage)
        self.router, self.room = Router(platform.history), CurrentRoom(store, self.tab_store)
        self.preferences = preferences = StoredPreferences(store)
        self.form = Form(store, lambda: migrations.load_setups(store, preferences.current))
        separate_saves = partial(migrations.separate_saves, store)
        self._launcher = Launcher(store, self.tab_store, self.router, self.form, preferences, platform, separate_saves)
        self._background = Background(platform, clock)
        self._unstored: list[tuple[Save, date, Collection[int]]] = []
        """The matches that were counted while the storage was failing."""

    @cached_property
    def _analyst(self) -> "Analyst":
        from pageone.app.skill.analyst import Analyst

        return Analyst(self.store, self._background)

    def settings(self) -> Setting:
        """Returns the settings of the one person who uses this device now, in a room or alone, or else the device's."""
        roster = Roster.load(self.store)
        if not roster.listed.people:
            return self.preferences.setting
        lobby = self.room.either.lobby if self.room.either else None
        seats = [place.seat for place in lobby.places if place.device == lobby.you] if lobby else self.form.party
        first, *others = [taken.person for taken in seats if taken.kind == PERSON] or [""]
        return partial(roster.setting, "" if others else first, self.preferences.setting)

    def open(self, route: routes.Route) -> Screen | None:
        """Returns None if what the route was to show has gone."""
        store, router, platform, clock = self.store, self.router, self._platform, self._clock
        preferences, form, launcher, notices = self.preferences, self.form, self._launcher, Notices(store, platform)
        match route:
            case routes.HomeRoute():
                if migrations.has_todays_mark_of_format_2(store, platform.today()):
                    self._repair()
                daily = self._daily()
                model = Home(
                    route, store, router, platform, preferences, form, launcher, daily, self.room, self._export
                )
                return Screen(partial(home.draw, model), model.update)
            case routes.SetupRoute():
                return self._open_setup(route)
            case routes.TableRoute():
                from pageone.app.match.screen import open_screen as open_table

                listeners = self._count, self._analyst.note_move
                return open_table(route, launcher, store, router, preferences, clock, platform.viewport, *listeners)
            case routes.ResultRoute():
                self._repair()
                result, venue = self._result(notices), self._one_phone()
                buttons = partial(result.local_buttons, launcher, form, self._challenges(), venue, route.practice)
                return result.open(route.save, buttons, venue, practice=route.practice)
            case routes.ReviewRoute():
                from pageone.app.review.screen import open_screen as open_review

                return open_review(route, store, self.tab_store, router, launcher, clock, self._analyst)
            case routes.RulesRoute():
                from pageone.app.help.screen import open_rules

                return open_rules(route, router, platform, notices, launcher.learn)
            case routes.PeopleRoute():
                return self._open_people(route, notices)
            case routes.LeagueRoute():
                from pageone.app.league.screen import open_screen as open_league

                self._repair()
                return open_league(route, store, router, notices, platform.today, self._repair)
            case routes.MedalsRoute():
                from pageone.app.medals.screen import open_screen as open_medals

                self._repair()
                return open_medals(route, store, router, notices, form.lone_player(DEFAULT_GAME))
            case routes.DailyRoute():
                from pageone.app.daily.screen import Calendar

                self._repair()
                daily, challenges = self._daily(), self._challenges()
                return Screen(Calendar(route, daily, challenges, form, store, router, notices, platform.today).draw)
            case routes.PuzzleRoute():
                return self._open_puzzle(route)
            case routes.LobbyRoute():
                return self._room(notices).open_lobby(route)
            case routes.RoomTableRoute():
                return self._room(notices).open_table(route, preferences, platform.viewport)
            case routes.RoomResultRoute():
                room = self._room(notices)
                return self._result(notices).open(
                    route.save, partial(room.result_buttons, route.seat), room.open_venue()
                )
            case routes.PageRoute():
                return self._open_page(route, notices)

    def _open_page(self, route: routes.PageRoute, notices: Notices) -> Screen | None:
        store, router, platform = self.store, self.router, self._platform
        match route.screen:
            case "settings":
                from pageone.app.settings import screen as settings

                return Screen(partial(settings.draw, router, self.preferences, platform.device))
            case "records":
                from pageone.app.backup import transfer
                from pageone.app.records import screen as records
                from pageone.app.result import sending
                from pageone.app.skill import views

                self._repair()
                buttons = partial(transfer.buttons, store, router, platform, notices, self.form, self.preferences)
                send = partial(sending.send, self._challenges())
                self._analyst.catch_up()
                ranks = partial(views.ranks, store)
                return Screen(partial(records.draw, store, router, notices, buttons, ranks, send, self._repair))
            case "puzzles":
                from pageone.app.puzzles import course

                return Screen(partial(course.draw, store, self.form, router, notices, platform.today))
            case "ladder":
                from pageone.app.rivals.ladder import Rivals

                self._repair()
                return Screen(partial(Rivals(store, self._launcher, self.form).draw, router, notices))
            case "tournament":
                return self._open_tournament(notices)
            case "licences":
                from pageone.app.help.screen import open_licences

                return open_licences(router, platform)
            case "dialog":
                return None

    def _open_setup(self, route: routes.SetupRoute) -> Screen:
        from pageone.app.setup.screen import SetupScreens

        game, router = GAMES.get(route.game, DEFAULT_GAME), self.router
        deal, room_button = partial(self._launcher.start_from_the_form, game), partial(self.room.open_button, router)
        screens = SetupScreens(game, self.form, self.preferences, router, self._platform, deal, room_button)
        draw = screens.draw_set_up if route.screen == "setup" else screens.draw_house_rules
        return Screen(
            lambda ui: with_faces(draw(ui), faces(Roster.load(self.store).recognised(self.form.shown(game).seats)))
        )

    def _open_tournament(self, notices: Notices) -> Screen:
        """In a room it shows the room's tournament, and otherwise this device's."""
        from pageone.app.tournament.screen import TournamentScreen

        self._repair()
        is_in_a_room = self.room.either or any(isinstance(route, routes.LobbyRoute) for route in self.router.routes)
        venue = self._room(notices).open_venue() if is_in_a_room else self._one_phone()
        return Screen(TournamentScreen(venue, self.store, self.router, notices, self._platform).draw)

    def _one_phone(self) -> "OnePhone":
        from pageone.app.tournament.one_phone import OnePhone

        return OnePhone(self.store, self.router, self._launcher, self.form)

    def _open_people(self, route: routes.PeopleRoute, notices: Notices) -> Screen:
        from pageone.app.league.company import could_be
        from pageone.app.people.editor import Editor
        from pageone.app.people.screen import People

        self._repair()
        store, router, form, game = self.store, self.router, self.form, GAMES.get(route.game, DEFAULT_GAME)
        editor = partial(
            Editor,
            store,
            router,
            self.preferences.setting,
            partial(could_be, store, self.room.persons),
            form.update_people,
        )
        added = partial(seats_form.seat_new_member, form, partial(Roster.load, store), game)
        return Screen(People(store, router, notices, editor, added, self._platform.has_voice).draw)

    def follow_link(self, game: str, config: MatchConfig, words: Mapping[str, str]) -> routes.Route | None:
        """Keeps the result that a link carries, and returns the screen that it opens over the home screen, if any.

        Raises BadOptions.
        """
        if "puzzle" in words:
            from pageone.app.puzzles import course

            return course.route_from_link(words["puzzle"])
        if words:
            from pageone.app.result import receiving

            return receiving.follow_link(self.store, self._platform.today(), game, config, words)
        return None

    def _open_puzzle(self, route: routes.PuzzleRoute) -> Screen | None:
        from pageone.app.medals import medals
        from pageone.app.medals.screen import news
        from pageone.app.puzzles.attempt import Attempt
        from pageone.app.puzzles.screen import open_screen

        store, router, book, name = self.store, self.router, load_puzzles(), f"puzzle {route.number}"
        if route.number is None:
            router.open_afresh(routes.PuzzleRoute(book.number_of_the_day(self._platform.today())))
            return None
        router.forget_reload()  # a puzzle starts again after a reload
        progress = Progress(store, *enrol(store, [self.form.lone_player(book.game)]))
        medal_news = partial(news, store, router, [progress.player], name)

        def award() -> None:
            if route.number == book.number_of_the_day(today := self._platform.today()):
                progress.add(f"{deals.PUZZLE_DAYS}{today.year}", {str(today): Mark(DONE)})
            medals.award(progress, name)

        attempt = Attempt(route.number, progress, store, self.preferences.setting, self._clock, award)
        return open_screen(attempt, router, self.preferences, self._platform, medal_news)

    def _daily(self) -> Daily:
        return Daily(self.store, self.router, self._platform, self._launcher, self.form, self._background)

    def _challenges(self) -> "Challenges":
        from pageone.app.daily.challenges import Challenges

        return Challenges(self.store, self.router, self._platform, self.form)

    def _result(self, notices: Notices) -> "ResultScreen":
        from pageone.app.result.screen import ResultScreen

        return ResultScreen(self.store, self.router, self._platform, notices, self._daily(), self._analyst)

    def _room(self, notices: Notices) -> "RoomScreens":
        from pageone.app.room.participant import RoomServices
        from pageone.app.room.screens import RoomScreens

        store, tab_store, clock, platform = self.store, self.tab_store, self._clock, self._platform
        network, address, setting = platform.network(), platform.device.address, self.preferences.setting
        services = RoomServices(
            *(store, tab_store, clock, self.router, network, platform.offline, address, setting),
            *(
                self._count,
                self.form.note_dealt_in_a_room,
                self.form.together,
                self.room.close,
                self._analyst.note_move,
            ),
        )
        return RoomScreens(self.room, services, notices, self.form, self._challenges())

    def _count(self, save: Save, elsewhere: Collection[int] = (), day: date | None = None) -> None:
        self._unstored.append((save, day or self._platform.today(), elsewhere))
        self._repair()
        if not day:
            self._analyst.grades(save)

    def retry_writes(self) -> None:
        if self._unstored:
            self._repair()
        self.store.retry()

    def _repair(self) -> None:
        """A write that had to wait is dropped if another tab changes its key, so such a match is counted again."""
        from pageone.app.result import counting

        matches, self._unstored = self._unstored, []
        for match in matches:
            counting.count_match(self.store, *match)
        if not matches:
            counting.repair(self.store)
        self._unstored = matches if self.store.failing else []

    def _export(self) -> str:
        from pageone.app.backup.transfer import export_text

        return export_text(self.store)
