"""Captures every screen of every game, to be looked at: python -m tests.screenshots FOLDER"""

import argparse
from itertools import chain, product
from pathlib import Path

from playwright.sync_api import sync_playwright

from pageone.tools.site import site_files
from tests.browser import chromium, family_tour, tour
from tests.browser.hosting import Hosting
from tests.browser.tab import Tab, open_context


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--sizes", nargs="+", default=["390x844", "844x390", "1440x900"])
    parser.add_argument("--languages", nargs="+", default=["ja", "en"])
    parser.add_argument("--themes", nargs="+", default=["light", "dark"])
    parser.add_argument("--only", nargs="+", default=[""], help="screens whose names contain one of these")
    parser.add_argument("--odds", action="store_true")
    parser.add_argument("--furigana", action="store_true")
    arguments = parser.parse_args()
    with Hosting({"/": site_files()}) as host, sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        for language in arguments.languages:
            tab = Tab(open_context(browser, locale=language), host.origin + "/").open()
            tab.choose_settings(odds=arguments.odds, furigana=arguments.furigana, pace="instant")
            for name in chain(tour.every_screen(tab), family_tour.screens(tab)):
                if any(part in name for part in arguments.only):
                    for size, theme in product(arguments.sizes, arguments.themes):
                        tab.resize([*map(int, size.split("x"))])
                        tab.page.emulate_media(color_scheme=theme)
                        path = arguments.folder / f"{name}.{size}.{language}.{theme}.png"
                        tab.page.screenshot(path=path, full_page=not tab.count(".dialog"), animations="disabled")
            print(language, "done;", tab.complaints or "no console error")


if __name__ == "__main__":
    main()
