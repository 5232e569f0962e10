"""What iPhones and LINE do differently, as far as a desktop browser can be made to do the same."""

import re

from tests.browser.tab import IPHONE


def test_the_shipped_runtime_keeps_ios_off_webassembly_gc(site):
    source = next(content for name, content in site.items() if name.endswith("pyodide.asm.mjs")).decode()
    assert re.search(r"function getPyEMTrampolinePtr\(\)\{[^{}]*iPhone[^{}]*\{return 0\}", source)


def test_a_match_plays_to_the_end_on_the_path_that_an_iphone_takes(new_tab):
    tab = new_tab(user_agent=IPHONE, has_touch=True).open("#seed=1&pace=instant&players=2&level=hard")
    tab.start()
    tab.play_to_the_result()
    assert tab.match().result()
