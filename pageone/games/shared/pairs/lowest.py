"""Who is lowest. Tied players each get a card from the deck, and only those cards are compared, until one is lowest."""

from collections.abc import Callable, Mapping
from typing import Any

from pageone.engine.events import Log
from pageone.engine.rng import Rng


def lowest_seat(keys: Mapping[int, Any], deal_to: Callable[[int], int | None], rng: Rng, log: Log) -> int:
    """`deal_to` gives a seat its tie-break card, or None if there is none left, and then chance decides."""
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
    """A tie-break card that joins a stack. One that would pair is discarded and replaced."""
    while (card := take()) is not None:
        if card not in stack:
            stack.append(card)
            log.add("card", seat, (card,))
            return card
        discards.append(card)
        log.add("misfit", seat, (card,))
    return None


def going_left(first: int, still_in: list[bool] | tuple[bool, ...]) -> list[int]:
    """The seats still in, in order of play from `first`."""
    players = len(still_in)
    return [seat for seat in (*range(first, players), *range(first)) if still_in[seat]]
