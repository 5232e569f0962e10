"""Rates a move with the trained network, from the features of the position after it."""

from functools import cache
from itertools import chain

from pageone.engine import next_seat
from pageone.engine.cards import BIT, RANK, RANK_MASK, SUIT, SUIT_MASK, mask_of
from pageone.games.page_one.cpu import weights
from pageone.games.page_one.cpu.features import (
    CARDS_WATCHED,
    Crowd,
    Outlook,
    Rival,
    belief,
    describe,
    may_save_wild_cards,
)
from pageone.games.page_one.cpu.memory import Memory
from pageone.games.page_one.cpu.network import Network
from pageone.games.page_one.cpu.simple import card_of, cards_of, kept_after
from pageone.games.page_one.view import View


def rate(view: View, memory: Memory, move: str) -> float:
    """Returns the move's rating. Only differences between ratings have meaning: they estimate the gain in place."""
    return rate_outlook(outlook(view, memory, move))


def rate_outlook(after: Outlook) -> float:
    return _network().output(chain(*describe(after))) * weights.STANDING_PER_UNIT


@cache
def _network() -> Network:
    return Network(weights.LAYERS, weights.SCALE)


def outlook(view: View, memory: Memory, move: str) -> Outlook:
    house, card = view.house, card_of(move)
    bit = BIT.get(card, 0)
    top, named = (card, move.partition(":")[2]) if card else (view.top, view.named)
    count, kept = len(cards_of(move)), kept_after(view, move)
    direction = -view.direction if bit & house.reverse and count % 2 else view.direction
    rivals = [held if seat != view.seat else 0 for seat, held in enumerate(view.counts)]
    counts = [held for held in rivals if held]
    skipped = min(count, len(counts)) if bit & house.skip else 0
    mover = first = next_seat(view.seat, rivals, direction)
    for _ in range(skipped):
        mover = next_seat(mover, rivals, direction)
    return Outlook(
        house=house,
        has_copies=house.cards != house.deck,
        card=bit,
        shed=count,
        again=skipped == len(counts),
        keeps=move == "keep",
        takes=max(1, view.pending) if move == "draw" else 0,
        hand=mask_of(kept),
        twins=mask_of(held for held in kept if kept.count(held) > 1),
        suit=SUIT_MASK.get(named or SUIT[top], 0),
        rank=0 if named else RANK_MASK.get(RANK[top], 0),
        pending=view.pending + count * house.draws(card) if card else 0,
        unseen=memory.unseen,
        stock=view.stock,
        next_draw=memory.hidden.stock[-1] if view.stock else 0,
        crowd=Crowd(len(counts), sum(counts), min(counts), counts.count(1), counts.count(2), counts.count(3)),
        mover=_rival(memory, mover),
        other=_rival(memory, first if skipped else next_seat(first, rivals, direction)),
        before=_rival(memory, next_seat(view.seat, rivals, -direction)),
        may_save_wild_cards=may_save_wild_cards(house, view.reshuffles, view.stock),
    )


def _rival(memory: Memory, seat: int) -> Rival:
    masks, tells = memory.hidden.hands[seat], memory.tells[seat]
    watched = range(len(masks))[-CARDS_WATCHED:]
    return Rival(
        len(masks),
        [belief(masks[index] & memory.unseen, *tells.doubts_about(index)) for index in watched],
        tells.lacks,
        tells.chose,
        tells.dodged,
        tells.left,
        tells.played,
        tells.streak,
        tells.spent,
    )
