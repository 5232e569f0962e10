"""Rooms: how soon a guest's tap shows on the other screens, what a move costs in traffic, and how soon a break heals.

python -m tests.benchmarks.rooms [seconds that each break lasts]
"""

import statistics
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from pageone import GAMES
from pageone.tools.site import site_files
from tests.benchmarks.in_browser import percentile
from tests.browser.island import packets_dropped
from tests.browser.rooms import IN_TOUCH, family_at_home, frozen, processes_of
from tests.browser.tab import STEPS
from tests.rooms.house import House
from tests.rooms.test_playing import save_of

# Times are on the computer's clock, which all the pages share. Each is the end of the frame that shows a new event.
WATCH = """() => {
    const now = () => performance.timeOrigin + performance.now();
    Object.assign(window, { tapped: 0, shown: [] });
    addEventListener("click", () => (tapped = now()), true);
    new MutationObserver(() => requestAnimationFrame(() => setTimeout(() => shown.push(now())))).observe(speech, { childList: true });
}"""
TAP = """(steps) => {
    const control = steps.map((selector) => document.querySelector(selector)).find(Boolean);
    control?.click();
    return control?.matches(".held") && !document.querySelector(".picker") ? tapped : 0;
}"""
FIRST_AFTER = "(time) => shown.find((at) => at > time) - time"


def delays(tabs, tapping, wanted):
    """For each card that one of `tapping` plays, the time until each other screen, or a lone one, shows it."""
    found = []
    while len(found) < wanted:
        if tabs[0].screen == "result":
            tabs[0].press("start")
        for tab in tabs:
            if tapped := tab.page.evaluate(TAP, STEPS):
                tab.page.wait_for_timeout(500)
                watching = [other for other in tabs if other is not tab] or tabs
                found += [other.page.evaluate(FIRST_AFTER, tapped) for other in watching if tab in tapping]
        tabs[0].page.wait_for_timeout(150)
    return found


def taps(family):
    link = "#players=8&pace=instant"
    alone = family.phone(link)
    alone.start()
    alone.page.evaluate(WATCH)
    local = delays([alone], [alone], 15)
    alone.page.close()
    host = family.host(link)
    tabs = [host, family.guest(host, "A"), family.guest(host, "B")]
    host.press("start")
    for tab in tabs:
        tab.wait(".held")
        tab.page.evaluate(WATCH)
    remote = delays(tabs, tabs[1:], 30)
    for name, times in (("a local tap", local), ("a guest's tap, on the other screens", remote)):
        print(f"{name}: median {statistics.median(times):.0f} ms, 95% {percentile(times, 0.95):.0f} ms ({len(times)})")
    print(f"ratio of the medians: {statistics.median(remote) / statistics.median(local):.2f}")


def healing(family, length):
    """Times from the end of a break until both screens show that the other is there, beside a join by pasting."""
    host = family.host("#players=2", browser=family.browser())
    guest = family.phone(family.invitation(host), browser=family.browser())
    began = time.monotonic()
    family.admit(host, guest)
    joining = time.monotonic() - began
    host.press("start")
    guest.wait(".held")
    faults = {"guest frozen": frozen(processes_of(guest)), "host frozen": frozen(processes_of(host))}
    for name, fault in (faults | {"packets dropped": packets_dropped()}).items():
        with fault:
            time.sleep(length)
        began = time.monotonic()
        for tab in (host, guest):
            tab.until("(selector) => document.querySelector(selector)", IN_TOUCH)
        taken = time.monotonic() - began
        print(f"{name} for {length} s: healed in {taken:.1f} s, {taken / joining:.1f} times a join", flush=True)


def traffic():
    """Between stand-in devices, which send the same texts as browsers do."""
    for name, game in GAMES.items():
        house = House()
        host = house.host(f"#game={name}&players={game.players[-1]}&seed=1&pace=instant")
        guests = [house.guest(host, str(number)) for number in range(game.players[-1] - 1)]
        guests[0].heard.clear()
        host.press("start")
        house.play([host, *guests])
        size = sum(len(text.encode()) for text in guests[0].heard) / len(save_of(host).record.moves)
        print(f"{name}, {game.players[-1]} devices: {size / 1000:.2f} kB a move to each guest")


if __name__ == "__main__":
    traffic()
    with (
        tempfile.TemporaryDirectory() as folder,
        sync_playwright() as playwright,
        family_at_home(playwright, site_files(), Path(folder)) as family,
    ):
        healing(family, int(sys.argv[1]) if sys.argv[1:] else 60)
        for browser in family.browsers:
            browser.close()
        family.browsers.clear()
        taps(family)
