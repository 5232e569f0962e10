"""Whole matches and single moves, by real clicks and keys on the built site."""

import json
import re

import pytest

from pageone import GAMES, Match
from tests.app.test_review import with_a_missed_call
from tests.browser.speeds import quick
from tests.browser.tab import USABLE
from tests.positions import (
    find,
    is_over,
    my_turn,
    plain_plays,
)


def short(game):
    return "&hands=2" if "hands" in GAMES[game].preset_options(3) else "&target=20" if game == "judge" else ""


def assert_the_result_is_that_of_the_record(tab, game):
    result = tab.match(game).result()
    assert tab.page.locator("td.place").all_inner_texts() == [str(place) for place in sorted(result.places)]
    totals = [
        int(re.search(r"-?\d+", total)[0]) for total in tab.page.locator(".sheet-of-scores .total").all_inner_texts()
    ]
    assert sorted(totals) == sorted(result.scores)


@pytest.mark.parametrize("game", quick(GAMES, "goblin-poker"))
def test_each_game_plays_offline_at_its_smallest_and_largest_table_and_resumes_after_a_reload(new_tab, game):
    tab = new_tab().open()
    tab.choose_settings()
    tab.wait_until_offline_ready()
    tab.context.set_offline(True)
    for players in (GAMES[game].players[0], GAMES[game].players[-1]):
        tab.follow(f"#game={game}&players={players}&seed=3&pace=instant&level=normal{short(game)}")
        tab.start()
        if players == GAMES[game].players[-1]:
            for _ in range(3):
                tab.step()
            tab.await_turn()
            before = tab.record(game), tab.table()
            tab.reload().press("resume")
            assert (tab.record(game), tab.table()) == before
        tab.play_to_the_result()
        assert_the_result_is_that_of_the_record(tab, game)


@pytest.mark.parametrize("preset", quick([preset.key for preset in GAMES["page-one"].presets[1:]], "mau-mau"))
def test_each_preset_plays_to_the_end(tab, preset):
    tab.follow(f"#preset={preset}&players=3&seed=2")
    tab.start()
    tab.play_to_the_result()
    assert_the_result_is_that_of_the_record(tab, "page-one")


# A card is in the air for too short a time to be caught by looking.
COUNT_FLIGHTS = """() => {
    window.flown = 0;
    new MutationObserver((changes) => flown += changes.flatMap(({ addedNodes }) => [...addedNodes]).length).observe(flights, {childList: true});
}"""


def test_a_match_of_three_games_against_hard_cpus_with_animation(tab):
    tab.follow("#games=3&players=2&seed=1&level=hard&hand_size=4&pace=fast")
    tab.page.evaluate(COUNT_FLIGHTS)
    tab.start()
    tab.until("() => flown > 0")
    tab.step()
    tab.follow("#pace=instant")
    tab.press("resume")
    tab.play_to_the_result()
    assert tab.count(".deals > div:first-of-type .remark > span") == 3


def test_a_shared_rule_link_opens_in_a_fresh_profile(tab, new_tab):
    tab.follow("#preset=switch")
    tab.press("custom")
    tab.page.select_option('[data-field="draw_three_rank"]', "K")
    tab.press("share-rules")
    link = tab.page.input_value("textarea")
    tab.press("close")
    tab.press("custom")
    assert link.startswith(tab.address + "?openExternalBrowser=1#")
    friend = new_tab().open(link.removeprefix(tab.address))
    friend.start()
    expected = Match("page-one", preset="switch", options={"draw_three_rank": "K"})
    assert friend.record()["options"] == json.loads(expected.to_json())["options"]


WATCH_THE_PAGE = """(key) => {
    window.seen = [];
    window.watcher?.disconnect();
    window.watcher = new MutationObserver(() => seen.push([localStorage.getItem(key), app.innerHTML]));
    watcher.observe(app, {subtree: true, childList: true, attributes: true, characterData: true});
}"""


