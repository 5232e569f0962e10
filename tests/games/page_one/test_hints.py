"""Each sentence of a hint is said only when it is true, and only when it favours the move over another."""

import re
from itertools import islice

import pytest

from pageone.coach import advise, in_slices
from pageone.cpu.strategy import Choice, Estimate, drain
from pageone.engine.cards import BIT, SUIT_MASK, cards_in
from pageone.engine.rng import Rng
from pageone.games.page_one import GAME
from pageone.games.page_one.cpu import STRATEGIES, policy
from pageone.games.page_one.cpu.hints import FAULTS, HINTS, explain, facts_for, fault, justify
from pageone.games.page_one.cpu.memory import Memory
from pageone.games.page_one.puzzles.puzzle import COURSE, puzzle_numbered
from pageone.games.shared.page_ones.advice import compared
from pageone.text import plain
from tests.games.page_one.stacked import dealt, stacked

NAMES = [plain(name) for name in "ABCDE"]
MANY, FEW = "3C 4C 6C", "3C 4C"


def facts(table, move, other):
    view = table.view()
    assert {move, other} <= table.moves
    return dict(facts_for(view, Memory(view), move, other))


def hearts_gone(ranks):
    table = stacked("5H 6S 8C", MANY, top="5S")
    gone = [card for card in table.state.stock if card.endswith("H") or card[0] in ranks]
    table.state.stock = [card for card in table.state.stock if card not in gone]
    table.state.discards[:0] = gone
    return table


# reason: (where it is true, move, runner-up, its facts, a near miss with the same two moves)
CASES = {
    "answer": (stacked("2H 9D 9C", "2S 6D 7D", top="5H").play("2H"), "2S", "draw", {"n": 2}, stacked("2S 6D", MANY, top="5S", voluntary_draw=True)),
    "shed": (stacked("2S 6D", MANY, top="5S", voluntary_draw=True), "2S", "draw", {"n": 1}, stacked("2H 9D 9C", "2S 6D 7D", top="5H").play("2H")),
    "again": (stacked("JH 4H 9D", MANY, top="5H"), "JH", "4H", {}, stacked("JH 4H 9D", MANY, "9S", top="5H")),
    "stop-them": (stacked("2H 4H 9D", FEW, top="5H"), "2H", "4H", {"n": 2}, stacked("2H 4H 9D", MANY, top="5H")),
    "turn-away": (stacked("QH 4H 9D", "9S", MANY, top="5H"), "QH", "4H", {"n": 1}, stacked("QH 4H 9D", "9S", top="5H")),
    "save-wild": (stacked("8H 4H 9D", MANY, top="5H"), "4H", "8H:D", {"other": "8H"}, None),
    "attack": (stacked("2H 4H 9D", MANY, top="5H"), "2H", "4H", {"n": 2}, stacked("2H 4H 9D", MANY, top="5H", preset="crazy-eights")),
    "lacks": (stacked("7H 9H 7D", MANY, top="5H", stock="KC").play("7H draw keep"), "9H", "7D", {"seat": 1, "suit": "H"}, stacked("9H 7D", MANY, top="7H")),
    "long-suit": (stacked("4H 5D 6D 9D", MANY, top="5H"), "5D", "4H", {"suit": "D", "n": 2}, stacked("4H 6H 5D 6D", MANY, top="5H")),
    "long-suit-and-wild": (stacked("4H 5D 6D 8D", MANY, top="5H"), "5D", "4H", {"suit": "D", "n": 1}, stacked("4H 5D 6D 8C", MANY, top="5H")),
    "their-suit": (stacked("7H 9S 7D", "7S 3C 4C", top="5H").play("7H 7S"), "7D", "9S", {"seat": 1, "suit": "S"}, stacked("9S 7D", MANY, top="7S")),
    "shield": (stacked("2H 4H 9D", MANY, top="5H"), "4H", "2H", {"other": "2H"}, stacked("2H 4H 9D", MANY, top="5H", stacking=False)),
    "save-skip": (stacked("JH 4H 9D", MANY, top="5H"), "4H", "JH", {"other": "JH"}, stacked("JH 4H 9D", MANY, top="5H", skip_rank=None)),
    "pair": (stacked("4H 9H 9D", MANY, top="5H"), "4H", "9H", {"other": "9H"}, stacked("4H 9H 9D 4D", MANY, top="5H")),
    "scarce": (stacked("4H 9H 9D", MANY, top="5H"), "9H", "4H", {"n": 15, "other_n": 16}, stacked("4H 9H 7D", MANY, top="5H")),
    "unmatched": (hearts_gone("58"), "5H", "6S", {}, hearts_gone("5")),
    "flexible": (stacked("4H 5D 6H", MANY, top="5H"), "4H", "5D", {}, stacked("4H 5D 6D", MANY, top="5H")),
    "several": (stacked("4H 4S 9H", MANY, top="5H", multiples=True), "4H+4S", "9H", {"n": 2}, None),
    "dobon-wait": (stacked("KH 4H 3D", MANY, top="5H", dobon=True), "KH", "4H", {"n": 7}, stacked("KH 4H 3D", MANY, top="5H")),
    "points": (stacked("4H KH 9D", MANY, top="5H", first_out_ends=True), "KH", "4H", {"n": 10}, stacked("4H KH 9D", MANY, top="5H")),
}  # fmt: skip


