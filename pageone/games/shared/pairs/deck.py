"""The Pairs deck (one 1, two 2s, up to ten 10s) and its tie-break. A card is its rank; a pile's top is its end."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from pageone.engine import Log, Rng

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
    """Counts by rank the cards of the deck that are in none of these piles."""
    counts = list(range(11))
    for pile in piles:
        for card in pile:
            counts[card] -= 1
    return counts


def cards_of(counts: Counts) -> list[int]:
    return [rank for rank in RANKS for _ in range(counts[rank])]


def pair_chance(ranks: Iterable[int], counts: Counts) -> float:
    """Returns the chance that one card out of `counts` has one of these ranks."""
    total = sum(counts)
    return sum(counts[rank] for rank in set(ranks)) / total if total else 0.0


def frozen(piles: Iterable[Iterable[int]]) -> tuple[Cards, ...]:
    return tuple(map(tuple, piles))


def lowest_seat(keys: Mapping[int, Any], deal_to: Callable[[int], int | None], rng: Rng, log: Log) -> int:
    """Returns the seat with the lowest key. Tied seats each get a card from `deal_to`, and only those are compared.
    If it returns None because no card is left, chance decides."""
    while True:
        lowest = min(keys.values())
        tied = [seat for seat, key in keys.items() if key == lowest]
        if len(tied) == 1:
            return tied[0]
        log.add("tie", amount=len(tied))
        cards = {}
        for seat in tied:
            card = deal_to(seat)
            if card is None:
                chosen = rng.choice(tied)
                log.add("lot", chosen)
                return chosen
            cards[seat] = card
        keys = cards


def deal_unpaired(
    seat: int, stack: list[int], take: Callable[[], int | None], discards: list[int], log: Log
) -> int | None:
    """Deals a tie-break card to a stack. A card that would pair is discarded and replaced."""
    while (card := take()) is not None:
        if card not in stack:
            stack.append(card)
            log.add("card", seat, (card,))
            return card
        discards.append(card)
        log.add("misfit", seat, (card,))
    return None


def going_left(first: int, still_in: list[bool] | tuple[bool, ...]) -> list[int]:
    """Returns the seats that are still in, in the order of play from `first`."""
    players = len(still_in)
    return [seat for seat in (*range(first, players), *range(first)) if still_in[seat]]
