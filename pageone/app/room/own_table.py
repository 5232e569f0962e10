"""One device's part in a room's match: a client for each of its seats, and their table."""

from collections.abc import Callable

from pageone.app.context import Context
from pageone.app.room.messages import MatchInRoom
from pageone.app.room.seating import from_places, played_on, seats_of
from pageone.app.storage.saves import Save
from pageone.app.table.table import Table
from pageone.engine import documents
from pageone.engine.record import Record
from pageone.games import GAMES
from pageone.live.client import Client
from pageone.live.link import Link


def seats_linked(people: list[int]) -> list[int | None]:
    """What a table needs: a client for each seat, and unless that is exactly one, after them one that watches."""
    return [*people] if len(people) == 1 else [*people, None]


class OwnTable:
    def __init__(self, context: Context, match: MatchInRoom, device: int, link: Callable[[int | None], Link]) -> None:
        """Raises BadRecord."""
        seating = from_places(match.places)
        self._context, self._seats = context, seats_of(seating)
        self.number, self.people = match.number, played_on(seating, device)
        self._clients = {seat: Client(link(seat), moments=True) for seat in seats_linked(self.people)}
        self.table: Table | None = None
        """Once every client has been welcomed."""
        self.finished: Save | None = None
        for client in self._clients.values():
            client.join(recap=True)

    def update(self) -> None:
        """Raises BadRecord."""
        context, clients = self._context, self._clients
        if not self.table and all(client.number >= 0 for client in clients.values()):
            self.table = Table(clients, self._seats, context.clock, context.preferences.setting, in_a_room=True)
        if not self.finished and (record := list(clients.values())[-1].record):
            played = Record.from_data(documents.parse(record, documents.MAX_LENGTH), GAMES)
            self.finished = Save.new(played.deal, self._seats)._replace(record=played, finished=True)

    def close(self) -> None:
        if self.table:
            self.table.close()
