"""Whole matches and single moves, by real clicks and keys on the built site."""

import json
import re
import time

import pytest

from pageone import GAMES, Match
from tests.app.test_review import with_a_missed_call
from tests.browser.speeds import quick
from tests.browser.tab import USABLE
from tests.games.shared.positions import twin_of
from tests.positions import (
    about_to_owe_it_on_an_eight,
    about_to_owe_the_call,
    find,
    holding,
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
    assert tab.count("tbody tr:first-child .remark > span") == 3


def focused(tab, selector):
    return tab.page.evaluate("(selector) => document.activeElement.matches(selector)", selector)


def tab_to(tab, selector):
    for _ in range(40):
        if focused(tab, selector):
            return
        tab.page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {selector}")


@pytest.mark.parametrize(
    "link",
    [
        pytest.param("#seed=5&games=3&players=3", marks=pytest.mark.slow),
        "#game=blackstone&hands=2&seed=1",
        "#game=ghost-town&hands=2&seed=1",
    ],
)
def test_a_whole_match_by_keyboard_never_loses_the_focus(tab, link):
    keys = tab.page.keyboard
    tab.follow(link)
    tab_to(tab, '[data-action="start"]')
    keys.press("Enter")
    for _ in range(500):
        tab.await_turn()
        assert not focused(tab, "body")
        if tab.screen == "result":
            break
        if tab.count('[data-action="next"]'):
            assert focused(tab, '[data-action="next"]')
        else:
            if tab.count('.call[aria-disabled="false"][aria-pressed="false"]'):
                keys.press("1")
                continue
            for _ in range(4):
                if not focused(tab, f".held{USABLE}, .move{USABLE}"):
                    keys.press("ArrowDown")
        keys.press("Shift")  # any other key makes the next press deliberate, as a pause would
        keys.press("Enter")
    assert focused(tab, '[data-action="start"]')
    assert "miss" not in tab.record(re.search(r"(?<=game=)[^&]*|$", link)[0] or "page-one")["moves"]


def test_the_focus_returns_from_a_dialog_to_where_it_was(tab):
    tab.sit_at(find(my_turn))
    tab.page.keyboard.press("ArrowRight")
    before = tab.page.evaluate("document.activeElement.outerHTML")
    tab.page.keyboard.press("?")
    assert focused(tab, ".dialog *")
    tab.page.keyboard.press("Escape")
    assert tab.page.evaluate("document.activeElement.outerHTML") == before


CALLS = {
    "button": lambda tab: tab.tap("call"),
    "key": lambda tab: tab.page.keyboard.press("1"),
    "number pad": lambda tab: tab.page.keyboard.press("Numpad1"),
    "full-width": lambda tab: tab.page.dispatch_event("body", "keydown", {"key": "１"}),
}


@pytest.mark.parametrize("early", [True, False])
@pytest.mark.parametrize("how", CALLS)
def test_the_call_counts_before_the_card_and_just_after(tab, how, early):
    save = find(about_to_owe_the_call)
    tab.sit_at(save)
    card = plain_plays(save.record.replay())[0]
    steps = [lambda: CALLS[how](tab), lambda: tab.tap(card)]
    for step in steps if early else reversed(steps):
        step()
    assert tab.record()["moves"][len(save.record.moves) :][:2] == [card, "call"]


def test_a_missed_call_is_heckled_and_costs_five_cards(tab):
    save = find(about_to_owe_the_call)
    tab.choose_settings(grace=1)
    tab.sit_at(save)
    tab.tap(plain_plays(save.record.replay())[0])
    tab.wait('.rivals .bubble:text("ページワンって言ってない！")')
    tab.await_turn()
    assert tab.count(".held") == 6


def test_the_call_button_works_while_the_suit_picker_is_open(tab):
    save = find(about_to_owe_it_on_an_eight)
    tab.sit_at(save)
    move = next(move for move in save.record.replay().legal_moves() if ":" in move)
    tab.tap(move.partition(":")[0])
    tab.page.keyboard.press("Escape")
    assert not tab.count(".picker")
    tab.tap(move.partition(":")[0])
    tab.page.click('[data-move="call"]')
    tab.page.click(f'[data-move="{move}"]')
    assert tab.record()["moves"][len(save.record.moves) :][:2] == [move, "call"]


def test_the_second_half_of_a_double_tap_is_ignored_even_if_it_would_be_legal(tab):
    save = find(
        lambda referee: my_turn(referee) and "draw" in referee.legal_moves(),
        players=2,
        options={"voluntary_draw": True},
    )
    tab.sit_at(save)
    box = tab.page.locator(".buttons .move").bounding_box()
    tab.page.mouse.move(box["x"] + 20, box["y"] + 20)
    for count in (1, 2, 3):
        tab.page.mouse.down(click_count=count)
        tab.page.mouse.up(click_count=count)
        tab.wait(f".buttons .move{USABLE}")
        if count == 1:
            after_one = tab.record()
    assert tab.record() == after_one
    assert after_one["moves"][len(save.record.moves)] == "draw"


def test_someone_who_must_draw_again_and_again_can_keep_tapping(tab):
    def has_four_to_draw(referee):
        if not my_turn(referee) or referee.legal_moves() != ("draw",):
            return False
        twin = twin_of(referee)
        for _ in range(4):
            twin.play("draw")
            if twin.to_move != 0 or twin.legal_moves() != ("draw",):
                return False
        return True

    save = find(has_four_to_draw, "page-one-tricks")
    tab.sit_at(save)
    box = tab.page.locator(".buttons .move").bounding_box()
    tab.page.mouse.move(box["x"] + 20, box["y"] + 20)
    made = []
    for count in (1, 2, 3, 4):
        tab.page.mouse.down(click_count=count)
        tab.page.mouse.up(click_count=count)
        made.append(len(tab.record("page-one-tricks")["moves"]) - len(save.record.moves))
    assert made == [1, 1, 2, 3]


def test_after_drawing_a_card_that_fits_the_focus_is_on_it_and_a_second_quick_enter_does_not_play_it(tab):
    save = find(lambda referee: my_turn(referee) and referee.view(0).drawn and plain_plays(referee))
    tab.sit_at(save._replace(record=save.record.first(len(save.record.moves) - 1)))
    tab.page.focus('.buttons [data-move="draw"]')
    keyboard, now = tab.context.new_cdp_session(tab.page), time.time() + 1
    for seconds in (0, 0.15):  # the events carry their own times, so a busy machine cannot part them
        for kind in ("keyDown", "keyUp"):
            enter = {"key": "Enter", "text": "\r" * (kind == "keyDown"), "windowsVirtualKeyCode": 13}
            keyboard.send("Input.dispatchKeyEvent", {"type": kind, "timestamp": now + seconds, **enter})
        assert focused(tab, f".held{USABLE}")
        assert tab.record()["moves"][-1] == "draw"


def test_a_double_tap_is_one_move_on_a_phone_that_does_not_count_taps(tab):
    tab.sit_at(
        find(
            lambda referee: my_turn(referee) and "draw" in referee.legal_moves() and not referee.view(0).pending,
            players=2,
            options={"voluntary_draw": True},
        )
    )
    touch = """(timeStamp) => {
        const touch = Object.assign(new Event("touchend"), {changedTouches: {item: () => ({clientX: 50, clientY: 800})}});
        document.dispatchEvent(Object.defineProperty(touch, "timeStamp", {value: (window.began ??= performance.now()) + timeStamp}));
        document.querySelector(".buttons .move").click();
    }"""
    lengths = []
    for milliseconds in (1000, 1200, 2000):
        tab.page.evaluate(touch, milliseconds)
        tab.wait(f".buttons .move{USABLE}")
        lengths.append(len(tab.record()["moves"]))
    assert lengths[0] == lengths[1] < lengths[2]


def test_by_touch_a_card_in_a_hand_of_fifty_is_lifted_and_then_played(new_tab):
    tab, save = new_tab(size=(320, 568), has_touch=True).open("#pace=instant"), holding(50)
    tab.sit_at(save)
    card = tab.page.locator(f'[data-move="{plain_plays(save.record.replay())[0]}"]')
    card.tap(position={"x": 6, "y": 10})
    assert tab.count(".lifted") == 1
    assert len(tab.record()["moves"]) == len(save.record.moves)
    card.tap(position={"x": 6, "y": 10})
    assert len(tab.record()["moves"]) > len(save.record.moves)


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
    tab.wait("[data-judged]")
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
