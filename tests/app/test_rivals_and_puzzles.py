"""What the rivals say and when their matches end, and what a puzzle tells its solver."""

import re

import pytest

from pageone.app.match.saves import RivalMatch
from pageone.app.storage.store import to_text
from pageone.engine.cards import cards_in
from pageone.games import load_ladder, load_puzzles
from pageone.games.page_one.puzzles.puzzle import OPEN_STOCK, puzzle_numbered, stock_of
from pageone.games.shared.page_ones.text import name_move
from pageone.text import plain
from tests.app.stand_in import Player
from tests.family import mistake_in, solution, start_of
from tests.positions import find

PIYO = load_ladder().rivals[0]


def test_a_rival_greets_the_player():
    player = Player()
    player.press("rivals")
    player.press("rival", "piyo")
    assert player.text_of("bubble") == PIYO.greeting.en


@pytest.mark.parametrize("scores", [(2, 0), (0, 2), (1, 1)])
def test_a_match_ends_once_it_is_decided_and_only_a_beaten_rival_gives_its_habit_away(scores):
    save = find(lambda referee: referee.view(0).scores == scores, players=2, options={"games": 3})
    player = Player("#pace=instant")
    player.storage.put("ladder:page-one", to_text(save._replace(challenge=RivalMatch("piyo"), pauses=1)))
    player.follow("")
    player.press("resume")
    player.wait()
    assert (player.screen, "Ended early" in player.text) == ("table" if scores == (1, 1) else "result", False)
    parting = {(2, 0): PIYO.after_losing.en, (0, 2): PIYO.after_winning.en}.get(scores, "")
    assert parting in player.text_of("parting")
    player.follow("")
    player.press("rivals")
    assert (PIYO.habit.en in player.text, bool(player.find(data_value="pyon"))) == (scores == (2, 0),) * 2


def solve(player, number):
    for move in solution(number):
        player.wait()
        player.tap("call") if len(player.hand()) == 2 else None
        player.tap(move)
    player.wait()
    return player.text_of("prompt")


def test_a_solved_puzzle_says_whether_it_earned_its_star():
    player = Player("#puzzle=17")
    assert "you earned the star" in solve(player, 17)
    player.press("retry")
    assert "already have its star" in solve(player, 17)
    player.press("next")
    player.press("hint")
    assert "No star" in solve(player, 18)


@pytest.mark.parametrize("number", [17, 439, 700])
def test_a_failure_names_the_move_that_lost(number):
    player = Player(f"#puzzle={number}")
    player.tap(mistake_in(number))
    player.wait()
    player.tap("call")
    player.wait()
    named = re.sub("[♠♥♦♣]", "", name_move(mistake_in(number)).en)
    assert f"“{named}” was the mistake." in player.text_of("prompt")


def test_the_first_hint_names_a_card_that_is_where_it_says():
    book, signs = load_puzzles(), str.maketrans("♠♥♦♣", "SHDC")
    for number in range(2, book.last + 1, 3):
        hint = book.open(number).hint([plain(seat) for seat in range(3)]).en.translate(signs)
        solver, position = start_of(number)
        if held := re.match(r"Beware of (\w+), which (\d) holds", hint):
            assert held[1] in cards_in(position.hands[int(held[2])]) and int(held[2]) != solver.seat
        elif drawn := re.match(r"Beware of (\w+), which \d may draw", hint):
            assert drawn[1] in stock_of(puzzle_numbered(number).referee())[:OPEN_STOCK], number
        else:
            assert re.match(r"It matters when you play (\w+)", hint)[1] in cards_in(position.hands[solver.seat])


def test_the_course_goes_on_into_the_harder_series():
    player = Player("#puzzle=72")
    solve(player, 72)
    player.press("next")
    assert player.find(data_puzzle="439")
