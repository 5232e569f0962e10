"""The router against a real history."""

import pytest

from tests.positions import about_to_owe_it_on_an_eight, find, is_over, my_turn


def arrives(tab, screen):
    tab.wait(f'body[data-screen="{screen}"]')


def test_back_forward_and_reload_keep_the_table_the_result_and_the_review(new_tab):
    tab = new_tab().open("#pace=instant")
    tab.sit_at(find(my_turn))
    table = tab.table()
    tab.press("menu")
    tab.page.go_back()
    tab.wait(".dialog", "detached")
    tab.page.go_back()
    arrives(tab, "home")
    tab.page.go_forward()
    arrives(tab, "table")
    assert tab.reload().table() == table
    assert tab.page.get_attribute("html", "data-pace") == "instant"
    tab.sit_at(find(is_over))
    tab.press("review")
    for go, screen in ((tab.page.go_back, "result"), (tab.page.go_back, "home"), (tab.page.go_forward, "result")):
        go()
        arrives(tab, screen)
    tab.page.go_forward()
    arrives(tab, "review")
    assert tab.reload().screen == "review"


def test_back_closes_a_picker_and_then_leaves_the_table(tab):
    tab.sit_at(find(about_to_owe_it_on_an_eight))
    tab.tap(next(card for card in tab.match().view(0).hand if card[0] == "8"))
    tab.wait(".picker")
    tab.page.go_back()
    tab.wait(".picker", "detached")
    assert tab.screen == "table"
    tab.page.go_back()
    arrives(tab, "home")


@pytest.mark.slow
def test_after_two_games_one_press_of_back_leaves_the_site(new_tab):
    tab = new_tab().open("#pace=instant")
    tab.choose_settings()
    tab.press("players", 2)
    for _ in range(2):
        tab.start()
        tab.play_to_the_result()
        tab.press("home")
        tab.history_at_rest()
    tab.page.go_back()
    assert tab.page.url == "about:blank"


@pytest.mark.slow
def test_opening_the_site_again_in_the_same_tab_begins_at_home(new_tab):
    tab = new_tab().open()
    tab.start()
    tab.page.goto("about:blank")
    assert tab.open().screen == "home"


def test_back_returns_to_the_place_and_the_button_that_were_left(tab):
    tab.resize((320, 568))
    tab.page.locator('[data-action="rivals"]').scroll_into_view_if_needed()
    place = tab.page.evaluate("scrollY")
    for go_back in (tab.page.go_back, lambda: tab.press("back")):
        tab.press("rivals")
        assert tab.page.evaluate("scrollY") == 0 < place
        go_back()
        arrives(tab, "home")
        tab.history_at_rest()
        assert tab.page.evaluate("[scrollY, document.activeElement.dataset.action]") == [place, "rivals"]
