"""The whole state of a match of Page One, including its secrets. The other files of the rules change it."""

from pageone.engine import NOBODY, BaseState, Log, Options, Rng, next_seat
from pageone.engine.cards import cards_in
from pageone.games.page_one.house import HouseRules, house_rules
from pageone.games.page_one.view import PLAYING


class Board(BaseState):
    """The fields that `View` also has are described there."""

    def __init__(self, players: int, options: Options | HouseRules, rng: Rng, log: Log) -> None:
        super().__init__(players, options, rng, log)
        self.house = options if isinstance(options, HouseRules) else house_rules(players, options)
        self.game_number = 0

    def clear(self, dealer: int) -> None:
        """Gathers the cards for a new game."""
        self.dealer = dealer
        self.hands = [0] * self.players
        self.places = [0] * self.players
        self.stock = cards_in(self.house.cards)  # the top is the end
        self.discards: list[str] = []
        self.turn = (dealer + 1) % self.players
        self.direction = 1
        self.phase = PLAYING
        self.named = self.drawn = ""
        self.pending = self.reshuffles = 0
        self.player, self.together = dealer, 1
        self.declarer = NOBODY
        self.counted_hands: tuple[int, ...] = ()
        self.hand_points: tuple[int, ...] = ()

    def advance(self) -> None:
        self.turn = next_seat(self.turn, self.hands, self.direction)

    def yet_to_ask(self) -> list[int]:
        """Returns the seats that come after the seat to move and before the top card's player, and are still in."""
        seats, seat = [], self.turn
        while (seat := (seat + self.direction) % self.players) != self.player:
            if self.hands[seat]:
                seats.append(seat)
        return seats
