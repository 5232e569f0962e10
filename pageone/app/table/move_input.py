"""Turns taps into a move. It also holds refusals and the hint. None of this is saved."""

from collections.abc import Callable

from pageone.app.table.effects import Effects
from pageone.coach import Advice, advise, in_slices
from pageone.display.help import Step
from pageone.display.scene import Control, Names, Scene
from pageone.engine import View
from pageone.games.interface import CardSets
from pageone.live.client import Client
from pageone.live.clock import Clock, SlicedTask
from pageone.text import NOTHING, Text

NO_SET_YET = "+"
"""The move of the button that plays the picked cards, while they do not make a legal move."""
_THINKING = Text("考えています…", "Thinking…")
_NO_SET = Text("今はまとめて出せるカードがありません。", "No cards can be played together now.")
_CANNOT_JOIN = Text("それは一緒に出せません。", "That card cannot go with these.")


def usable(control: Control, moves: tuple[str, ...]) -> bool:
    return any(choice.move in moves for choice in control.choices or (control,))


def cards_in_hand(scene: Scene) -> tuple[str, ...]:
    return tuple(card.control.move for card in scene.hand or ())


def _control_for(move: str, scene: Scene) -> Control | None:
    controls = (*scene.buttons, *(card.control for card in scene.hand or ()))
    return next((control for control in controls if control.move == move), None)


class MoveInput:
    """The player's unfinished input for one move, such as a lifted card or an open picker."""

    def __init__(self, names: Names, effects: Effects, clock: Clock, step: Step | None) -> None:
        """In a guided game, `step` is the move that the player must make now."""
        self._names, self._effects, self._clock = names, effects, clock
        self.step = step
        self.picker: Control | None = None
        self.last_picker: Control | None = None
        """The control whose picker was closed last. It gets the focus back."""
        self.lifted = ""
        self.chosen: list[str] | None = None
        """The cards picked so far for a move of several cards, or None if the player is not picking any."""
        self.remark = NOTHING
        self.refused = False
        self._suggested = step.move if step else ""
        self._has_own_control = False
        self._hint: SlicedTask[Advice | None] | None = None

    @property
    def is_under_way(self) -> bool:
        return bool(self.picker or self.lifted or self._hint or self.chosen is not None)

    def moves(self, view: View) -> tuple[str, ...]:
        """Returns the moves that the player may make. A guided game allows only the one that it is teaching."""
        return tuple(move for move in view.moves if not self.step or move == self.step.move)

    def points_at(self, control: Control) -> bool:
        """Says whether to highlight the control: it makes the suggested move, or opens the picker that offers it."""
        return control.move == self._suggested or (not self._has_own_control and usable(control, (self._suggested,)))

    def suggest(self, move: str, scene: Scene) -> None:
        self._suggested, self._has_own_control = move, bool(_control_for(move, scene))

    def lift(self, move: str) -> None:
        self.lifted, self.picker = move, None

    def close_picker(self) -> None:
        self.picker, self.last_picker = None, self.picker

    def toggle_several(self, client: Client) -> None:
        sets = client.parts.card_sets
        if not (sets and sets.next_cards((), self.moves(client.view))):
            self.refuse(_NO_SET)
            return
        self.chosen = [] if self.chosen is None else None
        self.picker, self.lifted, self.remark, self.refused = None, "", NOTHING, False

    def choose(self, move: str, client: Client, play: Callable[[str], None]) -> None:
        """Handles a tap on the player's turn. An illegal move is sent too, so that the master can say why it is."""
        view, sets = client.view, client.parts.card_sets
        scene = client.parts.scene(view, self._names)
        moves, control = self.moves(view), _control_for(move, scene) or Control(move)
        if sets and self.chosen is not None and move in cards_in_hand(scene):
            self._choose_one_of_several(sets, self.chosen, move, moves)
        elif move == NO_SET_YET:
            self.refuse(Text("2枚以上選んでください。", "Pick two or more."))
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
            self.suggest(choice.move, parts.scene(view, self._names))
            cards = parts.card_sets.cards_of(choice.move) if parts.card_sets else []
            self.chosen = cards if len(cards) > 1 else None
            self._remark(parts.coaching.explain(choice, view, self._names))

        self.end()
        self.remark, self.refused = _THINKING, False
        self._hint = SlicedTask(self._clock, in_slices(advise(parts, view)), give)

    def end(self) -> None:
        if self._hint:
            self._hint.cancel()

    def _choose_one_of_several(self, sets: CardSets, chosen: list[str], card: str, moves: tuple[str, ...]) -> None:
        self.lifted, self.remark, self.refused = "", NOTHING, False
        if card in sets.next_cards(chosen, moves):
            chosen.append(card)
        elif card in chosen:
            del chosen[chosen.index(card) :]
        else:
            self.refuse(_CANNOT_JOIN if chosen else sets.cannot_begin)

    def _remark(self, words: Text) -> None:
        self.remark = words
        self._effects.say(words, secret=True)
