"""What one seat may know of a game of Page One."""

from typing import NamedTuple

from pageone.engine.events import NOBODY, Event
from pageone.games.page_one.house import HouseRules

# What the seat to move is doing.
PLAYING = "playing"
DRAWN = "drawn"  # it has drawn, and may play that card or keep it
CALLING = "calling"  # it has played, and owes a call
CATCHING = "catching"  # it is asked whether it points out a missed call
DECLARING = "declaring"  # it is asked whether it declares ドボン
RETURNING = "returning"  # it is asked whether it returns one


class View(NamedTuple):
    seat: int
    to_move: int | None
    moves: tuple[str, ...]
    history: tuple[Event, ...]
    scores: tuple[int, ...]
    house: HouseRules
    game_number: int
    dealer: int
    direction: int
    phase: str
    hands: tuple[tuple[str, ...], ...]
    """By seat; empty where the hand is hidden."""
    counts: tuple[int, ...]
    places: tuple[int, ...]
    """By seat, in this game; 0 while still in."""
    stock: int
    discards: tuple[str, ...]
    """The whole pile, ending with the top card."""
    named: str
    """The suit that a wild card named, or ""."""
    pending: int
    """The penalty that the seat to move faces."""
    drawn: str
    """The card that this seat has just drawn, or ""."""
    reshuffles: int
    player: int = NOBODY
    """Who played the top card; the dealer for one turned up. After a ドボン, its victim."""
    together: int = 1
    """How many cards that play had."""
    declarer: int = NOBODY
    """Who declared ドボン last."""
    hand_points: tuple[int, ...] = ()
    """By seat, once they have decided places or points in this game."""

    @property
    def hand(self) -> tuple[str, ...]:
        return self.hands[self.seat]

    @property
    def top(self) -> str:
        """The card last played or turned up."""
        return self.discards[-1] if self.discards else ""
