"""The viewer's side of a turn: taps, the picker, refusals and the hint. None of it is saved."""

from pageone.app.host import Clock
from pageone.app.sitting import Sitting
from pageone.app.thought import Thought
from pageone.engine.game import View
from pageone.engine.scene import CALL, Control, Scene
from pageone.engine.text import NOTHING, Text, join
from pageone.engine.thinking import Choice, rng_for

_NOT_NOW = Text("じゅんばんをまってね。", "Wait for your turn.")
_THINKING = Text("考えています…", "Thinking…")
_HINT_SEED = 0


def usable(control: Control, moves: tuple[str, ...]) -> bool:
    return any(choice.move in moves for choice in control.choices or (control,))


def _control_for(move: str, scene: Scene) -> Control | None:
    controls = (*scene.buttons, *(card.control for card in scene.hand or ()))
    return next((control for control in controls if control.move == move), None)


class Turn:
    """Lasts from one move to the next."""

    def __init__(self, sitting: Sitting, clock: Clock) -> None:
        self._sitting, self._clock = sitting, clock
        self.number = len(sitting.referee.moves)
        self.picker: Control | None = None
        self.lifted = ""
        self.remark = NOTHING
        self.refused = False
        self.suggested = sitting.step.move if sitting.step else ""
        self._has_own_control = False
        self._hint: Thought[Choice] | None = None

    def moves(self, view: View) -> tuple[str, ...]:
        """A guided game allows only the move that it is teaching."""
        step = self._sitting.step
        return tuple(move for move in view.moves if not step or move == step.move)

    def points_at(self, control: Control) -> bool:
        """At the suggested move's own control, or failing that at the one whose picker offers it."""
        return control.move == self.suggested or (not self._has_own_control and usable(control, (self.suggested,)))

    def prompt(self, view: View, scene: Scene) -> Text:
        """One line that says what to do now."""
        sitting = self._sitting
        if self.remark != NOTHING:
            return self.remark
        if view.to_move is None:
            return Text("おしまい！", "Game over!")
        if not view.moves:
            if view.to_move == sitting.viewer and sitting.hand_is_open:
                return Text("ちょっとまってね…", "One moment…")
            return Text("{who}の番です…", "Waiting for {who}…").fill(who=sitting.names[view.to_move])
        if sitting.step and sitting.step.advice != NOTHING:
            return sitting.step.advice
        if CALL in view.moves or scene.automatic:
            return scene.prompt
        yours = Text("あなたの番です。", "Your turn.") if sitting.is_solo else Text("{who}の番です。", "{who}:")
        return join([yours.fill(who=sitting.names[view.seat]), scene.prompt])

    def tap(self, move: str, *, narrow: bool = False) -> None:
        """`narrow`: so little of the card shows that the first tap only lifts it."""
        sitting = self._sitting
        if move == CALL:
            sitting.press_call()
        elif narrow and self.lifted != move:
            self.lifted, self.picker = move, None
        elif not sitting.viewer_may_move:
            self._refuse(_NOT_NOW)
        else:
            self._try(move)

    def _try(self, move: str) -> None:
        sitting = self._sitting
        view = sitting.present_view()
        scene, moves = sitting.scene(view), self.moves(view)
        control = _control_for(move, scene) or Control(move)
        shown = _control_for(move, sitting.scene(sitting.view)) if sitting.view != view else control
        blind = control in scene.buttons and len(moves) > 1 and sitting.has_cards_to_show
        if blind or (shown and shown.price != control.price):
            sitting.catch_up()  # the picture lags, and nobody should decide on a card or a price not yet shown
        elif move in moves:
            sitting.play(move)
        elif usable(control, moves):
            self.picker, self.remark, self.refused = control, NOTHING, False
        elif sitting.step and usable(control, view.moves):
            self._refuse(sitting.step.advice)
        else:
            self._refuse(sitting.referee.refusal((control.choices or (control,))[0].move))

    def _refuse(self, why: Text) -> None:
        self.picker, self.refused = None, True
        self._remark(why)

    def _remark(self, words: Text) -> None:
        self.remark = words
        self._sitting.stage.say(words, secret=True)

    @property
    def is_under_way(self) -> bool:
        return bool(self.picker or self.lifted or self._hint)

    def ask_for_hint(self) -> None:
        sitting = self._sitting
        if not sitting.viewer_may_move or sitting.call_is_owed:
            self._refuse(_NOT_NOW)
            return
        view, parts = sitting.present_view(), sitting.referee.parts

        def give(choice: Choice) -> None:
            self.suggested = choice.move
            self._has_own_control = bool(_control_for(choice.move, sitting.scene(view)))
            self._remark(parts.explain(choice, view, sitting.names))

        self.end()
        self.remark, self.refused = _THINKING, False
        self._hint = Thought(self._clock, parts.strategies["hard"](view, rng_for(_HINT_SEED, view), 1.0), give)

    def end(self) -> None:
        if self._hint:
            self._hint.cancel()
