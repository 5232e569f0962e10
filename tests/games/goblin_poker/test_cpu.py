import pytest

from pageone.cpu.strategy import Tally
from pageone.engine.rng import Rng
from pageone.games.goblin_poker.playout import Playout, SmoothPlayout
from pageone.games.shared.pairs.deck import cards_of
from pageone.games.shared.pairs.hands import Guess, guess, split_move
from tests.games.shared.positions import assert_reasons_hold, decisions, finish_deal, twin_of


@pytest.mark.parametrize("original", [False, True])
@pytest.mark.parametrize("players", range(3, 9))
def test_a_playout_ends_as_the_rules_do(players, original):
    for referee, view in decisions("goblin-poker", players, range(3), "normal", hands=1, original=original):
        for move in set(view.moves) - {"fold"}:
            twin = twin_of(referee)
            state, state.rng = twin.state, Rng(7)
            hands = [[*hand, card] if card else hand for hand, card in zip(state.hands, state.face_down, strict=True)]
            expected = Playout(view, Guess(hands, state.stock, 7)).gain(split_move(move)[1])
            assert finish_deal(twin, move)[view.seat] == expected


@pytest.mark.parametrize("players", [3, 5])
def test_smoothing_keeps_the_average_and_cuts_the_noise(players):
    rng, gap, noise = Rng(1), Tally(), {Playout: 0, SmoothPlayout: 0}
    for _, view in decisions("goblin-poker", players, range(12 // players), "normal", hands=1):
        card, gains = split_move(view.moves[0])[1], {kind: Tally() for kind in noise}
        for _ in range(150):
            hidden = guess(view, view.face_down, cards_of(view.unseen()), rng)
            plain, smooth = (kind(view, hidden).gain(card) for kind in noise)
            gap.add(smooth - plain)
            gains[Playout].add(plain)
            gains[SmoothPlayout].add(smooth)
        for kind, tally in gains.items():
            noise[kind] += tally.estimate().error ** 2
    mean, error = gap.estimate()
    assert abs(mean) < 3 * error
    assert noise[SmoothPlayout] < 0.6 * noise[Playout]


def rivals_paired(view, move):
    rivals = [stack for seat, stack in enumerate(view.stacks) if view.still_in[seat] and seat != view.seat]
    return sum(split_move(move)[1] in stack for stack in rivals)


def scarce(view, move, other, facts):
    left = [card - view.hand.count(card) for card in (split_move(move)[1], split_move(other)[1])]
    return left == [facts["n"], facts["other_n"]] and left[0] < left[1]


def test_every_hint_is_true():
    conditions = {
        "scarce": scarce,
        "stays-in": lambda view, move, other, facts: (
            (other, facts["n"], facts["pot"]) == ("fold", view.fold_cost, view.pot)
        ),
        "no-backfire": lambda view, move, other, facts: (
            [split_move(each)[1] in view.stacks[view.seat] for each in (move, other)] == [False, True]
        ),
        "targets": lambda view, move, other, facts: (
            facts["n"] == rivals_paired(view, move) > rivals_paired(view, other)
        ),
    }
    assert_reasons_hold("goblin-poker", conditions, matches=2)
