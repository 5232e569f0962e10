"""Lays out the table: the bar, the seats, the middle, the prompt, the hand and the buttons."""

from pageone.app.config.seats import people
from pageone.app.table import bar, board, buttons, hand, panels
from pageone.app.table.frame import TableFrame
from pageone.app.table.phase import Phase
from pageone.app.table.table import Table
from pageone.app.ui import Node, Ui, classed, h, inert, parts, picture
from pageone.display.scene import Scene
from pageone.engine import View
from pageone.text import Text

_MOST_ROOMY = 3


def draw(table: Table, frame: TableFrame, ui: Ui) -> Node:
    view = table.view
    scene = table.scene(view)
    moves, players = table.offered(view, scene), len(scene.seats)
    own = table.curtain.viewer if table.curtain.needed else next(iter(table.people), None)
    # The seats turn only for people who pass the device. A device with no seat shows them all alike.
    others = range(players) if own is None else [(own + step) % players for step in range(1, players)]
    few_rivals = table.game.stacks_matter and len(others) <= _MOST_ROOMY
    rivals = [_seat(table, frame, ui, view, scene, seat, "rival.roomy" if few_rivals else "rival") for seat in others]
    pause = panels.draw(table, frame, ui, view)
    picker = None if pause else hand.picker(ui, table.input, moves, frame.preferences.setting("odds"))
    # A picker replaces the buttons. If one of them is timed and must stay in reach, it replaces the player's seat.
    seat_picker, picker = (picker, None) if scene.timed else (None, picker)
    hand_style = "watching" if own is None else "no-hand" if scene.hand is None else "with-hand"
    cloth: list[Node | None] = [
        h(classed(f"div.rivals.of-{len(rivals)}", {"reversed": scene.direction < 0}), *rivals),
        _centre(table, ui, scene, moves),
        frame.prompt or _prompt(table, frame, ui, view, scene, moves),
    ]
    if own is not None:
        extras = [] if table.playback.summary else buttons.beside_the_seat(table, frame, ui, scene)
        selector = classed(
            "div.mine", {"with-extras": extras, "tagged": own in frame.seat_tags or scene.seats[own].tags}
        )
        mine = h(selector, _seat(table, frame, ui, view, scene, own, "own"), *extras)
        cloth += [seat_picker or mine, _hand(table, frame, ui, scene, moves)]
    if table.phase is Phase.CURTAIN:  # the buttons keep their room, so that nothing moves when the curtain lifts
        cloth.append(buttons.draw(table, frame, ui, scene, moves))
    if pause and not table.playback.summary:
        cloth = [inert(part) for part in cloth if part]
    styles = {
        hand_style: True,
        "turning": scene.direction,
        "picking": picker,
        "settling": table.playback.summary,
        "curtained": table.phase is Phase.CURTAIN,
        "stacks": table.game.stacks_matter,
        "few-rivals": few_rivals,
        "with-row": any(area.kind in ("row", "strip") for area in scene.areas),
        "nothing-laid": scene.hand is None and not table.game.stacks_matter and not scene.seats[own or 0].cards,
    }
    return h(
        classed("main.table", styles),
        ui.text("h1.unseen", table.title("")),
        picture(f"scenery-{table.game.id}", "scenery") if table.game.has_scenery else None,
        bar.draw(table, frame, ui, view, scene),
        *cloth,
        pause or picker or frame.footer or (None if own is None else buttons.draw(table, frame, ui, scene, moves)),
        data_scope=f"{pause.key} {len(view.history)}" if pause else "picker" if picker or seat_picker else "",
        data_game=table.game.id,
        style=f"--rivals:{len(rivals)}",
        key="table",
    )


def _centre(table: Table, ui: Ui, scene: Scene, moves: tuple[str, ...]) -> Node:
    middle = board.middle(ui, scene, moves)
    if not table.effects.banner:
        return h("div.centre", middle)
    line, moment, size, milliseconds = table.effects.banner
    selector, style = f"div.shout.{moment and 'moment-' + moment}", f"--size:{size};--time:{milliseconds:.0f}ms"
    banner = ui.text(selector, line.words, aria_hidden="true", style=style, key=line.serial)
    return h(f"div.centre.{moment and 'during-' + moment}", middle, banner)


def _seat(table: Table, frame: TableFrame, ui: Ui, view: View, scene: Scene, seat: int, style: str) -> Node:
    bubble, cheer = table.effects.bubbles.get(seat), table.effects.cheers.get(seat)
    shown = scene.seats[seat]
    if seat in frame.seat_tags:
        shown = shown._replace(tags=(frame.seat_tags[seat], *shown.tags[:1]))
    return board.seat(
        ui,
        seat,
        shown,
        table.names[seat],
        parts.confetti(cheer) if cheer else None,
        bubble=ui.sentence("span.bubble", bubble.words, aria_hidden="true", key=bubble.serial) if bubble else None,
        to_move=seat in table.waiting_for(view),
        style=f"{style}.{table.effects.mood(seat, has_one_card=shown.held == 1)}",
    )


def _prompt(table: Table, frame: TableFrame, ui: Ui, view: View, scene: Scene, moves: tuple[str, ...]) -> Node:
    only_watching = all(scene.seats[seat].out for seat in people(table.seats))
    if only_watching and frame.may_hurry and table.pace and not table.playback.pauses and table.match_goes_on:
        return h(
            "div.prompt",
            ui.button("hurry", Text("結果まで飛ばす", "Skip to the result"), table.hurry, "soft", "resume"),
        )
    selector = classed("div.prompt", {"refused": table.input.refused, "yours": moves})
    return h(selector, ui.sentence("p", table.prompt(view, scene)), data_turn=len(view.history) if moves else None)


def _hand(table: Table, frame: TableFrame, ui: Ui, scene: Scene, moves: tuple[str, ...]) -> Node | None:
    if scene.hand is None:
        return None
    rows = hand.rows_for(len(scene.hand), frame.viewport)
    cards = hand.cards(
        ui, scene.hand, table.input, table.parts.card_sets, moves, rows, frame.preferences.setting("odds")
    )
    return h(
        classed(
            "div.hand-space",
            {
                "deep": rows == hand.MOST_ROWS,
                "tight": hand.is_tight(len(scene.hand), frame.viewport),
                "in-rows": rows > 1,
            },
        ),
        cards,
    )
