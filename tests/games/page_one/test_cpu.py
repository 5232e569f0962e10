"""How each level plays."""

import random
from itertools import islice

import pytest

from pageone.cpu.strategy import LEVELS, drain
from pageone.engine.rng import Rng
from pageone.games.page_one import GAME
from pageone.games.page_one.cpu import STRATEGIES, endgame, policy
from pageone.games.page_one.cpu.hard import appraise, distinct
from pageone.games.page_one.cpu.memory import Memory
from pageone.tools import arena
from tests.games.page_one import probe
from tests.games.page_one.stacked import dealt, stacked, variants


def choices(name, table, tries=40):
    view = table.view()
    return {drain(STRATEGIES[name](view, Rng(seed), 0)).move for seed in range(tries)}


@pytest.mark.parametrize("name", STRATEGIES)
def test_every_cpu_calls(name):
    assert choices(name, stacked("4H 9D", "4S 6D", top="5H").play("4H")) == {"call"}


def test_only_easy_forgets_to_answer_a_2():
    table = stacked("2H 9D 9C", "2S 6D 7D", top="5H").play("2H")
    assert choices("easy", table) == {"2S", "draw"}
    assert all(choices(name, table) == {"2S"} for name in ("normal", "random", "tips"))


@pytest.mark.parametrize("name", ["easy", "normal", "random", "tips"])
def test_the_simple_players_draw_only_when_they_must_and_play_what_they_draw(name):
    assert choices(name, stacked("4H 9D", "4S 6D", top="5H", voluntary_draw=True)) == {"4H"}
    assert choices(name, stacked("4S 9D", "4C 6D", top="5H", stock="KH").play("draw")) == {"KH"}


def test_the_random_yardstick_picks_a_card_evenly_and_then_a_suit():
    view = stacked("4H 8S 9D", "4S 6D", top="5H").view()
    moves = [drain(STRATEGIES["random"](view, Rng(seed), 0)).move for seed in range(400)]
    assert set(moves) == set(view.moves)
    assert 170 < moves.count("4H") < 230


@pytest.mark.parametrize("name", ["normal", "tips"])
@pytest.mark.parametrize(("preset", "wild"), [("basic", "8S"), ("switch", "AS")])
def test_wild_cards_are_saved_and_name_the_long_suit(name, preset, wild):
    assert choices(name, stacked(f"4H {wild} 9D 3D", "4S 6D 7D", top="5H", preset=preset)) == {"4H"}
    assert choices(name, stacked(f"4C {wild} 9D 3D", "4S 6D 7D", top="5H", preset=preset)) == {f"{wild}:D"}


def test_tips_aims_2_and_j_only_at_a_player_about_to_go_out():
    assert choices("tips", stacked("4H 2H JH", "4S 6D", top="5H")) == {"2H", "JH"}
    assert choices("tips", stacked("4H 2H JH", "4S 6D 7D", top="5H")) == {"4H"}
    assert choices("tips", stacked("2H JH 9C", "4S 6D 7D", top="5H")) == {"JH"}


def test_tips_holds_a_2_as_a_shield_against_the_previous_player():
    assert choices("tips", stacked("2H 2D 3D 4D 6H", "4S 6D 7D", "9S 9C 7C", top="2S")) == {"2D"}
    assert choices("tips", stacked("2D 3D 4D 6S", "4S 6D 7D", "9S 9C 7C", top="2S")) == {"2D"}
    assert choices("tips", stacked("2D 3D 4D 6S", "4S 6D 7D", "9S 9C", top="2S")) == {"6S"}


def test_tips_prefers_the_suit_that_the_next_player_drew_on():
    table = stacked("4H 6H 4D 9D", "6S 7S 9S", top="5H", stock="KC").play("4H draw keep")
    assert choices("tips", table) == {"6H"}


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_keeps_a_card_that_is_going_round_in_circles(level):
    # Seat 1 holds nearly everything, so the only card that seat 0 can draw is an 8 from the pile.
    table = stacked("3S 4S", "", top="8H", stock="8S", rest=1, draw_until_playable=True).play("draw 8S:C 8C:D")
    table.state.stock, table.state.discards = ["8S"], ["8H", "8C"]
    table.state.log.add("reshuffle", cards=("8S",))
    assert drain(STRATEGIES[level](table.play("draw").view(), Rng(1), 0)).reason != "circles"
    table.play("8S:C 8D:D")
    table.state.stock, table.state.discards = ["8S"], ["8H", "8C", "8D"]
    table.state.log.add("reshuffle", cards=("8S",))
    assert drain(STRATEGIES[level](table.play("draw").view(), Rng(1), 0))[:2] == ("keep", "circles")


@pytest.mark.parametrize(("top", "move"), [("5H", "JH"), ("JD", "JH"), ("5S", None)])
def test_hard_finds_a_chain_of_skips_that_goes_out(top, move):
    choice = drain(STRATEGIES["hard"](stacked("JH JS 4S", "6D", top=top, voluntary_draw=True).view(), Rng(1), 0))
    assert (choice.reason == "sure") == bool(move)
    assert choice.move == move or not move


