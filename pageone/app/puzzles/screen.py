"""The screen of one puzzle: the ordinary table, with the puzzle's own prompt and buttons."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from pageone.app.puzzles.attempt import Attempt
from pageone.app.settings.preferences import StoredPreferences
from pageone.app.shell import Platform, Router, Screen, dialogs
from pageone.app.shell.routes import PageRoute, PuzzleRoute
from pageone.app.table import layout
from pageone.app.table.frame import TableFrame
from pageone.app.table.phase import Phase
from pageone.app.ui import Node, Ui, h, parts
from pageone.games import load_puzzles
from pageone.text import NOTHING, Text, join, plain

_MORE = Text("ほかの問題", "More puzzles")
_SHARE = Text("この問題を送る", "Share this puzzle")


def open_screen(
    attempt: Attempt,
    router: Router,
    preferences: StoredPreferences,
    platform: Platform,
    medal_news: Callable[[Ui], Node | None],
) -> Screen:
    book, number = load_puzzles(), attempt.number
    title = Text("第{n}問", "Puzzle {n}").fill(n=number)
    title = join([title, *(grade for grade, numbers in book.grades.items() if number in numbers)], plain(" · "))
    retry, again = partial(router.open_afresh, PuzzleRoute(number)), Text("もう一度", "Try again")

    def after_solving(ui: Ui) -> Node:
        if following := dict(pairwise(book.course)).get(number):
            action, words, go = "next", Text("次へ", "Next"), partial(router.open_afresh, PuzzleRoute(following))
        else:
            action, words, go = "puzzles", _MORE, partial(router.push, PageRoute("puzzles"))
        go_on = ui.button(action, words, go, "main", data_focus=True)
        send = partial(dialogs.share_link, router, platform, _SHARE, f"#puzzle={number}")
        share = ui.button("share", Text("送る", "Share"), send, "soft")
        buttons = h("div.row", go_on, ui.button("retry", again, retry, "soft"), share)
        return h("div.after-puzzle", buttons, medal_news(ui) if attempt.is_first_solution else None)

    def draw(ui: Ui) -> Node:
        outcome = attempt.outcome
        frame = TableFrame(
            router,
            preferences,
            title,
            platform.viewport(),
            hint=attempt.ask_for_hint,
            corner=ui.icon_button("back", parts.BACK, router.back, "close"),
            menu_item=lambda ui: ui.text("p.note", book.rules),
            prompt=_prompt(attempt, ui),
        )
        if outcome == "playing":
            frame = frame._replace(bar_button=ui.button("retry", again, retry, "quiet"))
        elif outcome == "solved":
            frame = frame._replace(footer=after_solving(ui))
        else:
            frame = frame._replace(
                footer=h("div.after-puzzle", ui.button("retry", again, retry, "main", "reverse", data_focus=True))
            )
        drawn = layout.draw(attempt.table, frame, ui)
        return drawn._replace(attributes=drawn.attributes | {"data-puzzle": str(number), "data-outcome": outcome})

    return Screen(
        draw, attempt.update, attempt.close, table=attempt.table, faces=attempt.faces, setting=attempt.seats.setting
    )


def _star(attempt: Attempt) -> Text:
    if not attempt.has_its_star:
        return Text("星は、ヒントなしの初挑戦でつきます。", "No star: that takes a first try with no hint.")
    if attempt.is_first_solution:
        return Text("初挑戦なので、星がつきました。", "A first try: you earned the star.")
    return Text("星はもうついています。", "You already have its star.")


def _prompt(attempt: Attempt, ui: Ui) -> Node | None:
    """Returns None where the table's own prompt is the right one."""
    table, puzzle, outcome = attempt.table, attempt.puzzle, attempt.outcome
    if outcome == "solved":
        words = join([Text("正解！", "Solved!"), puzzle.lesson, _star(attempt)])
    elif outcome == "refuting":
        words = Text("その手だと、こうなります…", "Here is what happens after that…")
    elif outcome == "failed":
        words = join([Text("残念！", "Not that way."), puzzle.why_it_failed(table.names)])
    elif table.phase is not Phase.TURN or table.input.remark != NOTHING or table.input.picker:
        return None
    elif table.owed or not attempt.hints:
        words = join([Text("いいね！", "Good!") if attempt.has_begun and not table.owed else NOTHING, puzzle.goal()])
    else:
        words = (
            puzzle.hint(table.names)
            if attempt.hints == 1
            else Text("光っているところを押してください。", "Try the one that glows.")
        )
    style = {"playing": "yours", "solved": "solved"}.get(outcome, "refused")
    return h(f"div.prompt.{style}", ui.sentence("p", words, role="status"), data_turn=len(table.view.history))
