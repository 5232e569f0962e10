"""Rooms in real browsers, over real data channels, with no outside host."""

import json

import numpy
import pytest

from pageone import Match
from tests.browser import other_engines
from tests.browser.rooms import PLAY, paste, play, play_until
from tests.browser.tab import STEPS
from tests.browser.test_every_screen import LARGE, LAYOUT, ZOOMED, faults_of, load_axe
from tests.browser.test_other_engines import Window


def hand(tab):
    tab.wait(".held")
    return [card.get_attribute("data-move") for card in tab.page.locator(".held").all()]


def stored_record(host):
    return json.loads(host.stored("room"))["match"][1]["record"]


def stored_match(host):
    return Match.from_json(json.dumps(stored_record(host)))


@pytest.mark.slow
def test_offline_three_devices_play_while_a_guest_is_lost_and_returns_and_the_host_reloads(family):
    host, hana, taro = phones = [
        family.phone("#seed=2&players=3", permissions=["camera"]),
        family.phone(),
        family.phone(),
    ]
    for phone in phones:
        phone.wait(".offline")
    family.hosting.shutdown()
    family.hosting.server_close()

    def scan(guest):
        guest.open(family.invitation(host))
        guest.wait('[data-action="room-join"], [data-reply]')
        if guest.count('[data-action="room-join"]'):
            guest.page.fill('[data-field="name-0"]', "はな" if guest is hana else "たろう")
            guest.press("room-join")
        guest.wait(".qr svg")
        paste(host, guest.page.get_attribute("[data-reply]", "data-reply"))
        guest.wait('body[data-screen="room"], body[data-screen="table"]')

    host.press("room-open")
    for guest in (hana, taro):
        scan(guest)
    host.press("start")
    assert [hand(phone) for phone in phones] == [list(stored_match(host).view(seat).hand) for seat in range(3)]
    cards = hand(hana)
    hana.page.goto("about:blank")
    host.wait('.ticker:is(.away, .trouble):has-text("はな")')
    host.press("room-lobby")
    scan(hana)
    assert hand(hana) == cards
    host.press("resume")
    play_until(phones, lambda: len(stored_record(host)["moves"]) > 2)
    host.reload()
    assert host.screen == "table"
    host.press("resume")
    host.press("room-lobby")
    for guest in (hana, taro):
        scan(guest)
    host.press("resume")
    play(phones)
    for phone in phones:
        phone.wait('body[data-screen="result"]')
        phone.complaints[:] = [line for line in phone.complaints if "ERR_CONNECTION_REFUSED" not in line]
    assert host.text(".sheet-of-scores") == hana.text(".sheet-of-scores") == taro.text(".sheet-of-scores")


FILM = """async (svg) => {
    const picture = new Image();
    picture.src = "data:image/svg+xml," + encodeURIComponent(svg.replace("<svg ", '<svg width="600" height="600" '));
    await picture.decode();
    const pen = new OffscreenCanvas(640, 480).getContext("2d");
    Object.assign(pen, { fillStyle: "#6b5d4f", filter: "blur(0.5px)" }).fillRect(0, 0, 640, 480);
    pen.setTransform(0.93, 0.3, -0.36, 0.85, 380, 220);
    Object.assign(pen, { fillStyle: "#ddd" }).fillRect(-105, -105, 210, 210);
    pen.drawImage(picture, -105, -105, 210, 210);
    return [...pen.getImageData(0, 0, 640, 480).data.filter((_, index) => index % 4 === 1)];
}"""


