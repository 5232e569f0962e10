import pytest

from pageone.engine.rng import Rng
from pageone.games.ghost_town.cpu import number_of
from pageone.games.ghost_town.playout import Playout
from pageone.games.shared.pairs.deck import cards_of, counts_of
from pageone.games.shared.pairs.hands import Guess, guess
from tests.games.shared.positions import assert_reasons_hold, decisions, finish_deal, twin_of


@pytest.mark.parametrize("keep_duplicate", [False, True])
@pytest.mark.parametrize("players", range(2, 7))
def test_a_playout_ends_as_the_rules_do(players, keep_duplicate):
    for referee, view in decisions("ghost-town", players, range(4), "normal", hands=1, keep_duplicate=keep_duplicate):
        for move in view.moves:
            twin = twin_of(referee)
            state, state.rng = twin.state, Rng(7)
            if len(view.history) % 2 and not view.picking:  # a short deck, so that it gets rebuilt
                state.discards += state.stock[:-2]
                del state.stock[:-2]
            hands = [[*hand, pick] if pick else hand for hand, pick in zip(state.hands, state.picks, strict=True)]
            expected = Playout(twin.view(view.seat), Guess(hands, state.stock, 7)).gain(number_of(move))
            assert finish_deal(twin, move)[view.seat] == expected


def test_a_guess_deals_out_exactly_the_unseen_cards():
    for _, view in decisions("ghost-town", 4, [1]):
        hidden = guess(view, view.picks, cards_of(view.unseen()), Rng(1))
        others = [card for seat, hand in enumerate(hidden.hands) if seat != view.seat for card in hand]
        assert counts_of([*others, *hidden.stock]) == view.unseen()
        assert (hidden.hands[view.seat], len(hidden.stock)) == (view.hand, view.stock)


def gains(view):
    pairing = view.street + view.houses[view.seat]
    return [-card if card in pairing else min(card, view.pot) for card in cards_of(view.next_card())]


def test_every_hint_is_true():
    conditions = {
        "cannot-pair": lambda view, move, *_: move == "draw" and min(gains(view)) > 0,
        "draw-pays": lambda view, move, other, facts: (
            move == "draw" and 0 < facts["pays"] == pytest.approx(sum(gains(view)) / len(gains(view)))
        ),
    }
    assert_reasons_hold("ghost-town", conditions, matches=12)
