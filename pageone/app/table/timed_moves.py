"""「言ってない！」 and ドボン: chances that the people at this device must notice within the grace time."""

from collections.abc import Callable, Sequence

from pageone.app.config.seats import UNARMED
from pageone.app.settings.options import Setting
from pageone.display.scene import CALL, DOBON, MISS, SHOUTS
from pageone.live.client import Client
from pageone.live.clock import Clock, Timer


def is_asked(client: Client) -> bool:
    return bool(client.view.moves) and client.view.moves[0] in SHOUTS


class Shouts:
    def __init__(self, clients: Sequence[Client], clock: Clock, *, behind_a_curtain: bool) -> None:
        self._clients, self._behind_a_curtain = clients, behind_a_curtain
        self._timer = Timer(clock)
        self._early: tuple[str, int] | None = None
        """A press that came while the card's call was still being made, and the number of that moment."""

    @property
    def asked(self) -> list[Client]:
        return list(filter(is_asked, self._clients))

    @property
    def chance(self) -> str:
        return asked[0].view.moves[0] if (asked := self.asked) else ""

    def press(self, shout: str) -> None:
        """One button serves everyone at the device. A needless press costs nothing."""
        if shout != self.chance:
            self._early = shout, self._clients[0].number
            return
        self._answer(shout)

    def start(self, grace: float) -> None:
        """The table has shown the chance. Nobody can add up a hand that is hidden, so for that it declares."""
        chance, number = self.chance, self._clients[0].number
        if self._early == (chance, number - 1) or (chance == DOBON and self._behind_a_curtain):
            self._timer.start(0, lambda: self._answer(chance))
        elif not self._timer.running:
            self._timer.start(grace, lambda: self._answer(SHOUTS[chance]))

    def cancel(self) -> None:
        self._timer.cancel()

    def _answer(self, move: str) -> None:
        self.cancel()
        for client, number in [(client, client.number) for client in self.asked]:
            if client.number == number:  # an answer before it may have ended the asking
                client.play(move)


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
