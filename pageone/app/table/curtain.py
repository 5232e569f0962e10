"""Whose hand a device shows. People who share one see theirs only from lifting the curtain until their turn ends."""

from collections.abc import Sequence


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
