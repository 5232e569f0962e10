"""Moves on a table at which nobody plays, such as a tablet in the middle, so that it never needs a touch."""

from pageone.app.table.phase import Phase
from pageone.app.table.table import Table
from pageone.live.clock import Clock, Timer

_SUMMARY_TIME = 6_000
_MOST_MOVES_BEHIND = 4


class Unattended:
    def __init__(self, table: Table, clock: Clock) -> None:
        self._table, self._summary = table, Timer(clock)
        self._caught_up_at = table.shown[0]
        """The number of the last move that the table has shown in full."""

    def update(self) -> None:
        """Shows each summary for a while, and skips whatever the players have left far behind."""
        table = self._table
        while table.playback.pauses > 1 and table.phase is Phase.SUMMARY:
            self._summary.cancel()
            table.go_on()
        if table.phase is Phase.SHOWING and table.shown[0] - self._caught_up_at > _MOST_MOVES_BEHIND:
            table.hurry()
            table.hurrying = False
        if table.phase is not Phase.SUMMARY:
            self._summary.cancel()
        elif not self._summary.running:
            self._summary.start(_SUMMARY_TIME, table.go_on)
        if not table.playback.pending:
            self._caught_up_at = table.shown[0]

    def close(self) -> None:
        self._summary.cancel()
