"""A fast copy of the rules, which plays a sampled deal to the end with every seat following `habit`.

A test checks it against the real rules. Under house rules that it does not support, `by_the_rules` is used instead.
"""

from collections.abc import Iterator
from functools import cache, lru_cache

from pageone.engine import next_seat
from pageone.engine.cards import BIT, CARDS, JOKER, RANK, RANK_MASK, SUIT, SUIT_MASK, cards_in, mask_of
from pageone.games.page_one.cpu import by_the_rules
from pageone.games.page_one.cpu.by_the_rules import habit, longest_suit, outcome
from pageone.games.page_one.cpu.memory import Memory
from pageone.games.page_one.house import HouseRules
from pageone.games.page_one.rules import final_places
from pageone.games.page_one.view import View
from pageone.games.shared.page_ones.hidden import Chance, shuffled
from pageone.games.shared.page_ones.playouts import Sample
from pageone.games.shared.page_ones.rules import CALL, MAX_RESHUFFLES, MISS, OutOfReshuffles

# By a card's bit_length(), which is quicker than a dictionary.
_SAME_RANK = (0, *(RANK_MASK.get(RANK[card], 0) for card in CARDS))
_MATCHES = (0, *(RANK_MASK.get(RANK[card], 0) | SUIT_MASK.get(SUIT[card], 0) for card in CARDS))
_JOKER = BIT[JOKER]


# The fields of HouseRules that the fast playout and the endgame search handle at any value.
_SUPPORTED = (
    *("deck", "cards", "wild", "draw_two", "draw_three", "skip", "reverse", "action", "barred", "hand_size"),
    *("scores_cards", "target", "games", "stacking", "draw_until_playable", "voluntary_draw", "finish_on_action"),
    *("first_out_ends", "last_card_call", "stop_call", "call_name", "penalty", "joker_draw", "first_card_acts"),
    *("winner_starts", "dobon_return", "wild_points", "head_start"),
)
# The fields that they handle at this one value only.
_SUPPORTED_AT = {"any_answer": 0, "play_drawn": True, "multiples": False, "catching": False, "dobon": False}


@lru_cache(maxsize=16)
def fast_rules_support(house: HouseRules) -> bool:
    """A rule that is not listed above is unsupported, so a new rule makes the CPUs use the real rules."""
    listed = (name in _SUPPORTED or (name, value) in _SUPPORTED_AT.items() for name, value in house._asdict().items())
    return all(listed) and house.cards == house.deck  # each card must exist once


@cache
def _ring(still_in: tuple[bool, ...], direction: int) -> tuple[int, ...]:
    """Returns the next seat after each seat."""
    return tuple(next_seat(seat, still_in, direction) for seat in range(len(still_in)))


class Playout:
    """Holds what all the playouts from one view have in common, so that it is worked out once."""

    def __init__(self, view: View, chance: Chance) -> None:
        self._view, self._chance = view, chance
        self._discards = [BIT[card] for card in view.discards]
        self._fits = view.house.followers(view.top, view.named, 0)
        self._still_in = tuple(not place for place in view.places)

    def run(self, hands: list[int], stock: list[int], move: str) -> tuple[list[int], int]:
        """Makes `move` and plays to the end, changing `hands`. Returns the places and the number of turns."""
        view, house = self._view, self._view.house
        wild, skip, reverse, action = house.wild, house.skip, house.reverse, house.action
        attacks = house.draw_two | house.draw_three | skip
        barred = house.barred
        seat, direction, pending, fits = view.seat, view.direction, view.pending, self._fits
        places, still_in = list(view.places), self._still_in
        after = _ring(still_in, direction)
        pile, reshuffles, turns = self._discards.copy(), view.reshuffles, 0

        def restock() -> bool:
            nonlocal reshuffles
            if len(pile) == 1:
                return False
            if reshuffles == MAX_RESHUFFLES:
                raise OutOfReshuffles
            reshuffles += 1
            stock.extend(shuffled(pile[:-1], self._chance))
            del pile[:-1]
            return True

        def take(victim: int, count: int) -> None:
            while count and (stock or restock()):
                hands[victim] |= stock.pop()
                count -= 1

        name, _, named = move.partition(":")
        card, suit, drawing = BIT.get(name, 0), SUIT_MASK.get(named, 0), move == "draw"
        try:
            if move in (CALL, MISS):  # take the card back, so that playing it gives its effect
                take(seat, house.penalty if move == MISS else 0)
                card, suit = pile.pop(), SUIT_MASK.get(view.named, 0)
                hands[seat] |= card
            elif move in ("keep", "pass"):
                seat = after[seat]
            while True:
                turns += 1
                hand = hands[seat]
                if not card:
                    card = hand & (_SAME_RANK[pile[-1].bit_length()] * house.stacking if pending else fits)
                    if barred and hand & barred and not hand & (hand - 1):
                        card = 0
                    if drawing or not card:
                        if pending:
                            take(seat, pending)
                            seat, card, pending, drawing = after[seat], 0, 0, False
                            continue
                        keep_going, card, drawing = house.draw_until_playable and not card, 0, False
                        while stock or restock():
                            card = stock.pop()
                            hands[seat] = hand = hand | card
                            if not keep_going or card & fits:
                                break
                        if not card & fits:
                            seat, card = after[seat], 0
                            continue
                    elif card & (card - 1):
                        card = habit(hand, card, wild, attacks, hands[after[seat]].bit_count() <= 2)

                hands[seat] = hand = hand ^ card
                pile.append(card)
                fits = _MATCHES[card.bit_length()] | wild
                if not hand:
                    places[seat] = max(places) + 1
                    if house.first_out_ends:
                        take(after[seat], pending + house.draws(CARDS[card.bit_length() - 1]))
                        break
                    if places.count(0) == 1:
                        return [place or len(places) for place in places], turns
                    still_in = (*still_in[:seat], False, *still_in[seat + 1 :])
                    after = _ring(still_in, direction)
                if card & action:
                    if card & wild:
                        fits = (suit or longest_suit(hand & ~wild, -1)) | wild
                        pending = house.joker_draw if card == _JOKER else 0
                    elif card & skip:
                        seat = after[seat]
                    elif card & reverse:
                        direction = -direction
                        after = _ring(still_in, direction)
                    else:
                        pending += 2 if card & house.draw_two else 3
                seat = after[seat]
                card = suit = 0
        except OutOfReshuffles:
            pass
        return list(final_places(house, places, hands)), turns


def samples(view: View, memory: Memory, chance: Chance) -> Iterator[Sample]:
    if fast_rules_support(view.house):
        return _classic_samples(view, memory, chance)
    return by_the_rules.samples(view, memory.hidden.deals_of(view.seat, cards_in(memory.unseen_bag), chance), chance)


def _classic_samples(view: View, memory: Memory, chance: Chance) -> Iterator[Sample]:
    playout = Playout(view, chance)
    for hands, stock in memory.hidden.deals(view.seat, mask_of(view.hand), memory.unseen, chance):

        def sample(move: str, hands: list[int] = hands, stock: list[int] = stock) -> tuple[float, int]:
            places, turns = playout.run(hands.copy(), stock.copy(), move)
            return outcome(view, places), turns

        yield sample
