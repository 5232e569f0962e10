"""What the home, result and calendar screens all say and do about a deal of the day."""

from functools import partial

from pageone.app.context import Context
from pageone.app.daily import deals
from pageone.app.daily.deals import DEAL_OF_THE_DAY, Day
from pageone.app.match import launch, occasions
from pageone.app.setup import screen_links
from pageone.app.setup.dates import in_words
from pageone.app.shell import dialogs
from pageone.app.storage.marks import DONE, FIRST_TRY, Mark
from pageone.app.storage.store import DAILY
from pageone.app.ui import parts
from pageone.app.ui.markup import Node, h
from pageone.app.ui.widgets import Ui
from pageone.games.interface import Game
from pageone.text import Text, join, plain

CALENDAR = Text("カレンダー", "Calendar")
_TROPHIES = {1: "🥇", 2: "🥈", 3: "🥉"}


def play(context: Context, game: Game, day: Day) -> None:
    if occasions.is_under_way(context, game, day.date):
        launch.resume(context, game, DAILY)
    else:
        dialogs.start(context, game, DAILY, partial(occasions.deal_a_day, context, game, day))


def finished(context: Context, game: Game, date: str) -> Mark | None:
    mark = deals.mark_of(context.store, date, game.id)
    return mark if mark and mark.grade >= DONE else None


def in_short(game: Game, place: int, score: int) -> Text:
    return join([parts.PLACE.fill(n=place), game.score.fill(n=score)], Text("・", ", "))


def outcome(context: Context, ui: Ui, game: Game, day: Day) -> list[Node | None]:
    """The result that counts, beside the friend's."""
    mark = finished(context, game, day.date)
    whose = (
        Text("あなた（1回目）", "Your first try")
        if mark and mark.grade == FIRST_TRY
        else Text("あなた（やり直し）", "Your later try")
    )
    lines = [(whose, mark[1:] if mark else None), (Text("友だち", "Your friend"), day.friend)]
    rows = [h("li", ui.text("span", who), ui.text("b", in_short(game, *result))) for who, result in lines if result]
    share = None
    if mark and mark.grade == FIRST_TRY:
        send = partial(_share, context, game, day.date, mark, ui.language)
        share = ui.button("share-day", Text("結果を友だちに送る", "Share your result"), send, "soft", "link")
    return [h("ul.compared", *rows) if rows else None, share]


def _share(context: Context, game: Game, date: str, mark: Mark, language: str) -> None:
    heading = join([game.title, DEAL_OF_THE_DAY, in_words(date)], plain(" · "))
    words = f"{heading.say(language)}\n{_TROPHIES.get(mark.place, '🃏')} {in_short(game, *mark[1:]).say(language)}\n"
    fragment = screen_links.for_a_day(game, date, mark.place, mark.score)
    dialogs.share_link(context, Text("同じカードで勝負しよう", "Challenge a friend"), fragment, words)
