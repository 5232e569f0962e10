from collections import Counter
from itertools import combinations

import pytest

from pageone import GAMES, BadOptions, Match
from pageone.cpu.strategy import drain
from pageone.cpu.trials import appraise_by_trial, at_fixed_cost, choose_by_trial
from pageone.engine.events import Log
from pageone.engine.rng import Rng
from pageone.games.shared.pairs.bank import Bank
from pageone.games.shared.pairs.deck import DECK, RANKS, counts_without, lowest_seat, pair_chance
from pageone.games.shared.pairs.score_model import ScoreModel
from tests.games.shared.positions import decisions
from tests.games.shared.stacked import NAMES, StackedRng

CHIP_GAMES = ("blackstone", "starboard", "ghost-town", "goblin-poker")


def test_the_deck_has_one_1_two_2s_and_so_on_to_ten_10s():
    assert Counter(DECK) == {rank: rank for rank in range(1, 11)}


def test_two_cards_from_a_full_deck_pair_one_time_in_nine():
    assert sum(a == b for a, b in combinations(DECK, 2)) * 9 == 55 * 54 // 2
    assert sum(rank / 55 * pair_chance([rank], counts_without([rank])) for rank in RANKS) == pytest.approx(1 / 9)


def test_a_tie_for_low_compares_only_the_new_cards_of_those_still_tied():
    deck, dealt = iter([5, 5, 9, 8, 7]), []

    def deal_to(seat):
        dealt.append(seat)
        return next(deck)

    assert lowest_seat({0: 3, 1: 3, 2: 4, 3: 3}, deal_to, Rng(0), Log()) == 1
    assert dealt == [0, 1, 3, 0, 1]


def test_chance_decides_among_those_still_tied_when_the_deck_runs_out():
    deck = iter([5, 5, 9, 1, None])
    assert lowest_seat({0: 3, 1: 3, 2: 3}, lambda seat: next(deck), StackedRng([]), Log()) == 1


@pytest.mark.parametrize(
    ("pot", "winners", "each", "carried"), [(7, 2, 3, 1), (6, 3, 2, 0), (2, 3, 0, 2), (0, 2, 0, 0)]
)
def test_a_split_pot_is_shared_equally_and_odd_chips_stay(pot, winners, each, carried):
    bank = Bank(4, 5, Log())
    bank.open_hand()
    bank.pay(3, pot)
    bank.settle_hand(range(winners))
    assert bank.chips[:winners] == [100 + each] * winners
    assert bank.pot == carried


def test_debt_is_allowed():
    bank = Bank(2, 5, Log())
    bank.pay(0, 130)
    assert bank.chips == [-30, 100]


def test_stopping_undoes_the_unfinished_hand_but_keeps_odd_chips_in_the_pot():
    bank = Bank(3, 5, Log())
    bank.open_hand()
    bank.pay(0, 7)
    bank.settle_hand([1, 2])
    bank.open_hand()
    bank.collect_antes(10)
    bank.close()
    assert (bank.chips, bank.pot) == ([93, 103, 103], 1)


@pytest.mark.parametrize(
    ("game", "low", "high"),
    [
        ("pairs", 2, 8),
        ("blackstone", 2, 8),
        ("starboard", 2, 7),
        ("ghost-town", 2, 6),
        ("judge", 2, 6),
        ("goblin-poker", 3, 8),
    ],
)
def test_a_player_count_outside_the_rules_is_refused(game, low, high):
    for players in (low - 1, high + 1):
        with pytest.raises(BadOptions, match=f"for {low} to {high} players"):
            Match(game, players)


@pytest.mark.parametrize("game", CHIP_GAMES)
def test_a_chip_game_lasts_1_to_50_hands(game):
    assert GAMES[game].settle(3)["hands"] == (6 if game == "starboard" else 5)
    for hands in (0, 51):
        with pytest.raises(BadOptions, match="1–50"):
            Match(game, 3, options={"hands": hands})


@pytest.mark.parametrize(("game", "option"), [("pairs", "hands"), ("judge", "hands"), ("blackstone", "original")])
def test_an_option_that_a_game_lacks_is_refused(game, option):
    with pytest.raises(BadOptions, match="has no option"):
        Match(game, options={option: 1})


@pytest.mark.parametrize("game", ["pairs", "judge", *CHIP_GAMES])
def test_the_help_has_a_summary_an_example_rulings_and_credits(game):
    pages = GAMES[game].load().help(3, GAMES[game].settle(3))
    assert len(pages.summary) == 3
    assert any(item.cards and item.heading.en == "For example" for item in pages.rules.items)
    assert any(item.ruling for item in pages.rules.items)
    credits = " ".join(item.text.en for item in pages.more[-1].items)
    assert all(words in credits for words in ("James Ernest", "Paul Peterson", "unofficial"))


def test_the_race_model_counts_a_first_point_as_about_one_point():
    model = ScoreModel(50, extra_distance=5)
    chance = model.weight(1) / (model.weight(1) + 2 * model.weight(0))
    assert (chance - 1 / 3) * model.chance_in_points(3) == pytest.approx(1, abs=0.05)


def noisy_trial(worth):
    rng = Rng(1)
    return at_fixed_cost(lambda moves: [worth[move] + rng.random() for move in moves], deal_cost=10, move_cost=10)


def test_trials_find_the_best_move():
    assert drain(choose_by_trial("abc", noisy_trial({"a": 0, "b": 0.5, "c": 0.4}), 1)) == "b"


def test_the_first_move_stands_out_of_loyalty_and_without_effort():
    assert drain(choose_by_trial("ab", noisy_trial({"a": 0, "b": 0.5}), 1, loyalty=1000)) == "a"
    assert drain(choose_by_trial("ab", noisy_trial({"a": 0, "b": 9}), 0)) == "a"


def test_an_appraisal_states_its_standard_error():
    estimate = drain(appraise_by_trial("a", noisy_trial({"a": 2}), 1))["a"]
    assert 0 < abs(estimate.mean - 2.5) < 3 * estimate.error < 0.03


@pytest.mark.parametrize("game", ["pairs", "judge", *CHIP_GAMES])
def test_every_moment_of_the_largest_table_is_small_enough_for_a_phone(game):
    players, parts = GAMES[game].players[-1], GAMES[game].load()

    def check(referee):
        scene = parts.scene(referee.view(referee.to_move or 0), NAMES[:players])
        assert sum(area.kind != "pot" for area in scene.areas) <= 3
        assert max(len(scene.signs), *(len(seat.tags) for seat in scene.seats)) <= 2
        assert len(scene.buttons) <= 3
        assert len(scene.prompt.ja) <= 26
        assert len(scene.prompt.en) <= 60

    for referee, _ in decisions(game, players, [1]):
        referee.watch(check)
        check(referee)
