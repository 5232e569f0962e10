"""Saves in a real browser, when storage is blocked, full, damaged or shared with another tab."""

import json

import pytest

from tests.browser import chromium
from tests.browser.tab import IPHONE, Tab, open_context
from tests.positions import a_save_in_play, plain_plays


@pytest.mark.slow
def test_with_site_data_blocked_play_goes_on_and_the_page_says_so(playwright, hosting, tmp_path):
    (tmp_path / "Default").mkdir()
    blocked = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "Default" / "Preferences").write_text(json.dumps(blocked))
    with chromium.launch_with_profile(playwright, tmp_path, locale="en") as context:
        tab = Tab(context, hosting.origin + "/a/b/").open("#seed=1&pace=instant&players=2")
        assert "cannot save" in tab.text(".notices")
        tab.start()
        tab.play_to_the_result()
        assert tab.complaints == []


def test_with_storage_full_play_goes_on_and_the_page_says_so(tab):
    tab.page.evaluate(
        """() => {
            for (let size = 2 ** 22, key = 0; size >= 1; ) {
                try { localStorage.setItem(key++, "x".repeat(size)); } catch { size /= 2; }
            }
        }"""
    )
    tab.follow("#seed=1&players=2")
    tab.start()
    assert "保存できません" in tab.text(".bar")
    tab.play_to_the_result()
    tab.page.evaluate("localStorage.clear()")
    tab.reload()


def test_a_second_tab_stops_the_first_from_overwriting_it(new_tab):
    first = new_tab().open("#pace=instant")
    first.sit_at(a_save_in_play())
    second = new_tab(first.context).open("#pace=instant")
    second.press("resume")
    second.step()
    second.await_turn()
    newest = second.record()
    first.wait(".dialog.overtaken")
    assert first.record() == newest
    first.press("resume")
    assert first.text(".middle") == second.text(".middle")


@pytest.mark.parametrize(
    ("text", "cause"),
    [('{"format": 1, "rec', "壊れています"), ('{"format": 99}', "新しいバージョン"), ("[" * 200_000, "複雑")],
    ids=str.__len__,
)
def test_an_unreadable_save_is_explained_kept_and_can_be_downloaded(tab, text, cause):
    tab.store("save:page-one", text)
    tab.follow("#game=page-one")
    assert cause in tab.text(".notices")
    with tab.page.expect_download() as download:
        tab.press("download")
    assert download.value.path().read_text() == text
    tab.start()
    assert tab.screen == "table"
    assert tab.stored("kept:save:page-one:1") == text


def test_an_unexpected_exception_gives_a_report_and_the_game_resumes(tab):
    save = a_save_in_play()
    tab.sit_at(save)
    tab.page.evaluate(
        """() => {
            const { setAttribute } = Element.prototype;
            Element.prototype.setAttribute = () => {
                Element.prototype.setAttribute = setAttribute;
                throw new Error("injected");
            };
        }"""
    )
    card = plain_plays(save.record.replay())[0]
    tab.tap(card)
    report = tab.page.input_value(".fault textarea")
    assert "injected" in report
    assert json.loads(report.splitlines()[-1])["moves"][-1] == card
    tab.press("resume")
    tab.play_to_the_result()
    assert tab.record()["moves"][len(save.record.moves)] == card


@pytest.mark.slow
def test_on_ios_the_home_screen_is_offered_once_and_starting_asks_for_lasting_storage(new_tab):
    tab = new_tab(user_agent=IPHONE)
    tab.page.add_init_script("StorageManager.prototype.persist = async () => (window.asked = true)")
    tab.open()
    assert "ホーム画面に追加" in tab.text(".notices")
    assert tab.count('.notices [data-action="export"]')
    tab.press("dismiss")
    tab.start()
    tab.until("() => window.asked")
    tab.reload().page.go_back()
    tab.wait(".hero")
    assert not tab.count(".notice")


@pytest.mark.slow
@pytest.mark.parametrize(("agent", "requests"), [("Gecko/20100101 Firefox/140.0", 0), ("Chrome/140.0", 1)])
def test_lasting_storage_is_asked_for_only_where_that_opens_no_popup(new_tab, browser, agent, requests):
    context = open_context(browser, user_agent=f"Mozilla/5.0 {agent}")
    context.add_init_script("window.asked = 0; navigator.storage.persist = async () => ++window.asked > 0")
    tab = new_tab(context).open()
    tab.start()
    assert tab.page.evaluate("asked") == requests
