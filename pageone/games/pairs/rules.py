"""The rules of Pairs.

Everyone is dealt a card face up, and the lowest starts. In turn, hit to take another card, or fold. A card that pairs
your stack is kept as points; folding takes the lowest card on the table as points. Either ends the round. Points are
bad, and the first to reach the limit is the one loser. The deck lasts from round to round; five cards are burned
after each shuffle.

Continuous Pairs has no rounds: whoever scores discards only their own cards, and the turn passes on. A fold takes any
card in play, and a player with no cards must hit. Each score is still reported between a DEAL and an END.
"""

from itertools import chain

from pageone.engine import DEAL, END, LOSE, BaseState, Log, Options, Result, Rng, Sight, places_by
from pageone.games.pairs.view import View
from pageone.games.shared.pairs.deck import DECK, deal_unpaired, frozen, going_left, lowest_seat, shuffled
from pageone.games.shared.pairs.hands import card_moves, split_move

BURN = 5


def losing_score(players: int) -> int:
    return {2: 31, 3: 21, 4: 16, 5: 13}.get(players, 11)


class State(BaseState):
    def __init__(self, players: int, options: Options, rng: Rng, log: Log) -> None:
        super().__init__(players, options, rng, log)
        self.limit = losing_score(players)
        self.continuous: bool = options["continuous"]
        self.stacks: list[list[int]] = [[] for _ in range(players)]
        self.stock = shuffled(DECK, rng)
        self.burned: list[int] = []
        self.discards: list[int] = []
        self.point_cards: list[int] = []
        self.claimed: tuple[int, int] | None = None
        self.round_number = 0

    # Dealing

    def start(self) -> None:
        self._deal()

    def _deal(self) -> None:
        self._clear(self.stacks)
        self.round_number += 1
        self.log.add(DEAL, amount=self.round_number)
        if self.round_number == 1:
            self._burn()
        for seat, stack in enumerate(self.stacks):
            stack.append(self._take())
            self.log.add("card", seat, (stack[0],))
        first_cards = {seat: stack[0] for seat, stack in enumerate(self.stacks)}
        self.turn = lowest_seat(first_cards, self._break_tie, self.rng, self.log)
        self.log.add("start", self.turn)

    def _go_on(self) -> None:
        self._clear([self.stacks[self.turn]])
        self.round_number += 1
        self.turn = (self.turn + 1) % self.players
        self.log.add(DEAL, amount=self.round_number)

    def _clear(self, stacks: list[list[int]]) -> None:
        if self.claimed:
            owner, card = self.claimed
            self.stacks[owner].remove(card)
            self.point_cards.append(card)
            self.claimed = None
        for stack in stacks:
            self.discards += stack
            stack.clear()

    def _break_tie(self, seat: int) -> int | None:
        stack = self.stacks[seat]
        if all(card in stack for card in self._cards_left()):  # replacing would never end
            return None
        return deal_unpaired(seat, stack, self._take, self.discards, self.log)

    def _cards_left(self) -> list[int]:
        return self.stock + self.burned + self.discards

    def _take(self) -> int:
        if not self.stock:
            self.stock = shuffled(self._cards_left(), self.rng)
            self.burned.clear()
            self.discards.clear()
            self.log.add("reshuffle", amount=len(self.stock))
            self._burn()
        return self.stock.pop()

    def _burn(self) -> None:
        self.burned = [self.stock.pop() for _ in range(min(BURN, len(self.stock) - 1))]
        if self.burned:
            self.log.add("burn", amount=len(self.burned))

    # Moves

    def legal_moves(self) -> tuple[str, ...]:
        folds = card_moves("fold", chain(*self.stacks)) if self.continuous else ("fold",)
        if not self._cards_left():
            return folds
        return ("hit", *folds) if self.stacks[self.turn] else ("hit",)

    def why_not(self, move: str) -> str:
        verb, rank = split_move(move)
        if verb != "fold" or not self.continuous:
            return "no-cards" if move == "hit" else "unknown"
        return "must-hit" if "hit" in self.legal_moves()[-1:] else "not-in-play" if rank else "name-a-card"

    def play(self, move: str) -> None:
        self._hit() if move == "hit" else self._fold(split_move(move)[1])

    def _hit(self) -> None:
        seat, stack = self.turn, self.stacks[self.turn]
        card = self._take()
        paired = card in stack
        stack.append(card)
        self.log.add("pair" if paired else "hit", seat, (card,))
        if paired:
            self._end_round(seat, card)
        else:
            self.turn = (seat + 1) % self.players

    def _fold(self, card: int) -> None:
        self.log.add("fold", self.turn)
        if self.continuous:
            owner = going_left(self.turn, [card in stack for stack in self.stacks])[0]
        else:
            card, owner = min((min(stack), seat) for seat, stack in enumerate(self.stacks))
        self._end_round(owner, card)

    # Scoring

    def _end_round(self, owner: int, card: int) -> None:
        """Scores the round. The card stays in its stack until the next deal, so that the table can show it."""
        self.claimed = (owner, card)
        self.scores[self.turn] += card
        self.log.add("points", self.turn, (card,), card, target=owner)
        self.over = self.scores[self.turn] >= self.limit
        if self.over:
            self.log.add(LOSE, self.turn, amount=self.scores[self.turn])
        points = tuple(card if seat == self.turn else 0 for seat in range(self.players))
        self.log.add(END, amount=self.round_number, by_seat=points)
        if not self.over:
            self._go_on() if self.continuous else self._deal()

    def result(self) -> Result:
        return Result(places_by(self.scores), tuple(self.scores))

    def view(self, sight: Sight) -> View:
        return View(
            *sight.common_fields(self.scores),
            limit=self.limit,
            round_number=self.round_number,
            stacks=frozen(self.stacks),
            stock=len(self.stock),
            burned=len(self.burned),
            discards=tuple(self.discards),
            point_cards=tuple(self.point_cards),
            claimed=self.claimed,
            continuous=self.continuous,
        )
