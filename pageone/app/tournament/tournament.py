"""A tournament as it is stored, and as a room's host sends it to the guests."""

from collections.abc import Collection, Sequence
from datetime import date
from typing import Annotated, NamedTuple

from pageone.app.config.seats import SeatConfig, ValidSeat
from pageone.app.match.saves import Save
from pageone.formats.codec import NOTHING_UNKNOWN, AtMost, Between, Check, Format, Unknown, annotate
from pageone.games import GAMES
from pageone.games.interface import Game
from pageone.text import Text

TOURNAMENT = "tournament"
TITLE = Text("大会", "Tournament")
LENGTHS = range(2, 6)
"""The numbers of games that a tournament can have."""


class Round(NamedTuple):
    game: Annotated[str, Check(GAMES.__contains__)]
    serial: int = 0
    """The serial of the match that was last dealt for this round."""
    is_finished: bool = False
    places: tuple[tuple[ValidSeat, Annotated[int, Between(1, 8)]], ...] = ()
    """The people whose places count."""


@annotate(Format(3))
class Tournament(NamedTuple):
    day: date
    people: tuple[ValidSeat, ...]
    """Who plays on one phone. In a room it is whoever is seated for each match."""
    rounds: Annotated[tuple[Round, ...], AtMost(LENGTHS[-1])]
    unknown: Unknown = NOTHING_UNKNOWN

    @staticmethod
    def new(day: date, people: Sequence[SeatConfig], games: Sequence[Game]) -> "Tournament":
        return Tournament(day, tuple(people), tuple(Round(game.id) for game in games))

    @property
    def following(self) -> Round | None:
        """The round that is to be played, or None when the tournament is over."""
        return next((each for each in self.rounds if not each.is_finished), None)

    def merged(self, other: "Tournament") -> "Tournament":
        """Returns the copy that has got further, or of two different tournaments the unfinished or later one."""
        if self.includes_a_match_of(other):
            return max(self, other, key=lambda it: sum(each.is_finished for each in it.rounds))
        return self if self.following else max(self, other, key=lambda it: (bool(it.following), it.day))

    def includes_a_match_of(self, other: "Tournament") -> bool:
        return bool({each.serial for each in self.rounds} & {each.serial for each in other.rounds} - {0})

    def includes(self, save: Save) -> bool:
        return bool(save.serial) and any(
            (each.game, each.serial) == (save.game.id, save.serial) for each in self.rounds
        )

    def dealt(self, save: Save) -> "Tournament":
        """Makes a new match the following round's, if it is of that game."""
        following = self.following
        return (
            self._changed(following._replace(serial=save.serial))
            if following and following.game == save.game.id
            else self
        )

    def finished(self, save: Save, places: Sequence[int], counted: Collection[int]) -> "Tournament":
        """Notes the places of the `counted` seats, if this is the following round's match."""
        if not (following := self.following) or not self.includes(save) or following.serial != save.serial:
            return self
        earned = tuple((save.seats[seat]._replace(face=save.faces[seat]), places[seat]) for seat in counted)
        return self._changed(following._replace(is_finished=True, places=earned))

    def _changed(self, following: Round) -> "Tournament":
        at = sum(each.is_finished for each in self.rounds)
        return self._replace(rounds=(*self.rounds[:at], following, *self.rounds[at + 1 :]))