def test_a_2_is_a_sure_way_out_only_when_no_other_2_is_unseen():
    def is_sure(table):
        return endgame.surely_goes_out(table.view(), Memory(table.view()).unseen, "2H")

    table = stacked("2H 4H", "6D", top="5H")
    assert not is_sure(table)
    for card in ("2S", "2D", "2C"):
        table.state.stock.remove(card)
        table.state.discards.insert(0, card)
    assert is_sure(table)


def test_a_way_out_that_is_called_sure_never_fails():
    proofs = 0
    for seed, (preset, options) in enumerate(variants() * 6):
        table, chance, promised = dealt(2, seed, preset, **options), random.Random(seed), None
        for _ in range(200):
            if table.turn is None:
                break
            view = table.view()
            unseen = Memory(view).unseen
            moves = view.moves if endgame.is_endgame(view) else ()
            sure = [move for move in moves if endgame.surely_goes_out(view, unseen, move)]
            if view.seat == promised:
                assert sure or "call" in view.moves
            elif sure and len(view.hand) > 1:
                promised, proofs = view.seat, proofs + 1
            if promised is not None and not view.drawn:
                probe.scramble(table.state, promised, chance)
            legal = table.state.legal_moves()
            table.state.play(chance.choice(sure) if sure and view.seat == promised else legal[0])
        assert promised is None or table.state.places[promised] == 1
    assert proofs > 5


def test_hard_thinks_in_slices_and_its_learned_move_is_the_one_that_the_appraisal_values_highest():
    views = [view for seed in range(4) for view in islice(dealt(3, seed).positions(seed), 60) if len(view.moves) > 1]
    learned = 0
    for view in views:
        answers = list(STRATEGIES["hard"](view, Rng(1), 1))
        assert all(choice.move in view.moves for choice in answers)
        if answers[-1].reason == "learned":
            learned += 1
            assert len(answers) > len(distinct(view.moves))
            estimates = drain(appraise(view, Rng(1), 0.01))
            assert estimates[answers[-1].move].mean == max(estimate.mean for estimate in estimates.values())
    assert learned > 20


def test_hard_draws_on_purpose_only_to_save_a_wild_card_and_only_until_the_first_reshuffle(monkeypatch):
    monkeypatch.setattr(policy, "rate", lambda view, memory, move: move == "draw")
    assert choices("hard", stacked("4H 9C 3S", "6D 7D", top="5H", voluntary_draw=True), 1) == {"4H"}
    table = stacked("8H 9C 3S", "6D 7D", top="5H", voluntary_draw=True)
    assert choices("hard", table, 1) == {"draw"}
    table.state.reshuffles = 1
    assert choices("hard", table, 1) == {"8H:S"}


def test_appraisal_sees_a_won_game_and_the_cost_of_a_missed_call():
    chain = drain(appraise(stacked("JH 4H", "6D", top="5H").view(), Rng(1), 0.2))
    assert chain["JH"].mean == 1
    assert chain["4H"].mean < 1 - 5 * chain["4H"].error
    calling = drain(appraise(stacked("4H 9H", "6D 7D 3C", top="5H").play("4H").view(), Rng(1), 1))
    assert calling["call"].mean - calling["miss"].mean > 5 * (calling["call"].error + calling["miss"].error)


def test_appraisal_counts_the_places_already_taken():
    table = stacked("4H", "6H", "9C 9D", top="5H").play("4H")
    assert drain(appraise(table.view(), Rng(1), 0.01))["6H"].mean == 0.5


def test_the_error_of_an_appraisal_by_playouts_matches_how_much_it_varies():
    view = stacked("4H 9D", "6D 7D 3C", top="5H").play("4H").view()
    estimates = [drain(appraise(view, Rng(seed), 0.05))["miss"] for seed in range(60)]
    mean = sum(estimate.mean for estimate in estimates) / 60
    squared = sum(((estimate.mean - mean) / estimate.error) ** 2 for estimate in estimates) / 60
    assert 0.55 < squared < 1.6


@pytest.mark.parametrize(
    ("stronger", "weaker", "preset", "deals"),
    [
        ("hard", "random", "basic", 60),
        pytest.param("normal", "easy", "basic", 300, marks=pytest.mark.slow),
        *(pytest.param("hard", "normal", preset.key, 80, marks=pytest.mark.slow) for preset in GAME.presets),
    ],
)
def test_the_stronger_level_wins_more(stronger, weaker, preset, deals):
    contest = arena.Contest(GAME.id, (stronger, weaker), GAME.settle(2, preset), seed=1, effort=0)
    wins = arena.summarize(contest, list(arena.play_deals(contest, deals, 1)))["entrants"][stronger]["wins"]
    assert wins["mean"] - wins["interval"] > 0.5
