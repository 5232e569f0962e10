"""Start-up, taps, frames, thinking and the review in Chromium: python -m tests.benchmarks.in_browser [PART ...]

Run it on an otherwise idle machine. Start-up is a ratio to a bare Pyodide page in the same run.
"""

import argparse
import json
import statistics
import tempfile
import time
from itertools import product

from playwright.sync_api import sync_playwright

from pageone import GAMES
from pageone.tools.runtime import npm_packages
from pageone.tools.site import site_files
from tests.browser import chromium
from tests.browser.hosting import Hosting, compressed
from tests.browser.tab import STEPS, Tab, open_context

VISITS = {"cold": 1, "warm": 1, "warm again": 1, "warm, with the CPU slowed fourfold": 4}
BARE_PAGE = b"""<!doctype html><link rel="icon" href="data:,"><script type="module">
import { loadPyodide } from "./pyodide.mjs";
window.pyodide = await loadPyodide();
pyodide.runPython("import js; js.document.body.append('hello')");
document.documentElement.setAttribute("data-ready", "");
</script><body>"""
NOTE_READY = """new MutationObserver(() => { window.readyAt ??= performance.now(); })
    .observe(document, {subtree: true, attributeFilter: ["data-ready"]});"""
# From the input event to the end of the frame that shows its result.
TIME_TAPS = """() => {
    window.taps = [];
    addEventListener("click", ({target, timeStamp}) => {
        if (target.closest("[data-move]")) requestAnimationFrame(() => setTimeout(() => taps.push(performance.now() - timeStamp)));
    }, true);
}"""
TIME_FRAMES = """() => {
    window.gaps = [];
    let last;
    const frame = (now) => {
        const playing = document.body.dataset.screen === "table" && window.watching;
        if (last && playing) gaps.push(now - last);
        last = playing && now;
        requestAnimationFrame(frame);
    };
    requestAnimationFrame(frame);
}"""
# Plays inside the page, so that no driver traffic or waiting is part of what is measured.
PLAY_MATCHES = """async ([matches, steps, pause]) => {
    const deadline = performance.now() + (pause ? 8000 : Infinity);
    while (matches && performance.now() < deadline) {
        await new Promise((done) => setTimeout(done, pause));
        if (document.body.dataset.screen === "result") {
            if (--matches) document.querySelector("[data-action=start]").click();
        } else steps.map((selector) => document.querySelector(selector)).find(Boolean)?.click();
    }
}"""
TIME_THINKING = """
import json, time
from pageone import GAMES, Cpu, Match
times = {}
for name, game in GAMES.items():
    for players in (game.players[0], game.players[-1]):
        spent = []
        for seed in range(100):
            match, cpu = Match(name, players=players, seed=seed), Cpu(name, "hard", seed=1)
            while match.to_move is not None and len(spent) < 30:
                view = match.view(match.to_move)
                began = time.perf_counter()
                move = cpu.choose(view)
                if len(view.moves) > 1 and "call" not in view.moves:
                    spent.append(1000 * (time.perf_counter() - began))
                match.play(move)
        times[f"{name}, {players} players"] = spent
json.dumps(times)
"""
THINKING_TIME = 700
TIME_THE_REVIEW = """async () => {
    const began = performance.now();
    document.querySelector("[data-action=review]").click();
    while (!document.querySelector("[data-charted]")) await new Promise((done) => setTimeout(done, 5));
    return performance.now() - began;
}"""
EXPOSE_INTERPRETER = """async () => {
    window.pyscriptInterpreter = await (await import(new URL(pageoneBoot.release.modules[0], location.href))).loadPyodide();
}"""


def bare_site():
    folder = npm_packages() / "pyodide"
    names = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")
    return {"index.html": BARE_PAGE} | {name: (folder / name).read_bytes() for name in names}


def percentile(values, share):
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


