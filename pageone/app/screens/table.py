"""The live table of any game."""

from functools import partial

from pageone.app.app import App
from pageone.app.chairs import people
from pageone.app.markup import Node, aria, classed, h, inert, picture
from pageone.app.screens import dialogs, felt, hand, parts
from pageone.app.setup import DEAL_OF_THE_DAY
from pageone.app.sitting import Sitting
from pageone.app.turn import usable
from pageone.app.ui import Action, Ui
from pageone.app.visit import Visit
from pageone.engine.events import END
from pageone.engine.game import View
from pageone.engine.scene import CALL, Scene, Summary
from pageone.engine.text import NOTHING, Text, join, plain, signed

_CONFETTI = 12


def draw(app: App, ui: Ui) -> Node:
    visit = app.visit
    assert visit
    sitting, turn = visit.sitting, visit.turn
    view = sitting.view
    scene = sitting.scene(view)
    moves = () if sitting.summary or scene.automatic else turn.moves(view)
    players = len(scene.seats)
    # The seats turn only for people who pass the device; otherwise everyone keeps their place.
    own = sitting.viewer if sitting.has_curtain else sitting.first_person
    rivals = [_seat(ui, sitting, view, scene, (own + step) % players) for step in range(1, players)]
    pause = _pause(app, ui, visit, view)
    picker = None if pause else hand.picker(ui, turn, moves, app.setting("odds"))
    banner = sitting.stage.banner
    hand_style = "no-hand" if scene.hand is None else "with-hand"
    cloth = [
        h(classed(f"div.rivals.of-{len(rivals)}", {"reversed": scene.direction < 0}), *rivals),
        h(
            "div.centre",
            felt.middle(ui, scene, moves),
            ui.text("div.shout", banner.words, aria_hidden="true", key=banner.serial) if banner else None,
            picker,
        ),
        _prompt(ui, visit, view, scene, moves),
        h("div.mine", _seat(ui, sitting, view, scene, own, "own")),
        _hand(app, ui, visit, scene, moves),
    ]
    if pause and not sitting.summary:
        cloth = [inert(part) for part in cloth if part]
    return h(
        classed("main.table", {hand_style: True, "turning": scene.direction, "settling": sitting.summary}),
        ui.text("h1.unseen", sitting.game.title),
        _bar(app, ui, visit, view, scene),
        *cloth,
        pause or _buttons(app, ui, visit, scene, moves),
        data_scope="pause" if pause else "picker" if picker else "",
        key="table",
    )


def _bar(app: App, ui: Ui, visit: Visit, view: View, scene: Scene) -> Node:
    sitting = visit.sitting
    title = DEAL_OF_THE_DAY if visit.is_deal_of_the_day else sitting.game.title
    heading = join([Text("れんしゅう", "Practice") if visit.practice else title, scene.progress], plain(" · "))
    latest = next(dialogs.log_lines(sitting, view), NOTHING)
    ticker = ui.control(
        "button.ticker",
        "log",
        partial(dialogs.log, app, sitting),
        ui.text("small.problem", Text("ほぞんできません", "Cannot save"), role="alert")
        if app.store.failing
        else ui.text("small", heading),
        ui.text("span", latest),
    )
    sound = app.setting("sound")
    corner = ui.icon_button(
        "mute",
        Text("音を消す", "Mute"),
        partial(app.change_setting, "sound", not sound),
        "sound" if sound else "muted",
        aria_pressed=aria(not sound),
    )
    if sitting.script:
        corner = ui.button("skip-lesson", Text("とばす", "Skip"), partial(app.go, "home"), "quiet")
    return h(
        "div.bar",
        ui.icon_button("menu", Text("メニュー", "Menu"), partial(dialogs.menu, app, sitting), "menu"),
        ticker,
        corner,
    )


def _seat(ui: Ui, sitting: Sitting, view: View, scene: Scene, seat: int, style: str = "rival") -> Node:
    bubble, cheer = sitting.stage.bubbles.get(seat), sitting.stage.cheers.get(seat)
    return felt.seat(
        ui,
        seat,
        scene.seats[seat],
        sitting.names[seat],
        ui.text("span.bubble", bubble.words, aria_hidden="true", key=bubble.serial) if bubble else None,
        confetti(cheer) if cheer else None,
        to_move=view.to_move == seat and not sitting.summary,
        style=style,
    )


def confetti(key: int) -> Node:
    return h("span.confetti", *(h("i", style=f"--piece:{piece}") for piece in range(_CONFETTI)), key=f"cheer{key}")


