"""The rules of trick-taking Page One.

Four cards each, from 52 and a joker. One player leads any card, and the others follow suit, drawing until they can.
The joker may be played on any trick. The highest card takes the trick, and its player leads the next. A play that
leaves one card owes the call. The first player out wins at once, and the rest rank by the number of cards they hold.
"""

from pageone.engine import DEAL, END, Asking, BaseState, Log, Options, Rng, Sight, places_by
from pageone.engine.cards import BIT, CARDS, JOKER, SUIT_MASK, cards_in
from pageone.games.page_one_tricks.view import Play, View, suit_led, winning
from pageone.games.shared.page_ones.rules import CALL, MAX_RESHUFFLES, MISS, OutOfReshuffles, asking_for_the_call

HAND_SIZE = 4


class State(BaseState):
    def __init__(self, players: int, options: Options, rng: Rng, log: Log) -> None:
        super().__init__(players, options, rng, log)
        self.games: int = options["games"]
        self.penalty: int = options["penalty"]
        self.game_number = 0
        self.dealer = 0

    # Dealing

    def start(self) -> None:
        self.dealer = self.rng.below(self.players)
        self._deal()

    def _deal(self) -> None:
        self.game_number += 1
        self.hands = [0] * self.players
        self.places = (0,) * self.players
        self.stock = list(CARDS)  # the top is the end
        self.trick: list[Play] = []
        self.finished: list[str] = []
        self.top = ""
        self.turn = self._left_of(self.dealer)
        self.calling = False
        self.reshuffles = 0
        self.rng.shuffle(self.stock)
        self.log.add(DEAL, self.dealer, amount=self.game_number)
        for step in range(self.players):
            self._take((self.turn + step) % self.players, HAND_SIZE, "hand")

    # What is legal

    def legal_moves(self) -> tuple[str, ...]:
        if self.calling:
            return (CALL, MISS)
        hand, suit = self.hands[self.turn], suit_led(self.trick)
        if not suit:
            return tuple(cards_in(hand))
        plays = cards_in(hand & (SUIT_MASK[suit] | BIT[JOKER]))
        may_draw = not hand & SUIT_MASK[suit] and (self.stock or self.finished)
        return (*plays, "draw") if may_draw else tuple(plays)

    def asking(self) -> Asking | None:
        return asking_for_the_call(self.turn) if self.calling else None

    def why_not(self, move: str) -> str:
        if move not in BIT and move not in ("draw", CALL, MISS):
            return "no-pass" if move == "pass" else "unknown"
        if self.calling:
            return "call-owed"
        if move in BIT:
            return "follow-suit" if BIT[move] & self.hands[self.turn] else "not-held"
        if move != "draw":
            return "no-call-owed"
        return "can-play" if self.stock or self.finished else "nothing-to-draw"

    # Moves

    def play(self, move: str) -> None:
        try:
            if move == "draw":
                self._take(self.turn, 1, "draw")
            elif move in (CALL, MISS):
                self._settle_call(move)
            else:
                self._play_card(move)
        except OutOfReshuffles:
            self.log.add("stalemate")
            self._end_game()
        if not self.over and not self.legal_moves():
            self.log.add("stuck", self.turn)
            self._end_game()

    def _take(self, seat: int, count: int, kind: str) -> None:
        """Moves cards from the stock to a hand. If there are too few, the seat takes what there is."""
        cards: list[str] = []
        try:
            while len(cards) < count and (self.stock or self._reshuffle()):
                cards.append(self.stock.pop())
                self.hands[seat] |= BIT[cards[-1]]
        finally:
            self.log.add(kind, seat, tuple(cards), len(cards), secret=True)

    def _reshuffle(self) -> bool:
        if not self.finished:
            return False
        if self.reshuffles == MAX_RESHUFFLES:
            raise OutOfReshuffles
        self.reshuffles += 1
        returned = tuple(self.finished)
        self.stock, self.finished = self.finished, []
        self.rng.shuffle(self.stock)
        self.log.add("reshuffle", cards=returned, amount=len(returned))
        return True

    def _play_card(self, card: str) -> None:
        self.hands[self.turn] ^= BIT[card]
        self.trick.append(Play(self.turn, card))
        self.top = card
        left = self.hands[self.turn].bit_count()
        self.calling = left == 1
        self.log.add("play", self.turn, (card,), left)
        if not left:
            self.log.add("out", self.turn, amount=1)
            self._end_game()
        elif not self.calling:
            self._move_on()

    def _settle_call(self, move: str) -> None:
        self.calling = False
        self.log.add(move, self.turn, detail="last")
        if move == MISS:
            self._take(self.turn, self.penalty, "penalty")
        self._move_on()

    def _move_on(self) -> None:
        if len(self.trick) < self.players:
            self.turn = self._left_of(self.turn)
            return
        self.turn, best = winning(self.trick)
        self.log.add("trick", self.turn, (best,))
        cards = tuple(play.card for play in self.trick)
        self.finished += cards
        self.trick = []
        self.log.add("set-aside", cards=cards)

    def _left_of(self, seat: int) -> int:
        return (seat + 1) % self.players

    # Scoring

    def _end_game(self) -> None:
        self.places = places_by([hand.bit_count() for hand in self.hands])
        points = tuple(self.players - place for place in self.places)
        self.scores = [score + earned for score, earned in zip(self.scores, points, strict=True)]
        self.over = self.game_number == self.games
        self.log.add(END, amount=self.game_number, by_seat=points)
        if not self.over:
            self.dealer = self._left_of(self.dealer)
            self._deal()

    def view(self, sight: Sight) -> View:
        return View(
            *sight.common_fields(self.scores),
            games=self.games,
            penalty=self.penalty,
            game_number=self.game_number,
            dealer=self.dealer,
            calling=self.calling,
            hands=tuple(
                tuple(cards_in(hand)) if seat in sight.open_seats else () for seat, hand in enumerate(self.hands)
            ),
            counts=tuple(hand.bit_count() for hand in self.hands),
            places=self.places,
            stock=len(self.stock),
            trick=tuple(self.trick),
            finished=tuple(self.finished),
            top=self.top,
            reshuffles=self.reshuffles,
        )
