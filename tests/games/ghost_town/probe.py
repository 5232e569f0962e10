"""Lets the shared random-play suite look inside a state."""

from tests.games.shared.probing import assert_chips_add_up, assert_whole_deck


def check(state):
    assert_whole_deck(state.stock, state.discards, state.street, state.picks, *state.hands, *state.houses)
    assert_chips_add_up(state)
