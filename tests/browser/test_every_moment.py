"""Nothing is covered, cut or too small at any moment of a match, nor under zoom, large text or high contrast."""

import pytest

from pageone import GAMES
from pageone.engine import END
from tests.browser import tour
from tests.browser.speeds import quick
from tests.browser.tab import DESKTOP, LANDSCAPE, PHONE, STEPS, USABLE
from tests.browser.test_every_screen import LAYOUT
from tests.browser.test_playing import short
from tests.positions import about_to_owe_it_on_an_eight, find, holding, my_turn, plain_plays, sensible

SMALL, SMALL_ON_ITS_SIDE = (320, 568), (568, 320)
# The game's timers are hurried, not skipped, so that every frame of every move is painted and checked.
CHECK_EVERY_FRAME = f"""async ([steps, mayScroll]) => {{
    const layout = (
{LAYOUT});
    const faults = new Map(), wait = window.setTimeout.bind(window), real = window.setTimeout;
    window.setTimeout = (action, time, ...rest) => wait(action, time > 5000 ? time : time / 100, ...rest);
    const watcher = new MutationObserver(() => document.body.dataset.screen === "table" && layout(mayScroll).forEach((fault) => faults.set(fault.split('"')[0], fault)));
    watcher.observe(app, {{ subtree: true, childList: true }});
    while (document.body.dataset.screen === "table") {{
        steps.map((selector) => document.querySelector(selector)).find(Boolean)?.click();
        await new Promise((done) => wait(done, 15));
    }}
    watcher.disconnect();
    window.setTimeout = real;
    return [...faults.values()];
}}"""
SMALLEST_TEXT = """() => {
    const texts = [...document.querySelectorAll(".table *")].filter((element) =>
        [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE) && !element.closest(".unseen, svg, .card, rt"));
    return texts.map((element) => [parseFloat(getComputedStyle(element).fontSize), element.textContent]).sort((a, b) => a[0] - b[0])[0];
}"""
BUSIEST = {
    "page-one": "&preset=loaded&multiples=true&catching=true&dobon=true&packs=2&scoring=cards&first_out_ends=true&games=2",
    "page-one-tricks": "&games=2",
}
TABLES = {game: f"game={game}{BUSIEST.get(game) or short(game)}" for game in GAMES}
TABLES["continuous"] = "game=pairs&continuous=true"
READERS = {
    "ja": {},
    "en": {},
    "child": {"furigana": True},
    "large": {"furigana": True, "large_text": True, "large_cards": True},
    "large-en": {"large_text": True},
}
MATCHES = {
    f"{table}-{players}-{size[0]}-{reader}": (f"{link}&players={players}", size, READERS[reader])
    for table, link in TABLES.items()
    for counts in [GAMES.get(table, GAMES["pairs"]).players]
    for players, size, reader in (
        *((counts[0], SMALL, "en"), (counts[0], PHONE, "large"), (counts[0], DESKTOP, "ja")),
        *((4, SMALL, "child"), (4, LANDSCAPE, "ja"), (5, PHONE, "child")),
        *((counts[-1], SMALL, "ja"), (counts[-1], SMALL, "large"), (counts[-1], SMALL_ON_ITS_SIDE, "ja")),
        *((counts[-1], PHONE, "en"), (counts[-1], LANDSCAPE, "large-en"), (counts[-1], DESKTOP, "child")),
    )
}
# These come before the usual steps, so that sets are picked and pickers are opened.
DETOURS = [
    f".picker {USABLE}",
    f'.move{USABLE}[data-move*="+"]',
    f'.several{USABLE}[aria-pressed="false"]',
    f".held{USABLE}:not(.chosen)",
    f'[data-game="blackstone"] .move{USABLE}[data-move="hit"]',
    f'[data-game="pairs"]:has(.own .card + .card) .move{USABLE}[data-move="fold"]',
]


@pytest.mark.parametrize(
    "match", quick(MATCHES, "goblin-poker-8-320-ja", "starboard-7-844-large-en", "page-one-8-320-large")
)
def test_every_frame_of_a_whole_match(tab, match):
    """The player never calls or shouts, so that every bubble comes up."""
    link, size, settings = MATCHES[match]
    tab.resize(size)
    tab.choose_settings(grace=1, odds=True, hand_sum=True, **settings)
    tab.follow(f"#{link}&seed=148&level=easy&pace=fast&lang={'en' if match.endswith('en') else 'ja'}")
    assert not tab.count(".notice.bad")
    tab.start()
    may_scroll = "large_text" in settings
    faults = tab.page.evaluate(CHECK_EVERY_FRAME, [[STEPS[0], *DETOURS, *STEPS[1:-1]], may_scroll])
    assert not faults, "\n".join(faults[:12])


