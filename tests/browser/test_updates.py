"""The service worker in a real browser: playing offline, updating, and repairing the cache."""

import pytest

from pageone.tools.site import assemble, shipped_sources
from tests.browser.hosting import is_wasm
from tests.browser.speeds import quick
from tests.positions import a_save_in_play


@pytest.fixture(scope="module")
def next_release():
    sources = shipped_sources()
    home = "pageone/app/home/screen.py"
    return assemble(sources | {home: sources[home].replace("人数・ルール", "新しい文字")})


def look_for_an_update(tab):
    """Returns how the new worker's installation ended."""
    return tab.page.evaluate(
        """async () => {
            const { installing: worker, waiting } = await (await navigator.serviceWorker.ready).update();
            if (!worker) return waiting ? "installed" : "redundant";
            return new Promise((done) => worker.addEventListener("statechange", () => done(worker.state)));
        }"""
    )


def caches(tab):
    return tab.page.evaluate("caches.keys()")


def test_an_update_is_offered_between_games_and_a_game_in_progress_survives(new_tab, hosting, next_release):
    tab = new_tab().open()
    tab.wait_until_offline_ready()
    tab.sit_at(a_save_in_play())
    record = tab.record()
    hosting.sites["/a/b/"] = next_release
    hosting.sent.clear()
    assert look_for_an_update(tab) == "installed"
    assert not any(is_wasm(path) for path, _, _ in hosting.sent)
    assert not tab.count('[data-action="update"]')
    tab.context.set_offline(True)
    tab.reload().page.go_back()
    assert tab.text('[data-action="setup"]') == "人数・ルール"
    with tab.page.expect_navigation():
        tab.press("update")
    tab.ready()
    assert tab.text('[data-action="setup"]') == "新しい文字"
    tab.until("() => navigator.serviceWorker.controller.state === 'activated'")
    assert len(caches(tab)) == 1
    tab.press("resume")
    assert tab.record() == record
    assert tab.screen == "table"


@pytest.mark.parametrize("fault", quick(["cut off", "old page", "old manifest"], "cut off"))
def test_a_broken_update_leaves_the_old_release_working(new_tab, hosting, site, next_release, fault):
    tab = new_tab().open()
    tab.wait_until_offline_ready()
    stale = {
        "cut off": {},
        "old page": {"index.html": site["index.html"]},
        "old manifest": {"manifest.webmanifest": b"{}"},
    }
    hosting.sites["/a/b/"] = next_release | stale[fault]
    hosting.cut_off = lambda path: fault == "cut off" and "/app-" in path
    tab.context.new_cdp_session(tab.page).send("Network.clearBrowserCache")
    assert look_for_an_update(tab) == "redundant"
    tab.context.set_offline(True)
    tab.reload()
    assert (tab.text('[data-action="setup"]'), tab.count('[data-action="update"]')) == ("人数・ルール", 0)


def empty_the_caches(tab):
    tab.page.evaluate("caches.keys().then((names) => Promise.all(names.map((name) => caches.delete(name))))")
    tab.context.new_cdp_session(tab.page).send("Network.clearBrowserCache")


@pytest.mark.parametrize("new_release", quick([False, True], True))
def test_an_emptied_cache_is_filled_again_before_offline_play_is_promised(new_tab, hosting, next_release, new_release):
    tab = new_tab().open()
    tab.wait(".offline")
    empty_the_caches(tab)
    if new_release:
        hosting.sites["/a/b/"] = next_release
    tab.reload().wait(".offline")
    hosting.sites.clear()
    tab.context.new_cdp_session(tab.page).send("Network.clearBrowserCache")
    assert tab.reload().text('[data-action="setup"]') == ("新しい文字" if new_release else "人数・ルール")


@pytest.mark.slow
def test_the_promise_is_withdrawn_while_the_cache_cannot_be_filled(new_tab, hosting, site):
    tab = new_tab().open()
    tab.wait(".offline")
    hosting.sites.clear()
    empty_the_caches(tab)
    tab.page.evaluate("dispatchEvent(new Event('focus'))")
    tab.wait(".offline", "detached")
    hosting.sites["/a/b/"] = site
    tab.page.evaluate("dispatchEvent(new Event('online'))")
    tab.wait(".offline")


@pytest.mark.slow
def test_two_copies_on_one_origin_keep_their_own_saves_and_caches(new_tab, hosting, next_release):
    hosting.sites["/a/"] = next_release
    inner = new_tab().open()
    inner.wait(".offline")
    inner.start()
    outer = new_tab(inner.context, "/a/").open()
    outer.wait(".offline")
    assert not outer.count('[data-action="resume"]')
    assert len(caches(outer)) == 2
    inner.context.set_offline(True)
    inner.reload().page.go_back()
    assert inner.text('[data-action="setup"]') == "人数・ルール"
    assert inner.count('[data-action="resume"]')
