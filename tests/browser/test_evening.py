"""From the front door to the podium, as a family would go."""

import struct
from pathlib import Path

import pytest

from tests.browser.tab import PHONE
from tests.browser.test_family import points

SIX = ("パパ", "ママ", "はな", "たろう", "おじいちゃん", "おばあちゃん")
COUNT_TAPS = "window.tapCount = 0; addEventListener('click', () => tapCount++, true)"
HOME = """() => ({
    screens: document.documentElement.scrollHeight / innerHeight,
    controls: document.querySelectorAll("#app :is(button, a, input, select)").length,
    pairsEnd: document.querySelector('[data-value="pairs"]').getBoundingClientRect().bottom / innerHeight,
})"""


def add(tab, names):
    tab.press("people")
    for name in names:
        tab.page.click('[data-field="new-person"]')
        tab.page.keyboard.insert_text(name)
        tab.press("add-person")
    tab.press("back")


def assert_home_is_short(tab, size, members=0):
    """Each member adds a control, because the documented hook `person` is on the home screen."""
    tab.resize(size)
    home = tab.page.evaluate(HOME)
    assert home["screens"] <= 1.5
    assert home["controls"] <= 28 + members
    assert home["pairsEnd"] <= 1


def test_six_named_people_are_dealt_in_within_twenty_taps_and_two_when_they_return(new_tab):
    tab = new_tab()
    tab.page.add_init_script(COUNT_TAPS)
    tab.open()
    for size in ((320, 568), PHONE):
        assert_home_is_short(tab, size)
    tab.press("way", "together")
    add(tab, SIX)
    tab.press("start")
    tab.wait(".curtain")
    assert sorted(tab.page.locator(".seat .name").all_text_contents()) == sorted(SIX)
    assert tab.page.evaluate("tapCount") <= 20
    tab.page.goto("about:blank")
    tab.open()
    assert_home_is_short(tab, PHONE, len(SIX))
    tab.start()
    tab.wait(".curtain")
    assert (tab.count(".seat"), tab.page.evaluate("tapCount")) == (6, 2)


@pytest.mark.slow
def test_a_tournament_is_played_on_one_phone_with_a_reload_in_the_middle(new_tab):
    tab = new_tab().open()
    tab.choose_settings(pace="instant")
    add(tab, SIX[:3])
    tab.press("tournament")
    for game in ("judge", "page-one"):
        tab.press("game", game)
    for total in (1, 2):
        tab.press("start")
        tab.step()
        tab.reload().play_to_the_result()
        assert f"{total}/2" in tab.text(".scoreboard h2")
    final = points(tab)
    tab.press("tournament")
    assert points(tab.reload()) == final
    assert tab.page.locator(".standings .name").first.inner_text() in tab.page.text_content(".certificate")
    with tab.page.expect_download() as download:
        tab.press("share-certificate")
    assert struct.unpack(">II", Path(download.value.path()).read_bytes()[16:24]) == (1080, 1400)
    assert tab.page.pdf(format="A4").count(b"/Type /Page\n") == 1
    tab.press("back")
    tab.press("league")
    assert (points(tab), tab.count(".match")) == (final, 2)
