"""What a seat can work out about the hidden cards, from the public events alone."""

from typing import NamedTuple

from pageone.engine import this_deal
from pageone.engine.cards import BIT, CARDS, SUIT_MASK, mask_of
from pageone.games.page_one_tricks.view import Play, View, suit_led
from pageone.games.shared.page_ones.hidden import Hidden


class Memory(NamedTuple):
    hidden: Hidden
    drew_for: set[tuple[int, str]]
    """Each seat that has drawn in this game, with the suit that it lacked."""

    def lacks(self, seat: int, suit: str) -> bool:
        """Says whether the seat drew for lack of this suit, and has taken no card since that could be of it."""
        return (seat, suit) in self.drew_for and not any(mask & SUIT_MASK[suit] for mask in self.hidden.hands[seat])


def remember(view: View) -> Memory:
    hidden = Hidden(len(view.counts), mask_of(CARDS))
    drew_for = set()
    trick: list[Play] = []
    for event in this_deal(view.history):
        match event.kind:
            case "hand" | "penalty":
                hidden.take(event.seat, event.amount)
            case "draw":
                drew_for.add((event.seat, suit_led(trick)))
                hidden.rule_out(event.seat, SUIT_MASK[suit_led(trick)])
                hidden.take(event.seat, event.amount)
            case "play":
                hidden.give_up(event.seat, BIT[event.cards[0]])
                trick.append(Play(event.seat, event.cards[0]))
            case "set-aside":
                trick = []
            case "reshuffle":
                hidden.put_under_stock(event.cards)
    return Memory(hidden, drew_for)


def unseen(view: View) -> int:
    return mask_of(CARDS) & ~mask_of((*view.hand, *view.finished, *(play.card for play in view.trick)))
