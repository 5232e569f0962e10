"""One device's part in a room's match: a client for each of its seats, and their table."""

from collections.abc import Callable
from typing import Any

from pageone.app.context import Context
from pageone.app.match.saves import Save
from pageone.app.people.roster import Roster
from pageone.app.result.counting import count_match
from pageone.app.room.messages import HOST, MatchInRoom
from pageone.app.room.seating import checked, played_on, seats_of, who_of
from pageone.app.settings.options import HELP
from pageone.app.table.table import Table
from pageone.engine.record import Record
from pageone.formats import json_text
from pageone.games import GAMES
from pageone.live.client import Client
from pageone.live.messages import Link


def seats_linked(people: list[int]) -> list[int | None]:
    """What a table needs: a client for each seat, and unless that is exactly one, after them one that watches."""
    return [*people] if len(people) == 1 else [*people, None]


class OwnTable:
    def __init__(self, context: Context, match: MatchInRoom, device: int, link: Callable[[int | None], Link]) -> None:
        """Raises BadRecord."""
        seating = checked(match.places)
        self._context, self._seats = context, seats_of(seating)
        self._match, self.who, self._is_host = match, who_of(seating), device == HOST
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
            self.table = Table(clients, self._seats, context.clock, self.setting, in_a_room=True)
        if not self.finished and (record := list(clients.values())[-1].record):
            played = Record.from_data(json_text.parse(record, json_text.MAX_LENGTH), GAMES)
            self.finished = Save.new(played.deal, self._seats)._replace(
                record=played, finished=True, who=self.who, stamp=self._match.stamp, rules_name=self._match.rules_name
            )
            if self.people or self._is_host:
                count_match(context.store, self.finished, context.platform.today(), self.people)

    def setting(self, key: str) -> Any:
        """That of the person whose hand is on show."""
        person = self.who[self.table.curtain.viewer].person if self.table and self.people and key in HELP else ""
        return Roster.load(self._context.store).setting(person, self._context.preferences.setting, key)

    def close(self) -> None:
        if self.table:
            self.table.close()
