"""Accuracy, ranks and habits: what is judged, when, and what is kept."""

import re
from datetime import date
from unittest import mock

import pytest

from pageone import GAMES
from pageone.app.config.seats import PERSON, SeatConfig
from pageone.app.skill import analyst, rank
from pageone.app.skill.decisions import Grade, Slips
from pageone.app.skill.history import MOST_KEPT, History
from pageone.app.storage.store import ScratchStorage, Store
from pageone.cpu.strategy import at_random, drain, rng_for
from pageone.engine import Deal
from pageone.games.page_one.puzzles.puzzle import puzzle_numbered
from tests.app.stand_in import Player
from tests.app.test_review import by_the_hint, careless
from tests.benchmarks import accuracy
from tests.positions import find, is_over
from tests.rooms.house import House

PAGE_ONE = GAMES["page-one"]


def play(player, policy, *, with_hints=False):
    """Plays seat 0's moves to the result, leaving the page idle after each."""
    while True:
        player.wait(until=player.owes_the_call)
        if player.screen != "table":
            return player.idle()
        if player.find(data_action="next"):
            player.press("next")
            continue
        if with_hints and not player.owes_the_call():
            player.press("hint")
        move = policy(player.referee)
        player.tap(move)
        player.idle()


def played(link, policy, player=None, **how):
    player = player or Player()
    player.follow(f"#players=2&pace=instant&{link}")
    player.start()
    play(player, policy, **how)
    return player


def shown_accuracy(player):
    return int(re.search(r"(\d+)% in", player.text_of("graded"))[1])


def test_accuracy_follows_the_decisions_and_not_the_result():
    lost = find(lambda referee: is_over(referee) and referee.result().places[0] == 2, players=2, policy=by_the_hint)
    won = find(lambda r: is_over(r) and r.result().places[0] == 1 and "keep" in r.moves, players=2, policy=careless)
    figures = []
    for save in (lost, won):
        player = Player.at(save)
        assert "Checking" in player.text_of("graded")
        player.idle()
        figures.append(shown_accuracy(player))
    assert figures[0] == 100 > figures[1] + 5


def test_a_grade_is_stored_as_it_is_shown():
    made, _ = accuracy.decisions_in(Deal.checked(PAGE_ONE, 2, 1, None, None), at_random)
    history, grade = History(Store(ScratchStorage()), SeatConfig(PERSON), PAGE_ONE), Grade.of(PAGE_ONE.load(), made)
    history.add(date(2026, 1, 1), "match", grade)
    assert rank.accuracy([*history.grades.values()]) == grade.accuracy < 1


def test_hinted_moves_do_not_count_even_after_a_reload():
    player = Player("#players=2&seed=5&pace=instant")
    player.start()
    player.wait()
    player.press("hint")
    player.reload()
    play(player, by_the_hint)
    unhinted = played("seed=5", by_the_hint)
    counts = [int(re.search(r"in (\d+) choice", each.text_of("graded"))[1]) for each in (player, unhinted)]
    assert counts[0] == counts[1] - 1
    assert "no choice to count" in played("seed=5", by_the_hint, with_hints=True).text_of("graded")


def test_the_review_judges_nothing_again_that_was_judged_during_play():
    with (
        mock.patch.object(analyst, "advise", wraps=analyst.advise) as advise,
        mock.patch.object(analyst, "value_of", wraps=analyst.value_of) as value_of,
    ):
        player = played("seed=3&games=2", careless)
        before = advise.call_count, value_of.call_count
        player.press("review")
        player.wait()
        assert player.find(data_charted="")
        assert min(before) > 5
        assert (advise.call_count, value_of.call_count) == before
    assert (player.platform.timers, player.platform.waiting_to_be_idle) == ([], [])


def test_three_matches_give_a_rank_and_six_a_trend_and_they_travel_in_an_export():
    player = Player()
    for seed in range(6):
        played(f"seed={seed}&games=2", careless if seed < 3 else by_the_hint, player)
        assert bool(re.search("kyu|dan", player.text_of("graded"))) == (seed >= 2)
    player.reload()
    player.idle()
    player.follow("")
    player.press("records")
    ranks = player.text_of("ranks")
    assert re.search(r"in 6 recent matches. From [1-8]\d% to 100%, over 3 matches each. To work on: ", ranks)
    player.press("export")
    other = Player()
    other.press("records")
    other.platform.file = player.platform.downloads[-1].encode()
    other.press("import")
    other.press(next(action for action, _ in other.pressable() if action in ("merge", "confirm")))
    assert other.text_of("ranks") == ranks


def test_practice_is_graded_and_not_kept():
    player = played("seed=1", careless)
    before = dict(player.storage.texts)
    player.press("review")
    player.press("practise")
    player.play_to_the_result()
    player.idle()
    assert (shown_accuracy(player) > 0, player.storage.texts) == (True, before)
    player.press("review")
    player.wait()
    assert "2 recent matches" not in player.text_of("habit")


