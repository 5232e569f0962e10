"""Start-up and storage with 30,000 matches, against an empty device: python -m tests.benchmarks.heavy_years"""

import argparse
import datetime
import statistics

from playwright.sync_api import sync_playwright

from pageone.app.daily.deals import DAYS
from pageone.app.people.marks import Mark, Progress
from pageone.app.puzzles.course import PUZZLES
from pageone.app.result.counting import count_match
from pageone.app.storage.store import Store
from pageone.games.page_one.puzzles import puzzle
from pageone.tools.site import site_files
from tests.app.stand_in import MemoryStorage
from tests.benchmarks.in_browser import load
from tests.browser import chromium
from tests.browser.hosting import Hosting
from tests.browser.tab import open_context
from tests.family import add_members, finished_among, heavy_years, member

MATCHES, PLAYERS = 30_000, 5
OPEN_ALL_TIME = """() => {
    const began = performance.now();
    document.querySelector("[data-action=league]").click();
    return document.querySelector("[data-points]") && performance.now() - began;
}"""


def heavy_storage():
    """Ten years of the league and of days, every puzzle, a roster and a full list of recent matches."""
    storage, today = MemoryStorage(), datetime.date.today()
    store, names = Store(storage), tuple(f"なまえ{number}" for number in range(PLAYERS))
    for seed in range(20):
        count_match(store, finished_among(names, seed), today)
    add_members(store, names)
    progress = Progress(store, member(names[0]).seat)
    for key, data in heavy_years(MATCHES, PLAYERS).items():
        store.put(key, data)
    dates = [today - datetime.timedelta(days) for days in range(3650)]
    for year in {date.year for date in dates}:
        played = {f"{date} page-one": Mark(2, 1, 9) for date in dates if date.year == year}
        progress.add(f"{DAYS}{year}", played)
    progress.add(PUZZLES, {str(number + 1): Mark(2) for number in range(puzzle.COUNT)})
    return storage.texts


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=9)
    rounds, texts = parser.parse_args().rounds, {"empty": {}, "heavy": heavy_storage()}
    times = {name: [] for name in texts}
    with Hosting({"/": site_files()}) as hosting, sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        contexts = {name: open_context(browser) for name in texts}
        for name, context in contexts.items():
            tab = load(context, hosting.origin + "/")
            for key, text in texts[name].items():
                tab.store(key, text)
            tab.wait(".offline")
            characters = tab.page.evaluate("Object.entries(localStorage).flat().join('').length")
            tab.page.close()
        for _ in range(rounds):
            for name, context in contexts.items():
                tab = load(context, hosting.origin + "/")
                times[name].append(tab.page.evaluate("readyAt"))
                tab.page.close()
        league = load(contexts["heavy"], hosting.origin + "/").page.evaluate(OPEN_ALL_TIME)
    empty, heavy = map(statistics.median, times.values())
    print(f"start-up: {heavy:.0f} ms against {empty:.0f} ms, ratio {heavy / empty:.2f} (median of {rounds})")
    print(f"storage: {characters:,} characters, {2 * characters / 1e6:.2f} MB as UTF-16")
    print(f"opening the league for all time: {league:.0f} ms")


if __name__ == "__main__":
    main()
