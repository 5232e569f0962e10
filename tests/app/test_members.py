"""A member is an id: adding, editing, joining and parting, and the marks that follow them."""

import json
import re
from datetime import date

import pytest

from pageone.app.config.names import name_problem
from pageone.app.league import ledger
from pageone.app.people.roster import Roster
from pageone.app.result.counting import count_match
from pageone.app.storage.store import Store
from tests.app.stand_in import MemoryStorage, Player
from tests.app.test_family import edit, family, id_of, league, seated, shown_points, with_matches
from tests.app.test_migration import real_storage
from tests.family import add_members, finished_among, member, solution

SIX = ("Mama", "Papa", "Hana", "Taro", "Baba", "Yuki")


def add(player, *names):
    player.press("people")
    for name in names:
        player.enter("new-person", name)
        player.press("add-person")
    player.press("back")
    return player


def members(player):
    return Roster.load(Store(player.storage)).people


def play_as(player, name):
    player.follow("#pace=instant")
    if player.chosen().get("person") != id_of(player, name):
        player.press("person", id_of(player, name))


def test_one_name_on_two_devices_is_two_people():
    assert id_of(add(Player(), "Papa"), "Papa") != id_of(add(Player(), "Papa"), "Papa")


def test_eight_newcomers_get_different_faces_that_suit_any_age_and_a_face_can_be_chosen():
    player = add(Player(), *SIX, "Jiji", "Ken")
    faces = {person.face for person in members(player)}
    assert (len(faces), min(faces)) == (8, 16)
    player.press("people")
    player.press("new-face", 13)
    player.enter("new-person", "Grandpa")
    player.press("add-person")
    assert members(player)[-1].face == 13


def test_playing_together_seats_the_members_that_there_are():
    player = add(Player(), *SIX)
    player.press("way", "together")
    player.press("start")
    assert seated(player) == list(SIX)


@pytest.mark.parametrize("way_out", ["cancel-person", "close", "save-person"])
def test_a_name_that_is_refused_or_not_saved_changes_nothing(way_out):
    player = add(Player(), "Mum", "Yuki")
    before = members(player)
    edit(player, "Mum")
    player.press("face", 10)
    for typed in ("Y", "Yu", "Yuk", "Yuki"):
        player.enter("person-name", typed)
    assert "already has" in player.text
    player.press(way_out)
    assert members(player) == before


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        *((name, "invisible") for name in ("\u200b", "\u3164", "\u200d\ufe0f", "\u2800 \u2060", "\u0301")),
        ("a\u200d" * 21, "at most 20"),
        ("😀\u200d" * 90, "at most 20"),
    ],
)
def test_an_invisible_or_overlong_name_is_refused_wherever_it_is_typed(name, cause):
    player = Player()
    player.press("seats")
    player.enter("name-0", name)
    player.press("start")
    assert cause in player.text
    player.press("people")
    player.enter("new-person", name)
    player.press("add-person")
    assert cause in player.text
    assert "people" not in player.storage.texts


def test_twenty_joined_emoji_are_a_name_and_an_overlong_one_that_was_stored_still_opens():
    assert not name_problem("👨\u200d👩\u200d👧\u200d👦" * 20)
    storage = real_storage(2)
    storage.texts["people"] = storage.texts["people"].replace("Hana", "a\\u200d" * 30)
    assert len(members(Player(storage=storage))) == 3


def test_a_name_with_an_invisible_character_in_it_is_the_same_name():
    player = add(Player(), "Hana", "Ha\u200bna")
    assert len(members(player)) == 1


def test_someone_renamed_in_mid_match_has_one_name_on_the_result():
    player = family()
    player.press("start")
    edit(player, "Hana")
    player.enter("person-name", "Yuri")
    player.press("save-person")
    player.follow("#pace=instant")
    player.press("resume")
    player.play_to_the_result()
    assert ("Hana" in player.text, set(shown_points(player))) == (False, {"Yuri", "Taro", "Mama"})


