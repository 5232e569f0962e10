"""Decides what is on show: which event of the last move, and whose hand. The match itself is always ahead."""

from collections.abc import Sequence

from pageone.display.scene import Names, Summary
from pageone.engine import END, Event
from pageone.live.client import Client


class Playback:
    def __init__(self, client: Client, names: Names, pauses: int) -> None:
        """Starts a new match at its first deal, and a resumed one at its last `pauses` summaries or the present."""
        self._client, self._names = client, names
        self._shown = 0
        if client.number:
            summaries = self._summaries()[-pauses:] if pauses else []
            self._shown = summaries[0] - 1 if summaries else len(client.view.history)
        self._moment = next(iter(self.pending), None)
        self.summary: Summary | None = None

    @property
    def moment(self) -> int | None:
        """How many events had happened in the position on show, or None if that is the present position."""
        return self._moment or (self._shown if self.pending else None)

    @property
    def pending(self) -> list[int]:
        return self._client.moments_after(self._shown)

    @property
    def pauses(self) -> int:
        """How many summaries are on show or still to come."""
        return bool(self.summary) + len(self._summaries())

    def step(self) -> tuple[Event, int | None]:
        """Moves on by one event. Returns that event, without its secrets, and the seat to move."""
        self._moment = self._shown = self.pending[0]
        view = self._client.view_at(self._moment)
        assert view
        return view.history[-1], view.to_move

    def pause_at(self, summary: Summary | None) -> None:
        self.summary = summary

    def show_the_present(self) -> None:
        self._shown, self._moment = len(self._client.view.history), None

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
        """Hides the hands while a shared device is passed on. `people` are the seats that are played on this device."""
        self.needed = hidden_hands and len(people) > 1
        self.viewer = people[0] if people else 0
        self.hand_is_open = bool(people) and not self.needed
        self.waiting = False
        """True while the curtain covers the hand and waits for the viewer to lift it."""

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