@pytest.mark.parametrize("reason", CASES)
def test_a_reason_is_given_where_it_is_true_and_favours_the_move(reason):
    table, move, other, expected, near_miss = CASES[reason]
    assert facts(table, move, other)[reason] == expected
    assert reason not in facts(table, other, move)
    assert near_miss is None or reason not in facts(near_miss, move, other)
    choice = compared(Choice(move, "learned"), other, Estimate(0.1, 0), (reason, expected))
    assert all("{" not in words for words in explain(choice, table.view(), NAMES))


def test_every_sentence_has_its_test():
    # The CPU tests cover "sure" and "circles"; the tests below cover "out" and the general reasons, and those of the
    # house rules cover the shouts.
    assert set(HINTS) == {
        *CASES,
        "sure",
        "circles",
        "run",
        "run-unless-answered",
        "out",
        "catch",
        "dobon",
        "better-hand",
        "better-top",
        "timely",
    }


def hint_at(view, played=""):
    return explain(drain(in_slices(advise(GAME.load(), view, played))).choice, view, NAMES).en


def test_a_hint_shows_a_run():
    hint = hint_at(stacked("2S JS KS", "4D", top="5S").view())
    assert re.search("you can play (2♠, then J♠|J♠, then 2♠), then K♠ in a row", hint)
    assert hint_at(stacked("JS JH 4H", "4D", top="JD").view()).startswith("You can play J♠, then J♥, then 4♥")
    assert "in a row" not in hint_at(stacked("2S JS KS", "4D", "6D", top="5S").view())


@pytest.mark.parametrize("played", ["KS", "8D:S", "8D:D"])
def test_a_free_turn_is_the_reason_whichever_move_it_is_compared_with(played):
    view = stacked("JS KS 9H KH 6D 8D 2C", "6S AH 4H JH JD 3C", top="7S").view()
    assert justify(view, Choice("JS", "learned"), played, Estimate(0.1, 0)).reason == "again"


@pytest.mark.parametrize(("drawn", "advice"), [("8C", "Save 8♣"), ("2H", "Keep 2♥ as a shield"), ("4H", "play 4♥")])
def test_keeping_a_card_that_fits_is_advised_only_with_its_reason(monkeypatch, drawn, advice):
    monkeypatch.setattr(policy, "rate", lambda view, memory, move: float(move == "keep"))
    assert advice in hint_at(stacked("KC 9D 6S", MANY, "9C 10C", top="5H", stock=drawn).play("draw").view())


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