def test_seats_without_names_are_guests_of_their_own_sitting_and_never_have_a_cpus_name():
    player = Player("#pace=instant")
    player.press("way", "together")
    for _ in range(2):
        player.start()
        player.play_to_the_result()
    assert set(shown_points(player)) == {"Guest 1", "Guest 2"}
    assert sum(shown_points(player).values()) == 2
    player.press("home")
    player.start()
    player.play_to_the_result()
    player.press("league")
    player.press("span", "all")
    assert (sum(shown_points(player).values()), len(player.has("match"))) == (1, 3)
    assert not re.search("Pochi|Tama", player.text)


def test_one_name_typed_at_two_seats_is_two_people_who_are_told_apart():
    player = Player("#pace=instant")
    player.press("way", "together")
    player.press("seats")
    for seat in (0, 1):
        player.enter(f"name-{seat}", "Aki")
    for _ in range(2):
        player.start()
        player.play_to_the_result()
        player.press("home")
    assert len(members(player)) == 2
    assert len(league(player.storage).has("points")) == 2
    assert re.search(r"Aki.? \(1\).*Aki.? \(2\)|Aki.? \(2\).*Aki.? \(1\)", player.text_of("chip"))


def test_people_of_one_name_keep_their_numbers_while_they_are_joined():
    storage, roster = MemoryStorage(), Roster()
    for letter in "abc":
        roster = roster.with_entry(member("Aki")._replace(id=letter * 14))
    roster.keep(Store(storage))
    player = Player(storage=storage)
    player.press("people")
    player.press("edit-person", "a" * 14)
    player.press("join-person")
    player.press("person", "c" * 14)
    assert re.search(r"same person as Aki \(1\).*Aki \(2\)Aki \(3\).*Join Aki \(3\) into Aki \(1\)", player.text)


def two_mothers():
    storage = with_matches(("2026-01-30", 1), names=("Mama", "Taro"))
    count_match(Store(storage), finished_among(("Mum", "Taro"), 2), date(2026, 1, 31))
    add_members(Store(storage), ("Mama", "Taro", "Mum"))
    return Player(storage=storage)


def test_two_members_are_joined_with_all_their_matches_and_parted_again():
    player = two_mothers()
    apart = shown_points(league(player.storage))
    edit(player, "Mama")
    player.press("join-person")
    assert [value for action, value in player.pressable() if action == "person"] == [member("Mum").id]
    player.press("person", member("Mum").id)
    player.press("confirm")
    assert shown_points(league(player.storage)) == {"Mama": apart["Mama"] + apart["Mum"], "Taro": apart["Taro"]}
    assert [person.name for person in members(player)] == ["Mama", "Taro"]
    player.press("part-person", member("Mum").id)
    assert shown_points(league(player.storage)) == apart


def test_two_who_turn_out_to_have_sat_at_one_table_are_parted():
    store = Store(two_mothers().storage)
    Roster.load(store).joined(member("Mum").id, member("Mama").id).keep(store)
    count_match(store, finished_among(("Mama", "Mum"), 3), date(2026, 1, 31))
    assert len(Roster.load(store).people) == 3


def test_the_deal_of_the_day_belongs_to_the_person_and_an_unfinished_one_waits_for_them():
    player = add(Player(), "Hana", "Taro")
    play_as(player, "Hana")
    player.press("daily")
    player.step()
    begun = player.save
    play_as(player, "Taro")
    player.press("daily")
    assert (seated(player), player.save.challenge.is_first_try) == (["Taro"], True)
    player.play_to_the_result()
    play_as(player, "Hana")
    assert "point" not in player.text_of("today")
    player.press("calendar")
    assert not player.has("compared")
    player.press("start")
    assert player.save.is_same_match(begun)
    player.play_to_the_result()
    assert "Your first try" in player.text


def test_a_day_that_is_played_without_a_name_is_no_members_day():
    player = add(Player("#pace=instant"), "Hana", "Taro")
    player.press("person", player.chosen()["person"])
    player.press("daily")
    player.play_to_the_result()
    player.follow("")
    play_as(player, "Taro")
    assert not player.has("today", "done")
    player.press("calendar")
    assert "0 in all" in player.text


