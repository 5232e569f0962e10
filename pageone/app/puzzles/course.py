"""The screen that lists the course of puzzles, and the book that marks which are solved. None is locked."""

from collections.abc import Callable
from datetime import date
from functools import partial

from pageone.app.people.marks import DONE, FIRST_TRY, Mark
from pageone.app.people.roster import Roster
from pageone.app.setup.form import Form
from pageone.app.setup.seats_form import lone_player_chips
from pageone.app.shell import Notices, Router, page
from pageone.app.shell.routes import PuzzleRoute
from pageone.app.storage.store import Store
from pageone.app.ui import Node, Ui, h, picture
from pageone.engine import BadOptions, shown
from pageone.games import load_puzzles
from pageone.text import NOTHING, Text, join, plain

PUZZLES = "puzzles"
_GRADES = {
    DONE: ("check", Text("解けた", "solved")),
    FIRST_TRY: ("star", Text("初挑戦で解けた", "solved at the first try")),
}


def route_from_link(word: str) -> PuzzleRoute:
    """Reads the key `puzzle`. Raises BadOptions."""
    last = load_puzzles().last
    if word != "today" and not (word.isascii() and word.isdigit() and 1 <= int(word) <= last):
        wrong = Text("puzzleは1〜{n}です: {word}", "puzzle must be from 1 to {n}, not {word}.")
        raise BadOptions(wrong.fill(n=last, word=shown(word)))
    return PuzzleRoute(None if word == "today" else int(word))


def draw(store: Store, form: Form, router: Router, notices: Notices, today: Callable[[], date], ui: Ui) -> Node:
    book = load_puzzles()
    progress = form.progress(book.game)
    known, solved = progress.marks(PUZZLES), progress.done(PUZZLES)
    grades = []
    for grade, (name, numbers) in enumerate(book.grades.items()):
        heading = join([name, plain(f"{len(solved & set(map(str, numbers)))}/{len(numbers)}")], plain(" · "))
        cells = h("div.numbers", *(_cell(router, ui, known.get(str(number)), number) for number in numbers))
        grades.append(h("section.box", ui.text("h2", heading), cells, key=grade))
    go_on = None
    if following := next((number for number in book.course if str(number) not in solved), 0):
        words = Text("{n}問目を解く", "Solve puzzle {n}").fill(n=following)
        go_on = ui.button("next-puzzle", words, partial(router.push, PuzzleRoute(following)), "main", "play")
    todays = book.number_of_the_day(today())
    words, icon = Text("今日の1問", "Puzzle of the day"), "check" if str(todays) in solved else "calendar"
    of_the_day = ui.button("puzzle-of-the-day", words, partial(router.push, PuzzleRoute(todays)), "soft", icon)
    damage = progress.damage(
        notices, ui, PUZZLES, Text("{title}の記録", "list of solved puzzles").fill(title=book.title)
    )
    about = h("section.box", ui.text("p", book.rules), go_on, of_the_day, key="about")
    return page(
        router, ui, book.title, *damage, lone_player_chips(form, Roster.load(store), ui, book.game), about, *grades
    )


def _cell(router: Router, ui: Ui, mark: Mark | None, number: int) -> Node:
    icon, state = _GRADES.get(mark.grade if mark else 0, ("", NOTHING))
    return ui.control(
        f"button.day.{'filled' if icon else ''}",
        "puzzle",
        partial(router.push, PuzzleRoute(number)),
        ui.text("span", plain(number)),
        picture(icon) if icon else None,
        value=str(number),
        aria_label=ui.label(join([plain(number), state], plain(" "))),
    )
