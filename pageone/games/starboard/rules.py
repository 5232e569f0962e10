"""The rules of Starboard.

Two different ranks start in the middle. In turn, hit or lock. A hit costs a chip and turns a card: if it pairs the
middle you are out; if not it joins the middle, and every locked player is out. Locking is free and final. When all
who are still in have locked, or one is left, they share the pot.
"""

from pageone.engine import Sight, next_seat
from pageone.games.shared.pairs.bank import ChipState
from pageone.games.shared.pairs.deck import DECK, going_left, shuffled
from pageone.games.starboard.view import HIT_COST, LOCKED, OUT, UNDECIDED, View

ANTE = 1


class State(ChipState):
    # Dealing

    def start(self) -> None:
        self._deal(self.rng.below(self.players))

    def _deal(self, marker: int) -> None:
        self.turn = self.marker = marker
        self.stock = shuffled(DECK, self.rng)
        self.middle: list[int] = []
        self.discards: list[int] = []
        self.standing = [UNDECIDED] * self.players
        self.bank.open_hand()
        self.bank.collect_antes(ANTE)
        while len(self.middle) < 2:
            card = self.stock.pop()
            paired = card in self.middle
            (self.discards if paired else self.middle).append(card)
            self.log.add("misfit" if paired else "open", cards=(card,))
        self.log.add("start", self.turn)

    # Moves

    def legal_moves(self) -> tuple[str, ...]:
        # The deck cannot run out: ten ranks and a few discards are far short of 55 cards.
        return ("hit", "lock")

    def why_not(self, move: str) -> str:
        return "unknown"

    def play(self, move: str) -> None:
        self._hit() if move == "hit" else self._lock()
        still_in = [standing != OUT for standing in self.standing]
        if UNDECIDED in self.standing and sum(still_in) > 1:
            self.turn = next_seat(self.turn, [standing == UNDECIDED for standing in self.standing])
            return
        self.bank.settle_hand(going_left(self.marker, still_in))
        if not self.bank.closed:
            self._deal((self.marker + 1) % self.players)

    def _hit(self) -> None:
        self.bank.pay(self.turn, HIT_COST)
        card = self.stock.pop()
        paired = card in self.middle
        self.middle.append(card)
        self.log.add("pair" if paired else "hit", self.turn, (card,))
        if paired:
            self.discards.append(self.middle.pop())
            self.standing[self.turn] = OUT
            self.log.add("out", self.turn, (card,))
            return
        for seat in going_left(self.turn, [standing == LOCKED for standing in self.standing]):
            self.standing[seat] = OUT
            self.log.add("sunk", seat)

    def _lock(self) -> None:
        self.standing[self.turn] = LOCKED
        self.log.add("lock", self.turn)

    def view(self, sight: Sight) -> View:
        return View(
            *self.common_fields(sight),
            marker=self.marker,
            standing=tuple(self.standing),
            middle=tuple(self.middle),
            discards=tuple(self.discards),
            stock=len(self.stock),
        )
