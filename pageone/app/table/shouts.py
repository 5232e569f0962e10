"""「言ってない！」 and ドボン: chances that the people at this device must notice within the grace time."""

from collections.abc import Sequence

from pageone.engine.scene import DOBON, SHOUTS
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
