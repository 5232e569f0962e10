"""Lets the shared random-play suite look inside a state."""

from pageone.engine.cards import bag_of, cards_in


def check(state):
    """Each card exists once in each pack."""
    held = [card for hand in state.hands for card in cards_in(hand)]
    assert sorted(held + state.stock + state.discards) == sorted(cards_in(state.house.cards))


def redeal(state, seat, random):
    """Shuffle the stock together with every hand but that of `seat`."""
    others = [other for other in range(state.players) if other != seat]
    unseen = state.stock + [card for other in others for card in cards_in(state.hands[other])]
    random.shuffle(unseen)
    for other in others:
        state.hands[other] = bag_of([unseen.pop() for _ in range(state.hands[other].bit_count())])
    state.stock = unseen


def scramble(state, seat, random):
    """Redeal every card that `seat` cannot see, leaving the state fit to be viewed."""
    redeal(state, seat, random)
    if state.drawn and state.turn != seat:
        state.drawn = cards_in(state.hands[state.turn])[0]
