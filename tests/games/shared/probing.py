"""What the probes of the Pairs games share."""

from pageone.games.shared.pairs.bank import STARTING_CHIPS
from pageone.games.shared.pairs.deck import DECK


def assert_whole_deck(*piles):
    assert sorted(card for pile in piles for card in pile if card) == list(DECK)


def assert_chips_add_up(state):
    assert sum(state.bank.chips) + state.bank.pot == STARTING_CHIPS * state.players
    assert state.bank.pot >= 0
