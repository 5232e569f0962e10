"""A record is a match's deal and its moves. Replaying it restores the match, so it serves as a save."""

from typing import NamedTuple

from pageone.engine.errors import BadRecord, IllegalMove
from pageone.engine.referee import Referee
from pageone.engine.rules import Deal
from pageone.text import Text


class Record(NamedTuple):
    deal: Deal
    moves: tuple[str, ...]
    stopped: bool = False

    @staticmethod
    def of(referee: Referee) -> "Record":
        return Record(referee.deal, tuple(referee.moves), referee.stopped)

    def replay(self) -> Referee:
        """Returns a new referee at the recorded position. Raises BadRecord if a move is not legal."""
        referee = Referee(self.deal)
        self.catch_up(referee)
        return referee

    def catch_up(self, referee: Referee) -> None:
        """Plays the recorded moves that `referee` has not played yet."""
        while len(referee.moves) < len(self.moves):
            self.play_next(referee)
        if self.stopped:
            referee.stop()

    def play_next(self, referee: Referee) -> None:
        try:
            referee.play(self.moves[len(referee.moves)])
        except IllegalMove as error:
            raise BadRecord(_BAD_MOVE.fill(n=len(referee.moves) + 1, why=error.text)) from None

    def first(self, moves: int) -> "Record":
        return Record(self.deal, self.moves[:moves])


_BAD_MOVE = Text("{n}手目がルールに合いません。{why}", "Move {n} of the record cannot be played: {why}")
