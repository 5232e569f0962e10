import json
import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pageone
from pageone import GAMES, BadOptions, BadRecord, Cpu, IllegalMove, Match
from pageone.formats.json_text import MAX_LENGTH
from pageone.formats.records import MAX_MOVES
from tests.damage import damaged


def played(moves, game="page-one", **setup):
    match, cpu = Match(game, seed=7, **setup), Cpu(game, "normal", seed=1)
    for _ in range(moves):
        if match.to_move is not None:
            match.play(cpu.choose(match.view(match.to_move)))
    return match


def test_the_public_names_are_exactly_those_promised():
    assert sorted(pageone.__all__) == ["BadOptions", "BadRecord", "Cpu", "GAMES", "IllegalMove", "Match"]
    assert {name: (game.players[0], game.players[-1]) for name, game in GAMES.items()} == {
        "page-one": (2, 8),
        "page-one-tricks": (2, 6),
        "pairs": (2, 8),
        "blackstone": (2, 8),
        "starboard": (2, 7),
        "ghost-town": (2, 6),
        "judge": (2, 6),
        "goblin-poker": (3, 8),
    }


def test_options_override_the_preset_and_are_recorded_in_full():
    options = json.loads(Match("page-one", preset="loaded", options={"joker": False}).to_json())["options"]
    assert (options["joker"], options["stop_call"], len(options)) == (False, True, 33)


def test_each_match_has_a_fresh_seed():
    assert Match("page-one").to_json() != Match("page-one").to_json()


def test_a_finished_match_has_a_result_no_moves_and_views_of_the_final_hands():
    assert played(3).result() is None
    match = played(10_000)
    assert (match.to_move, match.legal_moves()) == (None, [])
    assert [bool(match.view(seat).hand) for seat in range(4)] == [place == 4 for place in match.result().places]


def test_a_stopped_match_stays_stopped():
    match = played(5)
    match.stop()
    assert Match.from_json(match.to_json()).result() == match.result() == ((1, 1, 1, 1), (0, 0, 0, 0))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"game": "uno"}, "Known games: page-one, "),
        ({"players": 1}, "2 to 8"),
        ({"players": 4.0}, "not 4.0"),
        ({"seed": "7"}, "whole number"),
        ({"seed": 10**5000}, "128 bits"),
        ({"preset": "x"}, "Known presets: basic, "),
        ({"options": [1]}, "map names"),
        ({"options": {"jokers": True}}, "no option 'jokers'"),
        ({"options": {"joker": 1}}, "joker cannot be 1"),
        ({"options": {"games": True}}, "games cannot be True"),
        ({"options": {"wild_rank": 8}}, "wild_rank cannot be 8"),
        ({"options": {"skip_rank": "Q"}}, "both Q"),
        ({"options": {"deck": 32}}, "only 7 to A"),
        ({"players": 5, "preset": "mau-mau", "options": {"hand_size": 7}}, "no stock"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_impossible_options_are_refused_with_the_reason(arguments, cause):
    with pytest.raises(BadOptions, match=cause):
        Match(**{"game": "page-one"} | arguments)


@pytest.mark.parametrize("arguments", [{"level": "tips"}, {"effort": -1}, {"effort": float("nan")}, {"seed": 0.5}])
def test_an_impossible_cpu_is_refused(arguments):
    with pytest.raises(BadOptions):
        Cpu("page-one", **arguments)


def test_a_cpu_needs_the_view_of_the_seat_to_move():
    match = Match("page-one", players=2)
    with pytest.raises(IllegalMove, match="not this seat's turn"):
        Cpu("page-one").choose(match.view(1 - match.to_move))


@pytest.mark.parametrize("move", [None, 7, b"draw", ["draw"]])
def test_only_a_string_is_a_move(move):
    with pytest.raises(IllegalMove, match="A move is a string"):
        Match("page-one").play(move)


def test_errors_can_cross_between_processes():
    with pytest.raises(BadOptions) as raised:
        Match("uno")
    assert str(pickle.loads(pickle.dumps(raised.value))) == str(raised.value)


def changed(**fields):
    return json.dumps(json.loads(played(6).to_json()) | fields)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (None, "not text"),
        ("", "not valid JSON"),
        ("[]", "not a JSON object"),
        ("{}", 'no "format"'),
        (changed(format=2), "newer version"),
        (changed(rules=99), "newer version"),
        (changed(game="uno"), "unknown game"),
        (changed(players=9), "2 to 8"),
        (changed(seed=1.5), 'wrong "seed"'),
        (changed(moves=[3]), 'wrong "moves"'),
        (changed(moves=["keep"]), "Move 1 .* not drawn"),
        (changed(moves=["draw"] * (MAX_MOVES + 1)), "too many moves"),
        (" " * (MAX_LENGTH + 1), "too long"),
        ('{"a":' * 100_000, "nested too deeply"),
        ('{"a":"\\\\","b":' + "[" * 100_000, "nested too deeply"),
        ('{"seed":' + "9" * 5000 + "}", "too long"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_damaged_record_is_refused_with_the_reason(text, cause):
    with pytest.raises(BadRecord, match=cause):
        Match.from_json(text)


RECORDS = [played(12, game).to_json() for game in GAMES]


@settings(max_examples=600)
@given(st.sampled_from(RECORDS).flatmap(damaged) | st.text())
def test_any_text_gives_a_match_or_bad_record(text):
    try:
        match = Match.from_json(text)
    except BadRecord as error:
        assert str(error)
    else:
        assert Match.from_json(match.to_json()).view(0) == match.view(0)


def test_a_cpu_refuses_the_view_of_another_game():
    match = Match("page-one", seed=7)
    with pytest.raises(BadOptions, match="needs a view of a judge match"):
        Cpu("judge").choose(match.view(match.to_move))
