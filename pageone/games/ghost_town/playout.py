"""Plays out the rest of a hand of Ghost Town, with everyone playing as the normal CPU does.

This repeats the rules without their events, for speed. A test checks that both give the same result.
"""

from collections.abc import Sequence

from pageone.engine import MUTED, Rng
from pageone.games.ghost_town.rules import PLAY_COST, joins_street
from pageone.games.ghost_town.view import View
from pageone.games.shared.pairs.deck import RANKS, Counts, counts_of, counts_without, going_left, lowest_seat, shuffled
from pageone.games.shared.pairs.hands import Guess

# Any other move is the rank of a hand card, since a card never has two uses at once.
DRAW, FOLD = 0, -1

_STAYING = 0.8
"""Staying in the hand is valued at this fraction of an equal share of the pot."""


def steady_pick(hand: Sequence[int]) -> int:
    """Picks a high card for the street, because that is the worst kind to put in a house later."""
    return max(hand)


def steady_move(
    hand: Sequence[int],
    house: Sequence[int],
    next_house: Sequence[int],
    street: Sequence[int],
    next_card: Counts,
    pot: int,
    players: int,
) -> int:
    """Returns the best move by the exact odds of the next card, allowing for the value of staying in."""
    total, share = sum(next_card), _STAYING / players
    best, best_value = FOLD, 0.0
    if total:
        drawing = 0.0
        for card in RANKS:
            if card in house or card in street:
                drawing -= next_card[card] * card
            else:
                drawing += next_card[card] * (card + share * (pot - card) if card < pot else pot)
        if drawing > 0:
            best, best_value = DRAW, drawing / total
    staying = share * (pot + PLAY_COST)
    for card in hand:
        danger = next_card[card] / (total or 1)
        if card in house:
            value = 0.0 if card in next_house else staying * (1 + danger / (players - 1)) - PLAY_COST
        else:
            value = 0.0 if card in street else staying * (1 - danger) - PLAY_COST
        if value > best_value:
            best, best_value = card, value
    return best


class Playout:
    def __init__(self, view: View, hidden: Guess) -> None:
        self.view = view
        self.rng = Rng(hidden.seed)
        self.hands = [list(hand) for hand in hidden.hands]
        self.stock = list(hidden.stock)
        self.houses = [list(house) for house in view.houses]
        self.street = list(view.street)
        self.discards = list(view.discards)
        self.rebuilt = bool(view.known_stock)
        self.unshown = counts_without(view.street, view.discards, *view.houses)

    def gain(self, move: int) -> int:
        """Returns the chips that the viewer wins or loses from here on, after making this move."""
        view, hands, houses = self.view, self.hands, self.houses
        order = going_left(self._lay_street(move) if view.picking else view.seat, view.still_in)
        pot, gained, decided = view.pot, 0, not view.picking
        while pot and len(order) > 1:
            seat = order.pop(0)
            hand, house, next_house = hands[seat], houses[seat], houses[order[0]]
            if not decided:
                move = steady_move(hand, house, next_house, self.street, self._next_card(hand), pot, len(order) + 1)
            decided, change, stays = False, 0, move != FOLD
            if move == DRAW:
                card = self._take()
                stays = card not in house and card not in self.street
                change = min(card, pot) if stays else -card
                house.append(card)
            elif stays:
                hand.remove(move)
                self.unshown[move] -= 1
                (next_house if move in house else house).append(move)
                change = -PLAY_COST
            pot -= change
            gained += change if seat == view.seat else 0
            if stays:
                order.append(seat)
            elif seat == view.seat:
                return gained
            else:
                self.discards += house
        return gained + pot

    def _lay_street(self, pick: int) -> int:
        """Lays the picked cards out as the street, and returns the seat that starts."""
        picks = [pick if seat == self.view.seat else steady_pick(hand) for seat, hand in enumerate(self.hands)]
        starter = lowest_seat(dict(enumerate(picks)), self._break_tie, self.rng, MUTED)
        for seat, card in enumerate(picks):
            self.hands[seat].remove(card)
            self.unshown[card] -= 1
            (self.street if joins_street(seat, picks, self.view.keep_duplicate) else self.discards).append(card)
        return starter

    def _break_tie(self, seat: int) -> int:
        card = self._take()
        self.discards.append(card)
        return card

    def _take(self) -> int:
        if not self.stock:
            self.stock, self.discards, self.rebuilt = shuffled(self.discards, self.rng), [], True
        self.unshown[self.stock[-1]] -= 1
        return self.stock.pop()

    def _next_card(self, hand: Sequence[int]) -> Counts:
        if self.rebuilt or not self.stock:
            return counts_of(self.stock or self.discards)
        counts = self.unshown[:]
        for card in hand:
            counts[card] -= 1
        return counts
