"""Runs one match of any game: it lets only legal moves through, remembers them, and hands out views."""

from collections.abc import Callable

from pageone.engine.errors import IllegalMove, shown
from pageone.engine.events import Event, Log, Sight
from pageone.engine.rng import Rng
from pageone.engine.rules import Asking, Deal, Result, State, View
from pageone.text import Text

_OVER = Text("試合はもう終わっています。", "The match is over.")


Watcher = Callable[["Referee"], None]
"""A function that is called at each event, while the move is still being made."""


class Referee:
    def __init__(self, deal: Deal, watcher: Watcher | None = None) -> None:
        self.deal = deal
        self._rules = deal.game.load_rules()
        self.moves: list[str] = []
        self.stopped = False
        self._log = Log()
        self._legal: tuple[str, ...] = ()
        is_current = deal.rules_version == deal.game.rules_version
        new_state = self._rules.new_state if is_current else self._rules.earlier_versions[deal.rules_version]
        self.state: State[View] = new_state(deal.players, deal.options, Rng(deal.seed), self._log)
        self.watch(watcher)
        self.state.start()
        self._note_legal_moves()

    @property
    def to_move(self) -> int | None:
        return self.state.to_move

    @property
    def events(self) -> list[Event]:
        """Every event so far, including the secret ones."""
        return self._log.events

    def watch(self, watcher: Watcher | None) -> None:
        self._log.watcher = (lambda: watcher(self)) if watcher else None

    def legal_moves(self) -> tuple[str, ...]:
        return self._legal

    def asking(self) -> Asking | None:
        return None if self.to_move is None else self.state.asking()

    def refusal(self, move: str) -> Text:
        """Returns why a move is not legal."""
        if self.to_move is None:
            return _OVER
        return self._rules.refusal(self.state.why_not(move), self.view(self.to_move))

    def play(self, move: str) -> None:
        if move not in self._legal:
            why = self.refusal(move) if isinstance(move, str) else Text("手は文字で書きます。", "A move is a string.")
            raise IllegalMove(
                Text("{move}はできません。{why}", "{move} is not legal. {why}").fill(move=shown(move), why=why)
            )
        self._legal = ()
        self.moves.append(move)
        self.state.play(move)
        self._note_legal_moves()

    def stop(self) -> None:
        if self.to_move is not None:
            self.state.stop()
            self.stopped = True
            self._note_legal_moves()

    def result(self) -> Result | None:
        return self.state.result() if self.to_move is None else None

    def view(self, seat: int, open_seats: frozenset[int] | None = None) -> View:
        """Returns what `seat` may know. `open_seats` overrides whose hidden cards are shown."""
        if type(seat) is not int or not 0 <= seat < self.deal.players:
            raise ValueError(f"There is no seat {seat!r}: the seats are 0 to {self.deal.players - 1}.")
        if open_seats is None:
            open_seats = frozenset((seat,))
        to_move = self.state.to_move
        moves = self._legal if seat == to_move and seat in open_seats else ()
        return self.state.view(Sight(seat, open_seats, to_move, moves, self._log.seen_by(open_seats)))

    def _note_legal_moves(self) -> None:
        self._legal = () if self.state.to_move is None else self.state.legal_moves()