def _prompt(ui: Ui, visit: Visit, view: View, scene: Scene, moves: tuple[str, ...]) -> Node:
    sitting, turn = visit.sitting, visit.turn
    only_watching = all(scene.seats[seat].out for seat in people(sitting.chairs))
    if only_watching and sitting.pace and not sitting.pauses and not sitting.is_over:
        return h(
            "div.prompt",
            ui.button("hurry", Text("けっかまでとばす", "Skip to the result"), sitting.hurry, "soft", "resume"),
        )
    return h(classed("div.prompt", {"refused": turn.refused, "yours": moves}), ui.text("p", turn.prompt(view, scene)))


def _hand(app: App, ui: Ui, visit: Visit, scene: Scene, moves: tuple[str, ...]) -> Node | None:
    if scene.hand is None:
        return None
    rows = hand.rows_for(len(scene.hand), app.host.viewport())
    cards = hand.cards(ui, scene.hand, visit.turn, moves, rows, app.setting("odds"))
    return h(classed("div.hand-space", {"deep": rows == hand.MOST_ROWS}), cards)


def _buttons(app: App, ui: Ui, visit: Visit, scene: Scene, moves: tuple[str, ...]) -> Node:
    sitting, turn = visit.sitting, visit.turn
    focus = next((control for control in scene.buttons if usable(control, moves)), None)
    buttons = [
        hand.button(ui, control, turn, moves, app.setting("odds"), focus=control is focus and not turn.picker)
        for control in scene.buttons
    ]
    if scene.call:
        armed = sitting.armed == sitting.viewer and sitting.hand_is_open
        can_press = sitting.call_is_owed or (scene.call.armable and sitting.hand_is_open)
        buttons.append(
            h(
                classed("button.button.call", {"suggested": sitting.script and sitting.call_is_owed}),
                picture("check") if armed else None,
                ui.text("span", scene.call.label),
                type="button",
                data_move=CALL,
                aria_disabled=aria(not can_press),
                aria_pressed=aria(armed),
                aria_keyshortcuts="1",
            )
        )
    if not sitting.script:
        wanted = bool(moves) and CALL not in moves
        buttons.append(
            ui.button("hint", Text("ヒント", "Hint"), turn.ask_for_hint, "hint", "bulb", aria_disabled=aria(not wanted))
        )
    return h("div.buttons", *buttons)


def _pause(app: App, ui: Ui, visit: Visit, view: View) -> Node | None:
    """Whatever the table is waiting on, each with a `next` button."""
    sitting = visit.sitting
    if visit.introduction:

        def begin() -> None:
            visit.introduction = ()

        lines = h("ol", *(ui.text("li", line) for line in visit.introduction))
        rules = ui.button(
            "help", Text("くわしいルール", "Full rules"), partial(app.open_help, sitting.game), "soft", "book"
        )
        go = _next(ui, Text("はじめる", "Deal"), begin)
        return _panel(ui, "introduction", sitting.game.title, lines, h("div.row", rules, go))
    if sitting.curtain:
        who = sitting.names[sitting.viewer]
        ask = ui.text("p", Text("ほかの人は見ないでね。", "Everyone else, look away."))
        go = _next(ui, Text("手札を見る", "Show my hand"), sitting.go_on)
        return _panel(
            ui, "curtain", Text("次は{who}の番", "Pass to {who}").fill(who=who), parts.avatar(sitting.viewer), ask, go
        )
    return _summary(app, ui, sitting, sitting.summary, view) if sitting.summary else None


def _summary(app: App, ui: Ui, sitting: Sitting, summary: Summary, view: View) -> Node:
    changes = next(event.by_seat for event in reversed(view.history) if event.kind == END)
    rows = [
        h(
            "li",
            parts.avatar(seat),
            ui.text("span.name", name),
            ui.text("span.note", summary.notes[seat]),
            ui.text("b.change", plain(signed(changes[seat]))),
            ui.text("span.total", Text("計 {n}", "total {n}").fill(n=view.scores[seat])),
        )
        for seat, name in enumerate(sitting.names)
    ]
    more = sitting.referee.to_move is not None
    stop = (
        ui.button("stop", Text("ここでやめる", "Stop here"), partial(dialogs.confirm_stop, app, sitting), "soft")
        if more and sitting.game.stoppable
        else None
    )
    go = _next(ui, Text("次へ", "Next") if more else Text("けっかを見る", "See the result"), sitting.go_on)
    return _panel(ui, "summary", summary.title, h("ul", *rows, tabindex=0), h("div.row", stop, go))


def _next(ui: Ui, words: Text, does: Action) -> Node:
    return ui.button("next", words, does, "main", data_focus=True)


def _panel(ui: Ui, kind: str, title: Text, *content: Node) -> Node:
    return h(
        f"section.pause.{kind}",
        h("div.panel", ui.text("h2", title), *content),
        role="dialog",
        aria_label=ui.label(title),
        key=kind,
    )
