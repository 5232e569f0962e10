"""Unfolds each move event by event. The client is always ahead of the picture, so closing the tab loses nothing."""

from collections.abc import Sequence

from pageone.display.scene import Names, Summary
from pageone.engine.events import END, Event
from pageone.live.client import Client


class Playback:
    def __init__(self, client: Client, names: Names, pauses: int) -> None:
        """Begins with a fresh deal, or at the first of the `pauses` summaries that are still to be seen."""
        self._client, self._names = client, names
        self._shown = 0
        if client.number:
            summaries = self._summaries()[-pauses:] if pauses else []
            self._shown = summaries[0] - 1 if summaries else len(client.view.history)
        self.moment = next(iter(self.pending), None)
        """The moment on show, as a length of the history. None when the picture is the present."""
        self.summary: Summary | None = None

    @property
    def pending(self) -> list[int]:
        return self._client.moments_after(self._shown)

    @property
    def pauses(self) -> int:
        """How many summaries are on show or still to come."""
        return bool(self.summary) + len(self._summaries())

    def step(self) -> tuple[Event, int | None]:
        """On to the next moment. Returns its event, as everyone at this device may see it, and the seat to move."""
        self.moment = self._shown = self.pending[0]
        view = self._client.view_at(self.moment)
        assert view
        return view.history[-1], view.to_move

    def pause_at(self, summary: Summary | None) -> None:
        self.summary = summary

    def show_the_present(self) -> None:
        self._shown, self.moment = len(self._client.view.history), None

    def _summaries(self) -> list[int]:
        client = self._client
        endings = (moment for moment in self.pending if client.view.history[moment - 1].kind == END)
        return [
            moment
            for moment in endings
            if (view := client.view_at(moment)) and client.parts.beat(view.history[-1], view, self._names).summary
        ]


class Curtain:
    def __init__(self, people: Sequence[int], *, hidden_hands: bool) -> None:
        """`people` are the seats that are played on this device."""
        self.needed = hidden_hands and len(people) > 1
        self.viewer = people[0] if people else 0
        self.hand_is_open = bool(people) and not self.needed
        self.waiting = False
        """It covers the table, until the viewer lifts it."""

    def hand_to(self, seat: int) -> None:
        if seat != self.viewer:
            self.close()
        self.viewer, self.waiting = seat, not self.hand_is_open

    def lift(self) -> None:
        if self.waiting:
            self.waiting, self.hand_is_open = False, True

    def close(self) -> None:
        if self.needed:
            self.waiting = self.hand_is_open = False
