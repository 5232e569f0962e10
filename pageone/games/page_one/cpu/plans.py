"""Finds the plan behind a move: a run of cards, or a card that is saved. A plan comes before any other reason."""

from typing import Any

from pageone.engine.cards import BIT
from pageone.games.page_one.cpu.simple import card_of, cards_of, kept_after
from pageone.games.page_one.house import HouseRules
from pageone.games.page_one.view import View

Fact = tuple[str, dict[str, Any]]
_LONG_RUN = 3
_LONGEST_RUN = 6
"""Limits the search, and the length of the hint."""


def plan_of(view: View, move: str, other: str) -> Fact | None:
    if not card_of(move):
        return saved_by_declining(view, other)
    run = run_from(view, move)
    if len(run) >= _LONG_RUN or len(run) == len(view.hand) > 1:
        can_be_answered = view.house.stacking and any(map(view.house.draws, run[:-1]))
        return "run-unless-answered" if can_be_answered else "run", {"cards": run}
    if len(run) > len(run_from(view, other)) > 0 and BIT[run[0]] & view.house.skip:
        return "again", {}
    return None


def run_from(view: View, move: str) -> list[str]:
    """Returns the longest run of single cards that begins with this move. A run needs a lone opponent."""
    cards = cards_of(move)
    if len(cards) != 1 or view.places.count(0) > 2:
        return cards[-1:]
    return _run(view.house, cards[0], kept_after(view, move), _LONGEST_RUN)


def _run(house: HouseRules, card: str, hand: list[str], most: int) -> list[str]:
    keeps_the_turn = BIT[card] & (house.skip | house.draw_two | house.draw_three)
    fits = house.followers(card, "", 0) & ~(house.barred if len(hand) == 1 else 0) if keeps_the_turn and most > 1 else 0
    runs = (
        _run(house, next_, hand[:at] + hand[at + 1 :], most - 1) for at, next_ in enumerate(hand) if BIT[next_] & fits
    )
    return [card, *max(runs, key=len, default=[])]


def saved_by_declining(view: View, play: str) -> Fact | None:
    """Returns what the card of this play would be good for later, if anything."""
    card, house = card_of(play), view.house
    if not card or view.pending:
        return None
    if BIT[card] & house.wild:
        return "save-wild", {"other": card}
    if house.draws(card) and house.stacking:
        return "shield", {"other": card}
    return ("save-skip", {"other": card}) if BIT[card] & house.skip else None
