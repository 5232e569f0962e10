from functools import cache
from itertools import combinations

import pytest

from pageone.cpu.strategy import Tally, drain
from pageone.engine.rng import Rng
from pageone.games.blackstone.cpu import values
from pageone.games.blackstone.search import FOLD, SearchState
from pageone.games.blackstone.view import fold_cost, hit_odds
from tests.games.blackstone.exact import valuer
from tests.games.shared.positions import assert_reasons_hold, decisions, finish_deal, twin_of
from tests.games.shared.stacked import Table


@pytest.mark.parametrize("holding", [False, True])
def test_the_odds_of_a_hit_agree_with_counting_every_deck(holding):
    decks = list(combinations(range(9), 3))  # where the 10s lie
    busting = [deck[0] if holding else deck[1] for deck in decks]
    odds = hit_odds(9, 3, holding, 5)
    assert odds.bust == pytest.approx(sum(place < 5 for place in busting) / len(decks))
    assert odds.turned_before_bust == pytest.approx(
        sum(place - (not holding) for place in busting if place < 5) / len(decks)
    )
    assert odds.clean + odds.first_stone + odds.bust == pytest.approx(1)


@cache
def every_move(position):
    """A duel solved with no move left out."""
    worth = {FOLD: -fold_cost(position.middle)}
    for count in range(position.minimum, position.stock + 1):
        odds = position.odds(count)
        onward = (
            chance * (position.pot - max(every_move(then).values())) for chance, then in position.after_hit(count, odds)
        )
        worth[count] = sum(onward) - position.expected_fine(odds)
    return worth


@pytest.mark.parametrize(("folded_stones", "pot"), [(0, 0), (1, 9), (0, 45), (6, 70)])
def test_a_duel_is_solved_exactly_although_hopeless_hits_are_skipped(folded_stones, pot):
    for holding in [(False, False), (False, True), (True, False), (True, True)]:
        stones = 10 - folded_stones - sum(holding)
        position = SearchState(45 - 4 + stones, stones, 4, 1, pot, holding)
        found = drain(values(position, list(every_move(position)), 1))
        assert [estimate.mean for estimate in found.values()] == pytest.approx(list(every_move(position).values()))
        assert {estimate.error for estimate in found.values()} == {0}


def test_following_steady_play_agrees_with_the_whole_tree():
    position = SearchState(45, 9, 9, 2, 7, (False, True, False, False))
    exact = valuer(lambda here: [here.steady_move()])(position, 0)
    assert drain(values(position, [2], 1))["hit:2"].mean == pytest.approx(exact, abs=0.02)


def test_the_search_agrees_with_the_rules_played_out_by_normal_cpus():
    referee, view = next(decisions("blackstone", 3, [1], hands=1))
    played, rng = Tally(), Rng(1)
    for _ in range(1500):
        twin = twin_of(referee)
        rng.shuffle(twin.state.stock)
        played.add(finish_deal(twin, "hit:6")[view.seat])
    real = played.estimate()
    assert (
        abs(real.mean - drain(referee.deal.game.load().appraise(view, Rng(1), 1))["hit:6"].mean) < 3 * real.error < 1.6
    )


def test_in_a_duel_for_an_empty_pot_hard_folds_the_only_10_where_normal_hits():
    table = Table("blackstone", 2, "3 10 / 4 5 6 7 8 9 9").play("hit:1 " * 7)
    assert (table.choice("normal").move, table.choice("hard").move) == ("hit:1", "fold")
    assert table.hint() == "Fold: “Hit 1” goes wrong 20% of the time."


def puts_on_pressure(view, move, other, facts):
    following = next(
        seat % len(view.scores) for seat in range(view.seat + 1, 16) if view.still_in[seat % len(view.scores)]
    )
    count = int(move[4:])
    return facts["seat"] == following and view.fronts[following] == (10,) and view.minimum < count


def test_every_hint_is_true():
    conditions = {
        "cannot-bust": lambda view, move, other, facts: (
            move == "hit:1" and not view.fronts[view.seat] and other != "fold"
        ),
        "pressure": puts_on_pressure,
    }
    assert_reasons_hold("blackstone", conditions, matches=3)
