"""What one seat may know of a game of trick-taking Page One."""

from typing import NamedTuple

from pageone.engine.events import Event
from pageone.games.page_one_tricks.trick import Play, suit_led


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
    """The seat to move has played, and owes the call."""
    hands: tuple[tuple[str, ...], ...]
    """By seat; empty where the hand is hidden."""
    counts: tuple[int, ...]
    places: tuple[int, ...]
    """By seat, in this game; 0 until it is over."""
    stock: int
    trick: tuple[Play, ...]
    finished: tuple[str, ...]
    """The cards of the tricks set aside."""
    top: str
    """The card last played, or "" before the first."""
    reshuffles: int

    @property
    def hand(self) -> tuple[str, ...]:
        return self.hands[self.seat]

    @property
    def suit(self) -> str:
        """The suit to follow; "" while any card will do."""
        return suit_led(self.trick)
