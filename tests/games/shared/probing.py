"""What the probes of the Pairs games share."""

from pageone.games.shared.pairs.bank import STARTING_CHIPS
from pageone.games.shared.pairs.deck import DECK


def assert_whole_deck(*piles):
    assert sorted(card for pile in piles for card in pile if card) == list(DECK)


def assert_chips_add_up(state):
    assert sum(state.bank.chips) + state.bank.pot == STARTING_CHIPS * state.players
    assert state.bank.pot >= 0


def redeal(piles, random, secrets=(), seat=None):
    """Shuffle these piles together, and with them each face-down card in `secrets` but that of `seat`."""
    owners = [other for other, card in enumerate(secrets) if card and other != seat]
    cards = [card for pile in piles for card in pile] + [secrets[other] for other in owners]
    random.shuffle(cards)
    for pile in piles:
        pile[:] = [cards.pop() for _ in pile]
    for other in owners:
        secrets[other] = cards.pop()


def other_hands(state, seat):
    return [hand for other, hand in enumerate(state.hands) if other != seat]
