"""The learned policy: a small neural network that rates the table each move leaves."""

from functools import cache
from operator import mul

from pageone.engine.cards import BIT, RANK, RANK_MASK, SUIT, SUIT_MASK, mask_of
from pageone.engine.seats import next_seat
from pageone.games.page_one.cpu import weights
from pageone.games.page_one.cpu.features import CARDS_WATCHED, Outlook, Rival, describe
from pageone.games.page_one.cpu.memory import Memory
from pageone.games.page_one.cpu.simple import card_of, cards_of, kept_after
from pageone.games.page_one.view import View

# The network has never seen more than these.
_MOST_STOCK = 52
_MOST_RIVALS = 4

Neuron = tuple[float, list[float]]
"""A bias, and a weight for each input."""


def rate(view: View, memory: Memory, move: str) -> float:
    """Only differences between moves mean anything: they are roughly differences in expected standing."""
    signals = [float(number) for number in describe(outlook(view, memory, move), int.bit_count)]
    *inner, ((_, output),) = _layers()
    for layer in inner:
        signals = [max(0.0, sum(map(mul, neuron, signals), bias)) for bias, neuron in layer]
    rating: float = sum(map(mul, output, signals))
    return rating * weights.STANDING_PER_UNIT


@cache
def _layers() -> list[list[Neuron]]:
    def neuron(words: str) -> Neuron:
        bias, *rest = (int(word) / weights.SCALE for word in words.split())
        return bias, rest

    return [[neuron(words) for words in layer.split(";")] for layer in weights.LAYERS]


def outlook(view: View, memory: Memory, move: str) -> Outlook:
    house, card = view.house, card_of(move)
    bit = BIT.get(card, 0)
    top, named = (card, move.partition(":")[2]) if card else (view.top, view.named)
    count = len(cards_of(move))
    direction = -view.direction if bit & house.reverse and count % 2 else view.direction
    rivals = [held if seat != view.seat else 0 for seat, held in enumerate(view.counts)]
    mover = next_seat(view.seat, rivals, direction)
    other = next_seat(mover, rivals, direction)
    if bit & house.skip:
        mover, other = other, mover
        for _ in range(1, min(count, len(rivals) - rivals.count(0))):
            mover = next_seat(mover, rivals, direction)
    return Outlook(
        house=house,
        card=bit,
        keeps=move == "keep",
        takes=max(1, view.pending) if move == "draw" else 0,
        hand=mask_of(kept_after(view, move)),
        suit=SUIT_MASK.get(named or SUIT[top], 0),
        rank=0 if named else RANK_MASK.get(RANK[top], 0),
        pending=view.pending + count * house.draws(card) if card else 0,
        unseen=memory.unseen,
        stock=min(view.stock, _MOST_STOCK),
        next_draw=memory.hidden.stock[-1] if view.stock else 0,
        rivals=min(len(rivals) - rivals.count(0), _MOST_RIVALS),
        mover=_rival(memory, mover),
        other=_rival(memory, other),
        before=_rival(memory, next_seat(view.seat, rivals, -direction)),
    )


def _rival(memory: Memory, seat: int) -> Rival:
    cards, tells = memory.hidden.hands[seat], memory.tells[seat]
    return Rival(
        len(cards),
        cards[-CARDS_WATCHED:],
        tells.lacks,
        tells.chose,
        tells.dodged,
        tells.left,
        tells.played,
        tells.streak,
    )
