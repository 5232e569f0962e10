"""What one seat may know of a game of Page One."""

from typing import NamedTuple

from pageone.engine import NOBODY, Event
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
    """Each seat's hand, which is empty if it is hidden."""
    counts: tuple[int, ...]
    places: tuple[int, ...]
    """Each seat's place in this game, or 0 while it is still in."""
    stock: int
    discards: tuple[str, ...]
    """The whole pile, ending with the top card."""
    named: str
    """The suit that a wild card named, or ""."""
    pending: int
    """How many cards the seat to move must draw, unless it can answer."""
    drawn: str
    """The card that this seat has just drawn, or ""."""
    reshuffles: int
    player: int = NOBODY
    """The seat that played the top card, or the dealer if it was turned up. After a ドボン it is the loser."""
    together: int = 1
    """How many cards the last play had."""
    declarer: int = NOBODY
    """The seat that declared ドボン last."""
    hand_points: tuple[int, ...] = ()
    """The points left in each hand. It is filled in only when they have decided this game's places or score."""
    counted_hands: tuple[tuple[str, ...], ...] = ()
    """The hands that `hand_points` were counted from, which everyone has then laid open."""

    @property
    def hand(self) -> tuple[str, ...]:
        return self.hands[self.seat]

    @property
    def top(self) -> str:
        """The card last played or turned up."""
        return self.discards[-1] if self.discards else ""
