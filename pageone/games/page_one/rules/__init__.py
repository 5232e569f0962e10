"""The rules of Page One.

Play a card of the top card's suit or rank, or a wild card; with none, draw. A play is followed, in this order, by its
call, by any ドボン, and by its effect. Places are the order of going out, and earn points over a match.

This file is the order of a turn. Each rule has its own file beside it.
"""

from pageone.engine import Asking, Sight, TimeLimit
from pageone.engine.cards import BIT, listed, without
from pageone.games.page_one.rules import calls, dealing, dobon, drawing, effects, legal, scoring
from pageone.games.page_one.rules.board import Board
from pageone.games.page_one.rules.scoring import final_places
from pageone.games.page_one.view import CALLING, CATCHING, DECLARING, PLAYING, View
from pageone.games.shared.page_ones import rules as shared
from pageone.games.shared.page_ones.rules import CALL, CATCH, DOBON, MISS, SHOUTS

__all__ = ["State", "final_places"]


class State(Board):
    legal_moves = legal.moves
    why_not = legal.why_not

    def start(self) -> None:
        dealing.deal(self, dealer=self.rng.below(self.players))

    def asking(self) -> Asking | None:
        if self.phase == CALLING:
            return shared.asking_for_the_call(self.turn)
        if self.phase == CATCHING:
            later, limit = self.yet_to_ask(), TimeLimit(CATCH, SHOUTS[CATCH], out_of_turn=True, people_first=True)
        elif self.phase in legal.ASKINGS:
            later, limit = dobon.yet_to_ask(self), TimeLimit(DOBON, SHOUTS[DOBON], out_of_turn=True, needs_hand=True)
        else:
            return None
        return Asking(dict.fromkeys((self.turn, *later), (limit.move, limit.otherwise)), limit)

    def play(self, move: str) -> None:
        try:
            if move == "draw":
                drawing.take_penalty(self) if self.pending else drawing.draw(self)
            elif move in ("keep", "pass"):
                self.phase, self.drawn = PLAYING, ""
                self.log.add(move, self.turn)
                self.advance()
            elif move in (CALL, MISS, CATCH, "overlook"):
                if calls.settle(self, move):
                    self._after_the_call()
            elif move == DOBON:
                if dobon.declare(self):
                    self._end_game()
            elif move == "decline":
                self._decline()
            else:
                self._play_cards(move)
        except shared.OutOfReshuffles:
            self.log.add("stalemate")
            self._end_game()

    def _play_cards(self, move: str) -> None:
        played, _, self.named = move.partition(":")
        cards, hand = tuple(played.split(shared.SET_JOINER)), self.hands[self.turn]
        for card in cards:
            hand = without(hand, BIT[card])
        self.hands[self.turn] = hand
        self.discards += cards
        self.player, self.together, self.drawn = self.turn, len(cards), ""
        left = hand.bit_count()
        owes_call = left < 2 and calls.is_owed(self.house, left)
        self.phase = CALLING if owes_call else PLAYING
        self.log.add("play", self.turn, cards, left, detail=self.named)
        if not owes_call:
            self._after_the_call()

    def _after_the_call(self) -> None:
        if not (self.house.dobon and dobon.ask_next(self)) and effects.take_effect(self):
            self._end_game()

    def _decline(self) -> None:
        self.log.add("decline", self.turn)
        if self.phase == DECLARING:
            self._after_the_call()
        else:  # the ドボン stands
            self._end_game()

    def _end_game(self) -> None:
        scoring.score_game(self)
        if not self.over:
            dealing.deal(self, dealer=dealing.next_dealer(self))

    def view(self, sight: Sight) -> View:
        return View(
            *sight.common_fields(self.scores),
            house=self.house,
            game_number=self.game_number,
            dealer=self.dealer,
            direction=self.direction,
            phase=self.phase,
            hands=tuple(listed(hand) if seat in sight.open_seats else () for seat, hand in enumerate(self.hands)),
            counts=tuple(hand.bit_count() for hand in self.hands),
            places=tuple(self.places),
            stock=len(self.stock),
            discards=tuple(self.discards),
            named=self.named,
            pending=self.pending,
            drawn=self.drawn if self.turn == sight.seat and sight.seat in sight.open_seats else "",
            reshuffles=self.reshuffles,
            player=self.player,
            together=self.together,
            declarer=self.declarer,
            hand_points=self.hand_points,
            counted_hands=tuple(map(listed, self.counted_hands)),
        )
