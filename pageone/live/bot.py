"""A CPU behind a client. It thinks as soon as it is asked to, and keeps its move until it is told to play."""

from pageone.engine.thinking import Choice, Strategy, rng_for
from pageone.live.client import Client
from pageone.live.clock import Clock
from pageone.live.sliced_task import SlicedTask

# On a slow device a CPU stops thinking after this many milliseconds.
PATIENCE = 1000


class Bot:
    def __init__(self, client: Client, strategy: Strategy, seed: int, clock: Clock) -> None:
        self._client, self._strategy, self._seed, self._clock = client, strategy, seed, clock
        self._thinking: SlicedTask[Choice] | None = None
        self._move = ""
        client.on_update = self.rest

    def think(self, effort: float = 1.0, delay: float = 0) -> None:
        """Does nothing out of turn, or if it has already begun."""
        view = self._client.view
        if view.moves and not self._thinking:
            answers = self._strategy(view, rng_for(self._seed, view), effort)
            self._thinking = SlicedTask(self._clock, answers, self._decided, PATIENCE, delay)

    def play(self) -> None:
        """Does nothing unless it has decided."""
        move, self._move = self._move, ""
        if move:
            self._client.play(move)

    def rest(self) -> None:
        if self._thinking:
            self._thinking.cancel()
        self._thinking, self._move = None, ""

    def _decided(self, choice: Choice) -> None:
        self._move = choice.move
