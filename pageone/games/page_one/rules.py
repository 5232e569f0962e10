"""The rules of Page One.

Play a card of the top card's suit or rank, or a wild card; with none, draw. Action cards make the next player draw,
skip them or reverse the direction. A play that leaves one card owes a call, and a missed call draws a penalty. Places
are the order of going out, and earn points over a match of one, three or five games.
"""

from collections.abc import Sequence

from pageone.engine.cards import BIT, SUITS, cards_in, mask_of
from pageone.engine.events import DEAL, END, Log, Sight
from pageone.engine.options import Options
from pageone.engine.rng import Rng
from pageone.engine.scene import CALL, MISS
from pageone.engine.seats import Result, highest_wins, next_seat, places_by
from pageone.games.page_one.house import House, house_rules
from pageone.games.page_one.view import CALLING, DRAWN, PLAYING, View
from pageone.games.shared.page_ones.reshuffles import MAX_RESHUFFLES, OutOfReshuffles


def final_places(house: House, places: Sequence[int], hands: Sequence[int]) -> tuple[int, ...]:
    """Those who went out keep their order. Whoever is still in ranks by hand points, then by fewer cards."""
    return places_by(
        [
            (0, place, 0) if place else (1, sum(map(house.points, cards_in(hand))), hand.bit_count())
            for place, hand in zip(places, hands, strict=True)
        ]
    )


