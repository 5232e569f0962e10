"""The deal of the day, puzzles, rivals and medals."""

import hashlib
import re
import subprocess
import sys
from datetime import date
from itertools import pairwise

import pytest

from pageone.app.daily.deals import deal_of_the_day, longest_streak, streak
from pageone.app.match.saves import RivalMatch
from pageone.app.medals.medals import PRIZES, held
from pageone.app.people.marks import Progress
from pageone.app.result.counting import count_match
from pageone.app.settings.preferences import BACKS, CLOTHS
from pageone.app.storage.store import Store
from pageone.engine.cards import cards_in
from pageone.engine.events import Event
from pageone.engine.referee import Referee
from pageone.formats.codec import parse_date
from pageone.games import GAMES
from pageone.games.page_one.puzzles import puzzle
from pageone.games.page_one.puzzles.book import IDEAS
from pageone.games.page_one.puzzles.puzzle import puzzle_numbered
from pageone.tools import CHECKOUT
from tests.app.stand_in import MemoryStorage, Player
from tests.family import mistake_in, solution, start_of
from tests.positions import find, is_over

WEEK = [date(2026, 1, day) for day in range(19, 26)]
FEATS = {feat.id: (game.id, feat.is_achieved) for game in GAMES.values() for feat in game.feats}


def test_a_date_is_read_in_one_form_only():
    assert parse_date("2024-02-29") == date(2024, 2, 29)
    wrong = ["2026-02-29", "2026-13-01", "2026-1-01", "２０２６-01-01", "2026-01--1", "", "20260131", "2026-W05-6"]
    assert not any(map(parse_date, wrong))


def test_the_rules_change_through_the_week_and_a_date_always_deals_the_same_cards():
    deals = [deal_of_the_day(GAMES["page-one"], day).deal() for day in WEEK]
    assert len({(deal.players, *deal.options.values()) for deal in deals}) == 7
    every = [Referee(deal_of_the_day(game, day).deal()) for game in list(GAMES.values())[:8] for day in WEEK]
    cards = [[event.cards for event in referee.events] for referee in every]
    assert hashlib.sha256(repr(cards).encode()).hexdigest()[:16] == "ce8733636798304f"


def test_the_first_try_counts_and_its_link_gives_a_friend_the_same_cards_and_the_score():
    player = Player("#pace=instant")
    player.press("daily")
    deal = player.save.record.deal
    player.play_to_the_result()
    place, score = (each[0] for each in player.referee.result())
    assert player.stored("marks:days-2026")["marks"] == {"2026-01-31 page-one": [2, place, score]}
    player.press("share")
    link = f"#daily=2026-01-31&game=page-one&place={place}&score={score}"
    assert link.replace("&", "&amp;") + "</textarea>" in re.sub("&amp;ref_id=[0-9a-f]{8}", "", player.html)
    player.follow("")
    player.press("daily")
    player.press("start")
    assert (player.save.record.deal, player.stored("daily:page-one")["occasion"]) == (deal, "daily 2026-01-31 0")
    friend = Player()
    friend.platform.date = "2026-03-05"
    friend.follow(link + "。")
    assert "Your friend" in friend.text
    friend.press("start")
    assert friend.save.record.deal == deal


def test_a_try_under_way_is_continued_and_one_that_was_abandoned_is_not_the_first_again():
    player = Player()
    player.press("daily")
    player.step()
    moves = player.moves
    player.follow("")
    player.press("daily")
    assert player.moves[: len(moves)] == moves != []
    player.follow("#daily=2026-01-30")
    player.start()
    player.follow("")
    player.press("shelved")
    (key,) = (value for action, value in player.pressable() if action == "delete-shelved")
    player.press("delete-shelved", key)
    player.press("confirm")
    player.follow("#daily=2026-01-31")
    player.start()
    assert player.stored("daily:page-one")["occasion"] == "daily 2026-01-31 0"


