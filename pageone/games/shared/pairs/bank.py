"""The chips of a match. They only move between the players and the pot, so their total never changes."""

from collections.abc import Sequence

from pageone.engine import DEAL, END, Asking, CommonFields, Log, Options, Result, Rng, Sight, highest_wins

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


class ChipState:
    """The common part of the state of a chip game, whose bank keeps the score and ends the match."""

    def __init__(self, players: int, options: Options, rng: Rng, log: Log) -> None:
        self.players, self.rng, self.log = players, rng, log
        self.turn = 0
        self.bank = Bank(players, options["hands"], log)

    @property
    def to_move(self) -> int | None:
        return None if self.bank.closed else self.turn

    def asking(self) -> Asking | None:
        return None

    def stop(self) -> None:
        self.bank.close()

    def result(self) -> Result:
        return highest_wins(self.bank.chips)

    def common_fields(self, sight: Sight) -> tuple[*CommonFields, int, int, int]:
        """Returns the first fields of the view: the usual five, `hand_number`, `hands_to_play` and `pot`."""
        return (*sight.common_fields(self.bank.chips), self.bank.hand_number, self.bank.hands, self.bank.pot)
