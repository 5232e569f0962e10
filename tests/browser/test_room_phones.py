"""What phones do in a room and Chromium does not is imitated here, and the lobby is checked on a small screen."""

import pytest

from pageone.tools.site import assemble, shipped_sources
from tests.browser.rooms import paste
from tests.browser.tab import IPHONE, SIZES

# WebKit grants a page's first wake lock only within a tap, and releases it when the page is hidden.
WEBKITS_WAKE_LOCK = """{
    let wasGranted = false;
    window.locks = [];
    const request = async () => {
        if (!wasGranted && window.event?.type !== "click") throw new DOMException("no tap", "NotAllowedError");
        wasGranted = true;
        locks.push({ released: false, async release() { this.released = true; } });
        return locks.at(-1);
    };
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
}"""
IS_AWAKE = "locks.filter((lock) => !lock.released).length === 1"
IN_SIGHT = """(selector) => {
    const element = document.querySelector(selector), { top, bottom, left, right } = element.getBoundingClientRect();
    return [top + 4, bottom - 4].every((y) => element.contains(document.elementFromPoint((left + right) / 2, y)));
}"""


def test_an_iphone_that_came_by_the_camera_stays_awake_and_the_lobbys_buttons_are_in_sight(family):
    host = family.host("#players=3")
    guest = family.phone(family.invitation(host), script=WEBKITS_WAKE_LOCK, user_agent=IPHONE)
    assert guest.page.evaluate("locks") == []
    family.admit(host, guest)
    guest.until(IS_AWAKE)
    guest.page.evaluate("locks[0].release(); document.dispatchEvent(new Event('visibilitychange'))")
    guest.until(IS_AWAKE)
    guest.press("room-leave")
    guest.press("confirm")
    guest.until("locks.every((lock) => lock.released)")
    for size in SIZES:
        host.resize(size)
        host.page.evaluate("scrollTo(0, 0)")
        assert host.page.evaluate(IN_SIGHT, '[data-action="start"]'), size
        assert size[1] < 500 or host.page.evaluate(IN_SIGHT, ".qr"), size
        paste(host, "hello")
        assert host.page.evaluate(IN_SIGHT, ".notice.bad"), size


@pytest.mark.slow
def test_a_home_screen_app_before_ios_18_4_is_told_about_auto_lock(family):
    script = WEBKITS_WAKE_LOCK + "navigator.standalone = true;"
    host = family.host("#players=3", script=script, user_agent=IPHONE)
    host.wait('.notice:has-text("自動ロック")')


@pytest.mark.slow
@pytest.mark.parametrize("older", ["host", "guest"])
def test_after_a_release_the_older_phone_is_told_to_update_and_then_they_meet(family, older):
    sources, home = shipped_sources(), "pageone/app/home/screen.py"
    old = family.phone(locale="en", permissions=["camera"])
    old.wait(".offline")
    if older == "host":
        old.press("room-open")
        old.wait("[data-invite]")
    family.hosting.sites["/a/b/"] = assemble(sources | {home: sources[home].replace("Set up", "Set it up")})
    if older == "host":
        host, guest = old, family.phone(family.invitation(old), locale="en")
        guest.wait('.notice.bad:has-text("the other must update")')
    else:
        host, guest = family.host("", locale="en"), old
        guest.follow("#" + family.invitation(host).partition("#")[2])
        guest.wait('.notice.bad:has-text("This one is older: press Update")')
    old.wait('[data-action="update"]')
    with old.page.expect_navigation():
        old.press("update")
    old.ready()
    if older == "host":
        guest.follow("#" + family.invitation(host).partition("#")[2])
    family.admit(host, guest)
