"""Loading the site in a real browser: the first visit, the runtime, and what the page says when a start fails."""

import json
import re
from collections import Counter

import pytest

from pageone.tools import CHECKOUT, runtime
from pageone.tools.site import shipped_sources
from tests import replay_everything
from tests.browser import chromium
from tests.browser.hosting import is_wasm
from tests.browser.speeds import quick
from tests.browser.tab import Tab

RETRY_BUTTON = """async () => {
    for (let tries = 0; tries < 800; tries++) {
        const button = document.getElementById("loading-retry");
        if (button?.checkVisibility()) return button.getBoundingClientRect().toJSON();
        await new Promise((done) => setTimeout(done, 50));
    }
    throw new Error("no way to try again");
}"""


def test_a_first_visit_gets_every_file_once_and_can_be_installed(new_tab, hosting):
    hosting.compress = True
    tab = new_tab().open()
    tab.wait(".offline")
    assert tab.screen == "home"
    assert {status for _, status, _ in hosting.sent} == {200}
    assert sum(size for _, _, size in hosting.sent) <= 5_800_000
    manifest = tab.context.new_cdp_session(tab.page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert json.loads(manifest["data"])["display"] == "standalone"


@pytest.mark.slow
def test_with_a_real_profile_nothing_is_fetched_twice_and_nothing_bars_installing(playwright, hosting, tmp_path):
    with chromium.launch_with_profile(playwright, tmp_path) as context:
        tab = Tab(context, hosting.origin + "/a/b/").open()
        tab.wait(".offline")
        assert [path for path, times in Counter(path for path, _, _ in hosting.sent).items() if times > 1] == []
        assert context.new_cdp_session(tab.page).send("Page.getInstallabilityErrors")["installabilityErrors"] == []


def test_home_is_painted_with_real_progress_before_python_and_early_taps_are_kept(new_tab, hosting):
    hosting.held = is_wasm
    tab = new_tab()
    tab.page.goto(tab.address, wait_until="domcontentloaded")
    tab.until("() => document.querySelector('progress').value > 0.4")
    assert tab.page.evaluate("document.querySelector('progress').value") < 0.6
    tab.press("way", "together")
    tab.page.dispatch_event('[data-action="start"]', "click")
    tab.page.dispatch_event('[data-action="start"]', "click")
    hosting.release.set()
    tab.ready()
    assert (tab.screen, bool(tab.stored("together:page-one")), tab.count(".dialog")) == ("table", True, 0)


def test_an_early_tap_does_not_hide_what_is_wrong_with_a_link(new_tab, hosting):
    hosting.held = is_wasm
    tab = new_tab()
    tab.page.goto(tab.address + "#preset=switch&penalty=9", wait_until="domcontentloaded")
    tab.press("start")
    hosting.release.set()
    assert "penalty" in tab.ready().text(".notices")


@pytest.mark.parametrize(
    "part",
    quick([r"\.wasm", r"\.bin", "pyodide.asm.mjs", "core.js", r"\.txt", "boot-", r"\.css", "/$"], r"\.wasm"),
)
def test_a_failed_download_says_so_and_a_retry_works(new_tab, hosting, part):
    hosting.cut_off = lambda path: re.search(part, path)
    # A browser drops whatever it has not parsed when the host hangs up, so the page is cut after its first script.
    hosting.held = lambda path: part == "/$" and path.endswith("/")
    tab = new_tab(locale="en")
    tab.page.goto(tab.address + "#players=2", wait_until="commit")
    # Playwright's own waiting never begins in a page that was cut off.
    tab.page.evaluate("async () => { while (!window.pageoneWatchdog) await new Promise((go) => setTimeout(go, 20)); }")
    hosting.release.set()
    retry = tab.page.evaluate(RETRY_BUTTON)
    assert "Check your connection" in tab.page.evaluate("loading.innerText")
    hosting.cut_off = lambda path: False
    with tab.page.expect_navigation():
        tab.page.mouse.click(retry["x"] + 9, retry["y"] + 9)
    assert tab.ready().text(".what").startswith("2 players")
    tab.complaints.clear()


@pytest.mark.parametrize("part", [".wasm", "boot-", ".css", "index.html"])
def test_half_a_file_that_the_host_passes_off_as_whole_is_a_failed_download_too(new_tab, hosting, site, part):
    hosting.sites["/a/b/"] = {path: whole[: len(whole) // 2] if part in path else whole for path, whole in site.items()}
    assert "The download failed" in failure(new_tab(locale="en"))


@pytest.mark.parametrize("part", quick([r"\.wasm", r"\.css", "boot-", "/$"], r"\.wasm"))
def test_a_stalled_download_offers_a_retry_and_goes_on_if_the_rest_arrives(new_tab, hosting, part):
    hosting.held = lambda path: re.search(part, path)
    tab = new_tab(locale="en")
    tab.page.add_init_script("setInterval = ((real) => (action, time) => real(action, time / 10))(setInterval)")
    assert "stalled" in failure(tab)
    hosting.release.set()
    assert not tab.ready().count("#loading")


def failure(tab):
    tab.page.goto(tab.address, wait_until="commit")
    tab.wait("#loading.failed", "visible")
    tab.complaints.clear()
    return tab.text("#loading")


@pytest.mark.parametrize(("feature", "cause"), [("DecompressionStream", "iOS 16.4"), ("WebAssembly", "Lockdown Mode")])
def test_a_browser_that_lacks_a_feature_is_told_before_anything_large_is_downloaded(new_tab, hosting, feature, cause):
    tab = new_tab(locale="en")
    tab.page.add_init_script(f"delete window.{feature}")
    assert cause in failure(tab)
    tab.page.wait_for_load_state()
    assert sum(size for _, _, size in hosting.sent) < 300_000


def test_webassembly_that_this_browser_cannot_compile_is_explained(new_tab, hosting, site):
    hosting.sites["/a/b/"] = {path: bytes(len(whole)) if is_wasm(path) else whole for path, whole in site.items()}
    assert "iOS 16.4" in failure(new_tab(locale="en"))


def test_it_starts_without_indexeddb_and_stores_nothing_there(new_tab):
    tab = new_tab()
    tab.page.add_init_script("IDBFactory.prototype.open = () => { window.opened = true; throw new Error('lost'); }")
    assert tab.open().page.evaluate("window.opened") is None


@pytest.mark.parametrize(("link", "taught"), [("", "Page One!"), ("#game=judge", "Judge")])
def test_a_long_first_download_says_that_it_happens_once_and_shows_how_to_play(new_tab, hosting, link, taught):
    hosting.held = is_wasm
    tab = new_tab(locale="en")
    tab.page.goto(tab.address + link, wait_until="domcontentloaded")
    tab.wait(".how-to", "visible")
    assert "only once" in tab.text("#loading")
    assert taught in tab.text(".how-to")


@pytest.mark.slow
def test_it_starts_on_a_host_that_does_not_know_webassemblys_type(new_tab, hosting):
    known = hosting.content_type
    hosting.content_type = lambda name: "application/octet-stream" if is_wasm(name) else known(name)
    assert new_tab().open().screen == "home"


def test_python_never_runs_on_a_switched_stack_where_chromium_can_crash(new_tab):
    tab = new_tab()
    tab.page.add_init_script(
        """window.switches = 0;
        const { promising } = WebAssembly;
        WebAssembly.promising = (exported) => (switches++, promising(exported));"""
    )
    tab.open().wait(".offline")
    assert tab.page.evaluate("switches") == 0


def test_the_unbuilt_page_says_what_to_do(new_tab):
    page = new_tab().context.new_page()
    page.goto((CHECKOUT / "index.html").as_uri())
    assert all(words in page.inner_text("body") for words in ("python3 -m pageone", "Deploy from a branch", "Actions"))


def test_the_content_security_policy_stops_inline_script(tab):
    tab.page.evaluate(
        "() => document.body.append(Object.assign(document.createElement('script'), {text: 'window.ran = 1'}))"
    )
    assert tab.page.evaluate("window.ran") is None
    assert "Content Security Policy" in tab.complaints.pop()


@pytest.mark.slow
def test_it_plays_in_a_browser_with_no_service_worker(new_tab):
    tab = new_tab()
    tab.page.add_init_script("delete Navigator.prototype.serviceWorker")
    tab.open("#seed=1&pace=instant&players=2").start()
    tab.play_to_the_result()
    tab.press("home")
    assert not tab.count(".offline")


def test_records_replay_alike_on_cpython_and_pyodide(tmp_path):
    for path, source in shipped_sources().items():
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_text(source, encoding="utf-8")
    records = replay_everything.records()
    (tmp_path / "records.json").write_text(json.dumps(records))
    printed = runtime.run_in_pyodide(CHECKOUT / "tests" / "replay_everything.py", tmp_path)
    assert printed.splitlines() == [replay_everything.digest(record) for record in records]
