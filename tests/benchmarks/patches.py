"""What each start-up patch gains: python -m tests.benchmarks.patches

Each variant of the site lacks one patch. The figure is the page thread's own CPU time until the game is ready, on a
repeat visit, so other work on the machine hardly moves it.
"""

import re
import statistics

from playwright.sync_api import sync_playwright

from pageone.tools import runtime
from pageone.tools.site import assemble, shipped_sources
from tests.browser import chromium
from tests.browser.hosting import Hosting
from tests.browser.tab import Tab, open_context

ROUNDS = 7


def variants():
    sources, patches = shipped_sources(), (runtime.HERE / "sitecustomize.py").read_text(encoding="utf-8")
    yield "all", assemble(sources)
    for name in re.findall(r"^    (\w+)\(\)$", patches.partition("def main")[2].partition("\nif ")[0], re.MULTILINE):
        without = sources | {"sitecustomize.py": patches.replace(f"    {name}()\n", "")}
        yield name, assemble(without, ()) if name == "do_without_packages" else assemble(without)
    markup = "pageone/app/ui/markup.py"
    yield "own_escape", assemble(sources | {markup: sources[markup] + "\nfrom html import escape\n"})


def cpu_time(context, address):
    tab = Tab(context, address)
    tab.page.goto(address + "icon.svg")
    devtools = context.new_cdp_session(tab.page)
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def spent():
        return next(
            each["value"] for each in devtools.send("Performance.getMetrics")["metrics"] if each["name"] == "ThreadTime"
        )

    before = spent()
    tab.open()
    taken = spent() - before
    tab.page.close()
    return 1000 * taken


def main():
    sites = {f"/{name}/": files for name, files in variants()}
    times = {path: [] for path in sites}
    with Hosting(sites) as hosting, sync_playwright() as playwright:
        context = open_context(chromium.launch(playwright), service_workers="block")
        for _ in range(ROUNDS + 1):
            for path in sites:
                times[path].append(cpu_time(context, hosting.origin + path))
    whole = statistics.median(times.pop("/all/")[1:])
    for path, taken in times.items():
        print(f"without {path.strip('/')}: {statistics.median(taken[1:]) / whole:.3f} times {whole:.0f} ms")


if __name__ == "__main__":
    main()