def load(context, address, slowdown=1):
    tab = Tab(context, address)
    if slowdown > 1:
        context.new_cdp_session(tab.page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    tab.page.add_init_script(NOTE_READY)
    tab.page.goto(address, wait_until="commit")
    tab.page.evaluate(
        "() => new Promise((done) => { const look = () => window.readyAt ? done() : setTimeout(look, 200); look(); })"
    )
    return tab


def start_up(playwright, hosting, rounds=5):
    times = {(path, state): [] for path in ("/bare/", "/game/") for state in VISITS}
    for _ in range(rounds):
        for path in ("/bare/", "/game/"):
            with (
                tempfile.TemporaryDirectory() as folder,
                chromium.launch_with_profile(playwright, folder, viewport={"width": 390, "height": 844}) as context,
            ):
                context.pages[0].wait_for_timeout(1500)  # the browser's own start is not the page's
                hosting.sent.clear()
                for state in VISITS:
                    tab = load(context, hosting.origin + path, VISITS[state])
                    times[path, state].append(tab.page.evaluate("readyAt"))
                    if path == "/game/":
                        tab.wait(".offline")
                    if state == "cold":
                        sent = list(hosting.sent)
                    tab.page.wait_for_timeout(1000)
                    tab.page.close()
    for state in VISITS:
        bare, game = (statistics.median(times[path, state]) for path in ("/bare/", "/game/"))
        print(f"start-up, {state}: {game:.0f} ms against {bare:.0f} ms, ratio {game / bare:.2f} (median of {rounds})")
    repeats = len(sent) - len({path for path, _, _ in sent})
    print(f"first visit: {sum(size for _, _, size in sent) / 1e6:.2f} MB in {len(sent)} requests, {repeats} repeated")


def taps(playwright, hosting):
    with chromium.launch(playwright) as browser:
        tab = Tab(open_context(browser), hosting.origin + "/game/").open()
        tab.wait(".offline")
        tab.page.evaluate(TIME_TAPS)
        for game, seed in product(GAMES, (1, 2, 3, 4)):
            tab.follow(f"#game={game}&seed={seed}&pace=fast&players={GAMES[game].players[0]}")
            tab.start()
            deadline = time.monotonic() + 4
            while time.monotonic() < deadline and tab.step():
                tab.page.wait_for_timeout(150)  # no finger is quicker
        times = tab.page.evaluate("taps")
    print(
        f"tap to redrawn table: median {statistics.median(times):.0f} ms, 95% {percentile(times, 0.95):.0f} ms ({len(times)} taps)"
    )


def frames(playwright, hosting):
    with chromium.launch(playwright) as browser:
        tab = Tab(open_context(browser), hosting.origin + "/game/").open()
        tab.page.evaluate(TIME_FRAMES)
        for game in GAMES:
            tab.follow(f"#game={game}&seed=1&pace=fast&level=hard")
            tab.start()
            tab.step()
            tab.page.evaluate("() => { gaps = []; watching = true; }")
            tab.page.evaluate(PLAY_MATCHES, [9, STEPS, 400])
            gaps = tab.page.evaluate("() => { watching = false; return gaps; }")
            late = sum(gap > 50.5 for gap in gaps)  # frame times are rounded, and three frames are 50.0 or 50.1 ms
            print(
                f"frames, {game}, hard CPUs: {1000 / statistics.mean(gaps):.1f} a second, longest gap {max(gaps):.0f} ms, {late} over 50 ms"
            )


def thinking(playwright, hosting):
    with chromium.launch(playwright) as browser:
        tab = Tab(open_context(browser), hosting.origin + "/game/").open()
        tab.page.evaluate(EXPOSE_INTERPRETER)
        for table, spent in json.loads(
            tab.page.evaluate("(code) => pyscriptInterpreter.runPython(code)", TIME_THINKING)
        ).items():
            print(f"hard move, {table}: mean {statistics.mean(spent):.0f} ms, slowest {max(spent):.0f} ms")


def review(playwright, hosting, rounds=3):
    """From the tap on 振り返る, at once after three games of Page One, until the chart is drawn."""
    with chromium.launch(playwright) as browser:
        bare = statistics.median(
            load(open_context(browser), hosting.origin + "/bare/").page.evaluate("readyAt") for _ in range(rounds)
        )
    with chromium.launch(playwright) as browser:
        tab, times = Tab(open_context(browser), hosting.origin + "/game/").open(), {"played": [], "reloaded": []}
        for seed in range(rounds):
            tab.follow(f"#seed={seed}&games=3&pace=instant")
            tab.start()
            while tab.step():
                tab.page.wait_for_timeout(THINKING_TIME if tab.screen == "table" else 0)
            times["played"].append(tab.page.evaluate(TIME_THE_REVIEW))
            tab.press("back")
            times["reloaded"].append(tab.reload().page.evaluate(TIME_THE_REVIEW))
    for how, spent in times.items():
        median = statistics.median(spent)
        print(f"review, {how}: {median:.0f} ms against a bare start's {bare:.0f} ms, ratio {median / bare:.2f}")


PARTS = {part.__name__: part for part in (start_up, taps, frames, thinking, review)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", default=list(PARTS), help=", ".join(PARTS))
    parts = [PARTS[name] for name in parser.parse_args().parts]
    sites = {"/game/": site_files(), "/bare/": bare_site()}
    for files in sites.values():
        for content in files.values():
            compressed(content)
    with Hosting(sites, compress=True) as hosting, sync_playwright() as playwright:
        for part in parts:
            part(playwright, hosting)


if __name__ == "__main__":
    main()
