"""The master holds the referee of a live match. It checks every move, and sends each seat only what it may know."""

from functools import partial

from pageone.engine import Asking, View, view_with
from pageone.engine.record import Record
from pageone.engine.referee import Referee
from pageone.formats.records import record_to_json
from pageone.live.messages import NOT_YOUR_TURN, Join, Link, Message, Move, Refused, Stop, Update, Waiting, Welcome
from pageone.text import Text

_STALE = Text("場が変わりました。もう一度選んでください。", "The table has changed. Choose again.")
_NOT_NOW = Text("今はそれはできません。", "That cannot be done now.")
_MAY_NOT_STOP = Text("この席からは、やめられません。", "This seat cannot stop the match.")


class Answers:
    """Collects the answers to an asking, so that they can be played in the order of the rules."""

    def __init__(self, asking: Asking) -> None:
        self.asked, self.limit = asking
        self._given: dict[int, str] = {}

    @property
    def waiting_for(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.asked if seat not in self._given)

    def moves_of(self, seat: int | None) -> tuple[str, ...]:
        return self.asked[seat] if seat in self.waiting_for else ()

    def give(self, seat: int, move: str, *, by_a_cpu: bool) -> list[str]:
        """Notes one seat's answer. Returns the moves to play, or nothing while other answers are still needed."""
        limit = self.limit
        if limit and limit.people_first and move == limit.move and not by_a_cpu:
            self._given = dict.fromkeys(self.asked, limit.otherwise)
        self._given[seat] = move
        if self.waiting_for:
            return []
        moves = [self._given[seat] for seat in self.asked]
        return moves[: moves.index(limit.move) + 1] if limit and limit.move in moves else moves


class _Connection:
    def __init__(self, link: Link, seat: int | None, *, cpu: bool, may_stop: bool, sees_all: bool) -> None:
        self.link, self.seat, self.cpu, self.may_stop, self.sees_all = link, seat, cpu, may_stop, sees_all
        self.joined: Join | None = None
        self.moments: list[View] = []

    def view(self, referee: Referee) -> View:
        if self.seat is None:
            return referee.view(0, frozenset())
        return referee.view(self.seat, frozenset(range(referee.deal.players)) if self.sees_all else None)

    def note_moment(self, referee: Referee) -> None:
        self.moments.append(view_with(self.view(referee), history=()))


class Master:
    def __init__(self, record: Record, *, picks_at_once: bool = False) -> None:
        """Raises BadRecord. `picks_at_once` asks all seats for their secret picks together, as a room needs."""
        self._picks_at_once = picks_at_once
        self._referee = record.replay()
        self._referee.watch(self._note_moment)
        self._connections: list[_Connection] = []
        self.record = record
        """The record up to the last whole move. It holds the seed, so no seat may see it before the match ends."""
        self._answers = self._ask()

    @property
    def number(self) -> int:
        return len(self.record.moves) + self.record.stopped

    @property
    def is_over(self) -> bool:
        return self._referee.to_move is None

    def owes_a_timed_move(self, seat: int) -> bool:
        return bool(self._answers.limit) and seat in self._answers.waiting_for

    def connect(
        self, link: Link, seat: int | None, *, cpu: bool = False, may_stop: bool = False, sees_all: bool = False
    ) -> None:
        """Lets the link move this seat, or only watch if the seat is None. `sees_all` opens every hand."""
        connection = _Connection(link, seat, cpu=cpu, may_stop=may_stop, sees_all=sees_all)
        self._connections.append(connection)
        link.listen(partial(self._receive, connection))

    def disconnect(self, link: Link) -> None:
        self._connections = [connection for connection in self._connections if connection.link is not link]

    def remind(self) -> None:
        """Tells every client the move number and which seats are still to answer."""
        for connection in self._connections:
            connection.link.send(Waiting(self.number, self._answers.waiting_for))

    def _receive(self, connection: _Connection, message: Message) -> None:
        if connection not in self._connections:
            return
        if isinstance(message, Join):
            self._welcome(connection, message)
        elif isinstance(message, Move | Stop) and (why := self._refusal(connection, message)):
            connection.link.send(Refused(message.number, why))
        elif isinstance(message, Stop):
            self._apply(None)
        elif isinstance(message, Move) and connection.seat in self._answers.waiting_for:
            moves = self._answers.give(connection.seat, message.move, by_a_cpu=connection.cpu)
            self._apply(moves) if moves else self.remind()

    def _refusal(self, connection: _Connection, message: Move | Stop) -> Text | None:
        referee, asked = self._referee, self._answers.asked
        if message.number != self.number or referee.to_move is None:
            return _STALE
        if isinstance(message, Stop):
            return None if connection.may_stop else _MAY_NOT_STOP
        if connection.seat is None or connection.seat not in asked:
            return NOT_YOUR_TURN
        if message.move in asked[connection.seat]:
            return None
        # The rules' reasons come from what the seat to move knows, so they are for that seat alone.
        return referee.refusal(message.move) if connection.seat == referee.to_move else _NOT_NOW

    def _apply(self, moves: list[str] | None) -> None:
        """Plays these moves and updates every client. With None, it ends the match instead."""
        since, told = self.number, len(self._referee.events)
        if moves is None:
            self._referee.stop()
        for move in moves or ():
            self._referee.play(move)
        self.record, self._answers = Record.of(self._referee), self._ask()
        for connection in self._connections:
            if connection.joined:
                connection.link.send(self._update(connection, since, told))

    def _ask(self) -> Answers:
        referee = self._referee
        if referee.to_move is None:
            return Answers(Asking({}))
        if (asking := referee.asking()) and (asking.limit or self._picks_at_once):
            return Answers(asking)
        return Answers(Asking({referee.to_move: referee.legal_moves()}))

    def _note_moment(self, referee: Referee) -> None:
        for connection in self._connections:
            if connection.joined and connection.joined.moments:
                connection.note_moment(referee)

    def _welcome(self, connection: _Connection, join: Join) -> None:
        connection.joined, deal = join, self.record.deal
        if join.recap and (connection.may_stop or not self.number):  # a replay is costly
            self._recap(connection)
        options = tuple(deal.options.items())
        connection.link.send(
            Welcome(deal.game.id, deal.players, options, connection.seat, self._update(connection, -1, 0))
        )

    def _recap(self, connection: _Connection) -> None:
        """Replays the last move on a copy of the match, to give the client the view at each of its events."""
        record = self.record
        if not record.moves:
            Referee(record.deal, connection.note_moment)
            return
        copy = record.first(len(record.moves) - 1).replay()
        copy.watch(connection.note_moment)
        record.play_next(copy)

    def _update(self, connection: _Connection, since: int, told: int) -> Update:
        view, result, answers = connection.view(self._referee), self._referee.result(), self._answers
        moments, connection.moments = tuple(connection.moments), []
        record = record_to_json(self.record) if result else ""
        bare = view_with(view, history=(), moves=answers.moves_of(connection.seat))
        limit = answers.limit if bare.moves else None
        return Update(
            self.number, since, view.history[told:], moments, bare, answers.waiting_for, limit, result, record
        )
