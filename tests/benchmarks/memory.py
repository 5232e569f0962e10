"""Memory in Chromium on Linux, beside a bare Pyodide page and over 200 matches: python -m tests.benchmarks.memory

The browser is driven over a plain DevTools socket. Playwright makes it keep every download, which adds about 19 MB to
both pages and flatters the ratio.
"""

import argparse
import json
import statistics
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright
from websocket import create_connection

from pageone.tools.site import site_files
from tests.benchmarks.in_browser import EXPOSE_INTERPRETER, PLAY_MATCHES, bare_site
from tests.browser import chromium
from tests.browser.hosting import Hosting
from tests.browser.tab import STEPS

FLAGS = ("--headless", "--no-sandbox", "--disable-gpu", "--disable-extensions", "--disable-background-networking")
COUNT_OBJECTS = "pyscriptInterpreter.runPython('import gc; gc.unfreeze(); gc.collect(); len(gc.get_objects())')"


class Socket:
    def __init__(self, address):
        self._socket = create_connection(address, suppress_origin=True, http_no_proxy=["127.0.0.1"])

    def send(self, method, **parameters):
        self._socket.send(json.dumps({"id": 1, "method": method, "params": parameters}))
        while "id" not in (answer := json.loads(self._socket.recv())):
            pass
        assert "error" not in answer, answer
        return answer["result"]


class Page(Socket):
    def __init__(self, address, browser):
        super().__init__(address)
        self._browser = browser

    def evaluate(self, expression):
        answer = self.send("Runtime.evaluate", expression=expression, awaitPromise=True, userGesture=True)
        assert "exceptionDetails" not in answer, answer
        return answer["result"].get("value")

    def wait(self, selector):
        while not self.evaluate(f"!!document.querySelector('{selector}')"):
            time.sleep(0.2)

    def press(self, action):
        self.evaluate(f"document.querySelector('[data-action={action}]').click()")

    def play(self, matches):
        """From home, and back there, since results differ in size."""
        self.press("start")
        self.evaluate(f"({PLAY_MATCHES})({json.dumps([matches, STEPS, 0])})")
        self.press("home")

    def collect_garbage(self):
        self.send("ServiceWorker.enable")
        self.send("ServiceWorker.stopAllWorkers")  # as the browser does after half a minute
        for _ in range(3):
            self.send("HeapProfiler.collectGarbage")
            time.sleep(0.7)

    def megabytes(self):
        """The proportional set size of the page's process."""
        self.collect_garbage()
        processes = self._browser.send("SystemInfo.getProcessInfo")["processInfo"]
        reports = [
            Path(f"/proc/{each['id']}/smaps_rollup").read_text() for each in processes if each["type"] == "renderer"
        ]
        return max(int(report.split("Pss:")[1].split()[0]) for report in reports) / 1000


@contextmanager
def visit(address):
    with sync_playwright() as playwright:
        program = chromium.installed() or playwright.chromium.executable_path
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        command = [program, *FLAGS, "--remote-debugging-port=0", f"--user-data-dir={profile}", "about:blank"]
        process = subprocess.Popen(command, stderr=subprocess.DEVNULL)
        try:
            announcement = Path(profile, "DevToolsActivePort")
            while not announcement.exists() or not announcement.read_text():
                assert process.poll() is None, "the browser did not start"
                time.sleep(0.2)
            port, path = announcement.read_text().split()
            browser = Socket(f"ws://127.0.0.1:{port}{path}")
            targets = browser.send("Target.getTargets")["targetInfos"]
            tab = next(target["targetId"] for target in targets if target["type"] == "page")
            page = Page(f"ws://127.0.0.1:{port}/devtools/page/{tab}", browser)
            page.send("Emulation.setDeviceMetricsOverride", width=390, height=844, deviceScaleFactor=1, mobile=False)
            page.send("Page.navigate", url=address)
            page.wait("html[data-ready]")
            yield page
        finally:
            process.terminate()
            process.wait()


def size(origin, rounds=3):
    sizes = {"bare": [], "at home": [], "after a hard match": []}
    for _ in range(rounds):
        with visit(origin + "/bare/") as page:
            sizes["bare"].append(page.megabytes())
        with visit(origin + "/game/#lang=ja&pace=instant&level=hard&seed=1") as page:
            page.wait(".offline")
            sizes["at home"].append(page.megabytes())
            page.play(1)
            sizes["after a hard match"].append(page.megabytes())
    bare = statistics.median(sizes.pop("bare"))
    for moment, found in sizes.items():
        game = statistics.median(found)
        print(f"memory {moment}: {game:.0f} MB against {bare:.0f} MB, ratio {game / bare:.2f} (median of {rounds})")


def counts(page):
    objects = page.evaluate(COUNT_OBJECTS)
    megabytes = page.megabytes()
    dom = page.send("Memory.getDOMCounters")
    return {
        "DOM nodes": dom["nodes"],
        "listeners": dom["jsEventListeners"],
        "proxies": page.evaluate("pyscriptInterpreter._module._hiwire_num_refs()"),
        "JavaScript heap": page.send("Runtime.getHeapUsage")["usedSize"],
        "WebAssembly heap": page.evaluate("pyscriptInterpreter._module.HEAP8.length"),
        "Python objects": objects,
        "process, MB": round(megabytes),
    }


def growth(origin):
    print("playing 200 matches, which takes some minutes", flush=True)
    with visit(origin + "/game/#lang=ja&pace=instant&players=2&hand_size=4") as page:
        page.evaluate(f"({EXPOSE_INTERPRETER})()")
        page.play(20)
        early = counts(page)
        page.play(180)
        for name, late in counts(page).items():
            print(f"{name}: {early[name]} after 20 matches, {late} after 200 ({late / early[name] - 1:+.1%})")


PARTS = {part.__name__: part for part in (size, growth)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", default=list(PARTS), help=", ".join(PARTS))
    parts = [PARTS[name] for name in parser.parse_args().parts]
    with Hosting({"/game/": site_files(), "/bare/": bare_site()}, compress=True) as hosting:
        for part in parts:
            part(hosting.origin)


if __name__ == "__main__":
    main()
