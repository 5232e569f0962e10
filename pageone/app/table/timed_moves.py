"""The clocks of the moves that a person must make in time. The rules describe each such move with a `TimeLimit`."""

from collections.abc import Callable, Sequence

from pageone.app.config.seats import UNARMED
from pageone.app.settings.options import Setting
from pageone.display.scene import TimedButton
from pageone.engine import TimeLimit
from pageone.live.client import Client
from pageone.live.clock import Clock, Timer

_AUTOMATIC_DELAY = 400


class FollowUp:
    """A timed move that follows the player's own card. Pressing its button before the card is played arms it."""

    def __init__(self, clock: Clock, setting: Setting, hand_of: Callable[[Client], object]) -> None:
        self._timer, self._setting, self._hand_of = Timer(clock), setting, hand_of
        self._armed: tuple[Client, object] | None = None
        """The client that has pressed early, and the hand that it held then."""

    @property
    def armed(self) -> int:
        seat = self._armed[0].seat if self._armed else None
        return UNARMED if seat is None else seat

    def arm(self, client: Client) -> None:
        self._armed = client, self._hand_of(client)

    def play_if_armed(self) -> bool:
        """Makes the armed move if it has become legal, and says whether it did. Any change of the hand disarms it."""
        if not self._armed or self._hand_of(self._armed[0]) == self._armed[1]:
            return False
        (client, _), self._armed = self._armed, None
        if not (limit := client.limit) or limit.out_of_turn:
            return False
        client.play(limit.move)
        return True

    def start(self, limit: TimeLimit, play: Callable[[str], None], pace: float, *, can_run_out: bool) -> bool:
        """Starts the clock, or the automatic move of a player who has that help. Returns False if neither applies."""
        if self._setting("auto_call"):
            self._timer.start(_AUTOMATIC_DELAY * pace, lambda: play(limit.move))
        elif can_run_out:
            self._timer.start(1000 * self._setting("grace"), lambda: play(limit.otherwise))
        return self._timer.running

    def cancel(self) -> None:
        self._timer.cancel()


class Interruptions:
    """Timed moves that are made out of turn. One button answers for everyone at this device."""

    def __init__(self, clients: Sequence[Client], clock: Clock, setting: Setting, *, hands_are_hidden: bool) -> None:
        self._clients, self._setting, self._hands_are_hidden = clients, setting, hands_are_hidden
        self._timer = Timer(clock)
        self._pressed: dict[str, int] = {}
        """For each move that was pressed before its chance came, the card that the press was about."""

    @property
    def chance(self) -> TimeLimit | None:
        """The move that someone at this device may make now."""
        return next((client.limit for client in self._clients if client.limit and client.limit.out_of_turn), None)

    def is_offered(self, button: TimedButton) -> bool:
        return self.chance is not None and self.chance.move == button.move

    def is_kept(self, button: TimedButton) -> bool:
        """Says whether this button has been pressed for the card that it is now about."""
        return bool(button.about) and self._pressed.get(button.move) == button.about

    def press(self, button: TimedButton) -> None:
        """Makes the move if there is a chance for it, or else keeps the press. A needless press costs nothing."""
        if self.is_offered(button):
            self._answer(button.move)
        else:
            self._pressed[button.move] = button.about

    def start(self, buttons: Sequence[TimedButton]) -> None:
        """Starts the clock, once the table has shown the chance. `buttons` are those of the present position."""
        if not (chance := self.chance):
            return
        was_pressed = any(self.is_offered(button) and self.is_kept(button) for button in buttons)
        if was_pressed or (chance.needs_hand and self._hands_are_hidden):
            self._timer.start(0, lambda: self._answer(chance.move))
        elif not self._timer.running:
            self._timer.start(1000 * self._setting("grace"), lambda: self._answer(chance.otherwise))

    def cancel(self) -> None:
        self._timer.cancel()

    def _answer(self, move: str) -> None:
        self.cancel()
        self._pressed.pop(move, None)
        for client, number in [(client, client.number) for client in self._clients if client.limit]:
            if client.number == number:  # an earlier answer may have ended the asking
                client.play(move)
