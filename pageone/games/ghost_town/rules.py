"""The rules of Ghost Town.

Five cards each. Everyone picks one in secret; these form the street, less any doubled rank, and the lowest starts. In
turn: draw a card into your house, and take its rank from the pot, unless it pairs your house or the street, when you
pay its rank and are out. Or pay 2 to play a hand card: a new rank into your own house, or a rank of your house into
the next player's. Or fold for free. The hand ends when the pot is empty, or the last player in takes it.
"""

from collections.abc import Sequence

from pageone.engine import Asking, Log, Options, Rng, Sight, next_seat
from pageone.games.ghost_town.view import View
from pageone.games.shared.pairs.bank import ChipState
from pageone.games.shared.pairs.deck import DECK, frozen, going_left, lowest_seat, shuffled
from pageone.games.shared.pairs.hands import card_moves, deal_hands, hands_seen, secrets_seen, split_move

ANTE = 10
HAND_SIZE = 5
PLAY_COST = 2


def joins_street(seat: int, picks: Sequence[int], keep_duplicate: bool) -> bool:
    card = picks[seat]
    return picks.index(card) == seat if keep_duplicate else picks.count(card) == 1


def card_verb(card: int, street: Sequence[int], house: Sequence[int], next_house: Sequence[int]) -> str:
    """Returns "play" for a rank that is in neither the house nor the street, "give" for one that is in the house
    but not in the next house, and otherwise ""."""
    if card in house:
        return "" if card in next_house else "give"
    return "" if card in street else "play"


class State(ChipState):
    def __init__(self, players: int, options: Options, rng: Rng, log: Log) -> None:
        super().__init__(players, options, rng, log)
        self.keep_duplicate: bool = options["keep_duplicate"]

    # Dealing

    def start(self) -> None:
        self.stock = shuffled(DECK, self.rng)
        self.hands: list[list[int]] = [[] for _ in range(self.players)]
        self.houses: list[list[int]] = [[] for _ in range(self.players)]
        self.picks = [0] * self.players
        self.street: list[int] = []
        self.discards: list[int] = []
        self.still_in = [True] * self.players
        self.picking = True
        self.rebuilt = False
        self.turn = 0
        self.bank.open_hand()
        self.bank.collect_antes(ANTE)
        deal_hands(self.hands, self.stock, HAND_SIZE, self.log)

    def _take(self) -> int:
        if not self.stock:
            self.stock, self.discards = shuffled(self.discards, self.rng), []
            self.rebuilt = True
            self.log.add("reshuffle", amount=len(self.stock))
        return self.stock.pop()

    # The street

    def _pick(self, card: int) -> None:
        self.hands[self.turn].remove(card)
        self.picks[self.turn] = card
        self.log.add("pick", self.turn, (card,), secret=True)
        if self.turn + 1 < self.players:
            self.turn += 1
        else:
            self._lay_street()

    def _lay_street(self) -> None:
        """Shows the picks and forms the street. They lie in the seats' houses until it is known who starts."""
        picks = list(self.picks)
        for seat, card in enumerate(picks):
            self.picks[seat] = 0
            self.houses[seat].append(card)
            self.log.add("show", seat, (card,))
        self.turn = lowest_seat(dict(enumerate(picks)), self._break_tie, self.rng, self.log)
        for seat, card in enumerate(picks):
            self._discard_tie_break(seat)
            stays = joins_street(seat, picks, self.keep_duplicate)
            (self.street if stays else self.discards).append(self.houses[seat].pop())
            self.log.add("street" if stays else "doubled", seat, (card,))
        self.picking = False
        self.log.add("start", self.turn)

    def _break_tie(self, seat: int) -> int:
        self._discard_tie_break(seat)
        card = self._take()
        self.houses[seat].append(card)
        self.log.add("card", seat, (card,))
        return card

    def _discard_tie_break(self, seat: int) -> None:
        self.discards += self.houses[seat][1:]
        del self.houses[seat][1:]

    # What is legal

    def _verb(self, card: int) -> str:
        return card_verb(card, self.street, self.houses[self.turn], self.houses[next_seat(self.turn, self.still_in)])

    def legal_moves(self) -> tuple[str, ...]:
        hand = self.hands[self.turn]
        if self.picking:
            return card_moves("pick", hand)
        plays = [f"{verb}:{card}" for card in sorted(set(hand)) if (verb := self._verb(card))]
        return (*plays, "draw", "fold") if self.stock or self.discards else (*plays, "fold")

    def asking(self) -> Asking | None:
        pickers = range(self.turn, self.players)
        return Asking({seat: card_moves("pick", self.hands[seat]) for seat in pickers}) if self.picking else None

    def why_not(self, move: str) -> str:
        verb, card = split_move(move)
        if verb not in (("pick", "play", "give") if card else ("draw", "fold")):
            return "unknown"
        if self.picking != (verb == "pick"):
            return "pick-first" if self.picking else "already-picked"
        if verb == "draw":
            return "no-cards"
        if card not in self.hands[self.turn]:
            return "not-held"
        if card in self.houses[self.turn]:
            return "in-house" if verb == "play" else "in-next-house"
        return "in-street" if verb == "play" else "not-in-house"

    # Moves

    def play(self, move: str) -> None:
        verb, card = split_move(move)
        if verb == "pick":
            self._pick(card)
            return
        if verb == "draw":
            self._draw()
        elif verb == "fold":
            self.log.add("fold", self.turn)
            self._leave()
        else:
            self._place(verb, card)
        if self.bank.pot and sum(self.still_in) > 1:
            self.turn = next_seat(self.turn, self.still_in)
            return
        self.bank.settle_hand(going_left(self.turn, self.still_in))
        if not self.bank.closed:
            self.start()

    def _place(self, verb: str, card: int) -> None:
        owner = self.turn if verb == "play" else next_seat(self.turn, self.still_in)
        self.hands[self.turn].remove(card)
        self.houses[owner].append(card)
        self.log.add(verb, self.turn, (card,), target=owner)
        self.bank.pay(self.turn, PLAY_COST)

    def _draw(self) -> None:
        seat, card = self.turn, self._take()
        paired = card in self.houses[seat] or card in self.street
        self.houses[seat].append(card)
        self.log.add("pair" if paired else "draw", seat, (card,))
        if paired:
            self.bank.pay(seat, card)
            self._leave()
        else:
            self.bank.take(seat, min(card, self.bank.pot))

    def _leave(self) -> None:
        house, self.houses[self.turn] = self.houses[self.turn], []
        self.discards += house
        self.still_in[self.turn] = False
        self.log.add("out", self.turn, tuple(house))

    def view(self, sight: Sight) -> View:
        return View(
            *self.common_fields(sight),
            keep_duplicate=self.keep_duplicate,
            picking=self.picking,
            hands=hands_seen(self.hands, sight),
            counts=tuple(map(len, self.hands)),
            picks=secrets_seen(self.picks, sight),
            street=tuple(self.street),
            houses=frozen(self.houses),
            still_in=tuple(self.still_in),
            discards=tuple(self.discards),
            stock=len(self.stock),
            known_stock=tuple(sorted(self.stock)) if self.rebuilt else (),
        )
