"""Real browsers in a room, driven through the page hooks."""

import os
import signal
from contextlib import contextmanager, suppress

from tests.browser.hosting import Hosting
from tests.browser.island import island
from tests.browser.tab import STEPS, Tab, open_context

STEP = "(steps) => steps.map((selector) => document.querySelector(selector)).find(Boolean)?.click()"
# Plays inside each page, since a driver cannot wait on several at once.
PLAY = f"""(steps) => {{
    const playing = setInterval(() => {{
        if (document.body.dataset.screen === "result") clearInterval(playing);
        else ({STEP})(steps);
    }}, 60);
}}"""


# Lets a test see the state of the page's connections.
WATCH_CONNECTIONS = """{
    window.connections = [];
    window.RTCPeerConnection = class extends RTCPeerConnection {
        setRemoteDescription(description) {
            connections.push(this);
            this.onconnectionstatechange = () => (window.hasFailed ||= this.connectionState === "failed");
            return super.setRemoteDescription(description);
        }
    };
}"""
HAS_FAILED = "window.hasFailed && delete window.hasFailed"
IN_TOUCH = 'body[data-screen="table"] .ticker:not(.away, .trouble)'


class Family:
    def __init__(self, playwright, options, hosting):
        self._playwright, self._options, self.hosting = playwright, options, hosting
        self.address = hosting.origin + "/a/b/"
        self.browsers, self.tabs = [], []

    def browser(self, *flags):
        arguments = [*self._options["args"], "--use-fake-device-for-media-stream", *flags]
        self.browsers.append(self._playwright.chromium.launch(**self._options | {"args": arguments}))
        return self.browsers[-1]

    def phone(self, link="#pace=instant", browser=None, script="", **options):
        """In a profile of its own. `script` runs before the page."""
        context = open_context(browser or (self.browsers or [self.browser()])[0], **options)
        context.add_init_script(WATCH_CONNECTIONS + script)
        tab = Tab(context, self.address).open(link)
        tab.choose_settings(pace="instant")
        self.tabs.append(tab)
        return tab

    def host(self, link, **options):
        host = self.phone(link, permissions=["camera"], **options)
        host.press("room-open")
        return host

    def invitation(self, host):
        return host.page.get_attribute("[data-invite]", "data-invite").removeprefix(self.address)

    def guest(self, host, name=None, **options):
        guest = self.phone(self.invitation(host), **options)
        if name:
            guest.page.fill('[data-field="name-0"]', name)
        return self.admit(host, guest)

    def admit(self, host, guest):
        guest.press("room-join")
        paste(host, guest.page.get_attribute("[data-reply]", "data-reply"))
        guest.wait('body[data-screen="room"], body[data-screen="table"]')
        return guest


def processes_of(tab):
    session = tab.context.browser.new_browser_cdp_session()
    return [process["id"] for process in session.send("SystemInfo.getProcessInfo")["processInfo"]]


@contextmanager
def frozen(processes):
    """Stops a whole browser, as a phone does when it locks."""

    def signal_all(number):
        for process in processes:
            with suppress(ProcessLookupError):
                os.kill(process, number)

    signal_all(signal.SIGSTOP)
    try:
        yield
    finally:
        signal_all(signal.SIGCONT)


def paste(host, reply):
    host.press("room-paste")
    host.page.fill('[data-field="reply"]', reply)
    host.press("room-accept")


def play(tabs):
    for tab in tabs:
        tab.wait('body[data-screen="table"]')
        tab.page.evaluate(PLAY, STEPS)


def play_until(tabs, done):
    """Taps are not counted as moves, since a guest's tap does nothing while its last move is on the way."""
    for tab in tabs * 2000:
        if done():
            return
        tab.wait('body[data-screen="table"]')
        tab.page.evaluate(STEP, STEPS)
    raise AssertionError("the match did not get that far")


@contextmanager
def family_at_home(playwright, site, folder):
    with island(playwright, folder) as options, Hosting({"/a/b/": site}) as hosting:
        family = Family(playwright, options, hosting)
        try:
            yield family
        finally:
            for browser in family.browsers:
                browser.close()
