"""Deals that are sent as challenges, and the boards on which the results gather."""

import html
import re

import pytest

from pageone.app.daily.boards import MOST_FROM_LINKS
from tests.app.stand_in import Player
from tests.app.test_members import add, play_as
from tests.app.test_migration import bring_in, export

DAY = "#daily=2026-01-31&game=page-one"


def link_in(player):
    return "#" + html.unescape(re.search(r"#([^#<]*)</textarea>", player.html)[1])


def board(player):
    rows = re.findall(r"<li>(.*?)</li>", "".join(re.findall(r'class="compared">(.*?)</ul>', player.html)))
    return [html.unescape(re.sub("<[^>]*>", "", row.replace("<b>", ": "))) for row in rows]


def names(player):
    return sorted(row.partition(":")[0] for row in board(player))


def finished(link="#seed=5&players=3&pace=instant"):
    player = Player(link)
    player.start()
    player.play_to_the_result()
    return player


def sent(player, name=None):
    player.press("share", "0" if player.screen == "records" else "")
    if name is not None:
        player.enter("sender-name", name)
    link = link_in(player)
    player.press("close")
    return link


def test_a_finished_deal_goes_there_and_back_and_both_boards_have_both_people():
    hana = finished("#name=Big%20Rules&seed=5&players=3&joker=true&seat=2&pace=instant")
    link = sent(hana, "Hana & <b>")
    grandma = add(Player("#pace=instant"), "Grandma")
    play_as(grandma, "Grandma")
    grandma.follow(link + "。")
    assert (names(grandma), "Big Rules" in grandma.text) == (["Hana & <b>"], True)
    grandma.start()
    assert (grandma.save.record.deal, grandma.save.seats[2].name) == (hana.save.record.deal, "Grandma")
    grandma.play_to_the_result()
    hana.follow(sent(grandma))
    assert names(grandma) == ["Grandma", "Hana & <b>"]
    assert sorted(board(hana)) == sorted(board(grandma))


@pytest.mark.parametrize("deal", [DAY, "#seed=5&players=3"])
def test_a_result_that_arrives_while_the_deal_is_under_way_stays(deal):
    player = Player(deal + "&pace=instant")
    player.start()
    player.step()
    for sender in ("Jiji", "Baba", "Jiji"):
        player.follow(f"{deal}&from={sender}&place=2&score=-3")
    later = Player("#pace=instant", player.storage)
    later.press("resume")
    later.play_to_the_result()
    assert (names(later)[:2], len(board(later))) == (["Baba", "Jiji"], 3)
    assert len([action for action, _ in later.pressable() if action.startswith("share") and "stand" not in action]) == 1
    shown = board(later)
    later.press("home")
    later.press("calendar")
    assert "Jiji, Baba" in later.text_of("received")
    later.press("board", 0)
    assert board(later) == shown


def test_a_deal_that_was_finished_before_the_link_came_is_on_its_board():
    player = finished()
    player.follow("#seed=5&players=3&from=Baba&place=1&score=2")
    assert names(player) == ["Baba", "You"]


@pytest.mark.parametrize("deal", [DAY, "#seed=5&players=3"])
def test_ones_own_link_adds_nobody_and_a_later_try_sends_the_first(deal):
    player = finished(deal + "&pace=instant")
    link = sent(player, "Ken")
    player.follow(link)
    assert "Ken" not in player.text
    player.start()
    player.play_to_the_result()
    assert sent(player) == link


def test_a_typed_name_is_offered_again_and_one_that_is_too_long_is_refused():
    player = finished()
    sent(player, "Ken")
    player.press("start")
    player.play_to_the_result()
    assert "&from=Ken&" in sent(player)
    player.press("share")
    player.enter("sender-name", "x" * 21)
    assert ("at most 20" in player.text_of("dialog"), "</textarea>" in player.html) == (True, False)


def test_an_earlier_match_is_sent_from_the_records_and_practice_carries_no_result():
    player = finished()
    link = sent(player, "Ken")
    player.press("home")
    player.press("records")
    assert sent(player) == link
    player.follow("#pace=instant")
    player.press("lesson")
    player.play_to_the_result()
    assert "place=" not in sent(player)


def test_each_person_at_one_device_sends_their_own_cards_and_result():
    player = add(Player("#pace=instant"), "Hana", "Taro")
    player.press("way", "together")
    player.start()
    player.play_to_the_result()
    places = player.referee.result().places
    player.press("share")
    assert f"&from=Hana&place={places[0]}&" in link_in(player)
    player.press("sender", 1)
    assert all(part in link_in(player) for part in ("&seat=1&", f"&from=Taro&place={places[1]}&"))


@pytest.mark.parametrize(
    "link",
    [
        "?from=line#seed=5&from=%E3%81%AF%E3%81%AA%20A&place=1&score=2",
        "#SEED=5&amp;FROM=はな A&amp;Place=1&amp;score=２」。",
        "?seed=5&from=はな%20A&place=1&score=2&utm_source=x",
    ],
)
def test_a_challenge_as_apps_pass_it_on_gives_the_same_row(link):
    assert board(Player(link)) == ["はな A: 1st, 2 points"]


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("#players=3&from=A&place=1&score=2", "need seed or daily"),
        ("#seed=5&from=A&place=first&score=2", "place and score cannot be"),
        (f"#seed=5&from={'x' * 21}&place=1&score=2", "at most 20"),
        ("#seed=5&jokr=true&from=A&place=1&score=2", "jokr"),
        ("#daily=2026-03-01&from=A&place=1&score=2", "opens on that day"),
    ],
)
def test_a_wrong_challenge_names_its_cause_and_stores_nothing(link, cause):
    player = Player(link)
    assert (cause in player.text_of("bad"), player.storage.texts) == (True, {})


def test_a_full_board_says_so_and_keeps_what_it_has():
    player = Player()
    for number in range(MOST_FROM_LINKS + 1):
        player.follow(f"#seed=5&from=P{number}&place=1&score=2")
    assert f"at most {MOST_FROM_LINKS}" in player.text_of("bad")
    player.follow("#seed=5&from=P0&place=1&score=2")
    assert len(board(player)) == MOST_FROM_LINKS


def test_boards_travel_in_an_export_and_merge_once():
    one, other = (Player(f"{DAY}&from={name}&place=1&score=2") for name in ("Jiji", "Baba"))
    for _ in range(2):
        bring_in(one.storage, export(other.storage))
    one.follow(DAY)
    assert names(one) == ["Baba", "Jiji"]
