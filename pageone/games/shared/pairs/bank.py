"""The chips of a match. They only move between the players and the pot, so their total never changes."""

from collections.abc import Sequence

from pageone.engine.events import DEAL, END, CommonFields, Log, Sight
from pageone.engine.rules import Result, highest_wins

STARTING_CHIPS = 100


class Bank:
    """Holds everyone's chips and the pot, and counts the hands. A player's chips may go below zero."""

    def __init__(self, players: int, hands: int, log: Log) -> None:
        self.chips = [STARTING_CHIPS] * players
        self.pot = 0
        self.hands = hands
        self.hand_number = 0
        self.closed = False
        self._log = log
        self._before_hand = (tuple(self.chips), self.pot)

    def open_hand(self) -> None:
        self.hand_number += 1
        self._log.add(DEAL, amount=self.hand_number)

    def collect_antes(self, amount: int) -> None:
        self.chips = [chips - amount for chips in self.chips]
        self.pot += amount * len(self.chips)
        self._log.add("ante", amount=amount)

    def pay(self, seat: int, amount: int) -> None:
        self.chips[seat] -= amount
        self.pot += amount
        self._log.add("pay", seat, amount=amount)

    def take(self, seat: int, amount: int) -> None:
        self.chips[seat] += amount
        self.pot -= amount
        self._log.add("take", seat, amount=amount)

    def settle_hand(self, winners: Sequence[int]) -> None:
        """Ends the hand. The winners share the pot equally, and odd chips stay in it."""
        if share := self.pot // len(winners):
            for seat in winners:
                self.chips[seat] += share
                self.pot -= share
                self._log.add("win", seat, amount=share)
        self.closed = self.hand_number == self.hands
        if self.pot:
            self._log.add("odd-chips", amount=self.pot, detail="last" if self.closed else "")
        changes = tuple(now - before for now, before in zip(self.chips, self._before_hand[0], strict=True))
        self._before_hand = (tuple(self.chips), self.pot)
        self._log.add(END, amount=self.hand_number, by_seat=changes)

    def close(self) -> None:
        """Ends the match, and gives back the chips of the unfinished hand."""
        chips, self.pot = self._before_hand
        self.chips = list(chips)
        self.closed = True

    def result(self) -> Result:
        return highest_wins(self.chips)

    def common_fields(self, sight: Sight) -> tuple[*CommonFields, int, int, int]:
        """Returns the fields that a chip game's view begins with: the usual five, `hand_number`, `hands_to_play` and
        `pot`."""
        return (*sight.common_fields(self.chips), self.hand_number, self.hands, self.pot)
