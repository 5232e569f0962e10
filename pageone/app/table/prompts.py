"""The words with which the table tells the player what to do, or whom to wait for."""

from collections.abc import Sequence
from itertools import islice
from typing import Any

from pageone.app.table.move_input import MoveInput
from pageone.display.scene import Names, Scene
from pageone.engine import View
from pageone.games.interface import Parts
from pageone.text import COMMA, NOTHING, Text, join

GAME_OVER = Text("おしまい！", "Game over!")


def while_waiting(others: Sequence[int], names: Names) -> Text:
    return Text("{who}の番です…", "Waiting for {who}…").fill(who=join((names[seat] for seat in others), COMMA))


def on_own_turn(parts: Parts[Any], scene: Scene, turn: MoveInput, name: Text | None, *, is_timed: bool) -> Text:
    """`name` is the player's, or None if only one person plays on this device."""
    if turn.chosen is not None and parts.card_sets:
        return parts.card_sets.prompt
    if turn.step and turn.step.advice != NOTHING:
        return turn.step.advice
    if turn.picker:
        return turn.picker.heading
    if is_timed or scene.automatic:
        return scene.prompt
    whose = Text("{who}の番です。", "{who}:").fill(who=name) if name else Text("あなたの番です。", "Your turn.")
    return join([whose, scene.prompt])


def announcement(parts: Parts[Any], view: View, names: Names, seat: int) -> Text:
    """Tells the last two events, as someone with no seat would know them, what to match, and whose turn it is."""
    public = (event._replace(cards=()) if event.secret else event for event in reversed(view.history))
    lines = (line for event in public if (line := parts.beat(event, view, names).text) != NOTHING)
    return join(
        [
            *reversed([*islice(lines, 2)]),
            parts.scene(view, names).to_match,
            Text("{who}の番です。", "{who} to play.").fill(who=names[seat]),
        ]
    )
