"""Lets the shared random-play suite look inside a state."""

from tests.games.shared.probing import assert_whole_deck


def check(state):
    assert_whole_deck(state.stock, state.judge, state.turned, *state.hands, *state.entries)
    assert all(len(set(entry)) == len(entry) for entry in state.entries)
