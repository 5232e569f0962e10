"""Dealing out the cards that a seat cannot see, for a trial."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from pageone.engine.rng import Rng
from pageone.games.shared.pairs.deck import Cards, shuffled


class HoldsCards(Protocol):
    @property
    def seat(self) -> int: ...
    @property
    def hand(self) -> Cards: ...
    @property
    def counts(self) -> tuple[int, ...]: ...


class Guess(NamedTuple):
    """One way that the unseen cards could lie."""

    hands: Sequence[Sequence[int]]
    """Each still includes any card that its seat has put face down."""
    stock: Sequence[int]
    seed: int
    """For any further luck, so that every move meets the same."""


def guess(view: HoldsCards, face_down: Cards, unseen: list[int], rng: Rng, known_stock: Cards = ()) -> Guess:
    """Shuffles `unseen` in place. The deck is what the hands leave of it, unless its cards are known."""
    rng.shuffle(unseen)
    hands: list[Sequence[int]] = []
    dealt = 0
    for seat, count in enumerate(view.counts):
        size = 0 if seat == view.seat else count + bool(face_down[seat])
        hands.append(view.hand if seat == view.seat else unseen[dealt : dealt + size])
        dealt += size
    return Guess(hands, shuffled(known_stock, rng) if known_stock else unseen[dealt:], rng.bits())
