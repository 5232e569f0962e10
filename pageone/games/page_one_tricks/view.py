"""What one seat may know of a game of trick-taking Page One, and who is winning a trick."""

from collections.abc import Sequence
from typing import NamedTuple

from pageone.engine import Event
from pageone.engine.cards import CARDS, JOKER, RANK, RANKS, SUIT


class Play(NamedTuple):
    seat: int
    card: str


class View(NamedTuple):
    seat: int
    to_move: int | None
    moves: tuple[str, ...]
    history: tuple[Event, ...]
    scores: tuple[int, ...]
    games: int
    penalty: int
    game_number: int
    dealer: int
    calling: bool
    """True if the seat to move has played its card and now owes the call."""
    hands: tuple[tuple[str, ...], ...]
    """Each seat's hand, which is empty if it is hidden."""
    counts: tuple[int, ...]
    places: tuple[int, ...]
    """Each seat's place in this game, which is 0 until the game is over."""
    stock: int
    trick: tuple[Play, ...]
    finished: tuple[str, ...]
    """The cards of the finished tricks."""
    top: str
    """The card last played, or "" before the first."""
    reshuffles: int

    @property
    def hand(self) -> tuple[str, ...]:
        return self.hands[self.seat]

    @property
    def suit(self) -> str:
        """The suit to follow, or "" if any card may be played."""
        return suit_led(self.trick)


_LOW_TO_HIGH = (*RANKS[1:], "A", RANK[JOKER])
STRENGTH = {card: _LOW_TO_HIGH.index(RANK[card]) for card in CARDS}


def suit_led(trick: Sequence[Play]) -> str:
    """Returns the suit to follow, or "" if there is none yet. If the joker was led, the second card sets it."""
    return next((SUIT[play.card] for play in trick if play.card != JOKER), "")


def winning(trick: Sequence[Play]) -> Play:
    """Returns the play that is winning. Every card but the joker is of the suit led, so only strength counts."""
    return max(trick, key=lambda play: STRENGTH[play.card])


def strength_to_beat(trick: Sequence[Play]) -> int:
    return max((STRENGTH[play.card] for play in trick), default=-1)
