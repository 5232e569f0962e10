"""The rules of Goblin Poker.

Six cards each. Everyone picks one in secret to begin a face-up stack, and the lowest starts. Each round, every player
still in pitches a hand card face down, or folds for the lowest rank in their stack. The pitched cards are shuffled
and dealt to the stacks, lowest stack first; whoever pairs pays that rank and is out. The last player in takes the pot
at once, and those who outlast their hands share it.
"""

from pageone.engine import Asking, Log, Options, Rng, Sight
from pageone.games.goblin_poker.view import View, fold_cost, stack_order
from pageone.games.shared.pairs.bank import ChipState
from pageone.games.shared.pairs.deck import DECK, deal_unpaired, frozen, going_left, lowest_seat, shuffled
from pageone.games.shared.pairs.hands import card_moves, deal_hands, hands_seen, secrets_seen, split_move

ANTE = 1
HAND_SIZE = 6


class State(ChipState):
    def __init__(self, players: int, options: Options, rng: Rng, log: Log) -> None:
        super().__init__(players, options, rng, log)
        self.original: bool = options["original"]

    # Dealing

    def start(self) -> None:
        self.stock = shuffled(DECK, self.rng)
        self.hands: list[list[int]] = [[] for _ in range(self.players)]
        self.stacks: list[list[int]] = [[] for _ in range(self.players)]
        self.face_down = [0] * self.players
        self.mixed: list[int] = []
        self.discards: list[int] = []
        self.still_in = [True] * self.players
        self.picking = True
        self.lowest: int | None = None
        self.turn, *self.waiting = range(self.players)
        self.bank.open_hand()
        self.bank.collect_antes(ANTE)
        deal_hands(self.hands, self.stock, HAND_SIZE, self.log)

    def _show_picks(self) -> None:
        for seat, card in enumerate(self.face_down):
            self.face_down[seat] = 0
            self.stacks[seat].append(card)
            self.log.add("show", seat, (card,))
        self.picking = False

    def _from_lowest_stack(self) -> list[int]:
        keys = {seat: stack_order(self.stacks[seat], self.original) for seat in going_left(0, self.still_in)}
        self.lowest = lowest_seat(keys, self._break_tie, self.rng, self.log)
        return going_left(self.lowest, self.still_in)

    def _break_tie(self, seat: int) -> int | None:
        return deal_unpaired(
            seat, self.stacks[seat], lambda: self.stock.pop() if self.stock else None, self.discards, self.log
        )

    # What is legal

    def legal_moves(self) -> tuple[str, ...]:
        hand = self.hands[self.turn]
        return card_moves("pick", hand) if self.picking else (*card_moves("pitch", hand), "fold")

    def asking(self) -> Asking | None:
        if not self.picking:
            return None
        return Asking({seat: card_moves("pick", self.hands[seat]) for seat in (self.turn, *self.waiting)})

    def why_not(self, move: str) -> str:
        verb, card = split_move(move)
        if verb not in (("pick", "pitch") if card else ("fold",)):
            return "unknown"
        if self.picking != (verb == "pick"):
            return "pick-first" if self.picking else "already-picked"
        return "not-held"

    # Moves

    def play(self, move: str) -> None:
        seat = self.turn
        if move == "fold":
            cost = fold_cost(seat, self.stacks, going_left(seat, self.still_in), self.original)
            self.log.add("fold", seat)
            self._leave(seat, cost)
        else:
            verb, card = split_move(move)
            self.hands[seat].remove(card)
            self.face_down[seat] = card
            self.log.add(verb, seat, (card,), secret=True)
        if sum(self.still_in) == 1:
            self._end_hand()
        elif self.waiting:
            self.turn = self.waiting.pop(0)
        else:
            self._show_picks() if self.picking else self._deal_pitches()
            self._next_round()

    def _deal_pitches(self) -> None:
        order = self._from_lowest_stack()
        self.mixed = shuffled(filter(None, self.face_down), self.rng)
        self.face_down = [0] * self.players
        self.log.add("mix", order[0])
        for seat in order:
            card = self.mixed.pop()
            paired = card in self.stacks[seat]
            self.stacks[seat].append(card)
            self.log.add("pair" if paired else "gift", seat, (card,))
            if paired:
                self._leave(seat, card)
            if sum(self.still_in) == 1:
                return

    def _leave(self, seat: int, cost: int) -> None:
        self.bank.pay(seat, cost)
        self.still_in[seat] = False
        self.log.add("out", seat)

    def _next_round(self) -> None:
        players = going_left(0, self.still_in)
        if len(players) == 1 or not self.hands[players[0]]:
            self._end_hand()
        else:
            self.turn, *self.waiting = self._from_lowest_stack()
            self.log.add("start", self.turn)

    # Scoring

    def _end_hand(self) -> None:
        self.bank.settle_hand(going_left(0, self.still_in))
        if not self.bank.closed:
            self.start()

    def view(self, sight: Sight) -> View:
        return View(
            *self.common_fields(sight),
            original=self.original,
            picking=self.picking,
            hands=hands_seen(self.hands, sight),
            counts=tuple(map(len, self.hands)),
            face_down=secrets_seen(self.face_down, sight),
            mixed=len(self.mixed),
            stacks=frozen(self.stacks),
            still_in=tuple(self.still_in),
            lowest=self.lowest,
            discards=tuple(self.discards),
            stock=len(self.stock),
        )
