"""Real browsers are frozen or lose every packet, and their room goes on over the same data channels."""

import subprocess
import time

import pytest

from tests.browser import other_engines
from tests.browser.island import is_on_an_island, packets_dropped
from tests.browser.rooms import HAS_FAILED, IN_TOUCH, PLAY, frozen, paste, play, play_until, processes_of
from tests.browser.tab import STEPS
from tests.browser.test_other_engines import Window
from tests.browser.test_rooms import stored_record

TEN_MINUTES = 600
LINK = "#seed=2&players=2&lang=en"


@pytest.fixture(autouse=True)
def needs_an_island(family):
    if not is_on_an_island():
        pytest.skip("dropping packets needs a network of its own, which takes Linux and root")


def dealt(family, hosts_browser, guests_browser):
    host = family.host(LINK, browser=hosts_browser, locale="en")
    guest = family.guest(host, "Hana", browser=guests_browser, locale="en")
    host.press("start")
    play_on(host, guest)
    return host, guest


def play_on(host, guest):
    for tab in (host, guest):
        tab.wait(IN_TOUCH)
    moves = len(stored_record(host)["moves"])
    play_until([host, guest], lambda: len(stored_record(host)["moves"]) > moves + 1)


def assert_same_result(host, guest):
    play([host, guest])
    for tab in (host, guest):
        tab.wait('body[data-screen="result"]')
        assert tab.page.evaluate("connections.length") == 1
        tab.complaints[:] = [line for line in tab.complaints if "fetching the script" not in line]
    assert host.text(".sheet-of-scores") == guest.text(".sheet-of-scores")


@pytest.mark.slow
def test_a_frozen_guest_a_frozen_host_and_lost_packets_each_heal_after_the_connection_has_failed(family):
    host, guest = dealt(family, family.browser(), family.browser())
    for fault, awake in (
        (frozen(processes_of(guest)), [host]),
        (frozen(processes_of(host)), [guest]),
        (packets_dropped(), [host, guest]),
    ):
        with fault:
            for tab in awake:
                tab.until(HAS_FAILED)
                assert ("Hana" if tab is host else "Waiting for the host") in tab.text(".ticker.away")
        play_on(host, guest)
    assert_same_result(host, guest)


@pytest.mark.slow
def test_a_guest_and_a_host_that_were_frozen_for_ten_minutes_play_on(family):
    awake, asleep = family.browser(), family.browser()
    rooms = dealt(family, awake, asleep), dealt(family, asleep, awake)
    with frozen(processes_of(rooms[0][1])):
        time.sleep(TEN_MINUTES)
    for host, guest in rooms:
        play_on(host, guest)
        assert_same_result(host, guest)


@pytest.mark.slow
def test_a_room_that_lost_every_packet_for_ten_minutes_plays_on(family):
    host, guest = dealt(family, family.browser(), family.browser())
    with packets_dropped():
        time.sleep(TEN_MINUTES)
    play_on(host, guest)
    assert_same_result(host, guest)


def with_descendants(process):
    children = subprocess.run(["pgrep", "-P", str(process)], capture_output=True, text=True, check=False).stdout
    return [process, *(each for child in children.split() for each in with_descendants(int(child)))]


@pytest.mark.slow
def test_firefox_heals_short_breaks_and_asks_for_a_scan_once_it_has_closed_the_channel(family):
    host = family.host(LINK, locale="en")
    with other_engines.firefox() as driver:
        window = Window(driver)

        def scan():
            window.load(family.address + family.invitation(host))
            window.click('[data-action="room-join"]')
            paste(host, window.wait("[data-reply]").get_attribute("data-reply"))
            window.wait('body[data-screen="room"], .held')

        scan()
        host.press("start")
        window.wait(".held")
        for fault in (frozen(with_descendants(driver.capabilities["moz:processID"])), packets_dropped()):
            with fault:
                host.wait(".ticker.away")
            host.wait(IN_TOUCH)
            window.wait(IN_TOUCH)
        with frozen(processes_of(host)):
            assert "cannot come back by itself" in window.wait('body[data-screen="join"] .notice.bad').text
        host.wait(".ticker.away")
        host.press("room-lobby")
        scan()
        host.press("resume")
        driver.execute_script(f"({PLAY})(arguments[0])", STEPS)
        play([host])
        host.page.wait_for_selector('body[data-screen="result"]', timeout=240_000)
        window.wait('body[data-screen="result"]')
        assert [place.text for place in window.find("td.total")] == host.page.locator("td.total").all_inner_texts()
