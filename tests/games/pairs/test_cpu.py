import pytest

from pageone.cpu.strategy import Tally, drain
from pageone.engine.rng import Rng
from pageone.games.pairs.playout import stakes
from pageone.games.shared.pairs.deck import cards_of
from tests.games.pairs.test_rules import pairs
from tests.games.shared.positions import assert_reasons_hold, decisions, finish_deal, twin_of


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_high_stack_folds_to_a_1_but_hits_if_folding_would_lose(level):
    table = pairs(2, "9 10 / 10 1").play("hit hit")
    table.state.stacks = [[8, 9, 10], [1]]
    assert table.choice(level).move == "fold"
    table.state.scores = [30, 0]
    assert table.choice(level).move == "hit"


def test_the_trials_agree_with_the_rules_played_out_by_normal_cpus():
    referee, view = next(position for position in decisions("pairs", 3, [1]) if len(position[1].stacks[0]) == 2)
    worth, played, rng = stakes(view), Tally(), Rng(1)
    for _ in range(1500):
        twin = twin_of(referee)
        unseen = twin.state.stock + twin.state.burned
        rng.shuffle(unseen)
        twin.state.stock, twin.state.burned = unseen[5:], unseen[:5]
        played.add(sum(worth[seat][points] for seat, points in enumerate(finish_deal(twin, "hit"))))
    real, tried = played.estimate(), drain(referee.deal.game.load().appraise(view, Rng(1), 1))["hit"]
    assert abs(real.mean - tried.mean) < 3 * (real.error + tried.error) < 0.7


def costs_less(view, move, other, facts):
    coming = cards_of(view.next_card())
    average = sum(card for card in coming if card in view.stacks[view.seat]) / len(coming)
    return move == "hit" and facts["hit"] == pytest.approx(average) and average < facts["fold"] == view.fold_cost


def test_every_hint_is_true():
    conditions = {
        "cannot-pair": lambda view, move, *_: (
            move == "hit" and not set(cards_of(view.next_card())) & set(view.stacks[view.seat])
        ),
        "fold-loses": lambda view, move, *_: move == "hit" and finish_score(view) >= view.limit,
        "cheaper": costs_less,
    }
    assert_reasons_hold("pairs", conditions)


def finish_score(view):
    return view.scores[view.seat] + min(map(min, view.stacks))