def test_a_match_that_was_closed_before_it_was_graded_is_graded_in_the_records():
    player = Player("#seed=1&pace=instant")
    player.start()
    player.play_to_the_result()
    player = Player("", player.storage)
    player.press("records")
    assert not player.has("ranks")
    player.idle()
    assert "in 1 recent match." in player.text_of("ranks")


@pytest.mark.parametrize(("decisions", "reached"), [(6, None), (7, "1 kyu"), (34, "3 dan")])
def test_a_rank_takes_enough_decisions_and_a_dan_takes_more(decisions, reached):
    found = rank.rank([Grade(decisions, 1.0, {})] * 3)
    assert (found and found.en) == reached


def test_in_a_room_each_device_grades_its_own_people():
    house = House(1)
    host = house.host("#players=3&seed=2&pace=instant")
    guest = house.guest(host, "Aoi")
    host.press("start")
    house.play([host, guest])
    for device in (host, guest):
        device.platform.waiting_to_be_idle.pop()()
    house.wait(1000)
    assert ("Aoi" in guest.text_of("graded"), len(guest.has("graded"))) == (True, 1)
    assert ("Aoi" in host.text_of("graded"), len(host.has("graded"))) == (False, 1)


def test_in_a_room_hinted_moves_do_not_count_even_after_a_reload():
    def choices_counted(*, with_a_hint):
        house = House(1)
        host = house.host("#players=2&seed=5&pace=instant")
        guest = house.guest(host, "Aoi")
        host.press("start")
        house.play([host, guest], until=lambda: len(set(guest.usable()) - {"call"}) > 1)
        if with_a_hint:
            guest.press("hint")
        guest.reload()
        house.wait(100)
        house.bring_back(host, guest)
        house.play([host, guest])
        guest.platform.waiting_to_be_idle.pop()()
        house.wait(1000)
        return int(re.search(r"in (\d+) choice", guest.text_of("graded"))[1])

    assert choices_counted(with_a_hint=True) == choices_counted(with_a_hint=False) - 1


def test_only_the_latest_grades_are_kept_in_the_order_of_play():
    history = History(Store(ScratchStorage()), SeatConfig(PERSON), PAGE_ONE)
    grades = [(f"m{99 - n}", Grade(n + 1, 0.5, {"suit": Slips(1, 2.0)})) for n in range(MOST_KEPT + 15)]
    for n, (match, grade) in enumerate(grades):
        history.add(date(2026, 1, 1 + n // 30), match, grade)
    assert list(history.grades.items()) == grades[-MOST_KEPT:]


@pytest.mark.parametrize(("times", "is_a_habit"), [([2], False), ([3], True), ([1, 1], True)])
def test_a_habit_takes_two_matches_or_three_times_in_one(times, is_a_habit):
    grades = [Grade(9, 0.8, {"wild-early": Slips(n, n)}) for n in times]
    assert bool(rank.habit(grades, PAGE_ONE.load().coaching.faults)) == is_a_habit


def test_the_review_names_a_habit_of_one_match_with_the_puzzles_that_train_it():
    def wasteful(referee):
        wild = [move for move in referee.legal_moves() if ":" in move]
        return wild[0] if wild and not referee.to_move and ":" not in by_the_hint(referee) else by_the_hint(referee)

    player = Player.at(find(is_over, players=2, options={"games": 7}, policy=wasteful))
    player.press("review")
    player.wait()
    assert re.search("Spending wild cards too soon.* in 1 recent match,", player.text_of("habit"))
    numbers = [int(node.attributes["data-value"]) for node in player.find(data_action="puzzle")]
    assert {puzzle_numbered(number).idea for number in numbers} == {"keep"}
    player.press("puzzle", numbers[0])
    assert player.screen == "puzzle"


def test_the_par_is_what_the_hard_cpu_scores_in_the_players_seat():
    def as_hard(referee):
        return drain(PAGE_ONE.load().strategies["hard"](view := referee.view(0), rng_for(0, view), 1)).move

    player = Player("#pace=instant")
    player.press("daily")
    play(player, as_hard)
    own = re.search(r"Your first try(.*?)Par", player.text)[1]
    assert player.text_of("par") == f"Par (the hard CPU in your seat): {own}"
    player.press("calendar")
    assert player.text_of("par").endswith(own)


@pytest.mark.slow
def test_accuracy_puts_the_players_in_order_sooner_than_winning_does():
    careers = accuracy.careers(PAGE_ONE, 2, 100, seed=7)
    by_accuracy, by_wins = (accuracy.share_in_order(careers, 20, it) for it in (accuracy.by_accuracy, accuracy.by_wins))
    assert by_accuracy >= 0.9 > by_wins
