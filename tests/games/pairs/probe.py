"""Lets the shared random-play suite look inside a state."""

from tests.games.shared.probing import assert_whole_deck


def check(state):
    assert_whole_deck(state.stock, state.burned, state.discards, state.point_cards, *state.stacks)
    assert sum(state.scores) == sum(state.point_cards) + (state.claimed[1] if state.claimed else 0)