def film(tab, path):
    """The tab's QR code as a camera would see it on a phone held some way off: small, tilted and a little blurred."""
    tab.wait(".qr svg")
    blank = tab.context.new_page()
    grey = numpy.array(blank.evaluate(FILM, tab.page.inner_html(".qr")), numpy.uint8)
    blank.close()
    frame = b"FRAME\n" + grey.tobytes() + bytes([128]) * (640 * 480 // 2)
    path.write_bytes(b"YUV4MPEG2 W640 H480 F10:1 Ip A1:1 C420jpeg\n" + frame * 2)


@pytest.mark.slow
def test_a_guest_joins_through_both_cameras(family, tmp_path):
    hosts_view, guests_view = tmp_path / "reply.y4m", tmp_path / "invitation.y4m"
    host = family.host("#players=2", browser=family.browser(f"--use-file-for-fake-video-capture={hosts_view}"))
    film(host, guests_view)
    guest = family.phone(
        browser=family.browser(f"--use-file-for-fake-video-capture={guests_view}"), permissions=["camera"]
    )
    guest.press("room-scan")
    guest.press("room-join")
    film(guest, hosts_view)
    host.press("camera")  # the fake camera reads its file when it starts, and there was none
    guest.wait('body[data-screen="room"]')


@pytest.mark.slow
@pytest.mark.parametrize("language", ["ja", "en"])
def test_every_screen_of_a_room_fits_and_is_accessible(family, language):
    host = family.host(f"#seed=1&players=5&lang={language}", locale=language)
    guest = family.phone(family.invitation(host), locale=language)
    faults = []

    def check(name, tab, everything=True):
        tab.choose_settings(**LARGE)
        for size in ZOOMED:
            tab.resize(size)
            faults.extend(f"{name} {size}: {fault}" for fault in tab.page.evaluate(LAYOUT, True))
        tab.choose_settings(pace="instant")
        load_axe(tab)
        faults.extend(f"{name}: {fault}" for fault in faults_of(tab, language, axe=everything))

    check("name", guest)
    guest.press("room-table")
    guest.press("room-join")
    guest.wait(".qr svg")
    check("reply", guest)
    paste(host, guest.page.get_attribute("[data-reply]", "data-reply"))
    guest.wait('body[data-screen="room"]')
    check("host's lobby", host)
    check("guest's lobby", guest)
    guest.press("room-add")
    check("adding oneself", guest)
    guest.press("close")
    host.press("start")
    host.wait(".yours")
    check("own table", host)
    check("table only", guest)
    assert not faults, "\n".join(faults)


@pytest.mark.slow
def test_a_guest_picks_themselves_and_both_devices_credit_the_same_members(family):
    host = family.phone("#seed=1&players=2&pace=instant", permissions=["camera"])
    host.press("way", "together")
    host.press("people")
    for name in ("ママ", "はな"):
        host.page.fill('[data-field="new-person"]', name)
        host.press("add-person")
    host.press("back")
    host.press("room-open")
    guest = family.guest(host)
    guest.page.click('[data-action="person"]:has-text("はな")')
    host.until("document.querySelectorAll('.seating li').length === 2")
    host.press("start")
    play([host, guest])
    for tab in (host, guest):
        tab.wait("[data-points]")
    assert host.text(".standings") == guest.text(".standings")
    assert sorted(guest.page.locator(".standings .name").all_text_contents()) == ["はな", "ママ"]


@pytest.mark.slow
@pytest.mark.parametrize("engine", [other_engines.firefox], ids=["firefox"])
def test_another_engine_joins_chromium_with_a_reply_that_has_waited_a_minute(family, engine):
    host = family.host("#seed=2&players=2&lang=en", locale="en")  # as the other engine is
    with engine() as driver:
        window = Window(driver)
        window.load(family.address + family.invitation(host))
        window.click('[data-action="room-join"]')
        window.wait("[data-reply]")
        window.wait(".step .warning")
        host.page.wait_for_timeout(30_000)  # the wait is what is being tested
        paste(host, window.wait("[data-reply]").get_attribute("data-reply"))
        window.wait('body[data-screen="room"]')
        host.press("start")
        window.wait('body[data-screen="table"]')
        driver.execute_script(f"({PLAY})(arguments[0])", STEPS)
        play([host])
        host.page.wait_for_selector('body[data-screen="result"]', timeout=240_000)
        window.wait('body[data-screen="result"]')
        assert [place.text for place in window.find("td.total")] == host.page.locator("td.total").all_inner_texts()
