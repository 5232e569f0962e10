"""Keys, taps, double taps and the call, by real input events."""

import re
import time

import pytest

from tests.browser.tab import USABLE
from tests.games.shared.positions import twin_of
from tests.positions import (
    about_to_owe_it_on_an_eight,
    about_to_owe_the_call,
    find,
    holding,
    my_turn,
    plain_plays,
)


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


@pytest.mark.parametrize("pressed", [".stock", '.buttons [data-move="draw"]'])
def test_after_a_draw_the_focus_goes_to_the_card_that_can_be_played_wherever_it_was(tab, pressed):
    def draws_a_card_that_fits(referee):
        return my_turn(referee) and referee.view(0).drawn and len(plain_plays(referee)) == 1

    save = find(draws_a_card_that_fits)
    tab.sit_at(save._replace(record=save.record.first(len(save.record.moves) - 1)))
    tab.page.focus('.held[aria-disabled="true"]')
    tab.page.eval_on_selector(pressed, "(control) => control.click()")
    assert focused(tab, f".held{USABLE}")


@pytest.mark.parametrize(("game", "opener"), [("pairs", "fold"), ("blackstone", "hit")])
def test_a_slow_second_tap_closes_a_picker_and_makes_no_move(tab, game, opener):
    options = {"continuous": True} if game == "pairs" else None
    save = find(lambda referee: my_turn(referee) and len(referee.legal_moves()) > 6, game, 6, options=options)
    tab.sit_at(save)
    box = tab.page.locator(f'.buttons [data-move="{opener}"]').bounding_box()
    for pickers in (1, 0):
        tab.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        assert tab.count(".picker") == pickers
    assert (tuple(tab.record(game)["moves"]), focused(tab, f'[data-move="{opener}"]')) == (save.record.moves, True)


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
