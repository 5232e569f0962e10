"""What iPhones and LINE do differently, as far as a desktop browser can be made to do the same."""

import re

import pytest

from tests.browser.tab import IPHONE


def test_the_shipped_runtime_keeps_ios_off_webassembly_gc(site):
    source = next(content for name, content in site.items() if name.endswith("pyodide.asm.mjs")).decode()
    assert re.search(r"function getPyEMTrampolinePtr\(\)\{[^{}]*iPhone[^{}]*\{return 0\}", source)


def test_a_match_plays_to_the_end_on_the_path_that_an_iphone_takes(new_tab):
    tab = new_tab(user_agent=IPHONE, has_touch=True).open("#seed=1&pace=instant&players=2&level=hard")
    tab.start()
    tab.play_to_the_result()
    assert tab.match().result()


def test_inside_line_the_real_browser_is_offered_before_the_download_ends_and_after(new_tab, hosting):
    hosting.held = lambda path: path.endswith(".wasm")
    tab = new_tab(user_agent=IPHONE + " Line/14.9.0")
    tab.page.goto(tab.address + "#game=judge&seed=7", wait_until="domcontentloaded")
    link = f'a[href="{tab.address}?openExternalBrowser=1#game=judge&seed=7"]'
    tab.wait(f"#loading {link}", "visible")
    hosting.release.set()
    tab.ready().wait(f".notices {link}", "visible")
    assert "ホーム画面" not in tab.text("#app")


SHARE_SHEET = """window.shared = [];
navigator.canShare = () => true;
navigator.share = async (data) => {
    shared.push({ inATap: window.event?.type, url: data.url, type: data.files?.[0].type, text: await data.files?.[0].text() });
    if (data.url) throw new DOMException("", "AbortError");
};"""


def test_the_share_sheet_is_opened_within_the_tap_and_its_answer_is_shown(new_tab):
    tab = new_tab(user_agent=IPHONE, locale="en")
    tab.page.add_init_script(SHARE_SHEET)
    tab.open().press("export")
    tab.wait('.notice :text("Shared.")')
    tab.press("custom")
    tab.press("share-rules")
    tab.wait('.dialog :text("Cancelled")')
    file, link = tab.page.evaluate("shared")
    assert (file["inATap"], file["type"], file["text"][:16]) == ("click", "text/plain", '{"app":"pageone"')
    assert (link["inATap"], link["url"].partition("#")[0]) == ("click", tab.address + "?openExternalBrowser=1")


def test_the_licences_open_inside_the_game(tab):
    tab.press("settings")
    tab.press("licences")
    tab.wait('pre:has-text("Mozilla Public License")')
    tab.press("back")
    assert tab.screen == "settings"


def test_after_the_phone_was_locked_the_next_tap_makes_a_new_audio_context(new_tab):
    tab = new_tab()
    tab.page.add_init_script(
        """window.contexts = [];
        window.AudioContext = class extends AudioContext {
            constructor() { super(); this.madeIn = window.event?.type; this.notes = 0; contexts.push(this); }
            createOscillator() { this.notes++; return super.createOscillator(); }
        };"""
    )
    tab.open("#seed=1&pace=instant").start()
    tab.until("() => contexts.at(-1)?.notes")
    made = tab.page.evaluate("() => (document.dispatchEvent(new Event('visibilitychange')), contexts.length)")
    tab.step()
    tab.step()
    tab.until("(made) => contexts[made]?.madeIn === 'click' && contexts.at(-1).notes", made)


@pytest.mark.parametrize("key", ["Enter", "Escape"])
@pytest.mark.parametrize("marked", [{"isComposing": True}, {"keyCode": 229}], ids=["Chrome", "Safari"])
def test_the_key_that_ends_a_kanji_conversion_neither_submits_nor_closes(tab, key, marked):
    tab.press("custom")
    tab.press("name-rules")
    tab.page.fill('[data-field="rules-name"]', "我が家")
    tab.page.dispatch_event('[data-field="rules-name"]', "keydown", {"key": key, **marked})
    assert tab.count(".dialog")
    tab.page.keyboard.press(key)
    assert not tab.count(".dialog")
    tab.press("custom")


def test_a_link_with_a_query_in_place_of_a_fragment_deals_the_same(new_tab):
    tab = new_tab().open("?GAME=Judge&amp;seed=１７&utm_source=line。")
    tab.start()
    assert tab.record("judge")["seed"] == 17


VOICES = """
    window.spoken = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    const voices = [["online", "ja-JP", false], ["english", "en-US", true], ["own", "ja-JP", true]];
    speechSynthesis.getVoices = () =>
        voices.map(([name, lang, localService]) => ({ name, lang, localService, default: !localService }));
    speechSynthesis.speak = ({ text, voice }) => spoken.push([window.event?.type, voice.name, text]);
"""


def test_reading_aloud_begins_within_a_tap_and_uses_only_a_voice_on_the_device(new_tab):
    tab = new_tab()
    tab.page.add_init_script(VOICES)
    tab.open("#seed=1&pace=instant").choose_settings(read_aloud=True)
    tab.start()
    while len(spoken := tab.page.evaluate("spoken")) < 2:
        tab.step()
    assert (spoken[0], spoken[1][1]) == (["click", "own", ""], "own")
    assert spoken[1][2].endswith("あなたの番です。")
