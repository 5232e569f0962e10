"""The only owner of a live referee. It checks each move's seat and number, and tells each seat what it may know."""

from functools import partial

from pageone.engine import documents
from pageone.engine.game import View, view_with
from pageone.engine.record import Record
from pageone.engine.referee import Referee
from pageone.engine.text import Text
from pageone.live.link import Link
from pageone.live.messages import NOT_YOUR_TURN, Join, Message, Move, Refused, Stop, Update, Welcome

_STALE = Text("場がかわりました。もう一度えらんでね。", "The table has changed. Choose again.")
_MAY_NOT_STOP = Text("このせきからは、やめられません。", "This seat cannot stop the match.")


class _Connection:
    def __init__(self, link: Link, seat: int | None, *, may_stop: bool) -> None:
        self.link, self.seat, self.may_stop = link, seat, may_stop
        self.joined: Join | None = None
        self.moments: list[View] = []

    def view(self, referee: Referee) -> View:
        return referee.view(0, frozenset()) if self.seat is None else referee.view(self.seat)

    def note_moment(self, referee: Referee) -> None:
        self.moments.append(view_with(self.view(referee), history=()))


class Master:
    def __init__(self, record: Record) -> None:
        """Raises BadRecord."""
        self._referee = record.replay()
        self._referee.watch(self._note_moment)
        self._connections: list[_Connection] = []
        self.record = record
        """Up to the last whole move. It holds the seed, so it is for saving and never for a seat."""

    @property
    def number(self) -> int:
        return len(self.record.moves) + self.record.stopped

    def connect(self, link: Link, seat: int | None, *, may_stop: bool = False) -> None:
        """Whatever comes over the link speaks for this seat, or with None only watches. Updates go out in the order
        in which the links were connected."""
        connection = _Connection(link, seat, may_stop=may_stop)
        self._connections.append(connection)
        link.listen(partial(self._receive, connection))

    def disconnect(self, link: Link) -> None:
        self._connections = [connection for connection in self._connections if connection.link is not link]

    def _receive(self, connection: _Connection, message: Message) -> None:
        if connection not in self._connections:
            return
        if isinstance(message, Join):
            self._welcome(connection, message)
        elif isinstance(message, Move | Stop):
            if why := self._refusal(connection, message):
                connection.link.send(Refused(message.number, why))
            else:
                self._apply(message)

    def _refusal(self, connection: _Connection, message: Move | Stop) -> Text | None:
        referee = self._referee
        if message.number != self.number or referee.to_move is None:
            return _STALE
        if isinstance(message, Stop):
            return None if connection.may_stop else _MAY_NOT_STOP
        if connection.seat != referee.to_move:
            return NOT_YOUR_TURN
        return None if message.move in referee.legal_moves() else referee.refusal(message.move)

    def _apply(self, message: Move | Stop) -> None:
        told = len(self._referee.events)
        if isinstance(message, Move):
            self._referee.play(message.move)
        else:
            self._referee.stop()
        self.record = Record.of(self._referee)
        for connection in self._connections:
            if connection.joined:
                connection.link.send(self._update(connection, told))

    def _note_moment(self, referee: Referee) -> None:
        for connection in self._connections:
            if connection.joined and connection.joined.moments:
                connection.note_moment(referee)

    def _welcome(self, connection: _Connection, join: Join) -> None:
        connection.joined, deal = join, self.record.deal
        if join.recap:
            self._recap(connection)
        options = tuple(deal.options.items())
        connection.link.send(Welcome(deal.game.id, deal.players, options, connection.seat, self._update(connection, 0)))

    def _recap(self, connection: _Connection) -> None:
        """Plays the last move again on a copy of the match, to see its moments."""
        record = self.record
        if not record.moves:
            Referee(record.deal, connection.note_moment)
            return
        copy = record.first(len(record.moves) - 1).replay()
        copy.watch(connection.note_moment)
        record.play_next(copy)

    def _update(self, connection: _Connection, told: int) -> Update:
        view, result = connection.view(self._referee), self._referee.result()
        moments, connection.moments = tuple(connection.moments), []
        record = documents.write(self.record.to_data()) if result else ""
        return Update(self.number, view.history[told:], moments, view_with(view, history=()), result, record)
