"""Draws the panel at which the table waits for `next`: the introduction, the curtain or a summary."""

from collections.abc import Iterator
from functools import partial

from pageone.app.table import bar
from pageone.app.table.frame import TableFrame
from pageone.app.table.phase import Phase
from pageone.app.table.table import Table
from pageone.app.ui import Action, Node, Ui, classed, h, parts
from pageone.display.scene import Summary
from pageone.engine import END, View, highest_wins
from pageone.text import NOTHING, Text, join, plain, signed


def draw(table: Table, frame: TableFrame, ui: Ui, view: View) -> Node | None:
    phase = table.phase
    if phase is Phase.INTRODUCTION:
        lines = h("ol", *(ui.sentence("li", line) for line in table.introduction))
        rules = ui.button(
            "help", Text("詳しいルール", "Full rules"), partial(bar.show_rules, table, frame.router), "soft", "book"
        )
        go = _next(ui, Text("始める", "Deal"), table.go_on)
        return _panel(ui, "introduction", table.title(""), _deck(table, ui), lines, h("div.row", rules, go))
    if phase is Phase.CURTAIN:
        who = table.names[table.curtain.viewer]
        ask = ui.sentence("p", Text("ほかの人は見ないでください。", "Everyone else, look away."))
        go = _next(ui, Text("手札を見る", "Show my hand"), table.go_on)
        title = Text("次は、{who}の番", "Pass to {who}").fill(who=who)
        return _panel(ui, "curtain", title, parts.avatar(table.curtain.viewer), ask, go)
    return _summary(table, frame, ui, table.playback.summary, view) if table.playback.summary else None


def _deck(table: Table, ui: Ui) -> Node | None:
    lesson = table.parts.lesson
    if not (table.script and lesson and lesson.deck):
        return None
    ranks = (h("span", parts.card(face), ui.text("b", plain(f"×{copies}"))) for face, copies in lesson.deck)
    return h("div.deck", *ranks, aria_hidden="true")  # the first line below says the same


def _summary(table: Table, frame: TableFrame, ui: Ui, summary: Summary, view: View) -> Node:
    changes = next(event.by_seat for event in reversed(view.history) if event.kind == END)
    counted = table.parts.counted_cards(view)
    own = table.curtain.viewer if table.people else None

    def rows_of(seat: int) -> Iterator[Node]:
        yield h(
            classed("li", {"own-row": seat == own}),
            parts.avatar(seat),
            ui.text("span.name", table.names[seat]),
            ui.sentence("span.note", summary.notes[seat]),
            ui.text("b.change", plain(signed(changes[seat]))),
            ui.text("span.total", Text("計 {n}", "total {n}").fill(n=view.scores[seat])),
        )
        if counted and counted[seat]:
            yield h("li", parts.counted_cards(ui, counted[seat]))

    places = summary.places or highest_wins(view.scores).places
    rows = (row for seat in sorted(range(len(places)), key=places.__getitem__) for row in rows_of(seat))
    pot = join([summary.carried_in, summary.left_over])
    more = table.match_goes_on
    stop = (
        ui.button("stop", Text("ここでやめる", "Stop here"), partial(bar.confirm_stop, table, frame.router), "soft")
        if more and table.game.stoppable and frame.may_stop
        else None
    )
    go = _next(ui, Text("次へ", "Next") if more else Text("結果を見る", "See the result"), table.go_on)
    reason = ui.sentence("li.reason", summary.reason) if summary.reason != NOTHING else None
    listed = h("ul", reason, *rows, ui.text("li.pot-line", pot) if pot != NOTHING else None, tabindex=0)
    return _panel(ui, "summary", summary.title, listed, h("div.row", stop, go))


def _next(ui: Ui, words: Text, does: Action) -> Node:
    return ui.button("next", words, does, "main", data_focus=True)


def _panel(ui: Ui, kind: str, title: Text, *content: Node | None) -> Node:
    return h(
        f"section.pause.{kind}",
        h("div.panel", ui.text("h2", title), *content),
        role="dialog",
        aria_label=ui.label(title),
        key=kind,
    )
