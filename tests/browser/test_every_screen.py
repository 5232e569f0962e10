"""Every screen fits every size, passes axe-core, and is wholly in its language."""

import re
from functools import partial
from pathlib import Path

import pytest

from pageone import GAMES
from pageone.tools.runtime import npm_packages
from tests.browser import family_tour, tour
from tests.browser.speeds import quick
from tests.browser.tab import PHONE, SIZES

HERE = Path(__file__).parent
LAYOUT = (HERE / "layout.js").read_text(encoding="utf-8")
# axe cannot judge contrast against a gradient, so for its run the felt is its own lightest colour throughout.
AXE = """async () => {
    const flat = document.body.appendChild(document.createElement("style"));
    flat.textContent = ".table, .banner, .podium, .board { background: var(--felt-light) } .centre::before { content: none }";
    const { violations } = await axe.run({ exclude: ["#flights", "#sprites"] }, { rules: { "target-size": { enabled: true } }, resultTypes: ["violations"] });
    flat.remove();
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 90)} ${nodes[0].any[0]?.message ?? ""}`);
}"""
WORDS = """() => [app.innerText, ...[...app.querySelectorAll("[aria-label]")].map((element) => element.ariaLabel)].join("\\n")"""
TOURS = {
    **{game: partial(tour.game_screens, game=game) for game in GAMES},
    "hands": tour.hands,
    "special tables": tour.special_tables,
    "common": tour.common_screens,
    "family": family_tour.screens,
}
# Names of keys, options and values that a link or a record spells in English, and of a few products.
ENGLISH_IN_JAPANESE = re.compile(
    r"Wi-Fi|LINE|English|Enter|Esc|Safari|iPhone|iPad|CPU|James Ernest|Paul Peterson|Pairs( Companion Book)?"
)


def load_axe(tab):
    tab.page.evaluate((npm_packages(HERE / "axe") / "axe-core" / "axe.min.js").read_text(encoding="utf-8"))


def untranslated(words, language):
    words = words.replace(tour.WIDE_NAME, "").replace("日本語", "")
    foreign = "[ぁ-んァ-ン一-龠]+" if language == "en" else "[A-Za-z]{3,}"
    return re.findall(f"{foreign}|[{{}}]", ENGLISH_IN_JAPANESE.sub("", words))


def faults_of(tab, language, *, axe):
    faults = [f"untranslated {word}" for word in untranslated(tab.page.evaluate(WORDS), language)]
    for size in (*SIZES, PHONE):
        tab.resize(size)
        faults += [f"{size} {fault}" for fault in tab.page.evaluate(LAYOUT)]
    return faults + (tab.page.evaluate(AXE) if axe else [])


LOOKS = {
    "ja-light": ("ja", {"theme": "light"}),
    "en-dark": ("en", {"theme": "dark", "odds": True, "four_colours": True}),
    "ja-dark": ("ja", {"theme": "dark", "odds": True, "furigana": True}),
    "en-light": ("en", {"theme": "light"}),
}
ALWAYS = ["common/ja-light", "family/en-dark"]


@pytest.mark.parametrize("case", quick([f"{screens}/{look}" for screens in TOURS for look in LOOKS], *ALWAYS))
def test_every_screen(tab, case):
    screens, look = case.split("/")
    language, settings = LOOKS[look]
    load_axe(tab)
    tab.choose_settings(**settings)
    tab.follow(f"#lang={language}")
    faults = [f"{name}: {fault}" for name in TOURS[screens](tab) for fault in faults_of(tab, language, axe=True)]
    assert not faults, "\n".join(dict.fromkeys(faults))


ZOOMED = ((320, 568), (195, 422))
"""The smallest phone, and an ordinary one at 200%."""
LARGE = {"large_text": True, "furigana": True, "large_cards": True, "full_news": True}


@pytest.mark.slow
@pytest.mark.parametrize("language", ["ja", "en"])
@pytest.mark.parametrize("screens", TOURS)
def test_every_screen_is_usable_with_large_text_on_the_smallest_phone_and_at_twice_the_size(tab, screens, language):
    tab.choose_settings(**LARGE)
    tab.follow(f"#lang={language}")
    faults = []
    for name in TOURS[screens](tab):
        for size in ZOOMED:
            tab.resize(size)
            faults += [f"{name} {size[0]}: {fault}" for fault in tab.page.evaluate(LAYOUT, True)]
        tab.resize(PHONE)
    assert not faults, "\n".join(dict.fromkeys(faults))


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_the_table_fits_at_every_seat_count(tab, game):
    screens = tour.tables(tab, game, GAMES[game].players)
    faults = [f"{name}: {fault}" for name in screens for fault in faults_of(tab, "ja", axe=False)]
    assert not faults, "\n".join(dict.fromkeys(faults))


def test_the_checks_notice_a_covered_control_clipped_text_poor_contrast_and_a_missing_drawing(tab):
    load_axe(tab)
    tab.sit_at(tour.busy_table("page-one", 4))
    sabotage = tab.page.evaluate_handle(
        "(textContent) => document.body.appendChild(Object.assign(document.createElement('style'), { textContent }))",
        ".hand-space { translate: 0 90px; z-index: 9 } .call span { translate: 0 -60px } .name { color: #267 }",
    )
    tab.page.evaluate("document.querySelector('.plate use').setAttribute('href', '#nothing')")
    faults = " ".join(tab.page.evaluate(LAYOUT) + tab.page.evaluate(AXE))
    sabotage.evaluate("(style) => style.remove()")
    assert "covered control" in faults
    assert "text outside its box" in faults
    assert "color-contrast" in faults
    assert "no drawing #nothing" in faults
