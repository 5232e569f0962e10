"""The Pairs deck: one 1, two 2s, and so on up to ten 10s. A card is its rank, and the top of a pile is its end."""

from collections.abc import Iterable, Sequence

from pageone.engine.rng import Rng

RANKS = range(1, 11)
DECK = tuple(rank for rank in RANKS for _ in range(rank))

Cards = tuple[int, ...]
Counts = Sequence[int]
"""How many cards there are of each rank, indexed by rank; index 0 is always 0."""


def shuffled(cards: Iterable[int], rng: Rng) -> list[int]:
    pile = list(cards)
    rng.shuffle(pile)
    return pile


def counts_of(cards: Iterable[int]) -> list[int]:
    counts = [0] * 11
    for card in cards:
        counts[card] += 1
    return counts


def counts_without(*piles: Iterable[int]) -> list[int]:
    """What is left of the deck once these cards are accounted for."""
    counts = list(range(11))
    for pile in piles:
        for card in pile:
            counts[card] -= 1
    return counts


def cards_of(counts: Counts) -> list[int]:
    return [rank for rank in RANKS for _ in range(counts[rank])]


def pair_chance(ranks: Iterable[int], counts: Counts) -> float:
    """The chance that one card out of `counts` has one of these ranks."""
    total = sum(counts)
    return sum(counts[rank] for rank in set(ranks)) / total if total else 0.0


def frozen(piles: Iterable[Iterable[int]]) -> tuple[Cards, ...]:
    return tuple(map(tuple, piles))