def test_two_people_never_see_or_hear_each_others_hand(tab):
    tab.follow("#players=2&seed=8&lang=en&preset=basic")
    tab.press("seats")
    tab.page.select_option('[data-field="kind-1"]', "person")
    tab.page.fill('[data-field="name-1"]', "<i>はな</i>😀")
    tab.press("seats")
    tab.page.evaluate(WATCH_THE_PAGE, tab.prefix + "together:page-one")
    tab.start()
    tab.play_to_the_result()
    assert "<i>はな</i>😀" in tab.text("table")
    suits = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
    ranks = {"A": "ace", "J": "jack", "Q": "queen", "K": "king"}
    own_cards_shown = 0
    for save, html in tab.page.evaluate("seen"):
        match = Match.from_json(json.dumps(json.loads(save)["record"]))
        for seat in range(2):
            view = match.view(seat)
            public = {card for event in view.history if not event.secret for card in event.cards}
            for card in set(view.hand) - public:
                shown = f'{card}"' in html or f"{ranks.get(card[:-1], card[:-1])} of {suits[card[-1]]}" in html
                assert not shown or (match.to_move == seat and "curtain" not in html), card
                own_cards_shown += shown
    assert own_cards_shown


def test_the_language_switches_in_mid_game_and_back_moves_between_screens(tab):
    tab.sit_at(find(my_turn))
    record = tab.record()
    tab.press("menu")
    tab.press("settings")
    tab.press("lang", "en")
    tab.page.go_back()
    tab.wait('.prompt :text("Your turn.")')
    assert tab.page.get_attribute("html", "lang") == "en"
    assert tab.record() == record
    tab.page.go_back()
    tab.wait('body[data-screen="home"] [data-action="resume"]')
    assert len(tab.record()["moves"]) == len(record["moves"])


def test_a_screen_reader_is_told_each_event(tab):
    save = find(lambda referee: my_turn(referee) and plain_plays(referee) and len(referee.view(0).hand) > 3)
    tab.sit_at(save)
    tab.tap(plain_plays(save.record.replay())[0])
    tab.await_turn()
    lines = tab.page.locator("#speech p").all_text_contents()
    assert re.fullmatch(r"あなたが(スペード|ハート|ダイヤ|クラブ)の\w+を出しました。", lines[1])
    assert "タマ" in lines[2]
    assert lines[-1].startswith("あなたの番です。")


def test_a_hint_gives_a_move_and_a_reason(tab):
    tab.sit_at(find(lambda referee: my_turn(referee) and len(plain_plays(referee)) > 1))
    asked = tab.text(".prompt")
    tab.press("hint")
    tab.wait(f".suggested{USABLE}")
    assert tab.text(".prompt") not in (asked, "考えています…")


def test_the_review_steps_scrubs_and_plays_on(tab):
    tab.sit_at(find(is_over, players=3))
    tab.press("review")
    tab.wait("[data-charted]")
    tab.page.fill('[data-field="position"]', "0")
    assert tab.count(".open-hand .small-card") == 15
    tab.press("later")
    assert tab.page.input_value('[data-field="position"]') == "1"
    tab.page.fill('[data-field="position"]', "12")
    assert tab.count(".open-hand .small-card") != 15
    assert len(tab.page.get_attribute("polyline", "points").split()) > 3
    tab.press("practise")
    tab.play_to_the_result()
    assert tab.stored("latest") is None


def test_the_review_opens_with_its_lesson_and_the_players_hand_within_a_small_phones_first_screen(tab):
    tab.sit_at(with_a_missed_call())
    tab.resize((320, 568))
    tab.press("review")
    tab.wait('[data-action="retry"]')
    for selector in (".moment-card", ".open-hand"):
        box = tab.page.locator(selector).first.bounding_box()
        assert 0 < box["y"] < box["y"] + box["height"] <= 568


def test_the_guided_game_can_be_finished_by_following_its_pointer(tab):
    tab.press("lesson")
    while tab.screen != "result":
        tab.wait('.suggested, body[data-screen="result"]')
        tab.step()
    assert tab.text("h1") == "あなたの勝ち！"


def test_with_reduced_motion_nothing_travels(tab):
    tab.choose_settings(motion="reduced")
    tab.follow("#seed=1&pace=fast")
    tab.page.evaluate(COUNT_FLIGHTS)
    tab.start()
    tab.await_turn()
    assert tab.page.evaluate("flown") == 0


def test_export_and_import_through_real_files(tab, tmp_path):
    tab.sit_at(find(my_turn))
    record = tab.record()
    tab.follow("#game=page-one")
    tab.press("records")
    with tab.page.expect_download() as download:
        tab.press("export")
    resaved = tmp_path / "export.json"
    resaved.write_text(
        json.dumps(json.loads(download.value.path().read_text()), indent=4), encoding="utf-16", newline="\r\n"
    )
    tab.clear_storage()
    with tab.page.expect_file_chooser() as chooser:
        tab.press("import")
    chooser.value.set_files(resaved)
    tab.wait(".dialog")
    tab.press("confirm")
    assert tab.record() == record
