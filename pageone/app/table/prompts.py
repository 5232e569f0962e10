"""The words with which the table tells the player what to do and what has happened."""

from collections.abc import Iterator, Sequence
from typing import Any

from pageone.app.table.move_input import MoveInput
from pageone.display.scene import Names, Scene
from pageone.engine import View
from pageone.games.interface import Parts
from pageone.text import COMMA, NOTHING, Text, join

GAME_OVER = Text("おしまい！", "Game over!")


def log_lines(parts: Parts[Any], view: View, names: Names) -> Iterator[Text]:
    """Yields a line for each event that has one, beginning with the latest."""
    lines = (parts.beat(event, view, names).text for event in reversed(view.history))
    return (line for line in lines if line != NOTHING)


def while_waiting(others: Sequence[int], parts: Parts[Any], view: View, names: Names) -> Text:
    """Names the seats that are to move, or repeats the latest event if there are none to name."""
    if not others:
        return next(log_lines(parts, view, names), NOTHING)
    return Text("{who}の番です…", "Waiting for {who}…").fill(who=join((names[seat] for seat in others), COMMA))


def on_own_turn(parts: Parts[Any], scene: Scene, turn: MoveInput, name: Text | None, *, is_timed: bool) -> Text:
    """`name` is the player's, or None if only one person plays on this device."""
    if turn.chosen is not None and parts.card_sets:
        return parts.card_sets.prompt
    if turn.step and turn.step.advice != NOTHING:
        return turn.step.advice
    if turn.picker:
        return turn.picker.label
    if is_timed or scene.automatic:
        return scene.prompt
    whose = Text("{who}の番です。", "{who}:").fill(who=name) if name else Text("あなたの番です。", "Your turn.")
    return join([whose, scene.prompt])