@pytest.mark.parametrize("reader", ["ja", "large"])
def test_a_summary_of_many_counted_cards_leaves_the_other_rows_in_sight(tab, reader):
    def holds_many(referee):
        return any(event.kind == END and event.by_seat[0] == 0 < max(event.by_seat) for event in referee.events)

    def hoarding(referee):
        moves = referee.legal_moves()
        return sensible(referee) if referee.to_move else next((it for it in ("draw", "keep") if it in moves), moves[0])

    options = {"games": 2, "scoring": "cards", "first_out_ends": True, "voluntary_draw": True}
    tab.choose_settings(**READERS[reader])
    tab.sit_at(find(holds_many, options=options, policy=hoarding)._replace(pauses=1))
    assert tab.count(".counted > span") > 12
    for size in (SMALL, SMALL_ON_ITS_SIDE, LANDSCAPE):
        tab.resize(size)
        assert tab.page.evaluate(LAYOUT, reader == "large") == []


@pytest.mark.parametrize("game", quick(GAMES, "page-one"))
def test_every_frame_of_a_guided_game_on_a_small_phone_with_readings(tab, game):
    tab.resize(SMALL)
    tab.choose_settings(furigana=True, pace="fast")
    tab.follow(f"#game={game}")
    tab.press("help")
    tab.press("lesson")
    faults = tab.page.evaluate(LAYOUT, True) + tab.page.evaluate(CHECK_EVERY_FRAME, [STEPS, False])
    assert not faults, "\n".join(faults[:12])


@pytest.mark.parametrize("game", GAMES)
def test_on_a_phone_with_four_seats_no_text_is_under_14_px(tab, game):
    tab.choose_settings(odds=True)
    for save in (tour.busy_table(game, 4), tour.after_a_deal(game, 4)):
        tab.sit_at(save)
        size, words = tab.page.evaluate(SMALLEST_TEXT)
        assert size >= 14, words


@pytest.mark.parametrize("game", quick(GAMES, "page-one", "ghost-town"))
def test_with_large_text_and_under_zoom_everything_can_be_reached_and_nothing_is_covered(tab, game):
    tab.sit_at(tour.busy_table(game, 4))
    usual = tab.page.evaluate(SMALLEST_TEXT)[0]
    faults = []
    for size in ((853, 480), (640, 360), (640, 300), (320, 400)):  # a small laptop at 150% and 200%, and a zoomed phone
        tab.resize(size)
        faults += [f"{size} {fault}" for fault in tab.page.evaluate(LAYOUT, True)]
    tab.resize(PHONE)
    tab.choose_settings(large_text=True)
    assert tab.page.evaluate(SMALLEST_TEXT)[0] > 1.15 * usual
    faults += tab.page.evaluate(LAYOUT, True)
    assert not faults, "\n".join(faults)


def test_readings_can_be_read_and_are_in_the_event_line(tab):
    tab.choose_settings(furigana=True)
    tab.sit_at(tour.busy_table("page-one", 4))
    assert tab.page.locator(".ticker > span rt").first.is_visible()
    assert tab.page.evaluate(
        "[...document.querySelectorAll('rt')].every((rt) => parseFloat(getComputedStyle(rt).fontSize) >= 10)"
    )


def test_under_a_dark_high_contrast_theme_cards_keep_their_colours_and_choices_are_marked(new_tab):
    tab = new_tab(forced_colors="active", color_scheme="dark").open()

    def style(selector, name):
        return tab.page.eval_on_selector(selector, "(element, name) => getComputedStyle(element)[name]", name)

    on, off = (style(f'.segment[aria-pressed="{state}"]', "backgroundColor") for state in ("true", "false"))
    assert on != off
    tab.sit_at(find(lambda referee: my_turn(referee) and any(card[-1] == "S" for card in referee.view(0).hand)))
    assert style(".held .suit-S", "color") == "rgb(42, 39, 51)"


def test_a_turn_begins_with_the_focus_on_a_usable_control(tab):
    tab.follow("#seed=5&players=3&pace=fast")
    tab.start()
    for _ in range(4):
        tab.wait(".prompt.yours")
        assert tab.page.evaluate("document.activeElement.ariaDisabled") == "false"
        tab.step()
        if tab.count(".picker"):
            tab.step()


def test_a_lifted_card_hides_none_of_its_neighbours(tab):
    save = holding(50)
    tab.resize(SMALL)
    tab.sit_at(save)
    tab.tap(plain_plays(save.record.replay())[0])
    assert tab.count(".lifted")
    assert not [fault for fault in tab.page.evaluate(LAYOUT) if "covered control: held" in fault]


def test_the_suit_picker_covers_nothing(tab):
    tab.resize(SMALL)
    tab.sit_at(find(about_to_owe_it_on_an_eight))
    tab.tap(next(move for move in tab.match().legal_moves() if ":" in move).partition(":")[0])
    assert (tab.count(".picker"), tab.page.evaluate(LAYOUT)) == (1, [])