def test_the_numbers_in_a_reason_agree_with_a_count_of_the_real_cards():
    def fitting(table, view, move):
        card, _, named = move.partition(":")
        top = card.split("+")[-1]
        hidden = [
            *table.state.stock,
            *(c for seat, hand in enumerate(table.state.hands) if seat != view.seat for c in cards_in(hand)),
        ]
        return sum(
            c[:-1] == "8" or c == "JK" or c[-1] == (named or top[-1]) or (not named and c[:-1] == top[:-1])
            for c in hidden
        )

    seen = set()
    for seed, options in enumerate(
        [{}, {"joker": True}, {"packs": 2, "multiples": True}, {"voluntary_draw": True, "multiples": True}] * 3
    ):
        table = dealt(2 + seed % 3, seed, **options)
        for view in islice(table.positions(seed), 60):
            if view.phase != "playing" or len(view.moves) < 2:
                continue
            move, other = view.moves[seed % 2 - 1], view.moves[seed % 2]
            played, kept = move.partition(":")[0].split("+"), list(view.hand)
            for card in played if move != "draw" else ():
                kept.remove(card)
            for reason, said in facts_for(view, Memory(view), move, other):
                seen.add(reason)
                of_the_suit = [card for card in kept if card[-1] == said.get("suit")]
                if reason in ("scarce", "unmatched"):
                    assert said.get("n", 0) == fitting(table, view, move) < fitting(table, view, other)
                    assert said.get("other_n") in (None, fitting(table, view, other))
                elif reason == "long-suit":
                    assert said["n"] == len(of_the_suit)
                elif reason == "long-suit-and-wild":
                    assert said["n"] == sum(card[0] != "8" for card in of_the_suit) < len(of_the_suit)
                elif reason in ("shed", "several"):
                    assert said["n"] == len(played)
                assert "other" not in said or said["other"] in kept
    assert seen >= {"scarce", "long-suit", "long-suit-and-wild", "shed", "several", "save-wild"}


@pytest.mark.parametrize(
    ("rating", "reason"),
    [
        (lambda after: after.suit == SUIT_MASK["D"], "long-suit"),
        (lambda after: after.pending == 0, "shield"),
        (lambda after: after.hand & BIT["2H"] != 0, "shield"),
    ],
    ids=["the suit left on top", "the effect", "the card kept"],
)
def test_of_several_true_facts_the_reason_is_the_one_that_moved_the_rating(monkeypatch, rating, reason):
    table = stacked("2H 5D 6D 9D", MANY, top="5H")
    assert list(facts(table, "5D", "2H"))[:2] == ["long-suit", "shield"]
    monkeypatch.setattr(policy, "rate_outlook", rating)
    assert justify(table.view(), Choice("5D", "learned"), "2H", Estimate(0.1, 0)).reason == reason


@pytest.mark.parametrize(
    ("move", "rating", "gain", "hint"),
    [
        (
            "4H",
            lambda after: after.hand & BIT["6H"] != 0,
            0.04,
            "It leaves you a better hand than “Play 6♥”, so play 4♥.",
        ),
        (
            "4H",
            lambda after: after.rank & BIT["4H"] != 0,
            0.04,
            "It leaves a better card on top than “Play 6♥”, so play 4♥.",
        ),
        ("QH", lambda after: after.card == BIT["QH"], 0.04, "This is the moment for its effect, so play Q♥."),
        (
            "4H",
            lambda after: after.card == BIT["4H"],
            0.04,
            "It beats “Play 6♥” by 0.08 places on average, so play 4♥.",
        ),
        ("4H", lambda after: after.hand & BIT["6H"] != 0, 0.01, "“Play 6♥” is about as good, but play 4♥."),
    ],
)
def test_without_a_fact_the_hint_says_what_counted_most_or_admits_that_it_is_close(
    monkeypatch, move, rating, gain, hint
):
    view = stacked("4H 6H QH 9D", MANY, "9C 10C KC", top="5H").view()
    monkeypatch.setattr(policy, "rate_outlook", rating)
    assert explain(justify(view, Choice(move, "learned"), "6H", Estimate(gain, 0.01)), view, NAMES).en == hint


@pytest.mark.parametrize(
    ("better", "played", "kind"),
    [
        ("4H", "draw", "drew"),
        ("draw", "4H", "hasty"),
        ("4H+4D", "4H", "several"),
        ("4H", "8S:H", "wild-early"),
        ("8S:H", "4H", "wild-late"),
        ("8S:H", "8S:C", "naming"),
        ("2H", "4H", "action-late"),
        ("4H", "2H", "action-early"),
        ("5C", "4H", "suit"),
        ("6H", "4H", "order"),
    ],
)
def test_a_mistake_is_named_for_what_sets_the_two_moves_apart(better, played, kind):
    view = stacked("4H 4D 6H 2H 5C 8S", "3C 7C 6C", top="5H", voluntary_draw=True, multiples=True).view()
    assert fault(Choice(better, "gains", {"instead": played}), view).key == kind


def test_every_idea_that_a_mistake_points_to_has_puzzles_in_the_course():
    ideas = {puzzle_numbered(number).idea for number in range(1, COURSE + 1)}
    assert {idea for each in FAULTS.values() for idea in each.ideas} <= ideas
