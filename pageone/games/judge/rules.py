"""The rules of The Judge.

Seven cards each, and eight face down as the Judge. In turn, enter a card of a rank that you have not entered, or pass
for good; the first turn must enter. Then the Judge's cards are turned, and each puts out every entry that holds its
rank, until they run out or at most one player is left. Survivors score their entries. The top scorer starts the next
round, and the highest total at or above the target wins.
"""

from pageone.engine import DEAL, END, BaseState, Log, Options, Rng, Sight, next_seat
from pageone.games.judge.view import JUDGE_SIZE, View
from pageone.games.shared.pairs.deck import DECK, frozen, going_left, shuffled
from pageone.games.shared.pairs.hands import card_moves, deal_hands, hands_seen, split_move

HAND_SIZE = 7
MAX_ROUNDS = 100


class State(BaseState):
    def __init__(self, players: int, options: Options, rng: Rng, log: Log) -> None:
        super().__init__(players, options, rng, log)
        self.target: int = options["target"]
        self.round_number = self.starter = 0

    # Dealing

    def start(self) -> None:
        self._deal(self.rng.below(self.players))

    def _deal(self, starter: int) -> None:
        self.round_number += 1
        self.turn = self.starter = starter
        self.stock = shuffled(DECK, self.rng)
        self.hands: list[list[int]] = [[] for _ in range(self.players)]
        self.entries: list[list[int]] = [[] for _ in range(self.players)]
        self.judge: list[int] = []
        self.turned: list[int] = []
        self.entering = [True] * self.players
        self.still_in = [True] * self.players
        self.log.add(DEAL, amount=self.round_number)
        deal_hands(self.hands, self.stock, HAND_SIZE, self.log)
        self.judge = [self.stock.pop() for _ in range(JUDGE_SIZE)]
        self.log.add("judge", amount=JUDGE_SIZE)
        self.log.add("start", starter)

    # Entering

    def legal_moves(self) -> tuple[str, ...]:
        entry = self.entries[self.turn]
        entries = card_moves("enter", (card for card in self.hands[self.turn] if card not in entry))
        return (*entries, "pass") if entry else entries

    def why_not(self, move: str) -> str:
        verb, rank = split_move(move)
        if move == "pass":
            return "must-enter"
        if verb != "enter" or not rank:
            return "unknown"
        return "already-entered" if rank in self.hands[self.turn] else "not-held"

    def play(self, move: str) -> None:
        seat = self.turn
        if move == "pass":
            self.entering[seat] = False
            self.log.add("pass", seat)
        else:
            _, card = split_move(move)
            self.hands[seat].remove(card)
            self.entries[seat].append(card)
            self.log.add("enter", seat, (card,))
        if any(self.entering):
            self.turn = next_seat(seat, self.entering)
        else:
            self._judge()
            self._end_round()

    # Judging

    def _judge(self) -> None:
        self.log.add("judging")
        while self.judge and sum(self.still_in) > 1:
            card = self.judge.pop(0)
            self.turned.append(card)
            caught = [seat for seat in going_left(self.starter, self.still_in) if card in self.entries[seat]]
            for seat in caught:
                self.still_in[seat] = False
            self.log.add("verdict", cards=(card,), amount=len(caught))
            for seat in caught:
                self.log.add("out", seat, (card,))

    def _end_round(self) -> None:
        points = [sum(entry) if still_in else 0 for entry, still_in in zip(self.entries, self.still_in, strict=True)]
        survivors = going_left(self.starter, self.still_in)
        for seat in survivors:
            self.scores[seat] += points[seat]
            self.log.add("score", seat, amount=points[seat])
        if not survivors:
            self.log.add("no-score")
        best = max(self.scores)
        self.over = (best >= self.target and self.scores.count(best) == 1) or self.round_number == MAX_ROUNDS
        self.log.add(END, amount=self.round_number, by_seat=tuple(points))
        if not self.over:
            self._deal(max(survivors, key=points.__getitem__, default=self.starter))

    def view(self, sight: Sight) -> View:
        return View(
            *sight.common_fields(self.scores),
            target=self.target,
            round_number=self.round_number,
            starter=self.starter,
            hands=hands_seen(self.hands, sight),
            counts=tuple(map(len, self.hands)),
            entries=frozen(self.entries),
            entering=tuple(self.entering),
            still_in=tuple(self.still_in),
            turned=tuple(self.turned),
            unturned=len(self.judge),
            stock=len(self.stock),
        )
