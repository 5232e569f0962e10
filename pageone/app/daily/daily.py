"""What the home, result and calendar screens all do with a deal of the day: play it, and show its results."""

from datetime import date
from functools import partial

from pageone.app.daily import board_view, boards, deals
from pageone.app.daily.boards import Board
from pageone.app.daily.deals import DEAL_OF_THE_DAY
from pageone.app.match.launch import Launcher
from pageone.app.match.saves import DailyDeal, Save
from pageone.app.people.marks import FIRST_TRY, TRIED, Mark, Progress
from pageone.app.people.roster import Roster
from pageone.app.setup.form import Form
from pageone.app.shell import Platform, Router
from pageone.app.shell.background import Background
from pageone.app.shell.routes import DailyRoute
from pageone.app.storage.store import Store
from pageone.app.ui import Node, Ui, h, parts
from pageone.games.interface import Game
from pageone.text import Text, join, plain, quoted

CALENDAR = Text("カレンダー", "Calendar")


class Daily:
    def __init__(
        self, store: Store, router: Router, platform: Platform, launcher: Launcher, form: Form, background: Background
    ) -> None:
        self._background = background
        self._store, self._router, self._platform, self._launcher, self._form = store, router, platform, launcher, form

    def under_way(self, game: Game, day: date) -> tuple[str, Save] | None:
        """Returns the key and the save of this day's unfinished match, if whoever plays alone has one."""
        saves = self._launcher.under_way(game, "daily", self._form.lone_player(game)).items()
        return next((it for it in saves if isinstance(deal := it[1].challenge, DailyDeal) and deal.day == day), None)

    def play(self, game: Game, deal: DailyDeal) -> None:
        """Dealing marks the day as tried, so a try that goes badly cannot be dealt again as the first."""
        if begun := self.under_way(game, deal.day):
            self._launcher.resume_at(*begun)
            return
        progress = self._form.progress(game)

        def mark_as_tried(save: Save) -> None:
            deals.add_mark(Progress(self._store, save.seats[0]), deal.day, game, Mark(TRIED))

        config = deals.deal_of_the_day(game, deal.day).with_seat(0, progress.player)
        is_first_try = not deals.mark_of(progress, deal.day, game)
        self._launcher.start(config, deal._replace(is_first_try=is_first_try), on_dealt=mark_as_tried)

    def play_today(self, game: Game) -> None:
        """Opens the calendar instead if today's deal has already been finished."""
        today = self._platform.today()
        if deals.finished(self._form.progress(game), today, game) and not self.under_way(game, today):
            self._router.push(DailyRoute(game.id))
        else:
            self.play(game, DailyDeal(today))

    def outcome(self, ui: Ui, progress: Progress, game: Game, day: date) -> Node | None:
        """Draws the result that counts, among those that links have brought."""
        mark = deals.finished(progress, day, game)
        is_first = mark and mark.grade == FIRST_TRY
        whose = Text("あなた（初挑戦）", "Your first try") if is_first else Text("あなた（再挑戦）", "Your later try")
        nameless = deals.devices_result(progress, day, game, self._platform.today())
        marks = ((whose, mark), (Text("このスマホの以前の記録", "Earlier on this device"), nameless))
        lines = [(who, it.place, it.score) for who, it in marks if it]
        board = self._store.load(boards.key_of_the_day(game, day), Board) or Board(day)
        roster = Roster.load(self._store)
        lines += [board_view.line_of(row, roster) for row in board.shown if row.person is None]
        for member in roster.people if board.from_links else ():
            theirs = deals.finished(Progress(self._store, member.seat), day, game)
            if theirs and member.id not in roster.ids_of(progress.player.person):
                lines.append((quoted(member.name), theirs.place, theirs.score))
        return board_view.listed(ui, game, lines)

    def par(self, ui: Ui, game: Game, day: date) -> Node:
        from pageone.app.daily import par  # noqa: PLC0415 - it needs the game's CPUs, which the home screen does not

        return par.draw(self._background, ui, game, day)

    def news(self, ui: Ui, progress: Progress, game: Game, deal: DailyDeal) -> Node:
        """Draws the section of the result screen."""
        running = deals.streak(deals.played(progress), self._platform.today())
        go = partial(self._router.push, DailyRoute(game.id, deal.day))
        return h(
            "section.box",
            ui.text("h2", join([DEAL_OF_THE_DAY, parts.date_in_words(deal.day)], plain(" · "))),
            ui.text("b.streak", deals.STREAK.fill(n=running)) if running > 1 else None,
            self.outcome(ui, progress, game, deal.day),
            self.par(ui, game, deal.day),
            ui.button("calendar", CALENDAR, go, "soft", "calendar"),
            key="day",
        )
