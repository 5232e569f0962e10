"""The call: pressed ahead of the card, made in the grace time, or missed."""

from collections.abc import Callable

from pageone.app.settings import Setting
from pageone.app.setup.seats import UNARMED
from pageone.engine.scene import CALL, MISS
from pageone.live.client import Client
from pageone.live.clock import Clock, Timer


class CallTimer:
    def __init__(self, clock: Clock, setting: Setting) -> None:
        self._timer, self._setting = Timer(clock), setting
        self._armed: tuple[Client, object] | None = None
        """A client that has called ahead, and the hand that it called on."""

    @property
    def armed(self) -> int:
        seat = self._armed[0].seat if self._armed else None
        return UNARMED if seat is None else seat

    def arm(self, client: Client) -> None:
        self._armed = client, _hand(client)

    def take_armed_call(self) -> Client | None:
        """The client whose early call is now owed. A call stays armed only until the hand changes."""
        if not self._armed or _hand(self._armed[0]) == self._armed[1]:
            return None
        (client, _), self._armed = self._armed, None
        return client if CALL in client.view.moves else None

    def start(self, play: Callable[[str], None], pace: float, *, can_miss: bool) -> bool:
        """Runs from the moment that the table shows the call to be owed. False if it waits for ever."""
        if self._setting("auto_call"):
            self._timer.start(400 * pace, lambda: play(CALL))
        elif can_miss:
            self._timer.start(1000 * self._setting("grace"), lambda: play(MISS))
        return self._timer.running

    def cancel(self) -> None:
        self._timer.cancel()


def _hand(client: Client) -> object:
    return getattr(client.view, "hand", ())
