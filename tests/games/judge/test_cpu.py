import pytest

from pageone.games.judge.playout import NEVER, survivors
from pageone.games.shared.pairs.hands import split_move
from tests.games.judge.test_rules import HARMLESS, judge
from tests.games.shared.positions import assert_reasons_hold, decisions, finish_deal, twin_of


@pytest.mark.parametrize("players", [2, 3, 6])
def test_the_trials_stop_the_judging_where_the_rules_do(players):
    rounds = 0
    for referee, view in decisions("judge", players, range(4)):
        if sum(view.entering) == 1 and "pass" in view.moves:
            cards = referee.state.judge
            times = [next((time for time, card in enumerate(cards) if card in entry), NEVER) for entry in view.entries]
            assert survivors(times) == [points > 0 for points in finish_deal(twin_of(referee), "pass")]
            rounds += 1
    assert rounds > 10


def test_hard_dares_more_than_normal_when_it_need_only_outlast_a_reckless_rival():
    table = judge(2, HARMLESS).play("enter:8 enter:1 enter:9 enter:4 enter:10 enter:5 pass")
    assert table.choice("normal").move == "pass" != table.choice("hard").move


def reaches_target(view, move, other, facts):
    total = view.scores[view.seat] + sum(view.entries[view.seat])
    return total + split_move(other)[1] < view.target == facts["n"] <= total + split_move(move)[1]


def test_every_hint_is_true():
    conditions = {
        "none-left": lambda view, move, other, facts: (
            move == f"enter:{facts['rank']}" and sum(view.entries, view.hand).count(facts["rank"]) == facts["rank"]
        ),
        "reaches-target": reaches_target,
        "more-points": lambda view, move, other, facts: facts["n"] == split_move(move)[1] - split_move(other)[1] > 0,
    }
    assert_reasons_hold("judge", conditions, matches=3)


def test_hard_copes_with_a_tie_that_has_played_on_far_past_the_target():
    table = judge(2, HARMLESS, target=10)
    table.state.scores = [400, 400]
    assert table.choice("hard").move in table.view.moves
