"""Solves endgames between the last two players: finds a way to go out that no hidden card and no reply can stop.

It assumes that the opponent holds or draws whichever unseen card would hurt most.
"""

from typing import NamedTuple

from pageone.engine.cards import BIT, SUITS, cards_in, mask_of
from pageone.games.page_one.cpu.playout import fast_rules_support
from pageone.games.page_one.view import View
from pageone.games.shared.page_ones.rules import MAX_RESHUFFLES

MAX_CARDS = 6
MAX_POSITIONS = 150
"""The most positions that are searched for each move. A proof that would need more is given up."""


class _Position(NamedTuple):
    hand: int
    top: str
    named: str
    pending: int
    unseen: int
    rival_holds: int
    """The opponent holds at least this many cards."""
    stock: int
    """The stock has at least this many cards. Below 0, the discards may have been shuffled back in."""


def is_endgame(view: View) -> bool:
    far_from_stalemate = view.reshuffles < MAX_RESHUFFLES // 2
    return (
        fast_rules_support(view.house)
        and view.places.count(0) == 2
        and len(view.hand) <= MAX_CARDS
        and far_from_stalemate
    )


def surely_goes_out(view: View, unseen: int, move: str) -> bool:
    """Says whether, after this move, the seat can go out before its opponent whatever happens."""
    card, _, named = move.partition(":")
    rival_holds = sum(view.counts) - len(view.hand)
    stock = -1 if view.house.draw_until_playable else view.stock
    start = _Position(mask_of(view.hand), view.top, view.named, view.pending, unseen, rival_holds, stock)
    return card in BIT and _Proof(view).after_our_play(start, card, named)


class _Proof:
    def __init__(self, view: View) -> None:
        self._house = view.house
        self._positions = 0

    def after_our_play(self, now: _Position, card: str, named: str) -> bool:
        now = self._put(now, card, named)._replace(hand=now.hand ^ BIT[card])
        if not now.hand:
            return True
        return self._on_our_turn(now) if BIT[card] & self._house.skip else self._on_their_turn(now)

    def _on_our_turn(self, now: _Position) -> bool:
        self._positions += 1
        playable = self._house.playable(now.hand, now.top, now.named, now.pending)
        return self._positions <= MAX_POSITIONS and any(
            self.after_our_play(now, card, named) for card, named in self._plays(playable)
        )

    def _on_their_turn(self, now: _Position) -> bool:
        taken = now.pending or 1
        possible = now.unseen if now.stock >= taken else self._house.deck & ~now.hand & ~BIT[now.top]
        replies = possible & self._house.followers(now.top, now.named, now.pending)
        if replies and now.rival_holds == 1:
            return False
        drew = now._replace(pending=0, stock=now.stock - taken)
        return self._on_our_turn(drew) and all(self._after_their_play(now, *reply) for reply in self._plays(replies))

    def _after_their_play(self, now: _Position, card: str, named: str) -> bool:
        # They may have drawn the card, and may then miss a call: both use up stock.
        stock = now.stock - 1 - self._house.penalty * (now.rival_holds == 2)
        now = self._put(now, card, named)
        now = now._replace(unseen=now.unseen & ~BIT[card], rival_holds=now.rival_holds - 1, stock=stock)
        return self._on_their_turn(now) if BIT[card] & self._house.skip else self._on_our_turn(now)

    def _put(self, now: _Position, card: str, named: str) -> _Position:
        return now._replace(top=card, named=named, pending=now.pending + self._house.draws(card))

    def _plays(self, cards: int) -> list[tuple[str, str]]:
        wild = self._house.wild
        return [(card, named) for card in cards_in(cards) for named in (SUITS if BIT[card] & wild else ("",))]