def test_a_name_that_is_typed_under_a_link_is_who_plays_the_day():
    player = add(Player(), "Hana")
    player.follow("#preset=switch")
    player.press("seats")
    player.enter("name-0", "Ken")
    player.press("back")
    assert "Ken" in player.text_of("today")
    player.press("daily")
    assert seated(player) == ["Ken"]


def test_another_days_deal_leaves_an_unfinished_first_try_as_it_was():
    player = Player("#daily=2026-01-30")
    player.start()
    player.step()
    begun = player.save
    player.follow("")
    player.press("daily")
    player.follow("#daily=2026-01-30")
    assert "Continue" in player.text
    player.press("start")
    assert (player.save.is_same_match(begun), player.save.challenge.is_first_try) == (True, True)
    assert begun.leads_to(player.save)


def solve(player, number):
    player.follow(f"#puzzle={number}")
    player.set(auto_call=True)
    for move in solution(number):
        player.wait()
        player.tap(move.partition(":")[0])
        if ":" in move and player.picked():
            player.tap(move)
    player.wait()
    assert player.find(data_outcome="solved")


def progress(player, name):
    counts = []
    for place, mark in (("puzzles", "filled"), ("rivals", "gold"), ("medals", "earned")):
        play_as(player, name)
        player.press(place)
        counts.append(len(player.has(mark)))
    return counts


def test_puzzles_rivals_and_medals_follow_the_person_and_the_devices_earlier_ones_stay_in_use():
    player = Player(storage=real_storage(2))
    assert progress(player, "Hana") == progress(player, "Taro") == [12, 1, 3]
    solve(player, 13)
    assert (progress(player, "Taro")[0], progress(player, "Hana")[0]) == (13, 12)
    player.follow("")
    player.press("rivals")
    player.press("person", id_of(player, "Mama"))
    for _ in range(30):
        player.press("rival", "pyon")
        player.play_to_the_result()
        won = "Mama" in player.text_of("podium").partition("won!")[0]
        player.press("home")
        player.press("rivals")
        if won:
            break
    assert (progress(player, "Mama")[1], progress(player, "Hana")[1]) == (2, 1)


def test_in_company_each_member_earns_only_their_own_medals():
    store = Store(MemoryStorage())
    add_members(store, ("Hana", "Taro"))
    for seed in range(6):
        count_match(store, finished_among(("Hana", "Taro"), seed), date(2026, 1, 31))
    books = [json.loads(store.text(key))["marks"] for key in store.names("earned:")]
    assert (len(books), store.names("marks:")) == (2, [])
    assert books[0] != books[1]
    assert len(ledger.entries(store, ledger.LEAGUE)) == 6


def test_making_a_links_rules_the_usual_ones_stores_them_at_once():
    player = Player("#preset=switch&joker=true")
    player.press("adopt")
    later = Player(storage=player.storage)
    later.press("start")
    assert later.save.record.deal.options["joker"] is True


@pytest.mark.parametrize("rules", ["preset=switch&joker=true", "preset=switch"])
def test_named_rules_from_a_link_come_back_with_undo(rules):
    player = Player(f"#name=Ours&{rules}")
    player.press("preset", "basic")
    player.reload()
    player.press("undo-rules")
    assert "Ours" in player.text


def test_playing_for_real_after_a_guided_hand_keeps_the_players_and_level_just_chosen():
    player = Player("#pace=instant")
    player.press("players", 6)
    player.press("level", "hard")
    player.press("lesson")
    for _ in range(200):
        player.wait()
        if player.screen == "result":
            break
        player.press("next") if player.find(data_action="next") else player.tap(
            player.has("suggested")[0].attributes["data-move"]
        )
    player.press("start")
    assert [taken.kind for taken in player.save.seats] == ["person"] + ["hard"] * 5
