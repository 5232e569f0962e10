"""The calendar screen, where the player picks a day and plays its deal."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

from pageone.app.daily import board_view, deals
from pageone.app.daily.board_view import in_short
from pageone.app.daily.boards import BOARDS, Board, key_of_the_day
from pageone.app.daily.challenges import SEND, Challenges
from pageone.app.daily.daily import Daily
from pageone.app.daily.deals import DAYS, DEAL_OF_THE_DAY, FIRST_DAY
from pageone.app.match.saves import DailyDeal
from pageone.app.people.marks import Progress
from pageone.app.people.roster import Roster
from pageone.app.setup import links
from pageone.app.setup.form import Form
from pageone.app.setup.links import rules_route
from pageone.app.setup.seats_form import lone_player_chips
from pageone.app.shell import Notices, Router, dialogs, page
from pageone.app.shell.routes import DailyRoute, HomeRoute
from pageone.app.storage.store import Store
from pageone.app.ui import Node, Ui, aria, classed, h, parts, picture
from pageone.engine import BadOptions
from pageone.games import DEFAULT_GAME, GAMES
from pageone.games.interface import Game
from pageone.text import NOTHING, Text, join, plain

WEEKDAYS = (
    Text("月", "Mon"),
    Text("火", "Tue"),
    Text("水", "Wed"),
    Text("木", "Thu"),
    Text("金", "Fri"),
    Text("土", "Sat"),
    Text("日", "Sun"),
)


class Calendar:
    def __init__(
        self,
        route: DailyRoute,
        daily: Daily,
        challenges: Challenges,
        form: Form,
        store: Store,
        router: Router,
        notices: Notices,
        today: Callable[[], date],
    ) -> None:
        self._challenges, self._daily, self._store, self._router = challenges, daily, store, router
        self._form, self._notices, self._today = form, notices, today
        self._game = GAMES.get(route.game, DEFAULT_GAME)
        self._chosen = route.day
        self._turned_to: date | None = None

    @property
    def _day(self) -> date:
        """The chosen day. Until the player chooses one it is today, also across midnight."""
        return self._chosen or self._today()

    def _choose(self, day: date) -> None:
        self._chosen = day

    def _turn_to(self, day: date) -> None:
        if FIRST_DAY <= day.replace(day=1) <= max(self._today(), self._day):
            self._turned_to = day

    def draw(self, ui: Ui) -> Node:
        progress = self._form.progress(self._game)
        played = deals.played(progress)
        figures = Text("連続{now}日・最高{best}日・合計{all}日", "Streak {now} · best {best} · {all} in all").fill(
            now=deals.streak(played, self._today()), best=deals.longest_streak(played), all=len(played)
        )
        make_up = Text("遊べなかった日はあとから埋められます。", "A day that you missed can be filled in later.")
        month = h(
            "section.box.month",
            *self._month(ui, progress, played),
            ui.text("b.streak", figures),
            ui.text("p.note", make_up),
            key="month",
        )
        return page(
            self._router,
            ui,
            DEAL_OF_THE_DAY,
            *progress.damage(self._notices, ui, DAYS, Text("カレンダー", "calendar")),
            self._notices.file_outcome(ui),
            lone_player_chips(self._form, Roster.load(self._store), ui, self._game),
            self._chosen_day(ui, progress),
            month,
            self._received(ui),
        )

    def _chosen_day(self, ui: Ui, progress: Progress) -> Node:
        game, day = self._game, self._day
        deal = DailyDeal(day)
        heading = Text("{date}（{weekday}）", "{weekday} {date}")
        words = Text("あそぶ", "Play")
        if self._daily.under_way(game, day):
            words = Text("続きから", "Continue")
        elif deals.finished(progress, day, game):
            words = Text("もう一度", "Play again")
        counts = Text(
            "みんなに同じカードが配られます。記録に残るのは最初の挑戦です。",
            "Everyone gets the same cards. The first try counts.",
        )
        show_rules = partial(self._router.push, rules_route(deals.deal_of_the_day(game, day)))
        return h(
            "section.box",
            ui.text("h2", heading.fill(date=parts.date_in_words(day), weekday=WEEKDAYS[day.weekday()])),
            ui.text(
                "b", join([game.title, deals.theme(game, day), game.daily_rules[day.weekday()].length], plain(" · "))
            ),
            ui.text("p.note", counts),
            self._daily.outcome(ui, progress, game, day),
            self._daily.par(ui, game, day) if deals.finished(progress, day, game) else None,
            ui.button("start", words, partial(self._daily.play, game, deal), "main", "play"),
            ui.button("share-day", SEND, partial(self._challenges.send_day, game, day, progress), "soft", "link"),
            ui.button("help", Text("この日のルール", "This day's rules"), show_rules, "soft", "book"),
            data_day=str(day),
            key="day",
        )

    def _received(self, ui: Ui) -> Node | None:
        """Lists the month's other deals, of every game, for which links have brought results."""
        month = (self._turned_to or self._day).replace(day=1)
        keys = (key for key in self._store.names(BOARDS) if key != key_of_the_day(self._game, self._day))
        stored = ((GAMES.get(key.split(":")[1]), self._store.load(key, Board)) for key in keys)
        found = [(game, it) for game, it in stored if game and it and it.from_links and it.day.replace(day=1) == month]
        found.sort(key=lambda each: each[1].day, reverse=True)
        listed = [self._board(ui, game, board, number) for number, (game, board) in enumerate(found)]
        damage = self._notices.damage_under(ui, BOARDS, Text("届いた勝負", "board"))
        heading = ui.text("h2", Text("届いた勝負", "Challenges received"))
        return h("section.box.received", heading, *damage, *listed, key="received") if listed or any(damage) else None

    def _board(self, ui: Ui, game: Game, board: Board, number: int) -> Node:
        title = join(
            [parts.date_in_words(board.day), game.title, NOTHING if board.link else DEAL_OF_THE_DAY], plain(" · ")
        )
        if board.link:
            rows, play = board_view.of_a_deal(self._store, ui, game, board), partial(self._set_up, board.link)
        else:
            rows = self._daily.outcome(ui, self._form.progress(game), game, board.day)
            play = partial(self._daily.play, game, DailyDeal(board.day))
        button = ui.button("board", Text("このカードで遊ぶ", "Play these cards"), play, "soft", "play", str(number))
        return h("div.deal-board", ui.text("h3", title), rows, button, key=number)

    def _set_up(self, link: str) -> None:
        try:
            config = links.parse(link, self._form.alone).config
        except BadOptions as error:
            dialogs.tell(self._router, Text("この勝負は開けません", "This deal cannot be opened"), error.text)
        else:
            self._form.fill_from_link(link, config)
            self._router.push(HomeRoute(config.game.id))

    def _month(self, ui: Ui, progress: Progress, played: set[date]) -> list[Node]:
        first = (self._turned_to or self._day).replace(day=1)
        earlier, later = (partial(self._turn_to, first + timedelta(days)) for days in (-1, 31))
        head = h(
            "div.month-head",
            ui.icon_button("earlier", Text("前の月", "Previous month"), earlier, "back"),
            ui.text("h2", parts.month_in_words(first)),
            ui.icon_button("later", Text("次の月", "Next month"), later, "forward"),
        )
        names = [ui.text("small", WEEKDAYS[day - 1], aria_hidden="true", key=day) for day in range(7)]  # from Sunday
        blanks = [h("span", key=f"blank{n}") for n in range(first.isoweekday() % 7)]
        days = (day for n in range(31) if (day := first + timedelta(n)).month == first.month)
        return [
            head,
            h("div.days", *names, *blanks, *(self._cell(ui, progress, day, is_played=day in played) for day in days)),
        ]

    def _cell(self, ui: Ui, progress: Progress, day: date, *, is_played: bool) -> Node:
        number, today = ui.text("span", plain(day.day)), self._today()
        if day > today and day != self._day:
            return h("span.day", number, key=str(day))
        mark = deals.finished(progress, day, self._game) or deals.devices_result(progress, day, self._game, today)
        won = bool(mark and mark.place == 1)
        state = in_short(self._game, *mark[1:]) if mark else Text("遊んだ", "played") if is_played else NOTHING
        return ui.control(
            classed("button.day", {"filled": is_played, "won": won}),
            "day",
            partial(self._choose, day),
            number,
            picture("star" if won else "check") if is_played else None,
            value=str(day),
            aria_label=ui.label(join([parts.date_in_words(day), state], plain(" "))),
            aria_pressed=aria(day == self._day),
            aria_current="date" if day == today else None,
        )
