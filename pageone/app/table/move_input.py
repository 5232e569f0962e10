"""Where a tap becomes a move: the picker, a lifted card, refusals and the hint. None of it is saved."""

from collections.abc import Callable

from pageone.app.table.effects import Effects
from pageone.coach import Advice, advise, in_slices
from pageone.display.help import Step
from pageone.display.scene import TOGETHER, Control, Names, Scene
from pageone.engine.rules import View
from pageone.games.page_one import selection
from pageone.live.client import Client
from pageone.live.clock import Clock, SlicedTask
from pageone.text import NOTHING, Text

_THINKING = Text("考えています…", "Thinking…")
_FITS_FIRST = Text(
    "最初に、出せて、同じ数字がほかにもあるカードを選んでね。", "Begin with a card that fits and has a twin."
)
_SAME_RANK = Text("それは、一緒に出せません。", "That card cannot go with these.")


def usable(control: Control, moves: tuple[str, ...]) -> bool:
    return any(choice.move in moves for choice in control.choices or (control,))


def _control_for(move: str, scene: Scene) -> Control | None:
    controls = (*scene.buttons, *(card.control for card in scene.hand or ()))
    return next((control for control in controls if control.move == move), None)


class MoveInput:
    """Lasts from one move to the next."""

    def __init__(self, names: Names, effects: Effects, clock: Clock, step: Step | None) -> None:
        """`step` is the move that a guided game wants."""
        self._names, self._effects, self._clock = names, effects, clock
        self.step = step
        self.picker: Control | None = None
        self.lifted = ""
        self.chosen: list[str] | None = None
        """While several cards are being chosen, those so far."""
        self.remark = NOTHING
        self.refused = False
        self._suggested = step.move if step else ""
        self._has_own_control = False
        self._hint: SlicedTask[Advice | None] | None = None

    @property
    def is_under_way(self) -> bool:
        return bool(self.picker or self.lifted or self._hint or self.chosen is not None)

    def moves(self, view: View) -> tuple[str, ...]:
        """A guided game allows only the move that it is teaching."""
        return tuple(move for move in view.moves if not self.step or move == self.step.move)

    def points_at(self, control: Control) -> bool:
        """At the suggested move's own control, or failing that at the one whose picker offers it."""
        return control.move == self._suggested or (not self._has_own_control and usable(control, (self._suggested,)))

    def lift(self, move: str) -> None:
        self.lifted, self.picker = move, None

    def close_picker(self) -> None:
        self.picker = None

    def toggle_several(self) -> None:
        self.chosen = [] if self.chosen is None else None
        self.picker, self.lifted, self.remark, self.refused = None, "", NOTHING, False

    def choose(self, move: str, client: Client, play: Callable[[str], None]) -> None:
        """On the client's turn. An illegal move is played too, since only the master can say why it is not legal."""
        view = client.view
        moves, control = self.moves(view), _control_for(move, client.parts.scene(view, self._names)) or Control(move)
        if self.chosen is not None and move in getattr(view, "hand", ()):
            self._choose_one_of_several(self.chosen, move, moves)
        elif move == TOGETHER:
            self.refuse(Text("2枚以上選んでね。", "Pick two or more."))
        elif move in moves and (not control.choices or control == self.picker):
            play(move)
        elif usable(control, moves):
            self.picker, self.remark, self.refused = control, NOTHING, False
        elif self.step and usable(control, view.moves):
            self.refuse(self.step.advice)
        else:
            client.play((control.choices or (control,))[0].move)

    def refuse(self, why: Text) -> None:
        self.picker, self.refused = None, True
        self._remark(why)

    def ask_for_hint(self, client: Client) -> None:
        view, parts = client.view, client.parts

        def give(advice: Advice | None) -> None:
            assert advice
            choice = advice.choice
            self._suggested = choice.move
            self.chosen = choice.move.split(TOGETHER) if TOGETHER in choice.move else None
            self._has_own_control = bool(_control_for(choice.move, parts.scene(view, self._names)))
            self._remark(parts.explain(choice, view, self._names))

        self.end()
        self.remark, self.refused = _THINKING, False
        self._hint = SlicedTask(self._clock, in_slices(advise(parts, view)), give)

    def end(self) -> None:
        if self._hint:
            self._hint.cancel()

    def _choose_one_of_several(self, chosen: list[str], card: str, moves: tuple[str, ...]) -> None:
        self.lifted, self.remark, self.refused = "", NOTHING, False
        if card in selection.can_follow(chosen, moves):
            chosen.append(card)
        elif card in chosen:
            del chosen[chosen.index(card) :]
        else:
            self.refuse(_SAME_RANK if chosen else _FITS_FIRST)

    def _remark(self, words: Text) -> None:
        self.remark = words
        self._effects.say(words, secret=True)
