"""Plays a sampled deal to the end through the rules themselves, with every seat following `habit`."""

from collections.abc import Iterator
from typing import Any

from pageone.engine import MUTED, Rng, next_seat
from pageone.engine.cards import BIT, CARDS, SUIT_MASK, bag_of, mask_of
from pageone.games.page_one.rules import State
from pageone.games.page_one.view import View
from pageone.games.shared.page_ones.hidden import Chance, shuffled
from pageone.games.shared.page_ones.playouts import Sample, standing
from pageone.games.shared.page_ones.rules import SET_JOINER

_SUIT_OF = {mask: suit for suit, mask in SUIT_MASK.items()}
_TURNS_A_MOVE = 5
"""The work of one move here, measured in turns of the fast playout."""


class _Shuffler(Rng):
    def __init__(self, chance: Chance) -> None:
        self._chance = chance

    def shuffle(self, items: list[Any]) -> None:
        items[:] = shuffled(items, self._chance)


def imagined(view: View, hands: list[int], stock: list[str], chance: Chance) -> State:
    """Returns a state of the rules that matches this view, with these cards as the hidden ones."""
    state = State(len(hands), view.house._replace(games=1, target=0), _Shuffler(chance), MUTED)
    state.game_number, state.dealer, state.turn = 1, view.dealer, view.seat
    state.hands, state.stock, state.discards, state.places = hands, stock, list(view.discards), list(view.places)
    state.direction, state.phase, state.named, state.drawn = view.direction, view.phase, view.named, view.drawn
    state.pending, state.reshuffles, state.hand_points = view.pending, view.reshuffles, ()
    state.player, state.together, state.declarer = view.player, view.together, view.declarer
    return state


def by_habit(state: State) -> str:
    """Returns a playout's move. It makes every call and shout, and plays all its cards of one rank together."""
    moves, house, hand = state.legal_moves(), state.house, state.hands[state.turn]
    if len(moves) == 1 or not (cards := mask_of(card for move in moves if (card := move.partition(":")[0]) in BIT)):
        return moves[0]
    urgent = state.hands[next_seat(state.turn, state.hands, state.direction)].bit_count() <= 2
    bit = habit(hand, cards, house.wild, house.draw_two | house.draw_three | house.skip, urgent)
    card = CARDS[bit.bit_length() - 1]
    if bit & house.wild:
        return f"{card}:{_SUIT_OF[longest_suit(hand & ~house.wild, -1)]}"
    return max((move for move in moves if move.startswith(card + SET_JOINER)), key=len, default=card)


def outcome(view: View, places: list[int]) -> float:
    """Returns the seat's place from 0 (last) to 1 (first). When cards are scored, only first place counts."""
    return float(places[view.seat] == 1) if view.house.scores_cards else standing(places, view.seat)


def samples(view: View, deals: Iterator[tuple[list[list[str]], list[str]]], chance: Chance) -> Iterator[Sample]:
    for others, stock in deals:
        hands = [bag_of(view.hand if seat == view.seat else cards) for seat, cards in enumerate(others)]

        def sample(move: str, hands: list[int] = hands, stock: list[str] = stock) -> tuple[float, int]:
            state, made = imagined(view, hands.copy(), stock.copy(), chance), 1
            state.play(move)
            while not state.over:
                state.play(by_habit(state))
                made += 1
            return outcome(view, state.places), made * _TURNS_A_MOVE

        yield sample


_SUITS = tuple(SUIT_MASK.values())


def longest_suit(hand: int, among: int) -> int:
    """Returns the mask of the suit that the hand has most of, among the suits of the cards in `among`."""
    longest, most = 0, -1
    for suit in _SUITS:
        if suit & among and (length := (hand & suit).bit_count()) > most:
            longest, most = suit, length
    return longest


def habit(hand: int, cards: int, wild: int, attacks: int, urgent: bool) -> int:
    """Picks one of the playable cards. It saves wild cards, attacks only if `urgent`, and prefers its longest suit."""
    plain = cards & ~wild
    if not plain:
        return cards & -cards
    cards = (plain & attacks if urgent else plain & ~attacks) or plain
    if cards & (cards - 1):
        cards &= longest_suit(hand & ~wild, cards)
    return cards & -cards
