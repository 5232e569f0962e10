"""Hidden hands in the Pairs games: dealing them, showing them, naming their moves, and guessing them for a trial."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Protocol

from pageone.engine import Log, Rng, Sight
from pageone.games.shared.pairs.deck import RANKS, Cards, shuffled

FACE_DOWN = -1
"""In a view, this stands for a card that another seat has put down unseen. 0 stands for no card at all."""

_RANK_NAMED = {str(rank): rank for rank in RANKS}


def deal_hands(hands: list[list[int]], stock: list[int], size: int, log: Log) -> None:
    for seat, hand in enumerate(hands):
        hand.extend(sorted(stock.pop() for _ in range(size)))
        log.add("hand", seat, tuple(hand), size, secret=True)


def hands_seen(hands: Sequence[Sequence[int]], sight: Sight) -> tuple[Cards, ...]:
    return tuple(tuple(hand) if seat in sight.open_seats else () for seat, hand in enumerate(hands))


def secrets_seen(cards: Sequence[int], sight: Sight) -> Cards:
    """Takes each seat's face-down card, or 0, and replaces those that the viewer may not see with FACE_DOWN."""
    return tuple(card if not card or seat in sight.open_seats else FACE_DOWN for seat, card in enumerate(cards))


def card_moves(verb: str, cards: Iterable[int]) -> tuple[str, ...]:
    """Returns a move such as `play:7` for each different rank among the cards."""
    return tuple(f"{verb}:{rank}" for rank in sorted(set(cards)))


def split_move(move: str) -> tuple[str, int]:
    """Splits `play:7` into ("play", 7). A move that does not end in a rank is returned whole, with the rank 0."""
    verb, _, rank = move.partition(":")
    return (verb, _RANK_NAMED[rank]) if rank in _RANK_NAMED else (move, 0)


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
    """Each seat's hand, including any card that the seat has put face down."""
    stock: Sequence[int]
    seed: int
    """A seed for any further luck in the trial, so that every move meets the same luck."""


def guess(view: HoldsCards, face_down: Cards, unseen: list[int], rng: Rng, known_stock: Cards = ()) -> Guess:
    """Shuffles `unseen` and deals it to the other hands. The rest becomes the deck, unless the deck is known."""
    rng.shuffle(unseen)
    hands: list[Sequence[int]] = []
    dealt = 0
    for seat, count in enumerate(view.counts):
        size = 0 if seat == view.seat else count + bool(face_down[seat])
        hands.append(view.hand if seat == view.seat else unseen[dealt : dealt + size])
        dealt += size
    return Guess(hands, shuffled(known_stock, rng) if known_stock else unseen[dealt:], rng.bits())