def test_a_streak_waits_for_today_and_a_missed_day_can_be_filled_in():
    played = {date(2025, 12, 30), date(2025, 12, 31), date(2026, 1, 2)}
    assert [streak(played, date(2026, 1, day)) for day in (1, 2, 3, 4)] == [2, 1, 1, 0]
    assert (longest_streak(played), streak(played | {date(2026, 1, 1)}, date(2026, 1, 3))) == (2, 4)


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("#puzzle=0", "from 1 to 828"),
        ("#puzzle=829", "from 1 to 828"),
        ("#puzzle=x", "from 1 to 828"),
        ("#puzzle=3&lang=xx", "lang cannot be"),
        ("#daily=2026-02-30", "must be a date"),
        ("#daily=2026-02-02", "opens on that day"),
        ("#daily=2026-01-02&place=1", "place and score"),
    ],
)
def test_a_link_to_nothing_says_why(link, cause):
    player = Player(link)
    assert player.screen == "home"
    assert cause in player.text


def outcome(player):
    player.wait()
    return player.has("table")[0].attributes["data-outcome"]


def solve(player, number, *, call=True):
    for move in solution(number):
        player.wait()
        if call and "call" in player.usable():
            player.tap("call")
            player.wait()
        if ":" in move:
            player.tap(move.partition(":")[0])
        assert move in player.usable() or not call
        player.tap(move)
    return outcome(player)


@pytest.mark.parametrize("number", [*range(1, puzzle.COURSE + 1, 4), puzzle.COURSE, puzzle.COUNT])
def test_a_wrong_move_is_refuted_on_the_table_and_the_answer_then_solves_it(number):
    player = Player(f"#puzzle={number}")
    assert player.screen == "puzzle"
    player.tap(mistake_in(number))
    assert outcome(player) == "failed"
    assert player.usable() == []
    player.press("retry")
    assert solve(player, number) == "solved"
    assert player.stored("marks:puzzles")["marks"] == {str(number): [1, 0, 0]}


def test_forgetting_the_call_fails_a_puzzle():
    player = Player("#puzzle=2")
    player.tap(solution(2)[0])
    player.tap(player.hand()[0])
    assert outcome(player) == "failed"
    assert "forgot to call" in player.text


@pytest.mark.parametrize("how", ["early", "by its key", "automatically"])
def test_a_puzzle_takes_the_call_as_the_table_does(how):
    player = Player("#puzzle=2")
    player.set(auto_call=how == "automatically")
    first, last = solution(2)
    if how == "early":
        player.tap("call")
    player.tap(first)
    if how == "by its key":
        player.wait()
        player.app.press_key("1")
    player.wait()
    player.tap(last)
    assert outcome(player) == "solved"


def test_a_reloaded_puzzle_starts_again_and_does_not_claim_to_have_resumed():
    player = Player("#puzzle=2")
    hand = player.hand()
    player.tap(solution(2)[0])
    player.reload()
    assert player.hand() == hand
    assert not player.has("reloaded")


def test_a_puzzles_log_has_only_the_moves_of_the_attempt():
    player = Player("#puzzle=2")
    player.press("log")
    assert not player.has("log")[-1].content
    player.press("close")
    assert solve(player, 2) == "solved"
    player.press("log")
    assert "You played" in player.text
    assert "dealt" not in player.text
    assert "is over" not in player.text


def test_a_hint_that_cannot_be_given_does_not_cost_the_star():
    player = Player("#puzzle=2")
    first, last = solution(2)
    player.tap(first)
    player.wait()
    player.press("hint")
    player.tap("call")
    player.wait()
    player.tap(last)
    assert outcome(player) == "solved"
    assert player.stored("marks:puzzles")["marks"] == {"2": [2, 0, 0]}


def test_a_puzzle_shows_every_hand_and_the_top_of_the_stock():
    solver, position = start_of(30)
    player = Player("#puzzle=30")
    shown = [node.attributes["data-card"] for node in player.has("small-card")]
    others = [card for seat, hand in enumerate(position.hands) if seat != solver.seat for card in cards_in(hand)]
    assert sorted(shown) == sorted(others + puzzle.stock_of(puzzle_numbered(30).referee())[:6])


