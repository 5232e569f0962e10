"""Lets the shared random-play suite look inside a state."""

from tests.games.shared.probing import assert_chips_add_up, assert_whole_deck, other_hands, redeal


def check(state):
    assert_whole_deck(state.stock, state.discards, state.street, state.picks, *state.hands, *state.houses)
    assert_chips_add_up(state)


def scramble(state, seat, random):
    # Everyone saw the cards of a rebuilt deck, so only their order is hidden.
    redeal([state.stock], random)
    redeal([*other_hands(state, seat), [] if state.rebuilt else state.stock], random, state.picks, seat)
