"""Each sentence of a hint is said only when it is true, and only when it favours the move over its runner-up."""
# ruff: noqa: E501

from itertools import islice

import pytest

from pageone.engine.rng import Rng
from pageone.engine.text import plain
from pageone.engine.thinking import Choice, drain
from pageone.games.page_one.cpu import STRATEGIES, explain
from pageone.games.page_one.cpu.hints import facts_for
from pageone.games.page_one.cpu.memory import Memory
from pageone.games.page_one.cpu.text import HINTS
from pageone.games.shared.page_ones.playouts import choices
from tests.games.page_one.stacked import dealt, stacked

NAMES = [plain(name) for name in "ABCDE"]
MANY, FEW = "3C 4C 6C", "3C 4C"


def facts(table, move, runner_up):
    view = table.view()
    assert {move, runner_up} <= table.moves
    return dict(facts_for(view, Memory(view), move, runner_up))


def hearts_gone():
    table = stacked("5H 6S 8C", MANY, top="5S")
    gone = [card for card in table.state.stock if card.endswith("H") or card.startswith("5")]
    table.state.stock = [card for card in table.state.stock if card not in gone]
    table.state.discards[:0] = gone
    return table


# reason: (where it is true, move, runner-up, its facts, a near miss with the same two moves)
CASES = {
    "answer": (stacked("2H 9D 9C", "2S 6D 7D", top="5H").play("2H"), "2S", "draw", {"n": 2}, stacked("2S 6D", MANY, top="5S", voluntary_draw=True)),
    "shed": (stacked("2S 6D", MANY, top="5S", voluntary_draw=True), "2S", "draw", {}, stacked("2H 9D 9C", "2S 6D 7D", top="5H").play("2H")),
    "again": (stacked("JH 4H 9D", MANY, top="5H"), "JH", "4H", {}, stacked("JH 4H 9D", MANY, "9S", top="5H")),
    "stop-them": (stacked("2H 4H 9D", FEW, top="5H"), "2H", "4H", {"n": 2}, stacked("2H 4H 9D", MANY, top="5H")),
    "turn-away": (stacked("QH 4H 9D", "9S", MANY, top="5H"), "QH", "4H", {"n": 1}, stacked("QH 4H 9D", "9S", top="5H")),
    "save-wild": (stacked("8H 4H 9D", MANY, top="5H"), "4H", "8H:D", {"other": "8H"}, None),
    "attack": (stacked("2H 4H 9D", MANY, top="5H"), "2H", "4H", {"n": 2}, stacked("2H 4H 9D", MANY, top="5H", preset="crazy-eights")),
    "lacks": (stacked("7H 9H 7D", MANY, top="5H", stock="KC").play("7H draw keep"), "9H", "7D", {"seat": 1, "suit": "H"}, stacked("9H 7D", MANY, top="7H")),
    "long-suit": (stacked("4H 5D 6D 9D", MANY, top="5H"), "5D", "4H", {"suit": "D", "n": 2}, stacked("4H 6H 5D 6D", MANY, top="5H")),
    "their-suit": (stacked("7H 9S 7D", "7S 3C 4C", top="5H").play("7H 7S"), "7D", "9S", {"seat": 1, "suit": "S"}, stacked("9S 7D", MANY, top="7S")),
    "shield": (stacked("2H 4H 9D", MANY, top="5H"), "4H", "2H", {"other": "2H"}, stacked("2H 4H 9D", MANY, top="5H", stacking=False)),
    "save-skip": (stacked("JH 4H 9D", MANY, top="5H"), "4H", "JH", {"other": "JH"}, stacked("JH 4H 9D", MANY, top="5H", skip_rank=None)),
    "pair": (stacked("4H 9H 9D", MANY, top="5H"), "4H", "9H", {"other": "9H"}, stacked("4H 9H 9D 4D", MANY, top="5H")),
    "scarce": (stacked("4H 9H 9D", MANY, top="5H"), "9H", "4H", {"n": 11}, stacked("4H 9H 7D", MANY, top="5H")),
    "unmatched": (hearts_gone(), "5H", "6S", {}, stacked("5H 6S 7H 9H", MANY, top="5S")),
    "flexible": (stacked("4H 5D 6H", MANY, top="5H"), "4H", "5D", {}, stacked("4H 5D 6D", MANY, top="5H")),
    "several": (stacked("4H 4S 9H", MANY, top="5H", multiples=True), "4H+4S", "9H", {"n": 2}, None),
    "dobon-wait": (stacked("KH 4H 3D", MANY, top="5H", dobon=True), "KH", "4H", {"n": 7}, stacked("KH 4H 3D", MANY, top="5H")),
    "points": (stacked("4H KH 9D", MANY, top="5H", first_out_ends=True), "KH", "4H", {"n": 10}, stacked("4H KH 9D", MANY, top="5H")),
}  # fmt: skip