class State:
    def __init__(self, players: int, options: Options, rng: Rng, log: Log) -> None:
        self.players = players
        self.house = house_rules(players, options)
        self.rng = rng
        self.log = log
        self.scores = [0] * players
        self.game_number = 0
        self.dealer = 0
        self.over = False

    @property
    def to_move(self) -> int | None:
        return None if self.over else self.turn

    # Dealing

    def start(self) -> None:
        self.dealer = self.rng.below(self.players)
        self._deal()

    def _deal(self) -> None:
        self.game_number += 1
        self.hands = [0] * self.players
        self.places = [0] * self.players
        self.stock = cards_in(self.house.deck)  # the top is the end
        self.discards: list[str] = []
        self.turn = (self.dealer + 1) % self.players
        self.direction = 1
        self.phase = PLAYING
        self.named = self.drawn = ""
        self.pending = self.reshuffles = 0
        self.rng.shuffle(self.stock)
        self.log.add(DEAL, self.dealer, amount=self.game_number)
        for step in range(self.players):
            seat = (self.turn + step) % self.players
            cards = tuple(self.stock.pop() for _ in range(self.house.hand_size))
            self.hands[seat] = mask_of(cards)
            self.log.add("hand", seat, cards, len(cards), secret=True)
        self._turn_up()

    def _turn_up(self) -> None:
        if mask_of(self.stock) & ~self.house.action:
            while BIT[self.stock[-1]] & self.house.action:
                self.stock.insert(0, self.stock.pop())
                self.log.add("bury", cards=(self.stock[0],))
        self.discards.append(self.stock.pop())
        self.log.add("turn-up", cards=(self.discards[-1],))

    # What is legal

    def legal_moves(self) -> tuple[str, ...]:
        if self.phase == CALLING:
            return (CALL, MISS)
        playable = self._playable()
        if self.phase == DRAWN:
            return (*self._plays(playable & BIT[self.drawn]), "keep")
        if self.pending:
            return (*self._plays(playable), "draw")
        can_draw = bool(self.stock) or len(self.discards) > 1
        if not playable:
            return ("draw",) if can_draw else ("pass",)
        plays = self._plays(playable)
        return (*plays, "draw") if self.house.voluntary_draw and can_draw else plays

    def _playable(self) -> int:
        return self.house.playable(self.hands[self.turn], self.discards[-1], self.named, self.pending)

    def _plays(self, playable: int) -> tuple[str, ...]:
        wild = playable & self.house.wild
        if not wild:
            return tuple(cards_in(playable))
        return (*cards_in(playable ^ wild), *(f"{card}:{suit}" for card in cards_in(wild) for suit in SUITS))

    def why_not(self, move: str) -> str:
        card = move.partition(":")[0]
        if card not in BIT and move not in ("draw", "keep", "pass", CALL, MISS):
            return "unknown"
        if self.phase == CALLING:
            return "call-owed"
        if card in BIT:
            return self._why_not_card(card)
        if move in (CALL, MISS):
            return "no-call-owed"
        if self.phase == DRAWN:
            return "already-drawn"
        if move == "keep":
            return "nothing-drawn"
        if self.pending:
            return "penalty"
        if self._playable():
            return "can-play"
        return "nothing-to-draw" if move == "draw" else "can-draw"

    def _why_not_card(self, card: str) -> str:
        bit = BIT[card]
        if not bit & self.hands[self.turn]:
            return "not-held"
        if self.phase == DRAWN and card != self.drawn:
            return "only-drawn"
        if not bit & self.house.followers(self.discards[-1], self.named, self.pending):
            return "penalty" if self.pending else "no-match"
        if not bit & self._playable():
            return "action-last"
        return "name-a-suit" if bit & self.house.wild else "not-wild"

    # Moves

    def play(self, move: str) -> None:
        try:
            if move == "draw":
                self._take_penalty() if self.pending else self._draw()
            elif move in ("keep", "pass"):
                self.phase, self.drawn = PLAYING, ""
                self.log.add(move, self.turn)
                self._advance()
            elif move in (CALL, MISS):
                self._settle_call(move)
            else:
                self._play_card(move)
        except OutOfReshuffles:
            self.log.add("stalemate")
            self._end_game()

    def _draw(self) -> None:
        keep_going = self.house.draw_until_playable and not self._playable()
        wanted = self.house.followers(self.discards[-1], self.named, 0)
        cards = self._take(self.turn, len(BIT) if keep_going else 1, "draw", until=wanted)
        self.phase, self.drawn = DRAWN, cards[-1]

    def _take_penalty(self) -> None:
        owed, self.pending = self.pending, 0
        self._take(self.turn, owed, "penalty")
        self._advance()

    def _take(self, seat: int, count: int, kind: str, until: int = 0) -> list[str]:
        """Move cards from the stock to a hand. If there are too few, the rest lapses."""
        cards: list[str] = []
        try:
            while len(cards) < count and (self.stock or self._reshuffle()):
                cards.append(self.stock.pop())
                self.hands[seat] |= BIT[cards[-1]]
                if BIT[cards[-1]] & until:
                    break
        finally:
            self.log.add(kind, seat, tuple(cards), len(cards), secret=True)
        return cards

    def _reshuffle(self) -> bool:
        if len(self.discards) == 1:
            return False
        if self.reshuffles == MAX_RESHUFFLES:
            raise OutOfReshuffles
        self.reshuffles += 1
        returned = tuple(self.discards[:-1])
        self.stock, self.discards = list(returned), self.discards[-1:]
        self.rng.shuffle(self.stock)
        self.log.add("reshuffle", cards=returned, amount=len(returned))
        return True

    def _play_card(self, move: str) -> None:
        card, _, self.named = move.partition(":")
        self.hands[self.turn] ^= BIT[card]
        self.discards.append(card)
        self.drawn = ""
        left = self.hands[self.turn].bit_count()
        owes_call = (left == 1 and self.house.last_card_call) or (left == 0 and self.house.stop_call)
        self.phase = CALLING if owes_call else PLAYING
        self.log.add("play", self.turn, (card,), left, detail=self.named)
        if not owes_call:
            self._take_effect()

    def _settle_call(self, move: str) -> None:
        self.phase = PLAYING
        self.log.add(move, self.turn, detail="last" if self.hands[self.turn] else "stop")
        if move == MISS:
            self._take(self.turn, self.house.penalty, "penalty")
        self._take_effect()

    def _take_effect(self) -> None:
        """The card just played reaches the others, counted from its player's seat even if that was a last card."""
        seat, card = self.turn, self.discards[-1]
        if not self.hands[seat]:
            self.places[seat] = max(self.places) + 1
            self.log.add("out", seat, amount=self.places[seat])
            if self.places.count(0) == 1 and not self.house.first_out_ends:
                self._end_game()
                return
        ending = self.house.first_out_ends and not self.hands[seat]
        if BIT[card] & self.house.reverse and not ending:
            self.direction = -self.direction
            self.log.add("reverse", seat)
        self._advance()
        if BIT[card] & self.house.skip and not ending:
            skipped = self.turn
            self._advance()
            self.log.add("skip", skipped)
        if draws := self.house.draws(card):
            self.pending += draws
            self.log.add("attack", seat, amount=self.pending, target=self.turn)
        if ending:
            if self.pending:
                self._take_penalty()
            self._end_game()

    def _advance(self) -> None:
        self.turn = next_seat(self.turn, self.hands, self.direction)

    # Scoring

    def _end_game(self) -> None:
        self.places = list(final_places(self.house, self.places, self.hands))
        points = tuple(self.players - place for place in self.places)
        self.scores = [score + earned for score, earned in zip(self.scores, points, strict=True)]
        self.phase, self.drawn, self.pending = PLAYING, "", 0
        self.over = self.game_number == self.house.games
        self.log.add(END, amount=self.game_number, by_seat=points)
        if not self.over:
            self.dealer = (self.dealer + 1) % self.players
            self._deal()

    def stop(self) -> None:
        self.over = True

    def result(self) -> Result:
        return highest_wins(self.scores)

    def view(self, sight: Sight) -> View:
        return View(
            *sight.common_fields(self.scores),
            house=self.house,
            game_number=self.game_number,
            dealer=self.dealer,
            direction=self.direction,
            phase=self.phase,
            hands=tuple(
                tuple(cards_in(hand)) if seat in sight.open_seats else () for seat, hand in enumerate(self.hands)
            ),
            counts=tuple(hand.bit_count() for hand in self.hands),
            places=tuple(self.places),
            stock=len(self.stock),
            discards=tuple(self.discards),
            named=self.named,
            pending=self.pending,
            drawn=self.drawn if self.turn == sight.seat and sight.seat in sight.open_seats else "",
            reshuffles=self.reshuffles,
        )
