"""A client is one seat's copy of the match: its view, its history and the move number. A bot plays through one."""

from collections.abc import Callable
from typing import Any

from pageone.cpu.strategy import Choice, Strategy, rng_for
from pageone.engine import Options, Result, TimeLimit, View, view_with
from pageone.games import GAMES
from pageone.games.interface import Game, Parts
from pageone.live.clock import Clock, SlicedTask
from pageone.live.messages import Join, Link, Message, Move, Refused, Stop, Update, Waiting, Welcome
from pageone.text import Text


class Client:
    # The master's welcome sets these.
    game: Game
    parts: Parts[Any]
    options: Options
    seat: int | None
    view: View

    def __init__(self, link: Link, *, moments: bool = False) -> None:
        """With `moments`, the client keeps the view at each event, so that a table can show a move card by card."""
        self.number = -1
        self.result: Result | None = None
        self.record = ""
        self.waiting_for: tuple[int, ...] = ()
        self._limit: TimeLimit | None = None
        self._unanswered: Move | None = None
        self.on_update: Callable[[], None] = lambda: None
        self.on_refused: Callable[[Text], None] = lambda why: None
        self._link, self._wants_moments = link, moments
        self._moments: dict[int, View] = {}
        """The view at each event, by the number of events up to then."""
        link.listen(self._receive)

    @property
    def limit(self) -> TimeLimit | None:
        """The time limit on the answer that this seat owes now, if there is one."""
        return self._limit if self.view.moves else None

    def join(self, *, recap: bool = False) -> None:
        self._link.send(Join(self._wants_moments, recap))

    def play(self, move: str) -> None:
        self._unanswered = Move(self.number, move)
        self._link.send(self._unanswered)

    def stop(self) -> None:
        self._link.send(Stop(self.number))

    def moments_after(self, events: int) -> list[int]:
        return [moment for moment in self._moments if moment > events]

    def view_at(self, moment: int) -> View | None:
        view = self._moments.get(moment)
        return None if view is None else view_with(view, history=self.view.history[:moment])

    def forget_moments(self) -> None:
        """Keeps only the present view, which a table goes on showing until it is ready for the next event."""
        self._moments = {len(self.view.history): self._still_view()}

    def _still_view(self) -> View:
        return view_with(self.view, history=(), moves=())

    def _receive(self, message: Message) -> None:
        if isinstance(message, Welcome) and message.update.number > self.number:
            self.game, self.options, self.seat = GAMES[message.game], dict(message.options), message.seat
            self.parts = self.game.load()
            self._apply(message.update, view_with(message.update.view, history=message.update.events))
        elif isinstance(message, Update) and message.number > self.number:
            if self.number >= 0 and message.since == self.number:
                self._apply(message, view_with(message.view, history=self.view.history + message.events))
            else:
                self.join()  # something was lost on the way
        elif isinstance(message, Waiting):
            self._compare(message)
        elif isinstance(message, Refused) and message.number == self.number:
            self._unanswered = None
            self.on_refused(message.why)

    def _compare(self, waiting: Waiting) -> None:
        if waiting.number > self.number:
            self.join()
        elif waiting.number == self.number:
            self.waiting_for = tuple(seat for seat in self.waiting_for if seat in waiting.seats)
            if self.view.moves and self.seat not in waiting.seats:
                self.view, self._unanswered = view_with(self.view, moves=()), None
                self.on_update()
            elif self._unanswered:
                self._link.send(self._unanswered)  # its number makes a repeat harmless

    def _apply(self, update: Update, view: View) -> None:
        self.number, self.view, self.result, self.record = update.number, view, update.result, update.record
        self.waiting_for, self._limit, self._unanswered = update.waiting_for, update.limit, None
        self._moments.update(enumerate(update.moments, len(view.history) - len(update.moments) + 1))
        if self._wants_moments:  # after a lost message, the present is the only moment that is known
            self._moments.setdefault(len(view.history), self._still_view())
        self.on_update()


# On a slow device a CPU stops thinking after this many milliseconds.
PATIENCE = 1000


class Bot:
    def __init__(self, client: Client, strategy: Strategy[Any], seed: int, clock: Clock) -> None:
        self._client, self._strategy, self._seed, self._clock = client, strategy, seed, clock
        self._thinking: SlicedTask[Choice] | None = None
        self._move = ""
        client.on_update = self.rest

    def think(self, effort: float = 1.0, delay: float = 0) -> None:
        """Starts thinking in the background. It does nothing out of turn, or if thinking has already begun."""
        view = self._client.view
        if view.moves and not self._thinking:
            answers = self._strategy(view, rng_for(self._seed, view), effort)
            self._thinking = SlicedTask(self._clock, answers, self._decided, PATIENCE, delay)

    @property
    def has_decided(self) -> bool:
        return bool(self._move)

    def play(self) -> None:
        move, self._move = self._move, ""
        self._client.play(move)

    def rest(self) -> None:
        if self._thinking:
            self._thinking.cancel()
        self._thinking, self._move = None, ""

    def _decided(self, choice: Choice) -> None:
        self._move = choice.move
