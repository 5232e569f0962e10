"""The calendar of deals of the day, with one day chosen."""

from functools import partial

from pageone.app.config.match_config import MAIN_GAME
from pageone.app.context import Context
from pageone.app.daily import results
from pageone.app.daily.deals import (
    DEAL_OF_THE_DAY,
    FIRST_DAY,
    Day,
    deal_of_the_day,
    longest_streak,
    played,
    streak,
    theme,
)
from pageone.app.match import occasions
from pageone.app.setup import dates
from pageone.app.shell import notices, screen
from pageone.app.shell.router import Route
from pageone.app.shell.screen import Screen
from pageone.app.shell.sharing import Sharing
from pageone.app.storage.marks import DAYS
from pageone.app.ui.markup import Node, aria, classed, h, picture
from pageone.app.ui.widgets import Ui
from pageone.games import GAMES
from pageone.text import NOTHING, Text, join, plain


class Calendar:
    def __init__(self, context: Context, route: Route) -> None:
        self.context, self.sharing = context, Sharing(context.platform)
        self.game = GAMES.get(route.game, MAIN_GAME)
        self._linked = Day.of(route.argument)
        self._date = self._linked.date if self._linked else ""
        self._month = ""

    @property
    def day(self) -> Day:
        """Until another is chosen it is today, also across midnight."""
        date = self._date or self.context.platform.today()
        return self._linked if self._linked and self._linked.date == date else Day(date)

    @property
    def month(self) -> str:
        return self._month or self.day.date[:7]

    def choose(self, date: str) -> None:
        self._date = date

    def turn_to(self, month: str) -> None:
        if FIRST_DAY[:7] <= month <= max(self.context.platform.today(), self.day.date)[:7]:
            self._month = month


def open_screen(context: Context, route: Route) -> Screen | None:
    calendar = Calendar(context, route)
    # A friend in another time zone may be a day ahead.
    if dates.day_number(calendar.day.date) > dates.day_number(context.platform.today()) + 1:
        too_soon = Text("{date}の勝負は、その日になったら遊べます。", "The deal of {date} opens on that day.")
        context.form.refuse_link(too_soon.fill(date=calendar.day.date))
        return None
    return Screen(partial(draw, calendar))


def draw(calendar: Calendar, ui: Ui) -> Node:
    context, filled = calendar.context, played(calendar.context.store)
    figures = Text("連続{now}日・最高{best}日・合計{all}日", "Streak {now} · best {best} · {all} in all").fill(
        now=streak(filled, context.platform.today()), best=longest_streak(filled), all=len(filled)
    )
    make_up = Text("遊べなかった日は、あとから埋められます。", "A day that you missed can be filled in later.")
    return screen.page(
        context.router,
        ui,
        DEAL_OF_THE_DAY,
        *notices.damaged_parts(context, ui, calendar.sharing, DAYS, Text("カレンダー", "calendar")),
        notices.file_outcome(ui, calendar.sharing),
        _chosen_day(calendar, ui),
        h(
            "section.box.month",
            *_month(calendar, ui, filled),
            ui.text("b.streak", figures),
            ui.text("p.note", make_up),
            key="month",
        ),
    )


def _chosen_day(calendar: Calendar, ui: Ui) -> Node:
    context, game, day = calendar.context, calendar.game, calendar.day
    config = deal_of_the_day(game, day.date)
    heading = Text("{date}（{weekday}）", "{weekday} {date}").fill(
        date=dates.in_words(day.date), weekday=dates.WEEKDAYS[dates.weekday(day.date)]
    )
    length = (
        Text("{n}人・{games}回勝負", "{n} players, {games} games").fill(
            n=config.players, games=config.options["games"] or 0
        )
        if game is MAIN_GAME
        else NOTHING
    )
    words = Text("あそぶ", "Play")
    if occasions.is_under_way(context, game, day.date):
        words = Text("続きから", "Continue")
    elif results.finished(context, game, day.date):
        words = Text("もう一度", "Play again")
    counts = Text(
        "みんなに同じカードが配られます。記録に残るのは1回目です。",
        "Everyone gets the same cards. The first try counts.",
    )
    return h(
        "section.box",
        ui.text("h2", heading),
        ui.text("b", join([game.title, theme(game, day.date), length], plain(" · "))),
        ui.text("p.note", counts),
        *results.outcome(context, ui, game, day),
        ui.button("start", words, partial(results.play, context, game, day), "main", "play"),
        ui.button(
            "help",
            Text("この日のルール", "This day's rules"),
            partial(context.router.show_rules, "help", config),
            "soft",
            "book",
        ),
        data_day=day.date,
        key="day",
    )


def _month(calendar: Calendar, ui: Ui, filled: set[str]) -> list[Node]:
    month, today = calendar.month, calendar.context.platform.today()

    def turn(action: str, words: Text, steps: int, icon: str) -> Node:
        return ui.icon_button(action, words, partial(calendar.turn_to, dates.month_after(month, steps)), icon)

    head = h(
        "div.month-head",
        turn("earlier", Text("前の月", "Previous month"), -1, "back"),
        ui.text("h2", dates.month_in_words(month)),
        turn("later", Text("次の月", "Next month"), 1, "forward"),
    )
    names = [ui.text("small", dates.WEEKDAYS[day - 1], aria_hidden="true", key=day) for day in range(7)]  # from Sunday
    blanks = [h("span", key=f"blank{n}") for n in range((dates.weekday(month + "-01") + 1) % 7)]
    cells = [_cell(calendar, ui, f"{month}-{n:02}", today, filled) for n in range(1, dates.days_in(month) + 1)]
    return [head, h("div.days", *names, *blanks, *cells)]


def _cell(calendar: Calendar, ui: Ui, date: str, today: str, filled: set[str]) -> Node:
    number = ui.text("span", plain(int(date[8:])))
    if date > today and date != calendar.day.date:
        return h("span.day", number, key=date)
    mark = results.finished(calendar.context, calendar.game, date)
    won = bool(mark and mark.place == 1)
    state = (
        results.in_short(calendar.game, *mark[1:]) if mark else Text("遊んだ", "played") if date in filled else NOTHING
    )
    return ui.control(
        classed("button.day", {"filled": date in filled, "won": won}),
        "day",
        partial(calendar.choose, date),
        number,
        picture("star" if won else "check") if date in filled else None,
        value=date,
        aria_label=ui.label(join([dates.in_words(date), state], plain(" "))),
        aria_pressed=aria(date == calendar.day.date),
        aria_current="date" if date == today else None,
    )