def test_the_first_hint_points_at_nothing_and_a_hint_forgoes_the_star():
    player = Player("#puzzle=17")
    player.press("hint")
    assert not player.has("suggested")
    player.press("hint")
    assert [node.attributes["data-move"] for node in player.has("suggested")] == [solution(17)[0].partition(":")[0]]
    solve(player, 17)
    player.press("next")
    solve(player, 18)
    assert player.stored("marks:puzzles")["marks"] == {"17": [1, 0, 0], "18": [2, 0, 0]}
    player.reload()
    assert (player.history.link, outcome(player)) == ("#puzzle=18", "playing")
    player.go(-1)
    assert player.screen == "home"


def test_every_idea_has_its_words_and_every_design_its_price():
    assert {puzzle_numbered(number + 1).idea for number in range(puzzle.COUNT)} == set(IDEAS)
    assert sorted(PRIZES) == sorted([*BACKS, *CLOTHS])


def test_beating_a_rival_opens_the_next_and_losing_does_not():
    player = Player("#pace=instant")
    player.press("rivals")
    assert [node.attributes["data-value"] for node in player.find(data_action="rival")] == ["piyo"]
    player.press("rival", "piyo")
    assert "Piyo" in player.text
    assert "#avatar-7" in player.html
    for seat, opened in ((1, 1), (0, 2)):
        save = find(lambda referee, seat=seat: is_over(referee) and referee.result().places[seat] == 1, players=2)
        count_match(Store(player.storage), save._replace(challenge=RivalMatch("piyo")), date(2026, 1, 31))
        player.follow("")
        player.press("rivals")
        assert len(player.find(data_action="rival")) == opened


@pytest.mark.parametrize("medal", FEATS)
def test_every_feat_happens_in_real_play_and_is_not_handed_to_everyone(medal):
    game, is_achieved = FEATS[medal]

    def did_it(referee):
        starts = [index for index, event in enumerate(referee.events) if event.kind == "deal"]
        return any(is_achieved(referee.events[start:end], 0) for start, end in pairwise([*starts, None]))

    def bold(referee):
        moves = referee.legal_moves()
        return next((move for move in ("hit:10", "hit") if move in moves and referee.to_move == 0), moves[0])

    for earned in (True, False):
        how = {"policy": bold} if earned and game in ("blackstone", "pairs") else {}
        storage = MemoryStorage()
        save = find(
            lambda referee, earned=earned: is_over(referee) and did_it(referee) == earned, game, tries=400, **how
        )
        count_match(Store(storage), save, date(2026, 1, 31))
        assert (medal in [each.id for each in held(Progress(Store(storage), save.seats[0]))]) == earned


def test_a_feat_is_what_its_words_say():
    declared = [Event("declare", 0, amount=10), *[Event("turn", 0)] * 9]
    assert FEATS["nerve"][1]([*declared, Event("stone", 0)], 0)
    assert not FEATS["nerve"][1]([*declared, Event("bust", 0)], 0)
    assert not FEATS["three-tricks"][1]([Event("trick", seat) for seat in (0, 0, 1, 0)], 0)
    assert not FEATS["broadside"][1]([Event("hit", 0), Event("sunk", 1), Event("hit", 2), *[Event("sunk", 3)] * 3], 0)
    assert not FEATS["no-draw"][1]([Event("penalty", 0), Event("out", 0, amount=1)], 0)
    assert not FEATS["no-draw"][1]([Event("out", 0, amount=2)], 0)


def test_a_medal_unlocks_a_design_and_a_locked_one_cannot_be_chosen():
    player = Player()
    won = find(lambda referee: is_over(referee) and referee.result().places[0] == 1, level="hard")
    count_match(Store(player.storage), won, date(2026, 1, 31))
    player.press("medals")
    assert player.has("medal", "earned")[-1].attributes["data-medal"] == "page-one-champion"
    player.press("choose-back", "dots")
    player.press("choose-cloth", "night")
    root = Player(storage=player.storage).platform.page.root
    assert (root["data-back"], root["data-cloth"]) == ("dots", "green")


def test_start_up_imports_neither_the_league_nor_the_puzzles_nor_the_medals():
    script = "from tests.app.stand_in import Player; import sys; Player(); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], cwd=CHECKOUT, capture_output=True, text=True).stdout.split()
    assert "pageone.app.home.screen" in loaded
    assert not [name for name in loaded if any(part in name for part in ("league", "ledger", "puzzle", "medals"))]
