"""The course of puzzles. Every one is open from the start."""

from functools import partial

from pageone.app.context import Context
from pageone.app.shell import notices, screen
from pageone.app.shell.router import Route
from pageone.app.shell.screen import Screen
from pageone.app.shell.sharing import Sharing
from pageone.app.storage import marks
from pageone.app.storage.marks import DONE, FIRST_TRY, PUZZLES, Marks
from pageone.app.ui.markup import Node, h, picture
from pageone.app.ui.widgets import Ui
from pageone.games.page_one.puzzles import text
from pageone.games.page_one.puzzles.puzzle import COURSE, IN_A_GRADE, number_of_the_day
from pageone.text import NOTHING, Text, join, plain

_GRADES = {
    DONE: ("check", Text("解けた", "solved")),
    FIRST_TRY: ("star", Text("1回で解けた", "solved at the first try")),
}


def open_screen(context: Context, route: Route) -> Screen:
    return Screen(partial(draw, context, Sharing(context.platform)))


def _open(context: Context, number: int) -> None:
    context.router.push(Route("puzzle", argument=str(number)))


def draw(context: Context, sharing: Sharing, ui: Ui) -> Node:
    known = marks.load(context.store, PUZZLES)
    solved, todays = marks.done(known), number_of_the_day(context.platform.today())
    following = next((number for number in range(1, COURSE + 1) if str(number) not in solved), 0)
    go_on = Text("{n}問目を解く", "Solve puzzle {n}").fill(n=following)
    grades = []
    for grade, name in enumerate(text.GRADES):
        numbers = range(grade * IN_A_GRADE + 1, (grade + 1) * IN_A_GRADE + 1)
        heading = join([name, plain(f"{len(solved & set(map(str, numbers)))}/{IN_A_GRADE}")], plain(" · "))
        cells = h("div.numbers", *(_cell(context, ui, known, number) for number in numbers))
        grades.append(h("section.box", ui.text("h2", heading), cells, key=grade))
    icon = "check" if str(todays) in solved else "calendar"
    return screen.page(
        context.router,
        ui,
        text.TITLE,
        notices.damage(context, ui, sharing, PUZZLES, Text("詰めページワンの記録", "list of solved puzzles")),
        h(
            "section.box",
            ui.text("p", text.RULES),
            ui.button("next-puzzle", go_on, partial(_open, context, following), "main", "play") if following else None,
            ui.button("puzzle-of-the-day", text.OF_THE_DAY, partial(_open, context, todays), "soft", icon),
            key="about",
        ),
        *grades,
    )


def _cell(context: Context, ui: Ui, known: Marks, number: int) -> Node:
    mark = known.get(str(number))
    icon, state = _GRADES.get(mark.grade if mark else 0, ("", NOTHING))
    return ui.control(
        f"button.day.{'filled' if icon else ''}",
        "puzzle",
        partial(_open, context, number),
        ui.text("span", plain(number)),
        picture(icon) if icon else None,
        value=str(number),
        aria_label=ui.label(join([plain(number), state], plain(" "))),
    )
