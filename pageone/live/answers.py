"""Collects the moves of seats that are asked at once, so that they can be played in the rules' order."""

from collections.abc import Collection, Mapping

from pageone.engine.scene import CATCH, SHOUTS


class Answers:
    """Usually one seat is asked. With secret picks and shouts there are several."""

    def __init__(self, asked: Mapping[int, tuple[str, ...]]) -> None:
        self.asked = asked
        self._given: dict[int, str] = {}

    @property
    def waiting_for(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.asked if seat not in self._given)

    def moves_of(self, seat: int | None) -> tuple[str, ...]:
        return self.asked[seat] if seat in self.waiting_for else ()

    def give(self, seat: int, move: str, cpus: Collection[int]) -> list[str]:
        """The moves to play, once they are known."""
        self._given[seat] = move
        if move == CATCH and seat not in cpus:  # a person's press beats a CPU's
            self._given = dict.fromkeys(self.asked, SHOUTS[CATCH]) | {seat: CATCH}
        if self.waiting_for:
            return []
        moves = [self._given[seat] for seat in self.asked]
        first_shout = next((index for index, move in enumerate(moves) if move in SHOUTS), len(moves))
        return moves[: first_shout + 1]  # it ends the asking
