"""Lets the shared random-play suite look inside a state."""

from pageone.engine.cards import CARDS, cards_in
from tests.games.page_one.probe import redeal


def check(state):
    """Each card exists once."""
    held = [card for hand in state.hands for card in cards_in(hand)]
    assert sorted(held + state.stock + state.finished + [play.card for play in state.trick]) == sorted(CARDS)


scramble = redeal
