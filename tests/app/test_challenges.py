"""Deals that are sent as challenges, and the boards on which the results gather."""

import html
import re
from urllib.parse import quote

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
        player.follow(f"{deal}&ref_from={sender}&ref_place=2&ref_score=-3")
    dealt, later = player.save.record.deal, Player("#pace=instant", player.storage)
    later.press("resume")
    later.play_to_the_result()
    assert (names(later)[:2], len(board(later))) == (["Baba", "Jiji"], 3)
    assert len([action for action, _ in later.pressable() if action.startswith("share") and "stand" not in action]) == 1
    shown = board(later)
    later.press("home")
    later.press("calendar")
    assert board(later) == shown
    later.press("board", 0) if deal != DAY else None
    later.start()
    assert later.save.record.deal == dealt


def test_a_deal_that_was_finished_before_the_link_came_is_on_its_board():
    player = finished()
    player.follow("#seed=5&players=3&ref_from=Baba&ref_place=1&ref_score=2")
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
    assert "&ref_from=Ken&" in sent(player)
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
    player.press("help")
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
    assert all(part in link_in(player) for part in ("from=Hana&", f"place={places[0]}&"))
    player.press("sender", 1)
    assert all(part in link_in(player) for part in ("&seat=1&", "from=Taro&", f"place={places[1]}&"))


@pytest.mark.parametrize(
    "link",
    [
        "?from=line#seed=5&ref_from=%E3%81%AF%E3%81%AA%20A&ref_place=1&ref_score=2",
        "#SEED=5&amp;REF_FROM=はな A&amp;Ref_Place=1&amp;ref_score=２」。",
        "#seed=5＆ｒｅｆ_from＝はな A& ref_place=1&ref_score=2",
        "#" + quote("seed=5&ref_from=%E3%81%AF%E3%81%AA%20A&ref_place=1&ref_score=2"),
        "#seed=5&ref_from=%25E3%2581%25AF%25E3%2581%25AA%2520A&ref_place=1&ref_score=2",
        "?seed=5&ref_from=はな%20A&ref_place=1&ref_score=2&utm_source=x",
    ],
)
def test_a_challenge_as_apps_pass_it_on_gives_the_same_row(link):
    assert board(Player(link)) == ["はな A: 1st, 2 points"]


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("#players=3&ref_from=A&ref_place=1&ref_score=2", "needs seed or daily"),
        ("#seed=5&ref_from=A&ref_place=first&ref_score=2", "place and score cannot be"),
        (f"#seed=5&ref_from={'x' * 21}&ref_place=1&ref_score=2", "at most 20"),
        ("#seed=5&players=3&ref_place=4&ref_score=2", "place and score cannot be"),
        ("#seed=5&jokr=true&ref_from=A&ref_place=1&ref_score=2", "jokr"),
        ("#daily=2026-03-01&ref_from=A&ref_place=1&ref_score=2", "opens on that day"),
    ],
)
def test_a_wrong_challenge_names_its_cause_and_stores_nothing(link, cause):
    player = Player(link)
    assert (cause in player.text_of("bad"), player.storage.texts) == (True, {})


def test_a_full_board_says_so_and_keeps_what_it_has():
    player = Player()
    for number in range(MOST_FROM_LINKS + 1):
        player.follow(f"#seed=5&ref_from=P{number}&ref_place=1&ref_score=2")
    assert f"at most {MOST_FROM_LINKS}" in player.text_of("bad")
    player.follow("#seed=5&ref_from=P0&ref_place=1&ref_score=2")
    assert len(board(player)) == MOST_FROM_LINKS


def test_boards_travel_in_an_export_and_merge_once():
    one, other = (Player(f"{DAY}&ref_from={name}&ref_place=1&ref_score=2") for name in ("Jiji", "Baba"))
    for _ in range(2):
        bring_in(one.storage, export(other.storage))
    one.follow(DAY)
    assert names(one) == ["Baba", "Jiji"]


@pytest.mark.parametrize("deal", [DAY, "#seed=5&players=3"])
def test_two_nameless_people_with_equal_results_are_two_and_a_changed_name_is_still_one(deal):
    one, other = (finished(deal + "&pace=instant") for _ in range(2))
    own = sent(one)
    sent(one, "Kenji")
    for link in (sent(other), own):
        one.follow(link)
    assert len(board(one)) == 2
    other.follow(own)
    bring_in(other.storage, export(one.storage))
    other.follow(own)
    assert "Your friend" not in names(other)


def test_a_later_try_sends_the_first_even_if_that_was_never_sent():
    player = finished()
    first = player.referee.result().places[0]
    player.follow("#seed=5&players=3&seat=1")
    player.start()
    player.play_to_the_result()
    assert "&seat=" not in (link := sent(player))
    assert f"place={first}&" in link


def test_a_challenge_seats_one_person_and_rows_say_where_their_cards_or_cpus_differ():
    player = add(Player(), "Hana", "Taro")
    player.press("way", "together")
    player.follow("#seed=7&ref_from=Jiji&ref_place=1&ref_score=2&level=easy")
    player.follow("#seed=7&seat=2&level=hard&ref_from=Baba&ref_place=1&ref_score=2")
    assert names(player) == ["Baba (seat 3, Hard)", "Jiji (seat 1, Easy)"]
    player.start()
    assert [seat.kind for seat in player.save.seats] == ["hard", "hard", "person", "hard"]


@pytest.mark.parametrize(
    "link", ["?score=5#game=judge", "?place=tokyo#game=judge&seed=3", "#game=judge&seed=3&ref_from=H"]
)
def test_a_hosts_own_keys_and_a_link_that_is_cut_short_still_open(link):
    player = Player(link)
    assert (player.has("bad"), board(player), "The Judge" in player.text_of("banner")) == ([], [], True)


def test_a_board_whose_deal_this_release_cannot_set_up_says_why():
    player = Player("#game=judge&seed=5&ref_place=1&ref_score=2")
    (key,) = player.storage.texts
    player.storage.put(key, player.storage.texts[key].replace("seed=5", "later=true"))
    player.follow("")
    player.press("calendar")
    player.press("board", 0)
    assert "no option" in player.text_of("dialog")
