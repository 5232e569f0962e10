"""Solves a position with all hands open, under the basic rules. It assumes that every call is made."""

from collections.abc import Sequence
from typing import NamedTuple

from pageone.engine.cards import BIT, RANK, RANK_MASK, SUIT, SUIT_MASK, SUITS, cards_in

WILD, DRAW_TWO, SKIP, REVERSE = "8", "2", "J", "Q"


class BeyondTheStock(Exception):
    """The answer depends on a card that the solver was not shown."""


class OpenPosition(NamedTuple):
    hands: tuple[int, ...]
    turn: int
    direction: int
    rank: str
    suit: str
    """The suit to follow: the top card's own, or the one that it named."""
    pending: int
    drawn: str
    taken: int
    """How many cards have left the stock."""
    turns: int
    """How many turns the player has left, including the present one."""


class Solver:
    def __init__(self, seat: int, stock: Sequence[str]) -> None:
        """`seat` is the player's, and all the others play against it. `stock` begins with its top card."""
        self.seat, self._stock = seat, stock
        self._wins: dict[OpenPosition, bool] = {}
        self._lengths: dict[OpenPosition, int] = {}
        self._traps: dict[OpenPosition, int] = {}

    def moves(self, position: OpenPosition) -> list[str]:
        hand = BIT[position.drawn] if position.drawn else position.hands[position.turn]
        fitting = RANK_MASK[position.rank] | (0 if position.pending else SUIT_MASK[position.suit] | RANK_MASK[WILD])
        plays = []
        for card in cards_in(hand & fitting):
            plays += [f"{card}:{suit}" for suit in SUITS] if RANK[card] == WILD else [card]
        if position.drawn:
            return [*plays, "keep"]
        return [*plays, "draw"] if position.pending or not plays else plays

    def after(self, position: OpenPosition, move: str) -> OpenPosition:
        held, turn, direction, rank, suit, pending, _, taken, turns = position
        hands, steps = list(held), 1
        if move == "draw":
            cards = self._stock[taken : taken + (pending or 1)]
            if len(cards) < (pending or 1):
                raise BeyondTheStock
            hands[turn] += sum(BIT[card] for card in cards)
            if not pending:
                return position._replace(hands=tuple(hands), drawn=cards[0], taken=taken + 1)
            taken, pending = taken + pending, 0
        elif move != "keep":
            card, _, named = move.partition(":")
            hands[turn] ^= BIT[card]
            rank, suit = RANK[card], named or SUIT[card]
            pending += 2 * (rank == DRAW_TWO)
            direction *= -1 if rank == REVERSE else 1
            steps += rank == SKIP
        following = (turn + steps * direction) % len(hands)
        return OpenPosition(
            tuple(hands), following, direction, rank, suit, pending, "", taken, turns - (turn == self.seat)
        )

    def outcome(self, position: OpenPosition) -> bool | None:
        """Returns True if the player is out, False if they can no longer be first in time, and otherwise None."""
        own = position.hands[self.seat]
        if not own:
            return True
        return None if all(position.hands) and own.bit_count() <= position.turns else False

    def wins(self, position: OpenPosition) -> bool:
        if (known := self._wins.get(position)) is None:
            if (known := self.outcome(position)) is None:
                results = (self.wins(self.after(position, move)) for move in self.moves(position))
                known = any(results) if position.turn == self.seat else all(results)
            self._wins[position] = known
        return known

    def winning_moves(self, position: OpenPosition) -> list[str]:
        return [move for move in self.moves(position) if self.wins(self.after(position, move))]

    def best(self, position: OpenPosition) -> str:
        """Returns the best move of the seat to move. A defender wins as fast as it can, or sets the most traps."""
        options = {move: self.after(position, move) for move in self.moves(position)}
        is_player = position.turn == self.seat
        if self.wins(position):
            winning = [move for move in options if self.wins(options[move])]
            return (min if is_player else max)(winning, key=lambda move: self.traps(options[move]))
        losing = [move for move in options if not self.wins(options[move])]
        return (max if is_player else min)(losing, key=lambda move: self.length(options[move]))

    def line(self, position: OpenPosition) -> list[tuple[OpenPosition, str]]:
        """Returns the best moves of all seats, to the end of the puzzle."""
        line = []
        while self.outcome(position) is None:
            line.append((position, move := self.best(position)))
            position = self.after(position, move)
        return line

    def length(self, position: OpenPosition) -> int:
        """Returns how many moves the player can hold out in a lost position."""
        if position not in self._lengths:
            over = self.outcome(position) is not None
            self._lengths[position] = 0 if over else 1 + self.length(self.after(position, self.best(position)))
        return self._lengths[position]

    def traps(self, position: OpenPosition) -> int:
        """Returns at how many of their turns the player can still go wrong in a won position."""
        if self.outcome(position) is not None:
            return 0
        if position not in self._traps:
            can_err = len(self.winning_moves(position)) < len(self.moves(position))
            self._traps[position] = can_err + self.traps(self.after(position, self.best(position)))
        return self._traps[position]
