"""The home screen's cards for the deal and the puzzle of the day."""

from collections.abc import Collection
from datetime import date
from functools import partial

from pageone.app.daily import deals
from pageone.app.daily.board_view import in_short
from pageone.app.home.home import Home
from pageone.app.shell.routes import PuzzleRoute
from pageone.app.ui import Action, Node, Ui, classed, h, picture
from pageone.games import DEFAULT_GAME
from pageone.text import NOTHING, Text, join, quoted


def draw(home: Home, ui: Ui) -> Node:
    game, today = home.game, home.platform.today()
    progress = home.form.progress(game)
    solved = deals.played(home.form.progress(DEFAULT_GAME), deals.PUZZLE_DAYS)
    mark, line = None, Text("毎日1試合", "New each day")
    if today:  # the build draws this screen without a date
        mark = deals.finished(progress, today, game)
        line = in_short(game, *mark[1:]) if mark else deals.theme(game, today)

    def card(action: str, title: Text, line: Text, icon: str, days: Collection[date], does: Action) -> Node:
        running = deals.streak(days, today) if today else 0
        streak = deals.STREAK.fill(n=running) if running else NOTHING
        words = h("span.words", ui.text("b", title), ui.text("small", join([line, streak], Text("・", " · "))))
        return ui.control(classed("button.today", {"done": icon == "check"}), action, does, picture(icon), words)

    if progress.player.name.strip():
        line = join([quoted(progress.player.name), line], Text("・", " · "))
    play, solve = partial(home.daily.play_today, game), partial(home.router.push, PuzzleRoute(None))
    title, is_solved = Text("今日の1問", "Puzzle of the day"), today in solved
    about = Text("正解", "Solved") if is_solved else Text("詰め{game}", "{game}").fill(game=DEFAULT_GAME.title)
    return h(
        "div.todays",
        card("daily", deals.DEAL_OF_THE_DAY, line, "check" if mark else "calendar", deals.played(progress), play),
        card("puzzle-of-the-day", title, about, "check" if is_solved else "puzzle", solved, solve),
    )
