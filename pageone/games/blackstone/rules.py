"""The rules of Blackstone.

Do not collect two 10s. In turn, declare a number, no lower than the last one, and turn that many cards: a 10 stays in
front of you, and the rest go to the middle. A second 10 ends the hand, and costs your ante and a chip for each middle
card; those still in share the pot. Or fold, for your ante and half the middle cards. The last player in wins the pot.
"""

from pageone.engine import Sight, next_seat
from pageone.games.blackstone.view import ANTE, STONE, View, bust_cost, fold_cost
from pageone.games.shared.pairs.bank import ChipState
from pageone.games.shared.pairs.deck import DECK, frozen, going_left, lowest_seat, shuffled


class State(ChipState):
    # Dealing

    def start(self) -> None:
        self.stock = shuffled(DECK, self.rng)
        self.fronts: list[list[int]] = [[] for _ in range(self.players)]
        self.middle: list[int] = []
        self.still_in = [True] * self.players
        self.antes = [ANTE] * self.players  # set aside, but still part of each holding
        self.declared = 1
        self.to_turn = 0
        self.bank.open_hand()
        first_cards = {seat: self._deal_to(seat) for seat in range(self.players)}
        self.turn = lowest_seat(first_cards, self._deal_to, self.rng, self.log)
        self._return_spare_stones()
        self._gather_the_rest()
        self.log.add("start", self.turn)

    def _deal_to(self, seat: int) -> int | None:
        if not self.stock:
            return None
        card = self.stock.pop()
        self.fronts[seat].append(card)
        self.log.add("card", seat, (card,))
        return card

    def _return_spare_stones(self) -> None:
        for seat, front in enumerate(self.fronts):
            while front.count(STONE) > 1:
                front.remove(STONE)
                self.stock = shuffled([*self.stock, STONE], self.rng)
                self.log.add("return", seat, (STONE,))

    def _gather_the_rest(self) -> None:
        for seat, front in enumerate(self.fronts):
            if others := tuple(card for card in front if card != STONE):
                self.middle += others
                front[:] = [card for card in front if card == STONE]
                self.log.add("gather", seat, others)

    # Moves

    def _minimum(self) -> int:
        return min(self.declared, len(self.stock))

    def legal_moves(self) -> tuple[str, ...]:
        return (*(f"hit:{count}" for count in range(self._minimum(), len(self.stock) + 1)), "fold")

    def why_not(self, move: str) -> str:
        return "bad-number" if move.partition(":")[0] == "hit" else "unknown"

    def play(self, move: str) -> None:
        self._fold() if move == "fold" else self._hit(int(move.removeprefix("hit:")))

    def _hit(self, count: int) -> None:
        seat, front = self.turn, self.fronts[self.turn]
        self.declared = self.to_turn = count
        self.log.add("declare", seat, amount=count)
        while self.to_turn:
            card = self.stock.pop()
            self.to_turn -= 1
            (front if card == STONE else self.middle).append(card)
            if len(front) == 2:
                self.to_turn = 0
                self.log.add("bust", seat, (card,))
                self._leave(bust_cost(len(self.middle)))
                self._end_hand()
                return
            self.log.add("stone" if card == STONE else "turn", seat, (card,))
        self.turn = next_seat(seat, self.still_in)

    def _fold(self) -> None:
        self.log.add("fold", self.turn)
        self._leave(fold_cost(len(self.middle)))
        if sum(self.still_in) == 1:
            self._end_hand()
        else:
            self.turn = next_seat(self.turn, self.still_in)

    def _leave(self, cost: int) -> None:
        self.still_in[self.turn] = False
        self.antes[self.turn] = 0
        self.bank.pay(self.turn, cost)

    # Scoring

    def _end_hand(self) -> None:
        self.antes = [0] * self.players
        self.bank.settle_hand(going_left(self.turn, self.still_in))
        if not self.bank.closed:
            self.start()

    def stop(self) -> None:
        self.antes = [0] * self.players
        super().stop()

    def view(self, sight: Sight) -> View:
        return View(
            *self.common_fields(sight),
            antes=tuple(self.antes),
            still_in=tuple(self.still_in),
            fronts=frozen(self.fronts),
            middle=tuple(self.middle),
            stock=len(self.stock),
            minimum=self._minimum(),
            to_turn=self.to_turn,
        )