@pytest.mark.parametrize("reason", CASES)
def test_a_reason_is_given_where_it_is_true_and_favours_the_move(reason):
    table, move, runner_up, expected, near_miss = CASES[reason]
    assert facts(table, move, runner_up)[reason] == expected
    assert reason not in facts(table, runner_up, move)
    assert near_miss is None or reason not in facts(near_miss, move, runner_up)
    assert all("{" not in words for words in explain(Choice(move, reason, expected), table.view(), NAMES))


def test_every_sentence_has_its_test():
    # The CPU tests cover "sure" and "circles"; the tests below cover "out" and "learned", and those of the house
    # rules cover the shouts.
    assert set(HINTS) == {*CASES, "sure", "circles", "out", "learned", "catch", "dobon"}


def test_playing_again_is_promised_only_with_a_card_to_follow():
    assert "again" not in facts(stacked("JH 5D 9D", MANY, top="5H"), "JH", "5D")


def test_a_suit_is_no_longer_lacking_once_it_is_played_from_the_hand():
    table = stacked("7H 9H 6H 3D 3S", "3H 4C 6C", top="5H", stock="KC", voluntary_draw=True)
    assert "lacks" not in facts(table.play("7H draw keep 9H 3H"), "6H", "3D")


def test_a_hint_names_the_fact_and_the_move():
    table, move, _, expected, _ = CASES["lacks"]
    assert explain(Choice(move, "lacks", expected), table.view(), NAMES) == (
        "Bは♥で引いたので、♥9を出しましょう。",
        "B drew on ♥, so play 9♥.",
    )


def test_the_last_card_is_played_because_it_goes_out():
    view = stacked("4H", MANY, top="5H", voluntary_draw=True).view()
    assert drain(STRATEGIES["hard"](view, Rng(1), 1))[:2] == ("4H", "out")


def test_trials_are_cited_only_if_they_were_run_and_bear_the_move_out():
    def reason(head_starts, turns):
        samples = iter([lambda move: (0.6 if move == "a" else 0.5, 1)] * 100)
        return drain(choices(["a", "b"], samples, turns, head_starts))[:2]

    assert reason({}, 100) == ("a", "trials")
    assert reason({"b": 0.2}, 100) == ("b", "close")
    assert reason({"b": 0.2}, 2000) == ("b", "preferred")
    assert reason({}, 0) == ("a", "preferred")


def test_without_a_fact_or_trials_the_hint_cites_only_the_training():
    reasons = set()
    for seed in range(6):
        for view in islice(dealt(3, seed).positions(seed), 80):
            choice = drain(STRATEGIES["hard"](view, Rng(1), 0))
            reasons.add(choice.reason)
            if runner_up := choice.facts.get("runner_up"):
                true = dict(facts_for(view, Memory(view), choice.move, runner_up))
                assert choice.reason in (true or {"learned"})
    assert "learned" in reasons
    assert "trials" not in reasons
